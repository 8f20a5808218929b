"""Which streams an export has to hold. It is decided from headers alone, so whoever has them all can check it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

Header = Mapping[str, Any]
SETTINGS = {"site", "place", "camera", "rule", "shift", "kind", "checklist", "toolkind", "teaching", "route"}
SETTINGS |= {"authorisation", "retention"}
# Every other kind, known or not, is work.
ASIDE = {"person", "role", "vehicle", "frame", "model", "example", "export", "schedule", "witness", "incident"}
ASIDE |= {"attachment", "evidence"}
CLOSERS = {
    "permit": {"closed", "refused", "withdrawn", "expired", "revoked", "handed_back"},
    "action": {"signed_off", "cancelled"},
    "stop": {"lifted"},
}
FOLLOWERS = ("action", "alert")
MOMENTS = ("violation", "audit", "alert", "inspection", "precheck")  # reviewing one later does not make it last
LONGEST_SHELVING, LONGEST_FOOTAGE = timedelta(days=7), timedelta(hours=48)
EARLY, WITHIN, LATE, CLOSED, CONCERNED, OPEN_ENDED = (1 << bit for bit in range(6))


@dataclass(frozen=True)
class Scope:
    """Times are spelt as in headers, so that they compare as text. `end` is the first moment after it."""

    site: str
    start: str
    end: str
    time_zone: str
    first_day: str
    last_day: str
    buckets: Sequence[Sequence[str]]  # the name and the start of each day, month or year
    about: Sequence[str] = ()  # a permit, session or tool, or a place and its cameras; with none, the whole site
    incident: str | None = None

    @property
    def body(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def days(self) -> tuple[date, date]:
        return date.fromisoformat(self.first_day), date.fromisoformat(self.last_day)

    @cached_property
    def earlier_starts(self) -> dict[str, str]:
        """For kinds whose headers do not show that they lasted into the period."""
        spans = {"shelf": LONGEST_SHELVING} | ({"audit": LONGEST_FOOTAGE} if self.incident else {})
        start = datetime.fromisoformat(self.start[:26])
        return {kind: (start - span).isoformat(timespec="microseconds") for kind, span in spans.items()}

    def is_what_it_says(self) -> bool:
        """Or a report on part of a month, or on no time at all, could be labelled as the whole."""
        edges = [self.start, self.end, *(start for _, start in self.buckets)]
        if not all(re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z", edge, re.ASCII) for edge in edges):
            return False
        start, end, *starts = (datetime.fromisoformat(edge[:26] + "+00:00") for edge in edges)
        days, tick = self.days, timedelta(microseconds=1)
        if not (zones := available_timezones()):  # as on Windows; no zone is further than this from UTC
            midnights = (datetime.fromisoformat(f"{day}T00:00+00:00") for day in (days[0], days[1] + timedelta(1)))
            gaps = (abs(edge - midnight) for edge, midnight in zip((start, end), midnights, strict=True))
            return max(gaps) <= timedelta(hours=38 if self.incident else 14)
        if self.time_zone not in zones:
            return False
        moments = start - tick, start, end - tick, end, *starts
        before, first, last, after, *begun = (one.astimezone(ZoneInfo(self.time_zone)).date() for one in moments)
        named = all(str(day).startswith(name) for (name, _), day in zip(self.buckets, begun, strict=True))
        return named and (first, last) == days and bool(self.incident or (before < first and last < after))

    def covers(self, header: Header) -> bool:
        return header["site"] == self.site and self.start <= header["occurred_at"] < self.end

    def concerns(self, header: Header) -> bool:
        return not self.about or any(id in header["refs"] or header["stream"].endswith(id) for id in self.about)


def select(scope: Scope, headers: Callable[[], Iterable[Header]]) -> set[str]:
    """The streams' ids: the site's settings; work with an event in the period or open during it; the actions and
    alerts that follow from that work; and whatever any of those names. It reads the headers twice."""
    work, settings = _work_and_settings(scope, headers())
    named = {*scope.about, *filter(None, [scope.incident])}
    for header in headers():
        kind, _, id = header["stream"].partition("/")
        if kind in FOLLOWERS and header["version"] == 0 and not work.isdisjoint(header["refs"]):
            work.add(id)
        if (
            id in work or id in settings
        ) and kind != "authorisation":  # or every export would hold every authorised person
            named.update(header["refs"])
            named.add(header["actor"] or id)
    return work | settings | named


def _work_and_settings(scope: Scope, headers: Iterable[Header]) -> tuple[set[str], set[str]]:
    seen: dict[str, int] = {}
    settings = set()
    for header in headers:
        kind, _, id = header["stream"].partition("/")
        if header["site"] != scope.site or kind in ASIDE:
            continue
        if kind in SETTINGS:
            settings.add(id)
            continue
        at, start = header["occurred_at"], scope.earlier_starts.get(kind, scope.start)
        lasts = kind not in MOMENTS or header["type"] == "violation.ended"
        marks = EARLY if at < start else WITHIN if at < scope.end else LATE * lasts
        if kind in CLOSERS:
            marks |= OPEN_ENDED | (
                CLOSED if marks == EARLY and header["type"].partition(".")[2] in CLOSERS[kind] else 0
            )
        seen[id] = seen.get(id, 0) | marks | (CONCERNED if kind == "stop" or scope.concerns(header) else 0)

    def was_open(marks: int) -> bool:
        return bool(marks & EARLY and (marks & LATE or marks & (OPEN_ENDED | CLOSED) == OPEN_ENDED))

    return {id for id, marks in seen.items() if marks & CONCERNED and (marks & WITHIN or was_open(marks))}, settings


def pictures_in(scope: Scope, header: Header, body: Mapping[str, Any]) -> list[dict[str, str]]:
    """The evidence that an export has to account for. One record's has no use for every camera's picture."""
    if header["stream"].partition("/")[0] in SETTINGS and not scope.concerns(header):
        return []
    return [file for file in body.get("evidence", ()) if file["role"] != "model"]
