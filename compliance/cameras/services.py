from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.cameras.addresses import seal
from compliance.cameras.leases import posts
from compliance.cameras.models import Post, Purpose, Trial
from compliance.cameras.outages import note_sight
from compliance.cameras.takes import account_for_gap, close_abandoned_take
from compliance.errors import Conflict
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.sites.events import DOME_SET, WATCH_SET
from compliance.sites.models import Camera

VIEWED_LATELY = timedelta(seconds=10)


def ask_for_trial(
    *, camera: Camera, purpose: str, actor: UUID | None, address: str = "", checks: Sequence[str] = ()
) -> Camera:
    """Nothing changes unless it succeeds. It replaces the camera's earlier ones."""
    with writing():
        if purpose != Purpose.CONNECT:
            _require_live(camera)
        Trial.objects.filter(camera=camera).delete()
        Trial.objects.create(
            camera=camera,
            purpose=purpose,
            address=seal(address) if address else "",
            checks=list(checks),
            actor=actor,
            due_at=timezone.now(),
        ).announce()
        return camera.reread()


def _require_live(camera: Camera) -> None:
    if not camera.reread().live:
        raise Conflict(_("This camera is not being watched live."))


def _set_watch(camera: Camera, live: bool, checks: Sequence[str], actor: UUID | None) -> Camera:
    with writing() as ledger:
        body = {"live": live, "checks": list(checks)}
        ledger.append(NewEvent(WATCH_SET, camera.id, body, site=camera.site_id, actor=actor))
        return camera.reread()


def connect(*, camera: Camera, sealed: str, checks: Sequence[str], actor: UUID | None) -> Camera:
    with writing() as ledger:
        fresh = {"address": sealed, "seen_at": ledger.moment, "audited_until": ledger.moment}
        Post.objects.update_or_create(camera=camera, defaults={"address": sealed}, create_defaults=fresh)
        return _set_watch(camera, True, checks, actor)


def choose_checks(*, camera: Camera, checks: Sequence[str], actor: UUID | None) -> Camera:
    with writing():
        _require_live(camera)
        return _set_watch(camera, True, checks, actor)


def disconnect(*, camera: Camera, actor: UUID | None) -> Camera:
    """Its addresses are forgotten."""
    with writing() as ledger:
        _require_live(camera)
        post = posts().get(camera=camera)
        close_abandoned_take(post)
        account_for_gap(post, ledger.moment)
        note_sight(camera, None, ledger.moment)
        set_dome(camera=camera, sealed="", linkage=None, actor=actor)
        post.delete()
        Trial.objects.filter(camera=camera).delete()
        return _set_watch(camera, False, camera.reread().checks, actor)


def set_dome(*, camera: Camera, sealed: str, linkage: dict[str, Any] | None, actor: UUID | None) -> Camera:
    with writing() as ledger:
        _require_live(camera)
        Post.objects.filter(camera=camera).update(dome_address=sealed)
        if linkage != camera.reread().dome:
            ledger.append(NewEvent(DOME_SET, camera.id, {"linkage": linkage}, site=camera.site_id, actor=actor))
        return camera.reread()


def note_viewed(cameras: Sequence[Camera]) -> None:
    """Fresh pictures are drawn only while somebody looks."""
    now = timezone.now()
    stale = Post.objects.filter(camera__in=cameras).exclude(viewed_at__gt=now - VIEWED_LATELY / 2)
    if stale.exists():
        stale.update(viewed_at=now)
