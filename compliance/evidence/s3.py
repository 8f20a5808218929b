"""Plain S3 calls only, so that any store will do."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, BinaryIO, cast
from urllib.parse import urlsplit

import urllib3
from minio import Minio
from minio.error import MinioException, S3Error
from minio.retention import Retention

from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import EvidenceStore

ABSENT = {"NoSuchKey", "NoSuchBucket"}


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except (MinioException, urllib3.exceptions.HTTPError, OSError) as error:
        cause = error.code if isinstance(error, S3Error) else type(error).__name__
        raise StoreUnavailable(f"the evidence store does not answer as it should ({cause})") from error


class S3Store(EvidenceStore):
    def __init__(self, endpoint: str, bucket: str, access_key: str, secret_key: str, region: str) -> None:
        address = urlsplit(endpoint)
        # The client's own defaults would hold an audit for minutes while the store is down.
        pool = urllib3.PoolManager(timeout=urllib3.Timeout(connect=3, read=60), retries=urllib3.Retry(2))
        self.bucket = bucket
        self.client = Minio(
            address.netloc, access_key, secret_key, secure=address.scheme == "https", region=region, http_client=pool
        )

    def put_locked(self, name: str, content: bytes, until: datetime) -> None:
        with _reaching():
            self.client.put_object(
                self.bucket, name, io.BytesIO(content), len(content), retention=Retention("COMPLIANCE", until)
            )

    def remove(self, sha256: str) -> None:
        """Every version, or a bucket that keeps them would only hide it."""
        with _reaching():
            for version in self.client.list_objects(self.bucket, sha256, include_version=True):
                self.client.remove_object(self.bucket, sha256, version.version_id)

    def _write(self, sha256: str, file: IO[bytes], size: int) -> None:
        with _reaching():
            try:
                self.client.stat_object(self.bucket, sha256)
            except S3Error as error:
                if error.code not in ABSENT:
                    raise
                if not self.client.bucket_exists(self.bucket):
                    self.client.make_bucket(self.bucket)
                self.client.put_object(self.bucket, sha256, cast(BinaryIO, file), size)

    @contextmanager
    def _opened(self, sha256: str) -> Iterator[IO[bytes]]:
        with _reaching():
            try:
                response = self.client.get_object(self.bucket, sha256)
            except S3Error as error:
                if error.code not in ABSENT:
                    raise
                raise EvidenceDamaged(f"evidence {sha256} is missing") from None
            with response:
                yield cast(IO[bytes], response)
