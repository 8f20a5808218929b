from collections.abc import Awaitable, Callable
from typing import Any

from channels.db import database_sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from compliance.accounts.access import Can
from compliance.accounts.authentication import access_of_scope
from compliance.evidence.folder import has_room

Respond = Callable[[HttpRequest], HttpResponseBase]
Application = Callable[[Any, Any, Any], Awaitable[None]]
LARGEST_FORM = 2**20
LARGEST_WITH_PHOTOS = 256 * 2**20
COPIES = 3  # of an upload, at once: the request, its file, and the evidence


def private_responses(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = respond(request)
        response.headers.setdefault("Cache-Control", "private, no-store")
        policy = "default-src 'self'; frame-ancestors 'none'; form-action 'self'; base-uri 'none'"
        response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return middleware


def _may(power: Can, scope: Any) -> bool:
    return access_of_scope(scope).anywhere(power)


def limit_bodies(application: Application) -> Application:
    """Django spools a whole body to disk before any view can refuse it."""

    async def limited(scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        has_files = headers.get(b"content-type", b"").startswith(b"multipart/")
        largest, power = LARGEST_WITH_PHOTOS if has_files else LARGEST_FORM, Can.WORK
        if scope["path"] == "/api/v1/uploads/":
            largest, power = settings.LARGEST_UPLOAD, Can.UPLOAD
        if b"transfer-encoding" in headers:
            status, detail = 411, "Send a Content-Length."
        elif (size := int(headers.get(b"content-length", 0))) > largest:
            status, detail = 413, f"The request is over the limit of {largest // 2**20} MiB."
        elif size > LARGEST_FORM and not await database_sync_to_async(_may)(power, scope):
            status, detail = 401, "Sign in, or send a token, with a role that may upload."
        elif size > LARGEST_FORM and not has_room(settings.HOME, COPIES * size):
            status, detail = 503, "The server's disk has no room for this file."
        else:
            return await application(scope, receive, send)
        await send(
            {"type": "http.response.start", "status": status, "headers": [(b"content-type", b"application/json")]}
        )
        await send({"type": "http.response.body", "body": f'{{"detail": "{detail}"}}'.encode()})
        return None

    return limited
