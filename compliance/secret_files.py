import os
import secrets
from pathlib import Path

from filelock import FileLock


def secret_file(path: Path) -> Path:
    """Makes sure that `path` holds 32 random bytes in hex, readable by its owner alone."""
    if not path.exists():
        with FileLock(path.with_name("secrets.lock")):
            if not path.exists():
                draft = path.with_suffix(".part")
                with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
                    file.write(secrets.token_hex(32))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
    return path
