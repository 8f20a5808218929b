from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.pages import full_url
from compliance.tools.vocabulary import REASONS, Verdict

SHARED_FILES = ("*.css", "*.svg", "conditions.js", "phone/*")


@login_not_required
def app(request: HttpRequest) -> HttpResponse:
    """It holds nothing of anyone's, so a phone may keep it, and it opens after a sign-in has run out."""
    words = {"reasons": REASONS, "verdicts": dict(Verdict.choices)}
    response = render(request, "phone/app.html", {"words": words})
    response["Sitewarden-Release"] = _files()[1]
    return response


@login_not_required
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": f"/static/phone/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in (192, 512)
    ]
    looks = {"display": "standalone", "theme_color": "#14202e", "background_color": "#f3f5f8", "icons": icons}
    names = {"name": "Sitewarden", "description": _("Check a tool"), "start_url": reverse("phone"), "scope": "/"}
    return JsonResponse(names | looks, content_type="application/manifest+json")


@cache
def _files() -> tuple[list[str], str]:
    """And their hash, so that a new release replaces what phones have kept."""
    root = Path(settings.STATICFILES_DIRS[0])
    paths = sorted(path for pattern in SHARED_FILES for path in root.glob(pattern))
    page = Path(settings.TEMPLATES[0]["DIRS"][0], "phone/app.html")  # type: ignore[index]
    digest = sha256(b"".join(path.read_bytes() for path in [*paths, page])).hexdigest()[:16]
    return [f"{settings.STATIC_URL}{path.relative_to(root).as_posix()}" for path in paths], digest


@login_not_required
def service_worker(request: HttpRequest) -> HttpResponse:
    files, release = _files()
    return render(request, "phone/offline.js", {"files": files, "release": release}, "text/javascript")


@login_not_required
def trust(request: HttpRequest) -> HttpResponse:
    if settings.AUTHORITY and "certificate" in request.GET:
        headers = {"Content-Disposition": 'inline; filename="sitewarden.crt"'}
        return HttpResponse(Path(settings.AUTHORITY).read_bytes(), "application/x-x509-ca-cert", headers=headers)
    context = {"own_authority": settings.AUTHORITY, "link": full_url(request, request.path)}
    return render(request, "phone/trust.html", context)
