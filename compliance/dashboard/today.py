"""What is going on now: for the dashboard, and for the banners on every page."""

from functools import cache
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.access import Access, Can, access_of
from compliance.accounts.models import Authorisation
from compliance.actions.commands import ACTIONS
from compliance.actions.filters import overdue
from compliance.actions.models import State as ActionState
from compliance.alerts.selectors import sounding
from compliance.bays.commands import SESSIONS
from compliance.checklists.commands import CHECKLISTS
from compliance.checklists.schedule import due_now
from compliance.permits.commands import PERMITS, STOPS
from compliance.permits.lifecycle import State
from compliance.permits.models import PermitKind
from compliance.permits.selectors import of_person
from compliance.places.models import Place
from compliance.sites.periods import whole_days
from compliance.tools.commands import TOOLS
from compliance.tools.models import Precheck
from compliance.tools.selectors import readiness_of, waiting
from compliance.tools.vocabulary import Standing

MOST_SHOWN = 12
STOPPED = (State.SUSPENDED, State.REVOKED, State.EXPIRED)


def work_today(access: Access) -> dict[str, int]:
    """Today is each site's own."""
    sites, now = access.sites(Can.SEE_WORK), timezone.now()
    days = [(site, *whole_days(site.today, site.today, site.zone)) for site in sites]
    arrivals = SESSIONS.rows().filter(arrived_at__gte=min((start for _, start, _ in days), default=now))
    today = Q(pk=None) | Q(
        *(Q(site=site, arrived_at__gte=start, arrived_at__lt=end) for site, start, end in days), _connector=Q.OR
    )
    return {
        "at_work": PERMITS.visible(access).filter(state=State.ACTIVE, valid_until__gt=now).count(),
        "requested": PERMITS.visible(access).filter(state=State.REQUESTED, valid_until__gt=now).count(),
        "loadings": arrivals.filter(today).count(),
        "overdue": overdue(ACTIONS.visible(access), sites).count(),
        "quarantined": TOOLS.visible(access).filter(state=Standing.QUARANTINED).count(),
    }


def first_steps(access: Access) -> list[tuple[str, object]]:
    """What a manager has yet to set up before the first permit, as the names of pages."""
    steps = (
        (Place, "place-new", _("Add a place")),
        (PermitKind, "kind-starting-set", _("Add the starting kinds")),
        (Authorisation, "authorisation-new", _("Authorise someone to issue permits")),
    )
    may = access.anywhere(Can.CONFIGURE)
    return [
        (page, label)
        for model, page, label in steps
        if may and not access.scope(model.objects.all(), Can.CONFIGURE).exists()
    ]


def own_work(access: Access) -> dict[str, Any]:
    actions = ACTIONS.visible(access).filter(owner=access.person, state=ActionState.OPEN).order_by("due")
    scheduled = access.scope(CHECKLISTS.visible(access), Can.WORK).exclude(every="")
    held = TOOLS.visible(access).filter(holder=access.person, retired=False).order_by("position")
    return {
        "permits": of_person(PERMITS.visible(access), access.person).order_by("-position")[:MOST_SHOWN],
        "actions": actions[:MOST_SHOWN],
        "due": due_now(scheduled, timezone.now()),
        "tools": readiness_of(list(held[:MOST_SHOWN]), timezone.now()),
        "caught": access.scope(Precheck.objects.filter(checker=access.person, caught=True), Can.SEE_WORK).count(),
    }


def banners(request: HttpRequest) -> dict[str, Any]:
    """A context processor. Nothing is read for a page that shows none."""

    @cache
    def read() -> dict[str, Any]:
        access = access_of(request)
        own = of_person(PERMITS.visible(access), access.person).exclude(issuer=None)
        return {
            "stops": list(STOPS.visible(access).filter(lifted_at=None)),
            "permits": [permit for permit in own if permit.present_state in STOPPED],
            "alerts": sounding(access).count(),
            "checks": list(
                access.scope(waiting(), Can.SUPERVISE).order_by("position").prefetch_related("tool__kind")[:MOST_SHOWN]
            ),
        }

    return {"banners": read}
