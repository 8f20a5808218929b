from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from compliance.alerts.models import Topic
from compliance.alerts.services import raise_alert
from compliance.errors import Conflict, Refused
from compliance.evidence.photos import Files
from compliance.jobs import State
from compliance.ledger.events import EventType, NewEvent, plain
from compliance.ledger.writer import writing
from compliance.places.checks import COMMISSIONED, Severity
from compliance.sites.models import Camera
from compliance.sites.periods import day_of
from compliance.teaching import events, trial
from compliance.teaching.models import Chore, Frame, Kind, Purpose, Standing, TaughtModel, Teaching
from compliance.teaching.selectors import footage_of, frames_of, lessons, teaching_id, teaching_of, trial_frames

FEWEST_LESSONS, MOST_FRAMES = 10, 2000
Shapes = list[dict[str, Any]]


def _event(
    kind: EventType,
    teaching: Teaching,
    body: Mapping[str, Any],
    actor: UUID | None,
    subject: UUID | None = None,
    source: str = "",
) -> NewEvent:
    details = {"source": source} if source else None
    return NewEvent(kind, subject or teaching.id, plain(body), details, teaching.site_id, [teaching.camera_id], actor)


def _record(kind: EventType, teaching: Teaching, body: Mapping[str, Any], actor: UUID | None) -> Teaching:
    with writing() as ledger:
        ledger.append(_event(kind, teaching, body, actor))
        return teaching.reread()


def start(*, camera: Camera, check_name: str, actor: UUID | None = None) -> Teaching:
    with writing():
        new = Teaching(id=teaching_id(camera, check_name), site_id=camera.site_id, camera=camera)
        return teaching_of(camera, check_name) or _record(
            events.STARTED, new, {"camera": camera, "check": check_name}, actor
        )


def mark(*, teaching: Teaching, marks: Shapes, actor: UUID | None = None) -> Teaching:
    """Other marks make other verdicts, so a change withdraws the pass."""
    with writing():
        teaching = teaching.reread()
        return teaching if marks == teaching.marks else _record(events.MARKED, teaching, {"marks": marks}, actor)


def promote(*, model: TaughtModel, actor: UUID | None = None) -> Teaching:
    with writing():
        if (teaching := model.teaching.reread()).model_id == model.id:
            raise Conflict(_("This model is already in force."))
        return _record(events.PROMOTED, teaching, {"model": model, "model_sha256": model.sha256}, actor)


def roll_back(*, teaching: Teaching, actor: UUID | None = None, version: int | None = None) -> Teaching:
    with writing():
        if not (teaching := teaching.reread()).promoted:
            raise Conflict(_("The shipped model is in force, and there is none before it."))
        if version not in (None, teaching.version):
            raise Conflict(_("Someone else changed this while you were editing it. Saving again replaces that."))
        teaching.promoted.pop()
        return _record(
            events.ROLLED_BACK, teaching, {"model": teaching.model_id, "model_sha256": teaching.model_sha256}, actor
        )


def note_move(*, camera: Camera, seen_at: datetime | None = None, actor: UUID | None = None) -> None:
    """Withdraws the camera's passes and marks. Footage from before a pass says nothing about where it points now."""
    with writing() as ledger:
        teachings = list(Teaching.objects.filter(camera=camera, check_name__in=COMMISSIONED))
        known = [datetime.fromisoformat(one["latest"]) for teaching in teachings for one in teaching.passes.values()]
        if seen_at and (not known or seen_at < max(known)):
            return
        for teaching in teachings:
            _record(events.MOVED, teaching, {"since": seen_at or ledger.moment}, actor)
        if seen_at:
            raise_alert(
                site=camera.site_id,
                topic=Topic.CAMERA_MOVED,
                severity=Severity.MAJOR,
                camera=camera.id,
                subject=teachings[0],
                occurred_at=seen_at,
            )


def note_unfamiliar(*, camera: Camera, seen_at: datetime) -> None:
    """Other light looks the same as another direction, so the pass stays. People are told, once for each day."""
    id = uuid5(camera.id, f"unfamiliar/{day_of(seen_at, camera.site.zone)}")
    raise_alert(
        id=id,
        site=camera.site_id,
        topic=Topic.VIEW_UNFAMILIAR,
        severity=Severity.MAJOR,
        camera=camera.id,
        occurred_at=seen_at,
    )


