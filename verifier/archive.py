"""Reads a bundle that may be hostile. Nothing is unpacked to disk, and nothing is read whole that could be large."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

MOST_FILES, LARGEST_UNPACKED, LONGEST_LINE = 250_000, 64 * 2**30, 16 * 2**20
MOST_INFLATION, ALWAYS_ALLOWED = 100, 32 * 2**20
SAFE_NAME = re.compile(r"(\w[\w.-]*/)*(\w[\w.-]*)?", re.ASCII)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError, ValueError)


class Failed(Exception):
    """Its text says why, in plain words."""


class Archive:
    def __init__(self, path: Path) -> None:
        try:
            self._zip = zipfile.ZipFile(path)
        except DAMAGE:
            raise Failed("The file is not a whole zip archive: it is truncated or damaged.") from None
        entries = self._zip.infolist()
        if unsafe := next((one.orig_filename for one in entries if not SAFE_NAME.fullmatch(one.orig_filename)), None):
            raise Failed(f"Refused: the path {unsafe[:200]!r} could escape the archive's folder.")
        if links := [one.filename for one in entries if one.external_attr >> 28 == 0o12]:
            raise Failed(f"Refused: {links[0]} is a link, which could escape the archive's folder.")
        if len(entries) > MOST_FILES:
            raise Failed(f"Refused: it holds more than the limit of {MOST_FILES:,} files.")
        limit = min(LARGEST_UNPACKED, max(ALWAYS_ALLOWED, MOST_INFLATION * path.stat().st_size))
        if (unpacked := sum(one.file_size for one in entries)) > limit:
            raise Failed(f"Refused: it would inflate to {unpacked:,} bytes, past its limit of {limit:,}.")
        if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in entries):
            raise Failed("Refused: it uses a compression other than deflate, whose inflation cannot be limited.")
        names = [one.filename for one in entries if one.file_size or not one.is_dir()]
        self.names = set(names)
        if len(self.names) < len(names):
            raise Failed("Refused: two files in it have the same path.")

    def close(self) -> None:
        self._zip.close()

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        if name not in self.names:
            raise Failed(f"{name} is missing from the bundle.")
        try:
            with self._zip.open(name) as file:
                yield io.BufferedReader(file, 2**16)  # type: ignore[type-var]
        except DAMAGE as error:
            raise Failed(f"{name} is damaged in the archive: {error}.") from None

    def small(self, name: str) -> bytes:
        with self._opened(name) as file:
            content = file.read(LONGEST_LINE + 1)
        if len(content) > LONGEST_LINE:
            raise Failed(f"Refused: {name} inflates past the limit of {LONGEST_LINE:,} bytes.")
        return content

    def lines(self, name: str) -> Iterator[bytes]:
        with self._opened(name) as file:
            while line := file.readline(LONGEST_LINE):
                if not line.endswith(b"\n"):
                    raise Failed(f"{name} is cut short, or has a line past the limit of {LONGEST_LINE:,} bytes.")
                yield line[:-1]

    def records(self, name: str) -> Iterator[Any]:
        for number, line in enumerate(self.lines(name), 1):
            try:
                yield json.loads(line.decode())
            except (ValueError, RecursionError):
                raise Failed(f"Line {number} of {name} was changed: it cannot be read.") from None

    def sha256(self, name: str) -> str:
        digest = hashlib.sha256()
        with self._opened(name) as file:
            while piece := file.read(2**20):
                digest.update(piece)
        return digest.hexdigest()
