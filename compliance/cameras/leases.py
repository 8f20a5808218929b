"""One worker at a time watches a camera. Each takes its share, and the others step in when it stops."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from compliance.bays.watching import note_interruption
from compliance.cameras.models import LEASE, Post, Pulse
from compliance.cameras.outages import note_sight
from compliance.cameras.takes import account_for_gap, close_abandoned_take
from compliance.ledger.writer import writing

HANDED_OVER_WITHIN = timedelta(seconds=10)
GAPS_AUDITED_EVERY = timedelta(minutes=15)
SERVER_BEATS_EVERY_S, SERVER_DOWN_AFTER = 3, timedelta(seconds=12)


class LeaseLost(Exception):
    pass


def posts() -> QuerySet[Post]:
    return Post.objects.defer("picture").select_related("camera__site")


@contextmanager
def holding(camera: UUID, holder: UUID) -> Iterator[Post]:
    """Under the ledger lock, so that a worker which was given up for dead records nothing."""
    with writing():
        if not (post := posts().filter(camera=camera, holder=holder).first()):
            raise LeaseLost
        yield post


def fair_share(holder: UUID) -> int:
    """Also shows that this worker runs."""
    now = timezone.now()
    Pulse(holder, now).save()
    workers = Pulse.objects.exclude(id=Pulse.SERVER)
    workers.filter(at__lt=now - LEASE).delete()
    return ceil(Post.objects.count() / max(1, workers.count()))


def claim(holder: UUID, most: int) -> list[Post]:
    note_unwatched()
    free = posts().filter(holder=None)
    if most <= 0 or not free.exists():
        return []
    with writing():
        claimed = list(free[:most])
        Post.objects.filter(pk__in=[post.pk for post in claimed]).update(
            holder=holder, leased_until=timezone.now() + LEASE, health={}
        )
        return claimed


def release(camera: UUID, holder: UUID) -> None:
    with holding(camera, holder) as post:
        _free(post)


def _free(post: Post) -> None:
    close_abandoned_take(post)
    post.holder = post.leased_until = None
    post.save()


def note_unwatched() -> None:
    """Whoever notices records it: another worker, or the server."""

    def lapsed() -> QuerySet[Post]:
        now = timezone.now()
        unclaimed = Q(holder=None, seen_at__lt=now - HANDED_OVER_WITHIN) & ~Q(health__has_key="unwatched")
        return posts().filter(Q(leased_until__lt=now) | unclaimed)

    if lapsed().exists():
        with writing():
            for post in lapsed():
                post.health = {"unwatched": True}
                _free(post)
                note_sight(post.camera, "unwatched", post.seen_at)
                note_interruption(post.seen_at, [UUID(zone["place"]) for zone in post.camera.zones if zone["place"]])


def audit_gaps() -> None:
    """So that reports show a long outage while it lasts."""
    due = posts().filter(take=None, audited_until__lt=timezone.now() - GAPS_AUDITED_EVERY)
    if due.exists():
        with writing():
            for post in due.all():
                account_for_gap(post, timezone.now() - HANDED_OVER_WITHIN)
                post.save(update_fields=["audited_until"])


def beat_for_server() -> None:
    """While it was down, nothing that a monitor or a terminal sent was heard."""
    last, now = Pulse.objects.filter(id=Pulse.SERVER).first(), timezone.now()
    if last and now - last.at > SERVER_DOWN_AFTER:
        note_interruption(last.at)
    Pulse(Pulse.SERVER, now).save()
