import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from compliance.evidence.photos import read_photo
from compliance.evidence.store import evidence_store


def download_response(sha256: str, size: int, name: str) -> StreamingHttpResponse:
    """A piece at a time. The first is read at once, so that a file which is gone gives an error."""
    pieces = evidence_store().pieces(sha256)
    first = next(pieces, b"")

    async def content() -> AsyncIterator[bytes]:
        yield first
        while piece := await asyncio.to_thread(next, pieces, b""):
            yield piece

    headers = {"Content-Length": str(size), "Content-Disposition": content_disposition_header(True, name) or ""}
    return StreamingHttpResponse(content(), mimetypes.guess_type(name)[0], headers=headers)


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
