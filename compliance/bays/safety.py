"""Whether a bay is safe to load. Only `safe` is; whatever is missing, stale or disputed is `unknown`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.bays.models import Reading, Session
from compliance.bays.progress import Source, Step
from compliance.bays.selectors import at_bays
from compliance.checklists.selectors import sessions_through_gate
from compliance.permits.models import Permit
from compliance.permits.selectors import hot_work_now, standing_stops
from compliance.places.models import Place


class Safety(models.TextChoices):
    SAFE = "safe", _("Safe to load")
    UNSAFE = "unsafe", _("Do not load")
    UNKNOWN = "unknown", _("Unknown: do not load")


UNSAFE = {
    "work_stopped": _("All work at this site is stopped."),
    "hot_work_nearby": _("Hot work is going on at or next to this bay, or its crew is still signed on."),
    "bay_retired": _("This bay is no longer in use."),
    "no_vehicle": _("No tanker is at this bay."),
    "vehicle_overdue": _("The vehicle's inspection has run out."),
    "engine_not_off": _("The engine is not recorded off."),
    "not_chocked": _("The wheels are not recorded chocked."),
    "no_checklist": _("The checklist has not been passed."),
    "not_grounded": _("It is not grounded."),
}
UNKNOWN = {
    "monitor_stale": _("The ground monitor has given no recent reading."),
    "camera_stale": _("The camera has given no recent reading."),
    "word_stale": _("The ground was confirmed too long ago. Check it and record it again."),
    "disagreement": _("The inputs disagree about the ground."),
    "camera_alone": _("Only a camera has seen the ground, and a camera cannot tell that it conducts."),
}


@dataclass(frozen=True)
class BayState:
    bay: Place
    session: Session | None
    reasons: list[str]
    as_of: datetime
    hot_work: list[Permit]

    @property
    def state(self) -> Safety:
        return Safety.UNSAFE if UNSAFE.keys() & self.reasons else Safety.UNKNOWN if self.reasons else Safety.SAFE

    @property
    def safe_to_load(self) -> bool:
        return not self.reasons

    @property
    def explanations(self) -> list[Any]:
        return [(UNSAFE | UNKNOWN)[reason] for reason in self.reasons]


def states_of(bays: Sequence[Place], now: datetime) -> list[BayState]:
    """In a fixed number of queries."""
    ids = [bay.id for bay in bays]
    sessions = {
        one.place_id: one for one in at_bays(ids).order_by("position").prefetch_related("site", "vehicle", "driver")
    }
    readings = {(one.place_id, one.source): one for one in Reading.objects.filter(place__in=ids)}
    stopped = set(standing_stops().values_list("site", flat=True))
    hot = hot_work_now({id for bay in bays for id in bay.surroundings}, now)
    passed = sessions_through_gate(list(sessions.values()))

    def beside(bay: Place) -> list[Permit]:
        return [permit for permit in hot if permit.place_id in bay.surroundings]

    def reasons(bay: Place, session: Session | None) -> Iterator[str]:
        faults = {"work_stopped": bay.site_id in stopped, "hot_work_nearby": bool(beside(bay))}
        faults |= {"bay_retired": bay.retired or not bay.is_bay, "no_vehicle": not session}
        if session:
            faults |= {
                "vehicle_overdue": session.vehicle_overdue(now),
                "engine_not_off": Step.ENGINE_OFF not in session.progress.done,
                "not_chocked": Step.CHOCKED not in session.progress.done,
                "no_checklist": session.id not in passed,
            }
        yield from (name for name, holds in faults.items() if holds)
        if session:
            monitor, camera = (readings.get((bay.id, source)) for source in (Source.MONITOR, Source.CAMERA))
            yield from _about_ground(bay, session, monitor, camera, now)

    return [
        BayState(bay, sessions.get(bay.id), list(reasons(bay, sessions.get(bay.id))), now, beside(bay)) for bay in bays
    ]


def _about_ground(
    bay: Place, session: Session, monitor: Reading | None, camera: Reading | None, now: datetime
) -> Iterator[str]:
    fresh_after, word = now - timedelta(seconds=bay.stale_s), session.progress.word
    # What was last heard before this tanker came says nothing about it.
    monitor, camera = (one if one and one.heard_at >= session.arrived_at else None for one in (monitor, camera))
    if camera and camera.heard_at < fresh_after:
        yield "camera_stale"
        camera = None
    said = {one.grounded for one in (monitor, camera) if one} | ({word.step == Step.GROUNDED} if word else set())
    if (bay.monitored or monitor or session.progress.has_monitor) and not (monitor and monitor.heard_at >= fresh_after):
        yield "monitor_stale"
    elif len(said) == 2 or (said == {True} and not session.progress.grounded):
        yield "disagreement"
    elif said != {True}:
        yield "not_grounded"
    elif not monitor and not word:
        yield "camera_alone"
    elif not monitor and word and now - word.at > timedelta(seconds=bay.confirmation_s):
        yield "word_stale"