def refusal(teaching: Teaching, kind: str) -> str | None:
    """Why a chore of this kind cannot be done yet."""
    if kind in (Kind.PICK, Kind.TRAIN, Kind.COMMISSION) and teaching.needs_a_pass and not teaching.marks:
        return _("Mark the camera's view first.")
    if kind == Kind.PICK and not footage_of(teaching).exists():
        return _("Upload some of this camera's footage first.")
    if kind == Kind.TRAIN and (count := lessons(teaching).filter(standing=Standing.LABELLED).count()) < FEWEST_LESSONS:
        return _("Label at least %(least)d frames first; %(count)d are labelled.") % {
            "least": FEWEST_LESSONS,
            "count": count,
        }
    if kind == Kind.COMMISSION and not teaching.needs_a_pass:
        return _("Only grounding and boom checks are commissioned.")
    for need in trial.needs(teaching.check_name, trial_frames(teaching)) if kind == Kind.COMMISSION else ():
        if not need.met:
            return _("%(title)s: %(have)d, and it takes %(least)d.") % need._asdict()
    return None


def ask_for(kind: str, *, teaching: Teaching, actor: UUID | None = None, **options: Any) -> Teaching:
    with writing():
        if Chore.undone().filter(teaching=teaching).exists():
            raise Conflict(_("Another job is running here. Wait for it, or cancel it."))
        if cause := refusal(teaching := teaching.reread(), kind):
            raise Refused(cause)
        Chore.objects.create(
            teaching=teaching, kind=kind, options=plain(options), actor=actor, due_at=timezone.now()
        ).announce()
        return teaching


def cancel(*, teaching: Teaching) -> Teaching:
    Chore.undone().filter(teaching=teaching).update(state=State.FAILED, error=gettext_noop("it was cancelled"))
    return teaching


def add_frames(teaching: Teaching, frames: Sequence[Mapping[str, Any]], actor: UUID | None) -> None:
    """All or none. Each gives its `id`, so one that is picked again replaces itself."""
    with writing() as ledger:
        if len({*frames_of(teaching).values_list("id", flat=True), *(frame["id"] for frame in frames)}) > MOST_FRAMES:
            raise Refused(_("A check on a camera keeps at most %(most)d frames.") % {"most": MOST_FRAMES})
        usual = {"teaching": teaching, "marks": teaching.marks, "violation": None, "review": "", "answer": ""}
        bodies = [
            usual | {name: value for name, value in frame.items() if name not in ("id", "source")} for frame in frames
        ]
        ledger.extend(
            [
                _event(events.FRAME_PICKED, teaching, body, actor, frame["id"], frame["source"])
                for frame, body in zip(frames, bodies, strict=True)
            ]
        )


def label(*, frame: Frame, shapes: Shapes, answer: str = "", skip: bool = False, actor: UUID | None = None) -> Frame:
    with writing() as ledger:
        frame, teaching = frame.reread(), frame.teaching.reread()
        if frame.purpose == Purpose.TEST and frame.standing == Standing.LABELLED:
            if skip:  # or the ones that a model gets wrong could be left out
                raise Conflict(
                    _("A frame that has been answered stays in the test. Correct the answer if it is wrong.")
                )
            relied_on = any(str(frame.id) in one["frames"] for one in teaching.passes.values())
            if relied_on and (shapes, answer) != (frame.shapes, frame.answer):
                _record(events.WITHDRAWN, teaching, {"frame": frame}, actor)
        moved = teaching.moved_at and frame.taken_at < teaching.moved_at
        body = {} if skip else {"shapes": shapes, "answer": answer, "marks": frame.marks if moved else teaching.marks}
        ledger.append(_event(events.FRAME_SKIPPED if skip else events.FRAME_LABELLED, teaching, body, actor, frame.id))
        return frame.reread()


def add_model(
    teaching: Teaching, body: Mapping[str, Any], files: Files, actor: UUID | None, source: str = ""
) -> TaughtModel:
    """With a `source`, it was imported from that file."""
    with writing() as ledger:
        kind, body = (
            events.MODEL_IMPORTED if source else events.MODEL_TRAINED,
            {**body, "teaching": teaching, "evidence": files},
        )
        return TaughtModel.objects.get(id=ledger.append(_event(kind, teaching, body, actor, uuid4(), source)).subject)


def record_trial(tested: Teaching, body: Mapping[str, Any], actor: UUID | None) -> Teaching:
    with writing():
        if (teaching := tested.reread()).version != tested.version:
            raise Conflict(gettext_noop("the model, the marks or the view changed during the test; run it again"))
        passed = all(met for _title, met in trial.results(teaching.check_name, body["figures"]))
        return _record(events.PASSED if passed else events.FAILED, teaching, body, actor)
