from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from compliance.accounts.access import Can, access_of, requires
from compliance.jobs import State
from compliance.places.checks import ASKABLE, USUAL
from compliance.sites.models import Camera
from compliance.uploads.models import Upload
from compliance.violations.models import Audit


@requires(Can.UPLOAD)
def upload(request: HttpRequest, sidecars: list[str]) -> HttpResponse:
    """The form sends each file to the API, which is what lets it show progress."""
    access = access_of(request)
    uploads = access.scope(Upload.objects.prefetch_related("site", "camera"), Can.UPLOAD).order_by("-created_at")
    state = request.GET.get("state")
    page = Paginator(uploads.filter(state=state) if state in State.values else uploads, 25).get_page(
        request.GET.get("page")
    )
    audits = {str(audit.id): audit for audit in Audit.objects.filter(id__in=[id for one in page for id in one.audits])}
    context = {
        "sites": access.sites(Can.UPLOAD),
        "cameras": access.scope(Camera.objects.all(), Can.UPLOAD),
        "checks": ASKABLE.values(),
        "usual": USUAL,
        "states": State.choices,
        "largest": settings.LARGEST_UPLOAD,
        "sidecars": sidecars,
        "repeated": set(
            access.scope(
                Audit.objects.filter(superseded=True, source_sha256__in=[one.sha256 for one in page]), Can.UPLOAD
            ).values_list("source_sha256", flat=True)
        ),
        "page": page,
        "rows": [(one, [audits[id] for id in one.audits if id in audits]) for one in page],
        "pending": uploads.filter(state__in=[State.WAITING, State.RUNNING]).count(),
    }
    return render(request, "uploads/upload.html", context)
