"""One interface to the evidence folder and to S3."""

import hashlib
import io
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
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
        """Returns the SHA-256 once the content is durable. Nothing is ever overwritten or deleted."""
        file = io.BytesIO(content) if isinstance(content, bytes) else content
        sha256 = file_sha256(file)
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        self._write(sha256, file, size)
        return sha256

    def read(self, sha256: str) -> bytes:
        content = self._read(sha256)
        if content is None:
            raise EvidenceDamaged(f"evidence {sha256} is missing")
        if hashlib.sha256(content).hexdigest() != sha256:
            raise EvidenceDamaged(f"evidence {sha256} was altered")
        return content

    @abstractmethod
    def as_file(self, sha256: str) -> AbstractContextManager[Path]:
        """A local path, for footage too large to read into memory."""

    @abstractmethod
    def _write(self, sha256: str, file: IO[bytes], size: int) -> None: ...

    @abstractmethod
    def _read(self, sha256: str) -> bytes | None: ...


def evidence_store() -> EvidenceStore:
    return _store(settings.HOME, settings.S3_ENDPOINT, settings.S3_BUCKET)


@cache
def _store(home: Path, endpoint: str, bucket: str) -> EvidenceStore:
    if endpoint:
        from compliance.evidence.s3 import S3Store

        return S3Store(endpoint, bucket, settings.S3_ACCESS_KEY, settings.S3_SECRET_KEY, settings.S3_REGION)
    from compliance.evidence.folder import FolderStore

    return FolderStore(home / "evidence")
