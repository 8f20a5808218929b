from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.commands.pages import listing
from compliance.errors import Refused
from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.responses import redrawn_response
from compliance.ledger.selectors import history
from compliance.pages import page_of, position_in
from compliance.permits.commands import PERMITS
from compliance.tools import events, examples
from compliance.tools.check_commands import PRECHECKS
from compliance.tools.commands import TOOLS
from compliance.tools.filters import ToolFilter
from compliance.tools.kind_commands import TOOL_KINDS
from compliance.tools.models import Lesson
from compliance.tools.selectors import examples_of, readiness_of, tries_before
from compliance.tools.tags import label_url

ON_A_SHEET, MOST_LABELS = 21, 420


def _record(request: HttpRequest, shown: Any, resource: Any) -> dict[str, Any]:
    access = access_of(request)
    return {
        "subject": shown,
        "buttons": resource.buttons(access, shown),
        "history": attributed(history(shown.stream)),
        "here": access.powers_at(shown.site_id),
        "may_prove": access.at(Can.READ_TRAIL, shown.site_id),
    }


@requires(Can.SEE_WORK)
def tools(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    context = listing(request, TOOLS.visible(access), ToolFilter)
    context |= {
        "rows": readiness_of(context["page"].rows, timezone.now()),
        "has_kinds": TOOL_KINDS.visible(access).exists(),
    }
    return render(request, "tools/list.html", context)


@requires(Can.SEE_WORK)
def tool(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    context = _record(request, shown := get_object_or_404(TOOLS.visible(access), id=id), TOOLS)
    context |= {
        "ready": readiness_of([shown], timezone.now())[0],
        "page": page_of(PRECHECKS.visible(access).filter(tool=shown), request),
        "tests": [row.event for row in reversed(context["history"]) if row.event.type is events.TESTED],
        "permits": PERMITS.visible(access).filter(site=shown.site_id, on_board=True, tagged_tools__icontains=str(id)),
    }
    return render(request, "tools/tool.html", context)


@requires(Can.SEE_WORK)
def precheck(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(PRECHECKS.visible(access_of(request)), id=id)
    return render(request, "tools/check.html", _record(request, shown, PRECHECKS) | {"before": tries_before(shown)[:3]})


@requires(Can.SEE_WORK)
def large_photo(request: HttpRequest, id: UUID, view: int) -> HttpResponse:
    originals = get_object_or_404(PRECHECKS.visible(access_of(request)), id=id).originals
    try:
        return redrawn_response(originals[str(view)])
    except (KeyError, Refused, EvidenceDamaged):
        raise Http404 from None


@requires(Can.SEE_WORK)
def kind(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(TOOL_KINDS.visible(access_of(request)), id=id)
    lessons = Lesson.objects.filter(kind=shown).order_by("-created_at")
    context = _record(request, shown, TOOL_KINDS) | {
        "good": examples_of(shown, damaged=False),
        "damaged": examples_of(shown, damaged=True),
        "learning": lessons.filter(minutes=None).first(),
        "training": lessons.exclude(minutes=None).first(),
        "fewest": examples.FEWEST_GOOD,
        "against_training": examples.against_training(shown),
    }
    return render(request, "tools/kind.html", context)


@requires(Can.SUPERVISE)
def labels(request: HttpRequest) -> HttpResponse:
    """For the tools that the list's filters leave."""
    chosen = ToolFilter(request.GET, access_of(request).scope(TOOLS.rows(), Can.SUPERVISE), request=request).rows
    rest = chosen.filter(retired=False, position__gt=position_in(request, "after") or -1).order_by("position")
    found = list(rest.prefetch_related("site", "kind")[: MOST_LABELS + 1])
    rows = [(one, label_url(request, one)) for one in found[:MOST_LABELS]]
    sheets = [rows[start : start + ON_A_SHEET] for start in range(0, len(rows), ON_A_SHEET)]
    context = {"sheets": sheets, "link": rows and rows[0][1], "more": found[MOST_LABELS:] and rows[-1][0].position}
    return render(request, "tools/labels.html", context)
