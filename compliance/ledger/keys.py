"""The key that signs checkpoints, and how another takes over from it."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.conf import settings

from compliance.errors import Refused
from compliance.ledger.events import KEY_ROTATED, LEDGER_CREATED
from compliance.ledger.models import Entry
from verifier import notes


def key_path() -> Path:
    return Path(settings.HOME, "ledger.key")


def next_key_path() -> Path:
    """Holds a new key from before its event is recorded until it has replaced the old one."""
    return Path(settings.HOME, "ledger-next.key")


def read_key(path: Path) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(path.read_text()))


def key_entries() -> list[Entry]:
    return list(Entry.objects.filter(type__in=[LEDGER_CREATED.name, KEY_ROTATED.name]).order_by("position"))


def verifier_keys() -> list[str]:
    """Each that the ledger has had. The last is in force."""
    return [json.loads(entry.body)["key"] for entry in key_entries()]


def signing_key(origin: str) -> Ed25519PrivateKey:
    files = tuple((path, path.stat().st_mtime_ns) for path in (key_path(), next_key_path()) if path.exists())
    return _key_in_force.__wrapped__(files, origin) if len(files) > 1 else _key_in_force(files, origin)


@lru_cache(4)
def _key_in_force(files: tuple[tuple[Path, int], ...], origin: str) -> Ed25519PrivateKey:
    for path, _ in files:
        with suppress(FileNotFoundError, ValueError):
            if notes.verifier_key(origin, key := read_key(path)) in verifier_keys()[-1:]:
                return key
    raise Refused(f"{key_path()} does not hold this ledger's signing key; restore it from a backup")
