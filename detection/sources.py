"""Expands the paths that a user names into files."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from detection.errors import BadInput

VIDEO_SUFFIXES = {
    ".mp4",
    ".m4v",
    ".mov",
    ".mkv",
    ".webm",
    ".avi",
    ".ts",
    ".mts",
    ".m2ts",
    ".3gp",
    ".mpg",
    ".wmv",
    ".dav",
}
# What cameras, phones and file managers leave beside pictures. Anything else is tried, and reported if it fails.
SIDECAR_SUFFIXES = {
    ".txt",
    ".md",
    ".xml",
    ".json",
    ".yaml",
    ".csv",
    ".xmp",
    ".aae",
    ".thm",
    ".lrv",
    ".db",
    ".ini",
    ".log",
}


def files_in(paths: Iterable[Path], skip: Collection[str] = ()) -> Iterator[tuple[Path, BadInput | None]]:
    """Each file once, or a path and why it yields none. `skip` names more suffixes to pass over in folders."""
    seen = set()
    for path in paths:
        found = list(_walk(path, {*SIDECAR_SUFFIXES, *skip})) if path.is_dir() else [(path, _fault(path))]
        for file, fault in found or [(path, BadInput("the folder holds nothing to check"))]:
            if file not in seen:
                seen.add(file)
                yield file, fault


def _walk(folder: Path, skip: set[str]) -> Iterator[tuple[Path, BadInput | None]]:
    closed: list[OSError] = []
    walked = set()
    for root, folders, names in os.walk(folder, onerror=closed.append, followlinks=True):
        if (real := os.path.realpath(root)) in walked:  # a link that leads back
            folders.clear()
            continue
        walked.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX", "@eaDir")))
        files = (Path(root, name) for name in sorted(names) if not name.startswith("."))
        yield from ((file, _fault(file)) for file in files if file.suffix.lower() not in skip)
    yield from ((Path(error.filename), BadInput(error.strerror)) for error in closed)


def _fault(path: Path) -> BadInput | None:
    if not path.is_file():
        return BadInput("not an ordinary file" if path.exists() else "no such file or folder")
    return None if os.access(path, os.R_OK) else BadInput("permission denied")
