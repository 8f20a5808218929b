"""One interface to the evidence folder and to S3."""

import hashlib
import io
import shutil
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings

from compliance.evidence.errors import EvidenceDamaged


def file_sha256(file: IO[bytes]) -> str:
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]


class EvidenceStore(ABC):
    def put(self, content: bytes | IO[bytes]) -> str:
        """Returns the SHA-256 once the content is durable. Nothing is ever overwritten."""
        file = io.BytesIO(content) if isinstance(content, bytes) else content
        sha256 = file_sha256(file)
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        self._write(sha256, file, size)
        return sha256

    def read(self, sha256: str) -> bytes:
        with self._opened(sha256) as file:
            content = file.read()
        _compare(hashlib.sha256(content).hexdigest(), sha256)
        return content

    def check(self, sha256: str) -> None:
        digest = hashlib.sha256()
        for piece in self.pieces(sha256):
            digest.update(piece)
        _compare(digest.hexdigest(), sha256)

    @contextmanager
    def as_file(self, sha256: str) -> Iterator[Path]:
        """A local path, for footage too large to read into memory."""
        with tempfile.NamedTemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR) as copy:
            with self._opened(sha256) as file:
                shutil.copyfileobj(file, copy, 2**20)
            _compare(file_sha256(copy.file), sha256)
            yield Path(copy.name)

    def pieces(self, sha256: str) -> Iterator[bytes]:
        with self._opened(sha256) as file:
            while piece := file.read(2**20):
                yield piece

    @abstractmethod
    def remove(self, sha256: str) -> None:
        """For retention, and for exports that have been fetched. What is not there is no error."""

    @abstractmethod
    def _write(self, sha256: str, file: IO[bytes], size: int) -> None: ...

    @abstractmethod
    def _opened(self, sha256: str) -> AbstractContextManager[IO[bytes]]:
        """Raises EvidenceDamaged for what is not there."""


def _compare(found: str, sha256: str) -> None:
    if found != sha256:
        raise EvidenceDamaged(f"evidence {sha256} was altered")


def evidence_store() -> EvidenceStore:
    return _store(settings.HOME, settings.S3_ENDPOINT, settings.S3_BUCKET)


@cache
def _store(home: Path, endpoint: str, bucket: str) -> EvidenceStore:
    if endpoint:
        from compliance.evidence.s3 import S3Store

        return S3Store(endpoint, bucket, settings.S3_ACCESS_KEY, settings.S3_SECRET_KEY, settings.S3_REGION)
    from compliance.evidence.folder import FolderStore

    return FolderStore(home / "evidence")
