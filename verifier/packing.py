"""The verifier as one file. The same release always gives the same bytes."""

import io
import zipfile
from pathlib import Path

NAME = "sitewarden-verify.pyz"


def packed() -> bytes:
    sources = {f"verifier/{path.name}": path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, source in (sources | {"__main__.py": b"from verifier.__main__ import main\n\nmain()\n"}).items():
            archive.writestr(zipfile.ZipInfo(name), source)
    return content.getvalue()
