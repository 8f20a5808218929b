"""The second pass of verifying: each entry's form, and the attachment and evidence that it names."""

import json
import re
from collections.abc import Iterator
from typing import Any

import orjson
import rfc8785

from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.store import evidence_store
from compliance.ledger.events import ATTACHMENT_ERASED, EVIDENCE_REMOVED, salted_hash
from compliance.ledger.models import Attachment, Entry, Removal
from compliance.ledger.selectors import scan

# Numbers that orjson and RFC 8785 spell differently.
UNSURE = re.compile(rb"[:,\[](-0[,}\]]|-?\d+\.0[,}\]]|-?[\d.]+e|-?\d{16})")
Problem = tuple[int, str]


def _canonical(text: str) -> Any:
    """What it holds, or None where it is not in RFC 8785 form."""
    try:
        value = orjson.loads(stored := text.encode())
        sure = orjson.dumps(value, option=orjson.OPT_SORT_KEYS) == stored and not UNSURE.search(stored)
        return value if isinstance(value, dict) and (sure or rfc8785.dumps(json.loads(text)) == stored) else None
    except (ValueError, TypeError):
        return None


def files_named(body: dict[str, Any]) -> set[str]:
    return {item["sha256"] for item in body.get("evidence", ())} | (
        {body["source_sha256"]} if body.get("source_stored") else set()
    )


class Contents:
    def __init__(self, with_evidence: bool) -> None:
        self.with_evidence, self.evidence_seen = with_evidence, set[bytes]()
        self._removed: tuple[int, set[str]] = -1, set()

    def problems(self, size: int) -> Iterator[Problem]:
        lost: dict[str, int] = {}
        for rows in scan("header, body", size):
            named = {}
            for position, header, stored in rows:
                if _canonical(header) is None or (body := _canonical(stored)) is None:
                    yield position, "the entry is not in RFC 8785 form"
                    continue
                if "attachment" in body:
                    named[body["attachment"]] = position
                if self.with_evidence and ("evidence" in body or "source_stored" in body):
                    yield from self._evidence(position, body)
            for sha256, salt, content in Attachment.objects.filter(sha256__in=named).values_list():
                position = named.pop(sha256)
                if salted_hash(bytes(salt), content) != sha256:
                    yield position, "its names or free text were changed"
            lost |= named
        for stored in Entry.objects.filter(type=ATTACHMENT_ERASED.name).values_list("body", flat=True):
            lost.pop(json.loads(stored).get("erased"), None)
        yield from ((position, "its names or free text were removed without an event") for position in lost.values())

    def _evidence(self, position: int, body: dict[str, Any]) -> Iterator[Problem]:
        for sha256 in files_named(body):
            if (short := bytes.fromhex(sha256)) not in self.evidence_seen:
                try:
                    evidence_store().check(sha256)
                except EvidenceDamaged as error:
                    if self._was_removed(sha256, position):
                        continue
                    yield position, str(error)
                self.evidence_seen.add(short)

    def _was_removed(self, sha256: str, named_at: int) -> bool:
        """On the word of a later event, and not of the table that finds it."""
        position = (
            Removal.objects.filter(sha256=sha256, position__gt=named_at).values_list("position", flat=True).first()
        )
        if position and position != self._removed[0]:
            bodies = Entry.objects.filter(position=position, type=EVIDENCE_REMOVED.name).values_list("body", flat=True)
            self._removed = position, {one for body in bodies for one in json.loads(body)["removed"]}
        return bool(position) and sha256 in self._removed[1]
