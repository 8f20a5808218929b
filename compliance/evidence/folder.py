import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from uuid import uuid4

from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import EvidenceStore

RESERVED_BYTES = 200 * 2**20  # left free, so that the ledger can still record that a picture is missing


def has_room(folder: Path, size: int) -> bool:
    return shutil.disk_usage(folder).free - size >= RESERVED_BYTES


class FolderStore(EvidenceStore):
    def __init__(self, root: Path) -> None:
        self.root = root

    def path(self, sha256: str) -> Path:
        return self.root / sha256[:2] / sha256

    @contextmanager
    def as_file(self, sha256: str) -> Iterator[Path]:
        self.check(sha256)
        yield self.path(sha256)

    def remove(self, sha256: str) -> None:
        self.path(sha256).unlink(missing_ok=True)

    def _write(self, sha256: str, file: IO[bytes], size: int) -> None:
        path = self.path(sha256)
        try:
            if path.exists():
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            if not has_room(self.root, size):
                raise StoreUnavailable("the evidence disk is full")
            _write_durably(path, file)
        except OSError as error:
            raise StoreUnavailable(f"the evidence folder cannot be written: {error.strerror}") from error

    @contextmanager
    def _opened(self, sha256: str) -> Iterator[IO[bytes]]:
        try:
            with self.path(sha256).open("rb") as file:
                yield file
        except FileNotFoundError:
            raise EvidenceDamaged(f"evidence {sha256} is missing") from None
        except OSError as error:
            raise StoreUnavailable(f"the evidence folder cannot be read: {error.strerror}") from error


def _write_durably(path: Path, source: IO[bytes]) -> None:
    draft = path.with_name(f".{uuid4()}.part")
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT, 0o400), "wb") as file:
            shutil.copyfileobj(source, file, 2**20)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
