"""Stretches of time, each from its start up to but not including its end, and a site's calendar."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

from dateutil import tz

Period = tuple[datetime, datetime]
FOREVER = datetime(9000, 1, 1, tzinfo=UTC)
DAY = timedelta(days=1)
T = TypeVar("T")


def first_moment(day: date, clock: time, zone: ZoneInfo) -> datetime:
    """When the clocks first show that time or a later one. Shifts and days that meet there never gap or overlap."""
    local = datetime.combine(day, clock, zone)
    while not tz.datetime_exists(local):
        local += timedelta(minutes=1)
    return local.astimezone(UTC)


def day_of(moment: datetime, zone: ZoneInfo) -> date:
    return moment.astimezone(zone).date()


def next_midnight(moment: datetime, zone: ZoneInfo) -> datetime:
    return first_moment(day_of(moment, zone) + DAY, time(), zone)


def whole_days(first: date, last: date, zone: ZoneInfo) -> Period:
    return first_moment(first, time(), zone), first_moment(last + DAY, time(), zone)


def joined(periods: Iterable[Period]) -> list[Period]:
    found: list[Period] = []
    for start, end in sorted(period for period in periods if period[0] < period[1]):
        if found and start <= found[-1][1]:
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


def common(ones: Sequence[Period], others: Sequence[Period]) -> list[Period]:
    return joined((max(one[0], other[0]), min(one[1], other[1])) for one in ones for other in others)


def without(ones: Sequence[Period], others: Sequence[Period]) -> list[Period]:
    edges = [datetime.min.replace(tzinfo=UTC), *(edge for period in joined(others) for edge in period), FOREVER]
    return common(ones, list(zip(edges[::2], edges[1::2], strict=True)))


def covers(periods: Iterable[Period], moment: datetime) -> bool:
    return any(start <= moment < end for start, end in periods)


def in_force(editions: Sequence[tuple[datetime, T]], span: Period) -> Iterator[tuple[Period, T]]:
    """Each edition that held during `span`, with its part of it."""
    ends = [since for since, _ in editions[1:]] + [FOREVER]
    for (since, edition), end in zip(editions, ends, strict=False):
        for part in common([(since, end)], [span]):
            yield part, edition
