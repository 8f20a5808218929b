"""Signs the ledger's state, and keeps the newest signature outside the database."""

import fcntl
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from django.conf import settings

from compliance.errors import Refused
from compliance.ledger.keys import key_path, signing_key
from compliance.ledger.models import Head, IssuedCheckpoint
from compliance.ledger.selectors import consistency_proof
from verifier import notes
from verifier.merkle import Frontier, proves_consistency
from verifier.notes import Checkpoint

logger = logging.getLogger(__name__)


def kept_path() -> Path:
    return Path(settings.HOME, "checkpoint")


@contextmanager
def _kept_file() -> Iterator[BinaryIO]:
    """Locked. Empty where none is kept."""
    with open(os.open(kept_path(), os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def read_kept() -> str:
    with _kept_file() as file:
        return file.read().decode(errors="replace")


def keep(newest: Checkpoint, extends: Checkpoint | None = None, *, anew: bool = False) -> str:
    """Signs `newest`, unless the kept checkpoint contradicts it: that one then stays, as the proof.

    A kept checkpoint that has vanished is a sign of tampering too, so only `anew` starts another.
    """
    note = notes.sign(newest, signing_key(newest.origin))
    with _kept_file() as file:
        stored = file.read().decode(errors="replace")
        if not (stored or anew or (extends and extends.size <= 1)):
            raise Refused(f"{kept_path()} is missing; run `sitewarden ledger verify`")
        if not stored or _size_if_consistent(stored, newest, extends) < newest.size:
            # In place: it fits one sector and only grows, and a rename would cost each append a flush.
            file.seek(0)
            file.write(note.encode())
    return note


def _size_if_consistent(note: str, newest: Checkpoint, extends: Checkpoint | None) -> int:
    """The kept checkpoint's. It is the larger when another writer has overtaken this one."""
    with suppress(notes.BadNote, Refused):
        kept = notes.read_unverified(note)
        old, new = sorted([kept, newest], key=lambda checkpoint: checkpoint.size)
        if kept in (newest, extends) or proves_consistency(
            old.size, new.size, old.root, new.root, consistency_proof(old.size, new.size)
        ):
            return kept.size
    raise Refused(f"the database contradicts {kept_path()}; run `sitewarden ledger verify`")


def keep_after_write(newest: Checkpoint, extends: Checkpoint) -> None:
    """The write has committed, so nothing here may fail it. A machine without the key leaves signing to others."""
    try:
        if key_path().exists():
            keep(newest, extends)
    except (Refused, OSError) as error:
        logger.error("No checkpoint was kept: %s", error)


def sign_present(*, anew: bool = False) -> str:
    head = Head.objects.get()
    return keep(Checkpoint(head.origin, head.size, Frontier(head.size, bytes(head.frontier)).root), anew=anew)


def issue(*, anew: bool = True) -> str:
    """A checkpoint of the present size, remembered so that `verify` holds the ledger to it."""
    note = sign_present(anew=anew)
    issued = IssuedCheckpoint(size=notes.read_unverified(note).size, note=note)
    IssuedCheckpoint.objects.bulk_create([issued], ignore_conflicts=True)
    return note
