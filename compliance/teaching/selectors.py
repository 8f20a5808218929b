from datetime import timedelta
from uuid import UUID, uuid5

from django.db.models import QuerySet

from compliance.jobs import State
from compliance.sites.models import Camera
from compliance.teaching.models import Chore, Frame, Purpose, Standing, TaughtModel, Teaching
from compliance.uploads.models import Upload

NEAR_TWINS = timedelta(seconds=3)


def teaching_id(camera: Camera, check: str) -> UUID:
    return uuid5(camera.id, check)


def teaching_of(camera: Camera | None, check: str) -> Teaching | None:
    return Teaching.objects.filter(id=teaching_id(camera, check)).first() if camera else None


def model_in_force(teaching: Teaching) -> TaughtModel | None:
    return TaughtModel.objects.get(id=teaching.model_id) if teaching.model_id else None


def latest_chore(teaching: Teaching) -> Chore | None:
    return Chore.objects.filter(teaching=teaching).order_by("created_at").last()


def footage_of(teaching: Teaching) -> QuerySet[Upload]:
    return Upload.objects.filter(camera=teaching.camera_id, state=State.DONE).order_by("-created_at")


def frames_of(teaching: Teaching) -> QuerySet[Frame]:
    return Frame.objects.filter(teaching=teaching).order_by("taken_at", "position")


def next_to_label(teaching: Teaching, purpose: str) -> Frame | None:
    """What a reviewer found wrong comes first."""
    waiting = frames_of(teaching).filter(purpose=purpose, standing=Standing.WAITING)
    return waiting.exclude(violation=None).first() or waiting.first()


def lessons(teaching: Teaching) -> QuerySet[Frame]:
    return frames_of(teaching).filter(purpose=Purpose.TEACH, standing__in=[Standing.LABELLED, Standing.REVIEWED])


def trained_on(teaching: Teaching) -> list[Frame]:
    model = model_in_force(teaching)
    return list(Frame.objects.filter(id__in=model.trained_on)) if model else []


def is_near(source_sha256: str, time_s: float, frames: list[Frame], within: timedelta = NEAR_TWINS) -> bool:
    return any(
        one.source_sha256 == source_sha256 and abs(one.time_s - time_s) < within.total_seconds() for one in frames
    )


def trial_frames(teaching: Teaching) -> list[Frame]:
    """From the present view, and nowhere near a frame that the model in force learnt from."""
    frames, learnt = frames_of(teaching).filter(purpose=Purpose.TEST), trained_on(teaching)
    frames = frames.filter(taken_at__gte=teaching.moved_at) if teaching.moved_at else frames
    return [frame for frame in frames if not is_near(frame.source_sha256, frame.time_s, learnt)]
