"""What a camera saw at a bay becomes its session's steps and stills. Several cameras fill in one session."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from uuid import UUID

from compliance.bays.ground_faults import CLOCKS_DIFFER_BY, last_heard_of, session_during
from compliance.bays.models import STILL_KEPT, Session
from compliance.bays.progress import GROUND_STEPS, INFERRED, Source, Step
from compliance.bays.selectors import session_at
from compliance.bays.services import SAME_ARRIVAL, open_session
from compliance.bays.steps import append_step, take_back
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent
from compliance.ledger.selectors import history
from compliance.ledger.writer import writing
from compliance.places.models import Place
from compliance.sites.models import Camera
from compliance.sites.periods import FOREVER

BETWEEN_FILES = timedelta(seconds=30)
FORGOTTEN_AFTER = timedelta(hours=1)  # with no step or still


@dataclass(frozen=True)
class Sighting:
    bay: UUID
    step: str | None  # None for a periodic still
    at: datetime
    frame: Files
    seen: bool = True  # or else it was already so when the view began


def record_sightings(
    camera: Camera, footage: str, sightings: Sequence[Sighting], until: datetime, *, again: bool
) -> set[Session]:
    """`footage` is the file's hash. Audited `again`, what was said about the ground the last time is taken back.

    Returns the sessions whose steps may have changed. Their violations are for the caller to settle.
    """
    with writing():
        corrected, told, kept = set(_forget(footage, camera) if again else ()), set(), _Kept(camera)
        for bay in Place.objects.filter(id__in={one.bay for one in sightings}):
            own = sorted((one for one in sightings if one.bay == bay.id), key=lambda one: one.at)
            for visit in _visits([one for one in own if one.step]):
                told.add(session := _session_of(bay, visit, until, camera, footage))
                for sighting in visit:
                    session = _tell(session, sighting, kept, footage)
            for still in (one for one in own if not one.step):
                there = session_at(bay, still.at)
                if there and last_heard_of(there, still.at) >= still.at - FORGOTTEN_AFTER:
                    kept.add(there, still)
        for session in (one.reread() for one in corrected - told):
            if all(step.get("footage") == footage for step in session.steps):
                append_step(session, Step.DEPARTED, INFERRED, session.arrived_at, context=("not_filmed_after_all",))
        return corrected | told


def _forget(footage: str, camera: Camera) -> list[Session]:
    sessions = list(Session.objects.filter(site=camera.site_id, footage__contains=footage))
    for session in sessions:
        for index, step in enumerate(session.steps):
            if step.get("footage") == footage and step["step"] in GROUND_STEPS and "retracted" not in step:
                take_back(session.reread(), index)
    return sessions


def _visits(steps: list[Sighting]) -> list[list[Sighting]]:
    starts = [index for index, one in enumerate(steps) if one.step == Step.ARRIVED]
    return [steps[start:end] for start, end in pairwise([*starts, len(steps)])]


def _origin(sighting: Sighting, camera: Camera, footage: str) -> dict[str, object]:
    return {"camera": str(camera.id), "footage": footage, "evidence": sighting.frame}


def _session_of(bay: Place, visit: list[Sighting], until: datetime, camera: Camera, footage: str) -> Session:
    first, last = visit[0], visit[-1]
    start = first.at + (CLOCKS_DIFFER_BY if first.seen else -BETWEEN_FILES)
    end = last.at - CLOCKS_DIFFER_BY if last.step == Step.DEPARTED else until + BETWEEN_FILES
    there = session_during(bay.id, (min(start, end), max(start, end)))
    if there and not there.departed_at:  # it may be an earlier tanker, whose leaving nobody recorded
        settled = there.progress.settled_at
        earlier = there.arrived_at < first.at - SAME_ARRIVAL or (settled and settled < first.at)
        if (first.seen and earlier) or last_heard_of(there, first.at) < first.at - FORGOTTEN_AFTER:
            there = None
    return there or open_session(
        bay,
        first.at,
        Source.CAMERA,
        None,
        {},
        _context(first),
        _origin(first, camera, footage),
        last.at if last.step == Step.DEPARTED else FOREVER,
    )


def _context(sighting: Sighting) -> tuple[str, ...]:
    return ("no_arrival",) if sighting.step == Step.ARRIVED and not sighting.seen else ()


def _tell(session: Session, sighting: Sighting, kept: "_Kept", footage: str) -> Session:
    assert sighting.step
    if _is_news(session, sighting, footage):
        return append_step(
            session,
            sighting.step,
            Source.CAMERA,
            sighting.at,
            context=_context(sighting),
            filmed=_origin(sighting, kept.camera, footage),
        )
    kept.add(session, sighting)
    return session.reread()


def _is_news(session: Session, sighting: Sighting, footage: str) -> bool:
    filmed = [
        (one, step)
        for one, step in zip(session.reported, session.steps, strict=True)
        if one.source == Source.CAMERA and "retracted" not in step
    ]
    if sighting.step not in GROUND_STEPS:
        earlier = sighting.step == Step.ARRIVED and sighting.at < session.arrived_at - CLOCKS_DIFFER_BY
        return earlier or (sighting.seen and all(one.step != sighting.step for one, _ in filmed))
    # On another clock, this is the same change, or a first look just before or after one.
    alike = [sighting.step] if sighting.seen else GROUND_STEPS
    others = (one for one, step in filmed if step.get("footage") != footage and one.step in alike)
    if any(abs(one.at - sighting.at) <= CLOCKS_DIFFER_BY for one in others):
        return False
    said = sorted((one.at, one.step) for one, _ in filmed if one.step in GROUND_STEPS and one.at <= sighting.at)
    if said or sighting.step == Step.GROUNDED:
        return not said or said[-1][1] != sighting.step
    # A tanker arrives without a ground. That is news only if something else says that it has one.
    return any(one.step == Step.GROUNDED and one.at < sighting.at - CLOCKS_DIFFER_BY for one in session.taken)


class _Kept:
    """Keeps frames with their sessions, each once however often its footage is audited."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._hashes: dict[UUID, set[str]] = {}

    def add(self, session: Session, sighting: Sighting) -> None:
        if session.id not in self._hashes:
            files = (file for event in history(session.stream) for file in event.body.get("evidence", ()))
            self._hashes[session.id] = {file["sha256"] for file in files}
        if not {file["sha256"] for file in sighting.frame} <= self._hashes[session.id]:
            body = {"camera": str(self.camera.id), "evidence": sighting.frame}
            refs = [session.id, session.place_id, self.camera.id]
            with writing() as ledger:
                ledger.append(NewEvent(STILL_KEPT, session.id, body, None, session.site_id, refs, None, sighting.at))
