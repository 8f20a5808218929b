"""Records when a live camera goes blind and sees again, and tells people."""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

from compliance.alerts.models import Alert, Topic
from compliance.alerts.services import raise_alert
from compliance.cameras.models import BEGAN, ENDED, Outage
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.places.checks import Severity
from compliance.sites.models import Camera

TOPICS = {
    "frozen": Topic.CAMERA_FROZEN,
    "covered": Topic.CAMERA_COVERED,
    "dark": Topic.CAMERA_DARK,
    "glare": Topic.CAMERA_DARK,
    "moved": Topic.CAMERA_TURNED,
    "unwatched": Topic.CAMERA_UNWATCHED,
    "overloaded": Topic.OVERLOADED,
}
ALERTS_AGAIN_AFTER = timedelta(minutes=15)  # a camera that comes and goes is one fault until someone has seen to it


def note_sight(camera: Camera, reason: str | None, since: datetime) -> None:
    """Why it is blind from then on, or None once it sees. Saying what is already known records nothing."""
    with writing() as ledger:
        last = Outage.objects.filter(camera=camera).order_by("position").last()
        present = last if last and not last.ended_at else None
        if reason == (present.reason if present else None):
            return
        since = max(since, last.ended_at or last.occurred_at) if last else since
        if present:
            ledger.append(NewEvent(ENDED, present.id, {}, None, camera.site_id, [camera.id], None, since))
        if reason:
            body = {"camera": str(camera.id), "reason": reason}
            began = ledger.append(NewEvent(BEGAN, uuid4(), body, None, camera.site_id, [camera.id], None, since))
            tell(camera, TOPICS.get(reason, Topic.CAMERA_OFFLINE), since, began.subject)


def tell(camera: Camera, topic: str, since: datetime, outage: UUID | None = None) -> None:
    with writing() as ledger:
        lately = Alert.objects.filter(camera=camera, topic=topic, raised_at__gt=ledger.moment - ALERTS_AGAIN_AFTER)
        if not lately.filter(acknowledged_at=None).exists():
            raise_alert(
                site=camera.site_id,
                topic=topic,
                severity=Severity.MAJOR,
                camera=camera.id,
                subject=Outage.objects.filter(id=outage).first() if outage else None,
                occurred_at=since,
            )
