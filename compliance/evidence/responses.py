import mimetypes
import re

from django.http import HttpResponse

from compliance.evidence.photos import read_photo
from compliance.evidence.store import evidence_store


def redrawn_response(sha256: str) -> HttpResponse:
    """An original photo, upright and without its metadata."""
    return HttpResponse(*read_photo(evidence_store().read(sha256)).shown)


def evidence_response(item: dict[str, str], byte_range: str) -> HttpResponse:
    """Checked against its hash on the way out. Ranges are served because Safari plays no video without them."""
    content, status = evidence_store().read(item["sha256"]), 200
    name = item["sha256"] + (mimetypes.guess_extension(item["media_type"]) or "")
    disposition = "attachment" if item["media_type"] == "application/pdf" else "inline"  # a PDF can hold scripts
    headers = {"Accept-Ranges": "bytes", "Content-Disposition": f'{disposition}; filename="{name}"'}
    if wanted := re.fullmatch(r"bytes=(\d{1,15})-(\d{0,15})", byte_range):
        first, last = int(wanted[1]), min(int(wanted[2] or len(content)), len(content) - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{len(content)}"
            content, status = content[first : last + 1], 206
    return HttpResponse(content, item["media_type"], status, headers=headers)
