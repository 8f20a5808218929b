"""Photos and scans that people attach to a step."""

import io
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.evidence.store import evidence_store

if TYPE_CHECKING:
    from detection.pictures import Picture

LARGEST_PHOTO = 50 * 2**20
SHOWN_EDGE = 2400
Files = list[dict[str, str]]


@dataclass(frozen=True)
class Photo:
    """`shown` is upright, opens in any browser and carries no metadata."""

    shown: tuple[bytes, str]
    original: tuple[bytes, str] | None = None

    def store(self, role: str) -> Files:
        copies = {role: self.shown, f"{role}-original": self.original}
        return [
            {"role": name, "sha256": evidence_store().put(copy[0]), "media_type": copy[1]}
            for name, copy in copies.items()
            if copy
        ]


def store_unread(file: Any, role: str) -> Files:
    """As an original, which is never served."""
    return [
        {
            "role": f"{role}-original",
            "sha256": evidence_store().put(file.file),
            "media_type": "application/octet-stream",
        }
    ]


def upright(content: bytes, longest_edge: int) -> "Picture":
    from detection.errors import BadInput
    from detection.pictures import read_picture

    with tempfile.NamedTemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR) as file:
        Path(file.name).write_bytes(content)
        try:
            return read_picture(Path(file.name), longest_edge=longest_edge)
        except BadInput as error:
            raise Refused(_("This file cannot be used: %(cause)s.") % {"cause": _(str(error))}) from None


def read_photo(content: bytes, *, or_pdf: bool = False) -> Photo:
    from PIL import Image

    if or_pdf and content.startswith(b"%PDF-"):
        return Photo((content, "application/pdf"))
    picture = upright(content, SHOWN_EDGE)
    Image.fromarray(picture.pixels).save(shown := io.BytesIO(), "JPEG", quality=88)
    return Photo((shown.getvalue(), "image/jpeg"), (content, picture.media_type))
