"""What a phone keeps, so that it can still answer without signal."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.access import Access, Can
from compliance.checklists.models import Checklist
from compliance.dashboard.today import own_work
from compliance.ledger.events import plain
from compliance.permits.commands import STOPS
from compliance.permits.lifecycle import RUNNING
from compliance.places.models import Place
from compliance.tools.models import Tool, ToolKind
from compliance.tools.selectors import Readiness, readiness_of

MOST_TOOLS, MOST_OWN, MOST_CHECKLISTS = 2000, 200, 100


def described(tools: Sequence[Tool]) -> dict[str, Any]:
    kinds = ToolKind.objects.select_related("site").in_bulk({tool.kind_id for tool in tools})
    for tool in tools:
        tool.kind = kinds[tool.kind_id]
        tool.site = tool.kind.site
    now = timezone.now()
    return {  # a starting kind's own words are translated, whatever language it was added in
        "kinds": {
            str(id): {
                "name": _(str(kind)),
                "site": str(kind.site),
                "edition": kind.edition,
                "views": [*map(_, kind.views)],
                "questions": [*map(_, kind.questions)],
            }
            for id, kind in kinds.items()
        },
        "tools": [
            {
                "id": tool.id,
                "tag": str(tool),
                "kind": tool.kind_id,
                "bars": tool.bars_at(now),
                "lapses_at": tool.lapses_at,
            }
            for tool in tools
        ],
    }


def _standing(one: Readiness) -> dict[str, Any]:
    return {"id": one.tool.id, "state": one.state, "valid_until": one.check and one.check.valid_until}


def pack(access: Access) -> dict[str, Any]:
    """Their own tools and those on their permits first, then the ones that are out of use, then the rest."""
    now = timezone.now()  # before anything is read, so that all that came earlier is surely in it
    work, every = own_work(access), access.scope(Tool.objects.all(), Can.WORK)
    listed = [UUID(id) for permit in work["permits"] for id in permit.tagged_tools]
    own = list(every.filter(Q(holder=access.person, retired=False) | Q(id__in=listed)).order_by("position")[:MOST_OWN])
    others = [*every.filter(state="quarantined")[:MOST_TOOLS], *every.order_by("-position")[:MOST_TOOLS]]
    tools = described(list(dict.fromkeys([*own, *others]))[:MOST_TOOLS])
    checklists = list(access.scope(Checklist.objects.filter(retired=False), Can.WORK)[:MOST_CHECKLISTS])
    places = Place.objects.filter(id__in={id for one in checklists for id in one.places}, retired=False)
    return tools | {
        "now": now,
        "person": {"id": access.person, "name": str(access.grants[0].person)},
        "own": [_standing(one) for one in readiness_of(own, timezone.now())],
        "caught": work["caught"],
        "stopped": STOPS.visible(access).filter(lifted_at=None).exists(),
        "permits": [
            {"id": one.id, "title": f"{one} · {one.place}", "work": one.work, "url": one.get_absolute_url()}
            | {"state": one.present_state, "label": one.present_state.label, "valid_until": one.valid_until}
            | {"checklist": one.checklist if one.present_state in RUNNING else None}
            for one in work["permits"]
        ],
        "actions": [{"task": one.task, "due": one.due, "url": one.get_absolute_url()} for one in work["actions"]],
        "due": [
            plain({"checklist": slot.checklist, "place": slot.place, "until": slot.period[1]}) for slot in work["due"]
        ],
        "checklists": [
            {"id": one.id, "name": str(one), "edition": one.edition, "questions": one.questions, "places": one.places}
            for one in checklists
        ],
        "places": {str(place.id): str(place) for place in places},
    }
