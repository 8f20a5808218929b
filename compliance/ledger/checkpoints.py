"""Signs the ledger's state, and keeps the newest signature outside the database."""

import logging
from functools import lru_cache
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.conf import settings
from filelock import FileLock

from compliance.errors import Refused
from compliance.ledger import notes
from compliance.ledger.merkle import Frontier
from compliance.ledger.models import Head, IssuedCheckpoint
from compliance.ledger.notes import Checkpoint
from compliance.ledger.selectors import creation, ledger_size, root_at

logger = logging.getLogger(__name__)


def key_path() -> Path:
    return Path(settings.HOME, "ledger.key")


def kept_path() -> Path:
    return Path(settings.HOME, "checkpoint")


def read_key(path: Path) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes.fromhex(path.read_text()))


@lru_cache(4)
def _signing_key(path: Path, origin: str) -> Ed25519PrivateKey:
    if not path.exists() or notes.verifier_key(origin, key := read_key(path)) != creation()["key"]:
        raise Refused(f"{path} does not hold this ledger's signing key; restore it from a backup")
    return key


@lru_cache(4)
def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), poll_interval=0.002)


def read_kept() -> str | None:
    path = kept_path()
    with _lock(path):
        return path.read_text("utf-8", "replace") if path.exists() else None


def keep(newest: Checkpoint, extends: Checkpoint | None = None) -> str:
    """Signs `newest`, unless the kept checkpoint contradicts the database: that one then stays, as the proof."""
    note = notes.sign(newest, _signing_key(key_path(), newest.origin))
    path = kept_path()
    with _lock(path), open(path, "r+b" if path.exists() else "w+b") as file:
        kept = _agreeing(file.read().decode(errors="replace"), extends)
        if kept is None or kept.size < newest.size:
            # In place: it fits one sector and only grows, and a rename would cost each append a flush.
            file.seek(0)
            file.write(note.encode())
    return note


def _agreeing(note: str, known: Checkpoint | None) -> Checkpoint | None:
    if not note:
        return None
    try:
        kept = notes.read_unverified(note)
    except notes.BadNote as error:
        raise Refused(f"{kept_path()}: {error}") from None
    if kept != known and (kept.size > ledger_size() or root_at(kept.size) != kept.root):
        raise Refused(f"the database contradicts {kept_path()}; run `sitewarden ledger verify`")
    return kept


def keep_after_write(newest: Checkpoint, extends: Checkpoint) -> None:
    """The write has committed, so nothing here may fail it. A machine without the key leaves signing to others."""
    try:
        if key_path().exists():
            keep(newest, extends)
    except (Refused, OSError) as error:
        logger.error("No checkpoint was kept: %s", error)


def sign_present() -> str:
    head = Head.objects.get()
    return keep(Checkpoint(head.origin, head.size, Frontier(head.size, bytes(head.frontier)).root))


def issue() -> str:
    """A checkpoint of the present size, remembered so that `verify` holds the ledger to it."""
    note = sign_present()
    issued = IssuedCheckpoint(size=notes.read_unverified(note).size, note=note)
    IssuedCheckpoint.objects.bulk_create([issued], ignore_conflicts=True)
    return note
