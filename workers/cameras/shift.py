"""A worker's share of the cameras. Once a second it renews their leases and reports on them, in one transaction."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from compliance.alerts.models import Topic
from compliance.cameras import leases
from compliance.cameras.models import LEASE, Outage, Post, Pulse
from compliance.cameras.outages import note_sight, tell
from compliance.cameras.services import VIEWED_LATELY
from compliance.ledger.models import Entry
from compliance.ledger.selectors import ledger_size
from compliance.ledger.writer import writing
from workers.cameras.watch import CameraWatch
from workers.repeat import repeating

SILENT_FOR = timedelta(seconds=12)
UNVIEWED_PICTURE_EVERY = timedelta(seconds=30)
RULINGS = ("camera", "place", "rule", "shift", "permit", "session", "teaching", "site")  # may change what is required


class Shift:
    def __init__(self) -> None:
        self.holder, self.news = uuid4(), threading.Event()
        self._watches: dict[UUID, CameraWatch] = {}
        self._thinned: set[UUID] = set()
        self._position: int | None = None

    def beat(self) -> None:
        if not (self._watches or Post.objects.exists()):
            return
        pictures = {id: watch.new_picture() for id, watch in self._watches.items() if _wants_picture(watch.post)}
        with writing():
            share, held = leases.fair_share(self.holder), leases.posts().filter(holder=self.holder).in_bulk()
            blind = dict(Outage.objects.filter(camera__in=held, ended_at=None).values_list("camera", "reason"))
            changed = self._sites_with_new_rulings()
            for id, watch in list(self._watches.items()):
                if id in held:
                    if held[id].address != watch.post.address:
                        watch.stop.set()
                    watch.post = held[id]
                    watch.rules_may_differ |= watch.post.camera.site_id in changed
                    self._report(watch, blind.get(id), pictures.get(id))
                if id not in held or not watch.thread.is_alive():
                    self._watches.pop(id).replaced = True
                    watch.stop.set()
            for id in held.keys() - self._watches.keys():
                leases.release(id, self.holder)
            for watch in list(self._watches.values())[share:]:
                watch.stop.set()
            claimed = leases.claim(self.holder, share - len(self._watches))
        self._watches |= {post.camera_id: CameraWatch(post, self.holder, self.news) for post in claimed}

    def end(self) -> None:
        for watch in self._watches.values():
            watch.stop.set()
        for watch in self._watches.values():
            watch.thread.join(3)
            with suppress(leases.LeaseLost), watch.holding():
                self._report(watch, None, None)
                leases.release(watch.post.camera_id, self.holder)
        Pulse.objects.filter(id=self.holder).delete()

    def _sites_with_new_rulings(self) -> set[UUID]:
        since, self._position = self._position, ledger_size()
        news = Entry.objects.filter(position__gte=self._position if since is None else since).values_list(
            "site", "type"
        )
        return {site for site, type in news if site and type.partition(".")[0] in RULINGS}

    def _report(self, watch: CameraWatch, on_record: str | None, picture: bytes | None) -> None:
        post, now, health = watch.post, timezone.now(), watch.health
        sight: tuple[str | None, datetime] | None = watch.sight.settled
        if not (sight and sight[0]) and now - watch.seen_at > SILENT_FOR:  # its thread is starved, or stuck
            sight = "overloaded" if "verdicts" in health else "offline", watch.seen_at
        if sight and sight[0] != on_record:
            note_sight(post.camera, sight[0], sight[1] if sight[0] else max(sight[1], watch.seen_at - SILENT_FOR))
        if health["thinned"] and post.camera_id not in self._thinned:
            tell(post.camera, Topic.OVERLOADED, now)
        self._thinned = self._thinned - {post.camera_id} | ({post.camera_id} if health["thinned"] else set())
        seen_at = post.seen_at if not sight else now if sight[0] else watch.seen_at
        values: dict[str, Any] = {"picture": picture, "picture_at": now} if picture else {}
        Post.objects.filter(camera=post.camera_id).update(
            leased_until=now + LEASE, seen_at=seen_at, health=health, going_on=watch.going_on, **values
        )


def _wants_picture(post: Post) -> bool:
    now = timezone.now()
    viewed = post.viewed_at and now - post.viewed_at < VIEWED_LATELY
    return bool(viewed or not post.picture_at or now - post.picture_at > UNVIEWED_PICTURE_EVERY)


@contextmanager
def on_watch() -> Iterator[None]:
    shift = Shift()
    try:
        with repeating(shift.beat, 1, sooner=shift.news):
            yield
    finally:
        shift.end()
