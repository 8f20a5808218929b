from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from compliance.accounts.access import Access, Can, access_of, requires
from compliance.alerts.selectors import sounding
from compliance.bays.commands import BAYS, SESSIONS
from compliance.bays.progress import Progress, Step
from compliance.bays.safety import BayState, states_of
from compliance.commands.pages import listing
from compliance.permits.commands import PERMITS
from compliance.places.commands import PLACES
from compliance.places.models import Place
from compliance.sites.filters import ByName
from compliance.violations.timeline import timeline

MOST_ON_A_SCREEN = 10


def _next_step(state: BayState, progress: Progress) -> Step | None:
    """What a person would record next. A monitor reports the ground itself."""
    by_hand = not state.bay.monitored and progress.monitor is None
    if progress.loading:
        return Step.LOADING_STOPPED
    if progress.settled_at:
        return (
            Step.HOSE_DISCONNECTED
            if progress.hose
            else Step.GROUND_REMOVED
            if progress.grounded and by_hand
            else Step.DEPARTED
        )
    if missing := [step for step in (Step.ENGINE_OFF, Step.CHOCKED) if step not in progress.done]:
        return missing[0]
    if by_hand and {"not_grounded", "camera_alone", "word_stale"} & {*state.reasons}:
        return Step.GROUNDED
    return None if not state.safe_to_load else Step.LOADING_STARTED if progress.hose else Step.HOSE_CONNECTED


def _tiles(access: Access, bays: Sequence[Place]) -> list[dict[str, Any]]:
    tiles, now = [], timezone.now()
    for state in states_of(bays, now):
        tile = {
            "state": state,
            "bay": state.bay,
            "session": state.session,
            "may_work": access.at(Can.WORK, state.bay.site_id),
        }
        tile["free"] = state.reasons == ["no_vehicle"]
        if state.session:
            progress = state.session.progress
            tile["finished"] = progress.settled_at and not progress.loading
            tile["next"] = _next_step(state, progress)
            tile["settling"] = progress.settled_at if progress.settled_at and progress.settled_at > now else None
            tile["steps"] = [
                (
                    step,
                    progress.grounded if step == Step.GROUNDED and not progress.settled_at else step in progress.done,
                )
                for step in Step
            ]
        tiles.append(tile)
    return tiles


@requires(Can.SEE_WORK)
def board(request: HttpRequest) -> HttpResponse:
    access = access_of(request)
    context = listing(request, access.scope(BAYS.visible(access), Can.SEE_WORK).filter(retired=False), ByName)
    bays = sorted(context["page"].rows, key=lambda bay: (bay.site.name, len(bay.name), bay.name))
    return render(request, "bays/board.html", context | {"tiles": _tiles(access, bays)})


@requires(Can.SEE_WORK)
def session(request: HttpRequest, id: UUID) -> HttpResponse:
    access = access_of(request)
    shown = get_object_or_404(access.scope(SESSIONS.visible(access), Can.SEE_WORK), id=id)
    context = {"session": shown, "buttons": SESSIONS.buttons(access, shown), "timeline": timeline(access, shown)}
    context["here"] = access.powers_at(shown.site_id)
    return render(
        request, "bays/session.html", context | {"tiles": [] if shown.departed_at else _tiles(access, [shown.place])}
    )


@requires(Can.SEE_WORK)
def screen(request: HttpRequest, id: UUID) -> HttpResponse:
    """For a display at the place itself."""
    access = access_of(request)
    place = get_object_or_404(PLACES.visible(access), id=id)
    if request.session.get("screen") != (today := str(place.site.today)):  # keeps the display signed in
        request.session["screen"] = today
    alerts = sounding(access).filter(Q(place__in=place.surroundings) | Q(place=None, camera=None), site=place.site_id)
    context = {
        "place": place,
        "alerts": list(alerts[:MOST_ON_A_SCREEN]),
        "tiles": _tiles(access, [place]) if place.is_bay else [],
        "permits": PERMITS.visible(access)
        .filter(site=place.site_id, place__in=place.surroundings, on_board=True)
        .exclude(issuer=None)[:MOST_ON_A_SCREEN],
        "here": access.powers_at(place.site_id),
    }
    return render(request, "bays/screen.html", context)
