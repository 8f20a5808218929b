"""An event together with all that an outsider needs to check it."""

import json
from base64 import b64encode
from typing import Any

from compliance.ledger import checkpoints
from compliance.ledger.events import salted_hash
from compliance.ledger.keys import verifier_keys
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.selectors import consistency_proof, inclusion_proof
from verifier import merkle, notes


def _encoded(hashes: list[bytes]) -> list[str]:
    return [b64encode(node).decode() for node in hashes]


def _attachment_matches(entry: Entry) -> bool:
    stored = Attachment.objects.filter(sha256=entry.attachment_hash or "")
    return all(salted_hash(bytes(attachment.salt), attachment.content) == attachment.sha256 for attachment in stored)


def prove_entry(entry: Entry) -> dict[str, Any]:
    note, key = checkpoints.sign_present(), verifier_keys()[-1]
    checkpoint = notes.open_note(note, key)
    leaf, path = merkle.leaf_hash(entry.header.encode()), inclusion_proof(entry.position, checkpoint.size)
    body_matches = salted_hash(bytes(entry.salt), entry.body) == json.loads(entry.header)["body_sha256"]
    return {
        "entry": json.loads(entry.as_json()),
        "leaf_hash": b64encode(leaf).decode(),
        "path": _encoded(path),
        "size": checkpoint.size,
        "checkpoint": note,
        "key": key,
        "holds": body_matches
        and _attachment_matches(entry)
        and merkle.proves_inclusion(entry.position, checkpoint.size, leaf, path, checkpoint.root),
    }


def prove_growth(old_size: int) -> dict[str, Any]:
    note = checkpoints.sign_present()
    size = notes.read_unverified(note).size
    return {"old_size": old_size, "size": size, "path": _encoded(consistency_proof(old_size, size)), "checkpoint": note}
