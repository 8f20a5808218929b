"""What was required in front of a camera, by the zones, rules and permits in force when its footage was recorded."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import groupby
from typing import Any
from uuid import UUID

from django.utils import timezone

from compliance.bays.selectors import sessions_during
from compliance.ledger.events import plain
from compliance.permits.selectors import live_during
from compliance.places.boom import Limits
from compliance.places.checks import BOOM, CHECKS, COMMISSIONED, ENTRY, Check, Severity
from compliance.places.models import GRACE_S, Mode, Place, Rule, Shift, ZoneKind
from compliance.sites.models import Camera
from compliance.sites.periods import FOREVER, Period, common, in_force, without

Polygon = list[list[float]]
LONGEST_FOOTAGE = timedelta(hours=48)


@dataclass(frozen=True)
class Requirement:
    """With nothing but its check and periods, the built-in rule."""

    check: str
    periods: list[Period]
    severity: str = Severity.MAJOR.value
    hold_s: float = 1.0
    trial: bool = False
    place: UUID | None = None
    rule: UUID | None = None
    edition: int | None = None
    permit: UUID | None = None
    areas: list[Polygon] = field(default_factory=list)
    ignored: list[Polygon] = field(default_factory=list)
    cabs: list[tuple[Polygon, list[Period]]] = field(default_factory=list)
    grace_s: float = GRACE_S
    limits: Limits | None = None

    @property
    def rank(self) -> int:
        """Which counts, where one breach breaks several."""
        return 0 if self.trial else 1 + Severity.values.index(self.severity)

    def within(self, span: Period) -> "Requirement":
        cabs = [(cab, common(periods, [span])) for cab, periods in self.cabs]
        return replace(self, periods=common(self.periods, [span]), cabs=[cab for cab in cabs if cab[1]])


@dataclass(frozen=True)
class Sight:
    """The model that a check uses on a camera, what is marked there, and whether the two have passed together."""

    model_sha256: str
    marks: Mapping[str, Any] = field(default_factory=dict)
    passed: bool = False


@dataclass(frozen=True)
class Brief:
    """Everything that one check of one file is judged by."""

    check: Check
    sight: Sight
    start: datetime  # of the footage or, where that is unknown, now
    requirements: list[Requirement]
    required: list[dict[str, Any]] | None  # for the record; None where it is the built-in rule alone
    needs_time: bool = False  # a rule could not be applied, since the time is unknown
    fingerprint: str = ""


def briefs_for(
    camera: Camera | None,
    started_at: datetime | None,
    duration_s: float,
    asked: Sequence[Check],
    sight_of: Callable[[Check], Sight],
    audited: Collection[str] = (),
    built_in: Mapping[str, Any] | None = None,
) -> list[Brief]:
    """One for each check that was asked for or is required. A file can outlast the duration that it declares.

    Of the checks already `audited` in this footage, those that only rules had called for are judged afresh too, so
    that a finding falls once its rule turns out not to have applied. `built_in` changes the terms of the built-in rule.
    """
    start = started_at or timezone.now()
    survey = _Survey(
        (start, start + LONGEST_FOOTAGE), timed=started_at is not None, asked=asked, built_in=built_in or {}
    )
    found = list(survey.of_camera(camera))
    declared = start, start + timedelta(seconds=duration_s + 0.001)
    briefs = []
    for check in dict.fromkeys([*asked, *CHECKS.values()]):
        requirements = [one for one in found if one.check == check.name and one.periods]
        known = [clipped for one in requirements if (clipped := one.within(declared)).periods]
        needs_time = check.name in survey.needs_time
        if known == [Requirement(check.name, [declared])] and not needs_time and check.name not in COMMISSIONED:
            briefs.append(Brief(check, sight_of(check), start, requirements, None))
        elif known or needs_time or check in asked or check.name in audited:
            recorded = [_recorded(one, timed=started_at is not None) for one in known]
            sight = sight_of(check)
            judged_by = [recorded, needs_time, *([sight.marks, sight.passed] if check.name in COMMISSIONED else [])]
            fingerprint = sha256(json.dumps(judged_by).encode()).hexdigest()
            summary = [
                {name: one[name] for name in one if name not in ("check", "areas", "ignored", "cabs")}
                for one in recorded
            ]
            briefs.append(Brief(check, sight, start, requirements, summary, needs_time, fingerprint))
    return briefs


def _recorded(requirement: Requirement, timed: bool) -> dict[str, Any]:
    untimed = {} if timed else {"periods": None, "cabs": [cab for cab, _ in requirement.cabs]}
    unused = {"grace_s", "limits"} - {{"grounding": "grace_s", "boom": "limits"}.get(requirement.check)}
    return {name: plain(value) for name, value in (asdict(requirement) | untimed).items() if name not in unused}


@dataclass
class _Survey:
    """Where the time is unknown, today's zones and rules apply, but no shift and no permit."""

    span: Period
    timed: bool
    asked: Sequence[Check]
    built_in: Mapping[str, Any]
    needs_time: set[str] = field(default_factory=set)

    def of_camera(self, camera: Camera | None) -> Iterator[Requirement]:
        drawings: list[tuple[datetime, Any]] = [
            (datetime.min.replace(tzinfo=UTC), []),
            *((since, one.zones) for since, one in (camera.editions() if camera else ())),
        ]
        changes = [next(same) for _, same in groupby(drawings, lambda drawing: drawing[1])]
        for part, zones in in_force(changes, self.span):
            yield from self._of_drawing(zones, part)

    def _of_drawing(self, zones: list[dict[str, Any]], part: Period) -> Iterator[Requirement]:
        places = Place.objects.in_bulk([zone["place"] for zone in zones if zone["place"]])
        ignored = [zone["points"] for zone in zones if zone["kind"] == ZoneKind.IGNORED]
        cabs = [
            (zone["points"], self._occupied(places[UUID(zone["place"])], part))
            for zone in zones
            if zone["kind"] == ZoneKind.CAB
        ]
        areas: dict[UUID, list[Polygon]] = {}
        for zone in zones:
            if zone["kind"] == ZoneKind.PLACE:
                areas.setdefault(UUID(zone["place"]), []).append(zone["points"])
        found = [
            replace(one, place=id, areas=area) for id, area in areas.items() for one in self._of_place(places[id], part)
        ]
        built_in = [
            Requirement(check.name, [part], **(self.built_in if check.name in COMMISSIONED else {}))
            for check in self.asked
        ]
        for one in found if areas else built_in:
            yield replace(one, ignored=ignored, cabs=cabs if CHECKS[one.check].worn else [])

    def _occupied(self, place: Place, part: Period) -> list[Period]:
        """At a bay there is a cab only while a tanker stands there."""
        if not (place.is_bay and self.timed):
            return [part]
        return [(one.arrived_at, one.departed_at or FOREVER) for one in sessions_during([place.id], part)]

    def _of_place(self, place: Place, part: Period) -> Iterator[Requirement]:
        permits = live_during(place.id, part) if self.timed else []
        for permit in permits:  # first, so that a breach of both a permit and an equal rule names the permit
            for check in [*permit.terms["requires"], *([BOOM.name] if "boom" in permit.terms else [])]:
                terms = {name: permit.terms[name] for name in ("severity", "hold_s")}
                terms["limits"] = permit.terms["boom"] if check == BOOM.name else None
                yield Requirement(check, common(permit.live_periods, [part]), permit=permit.id, **terms)
        in_use = [period for period, then in in_force(place.editions(), part) if not then.retired]
        for present in Rule.objects.filter(place=place).order_by("position"):
            for period, rule in in_force(present.editions(), part):
                if rule.retired:
                    continue
                if not self.timed and (rule.shifts or rule.check_name == ENTRY.name):
                    self.needs_time.add(rule.check_name)
                    continue
                periods = common(self._hours(rule, period), in_use)
                if rule.check_name == ENTRY.name:
                    periods = without(periods, [live for permit in permits for live in permit.live_periods])
                trial = rule.mode == Mode.TRIAL
                yield Requirement(
                    rule.check_name,
                    periods,
                    rule.severity,
                    rule.hold_s,
                    trial,
                    rule=rule.id,
                    edition=rule.version + 1,
                    grace_s=rule.grace_s,
                    limits=rule.limits,
                )

    def _hours(self, rule: Rule, period: Period) -> list[Period]:
        """A shift that is no longer in use still holds for the rules that name it."""
        if not rule.shifts:
            return [period]
        editions = (in_force(shift.editions(), period) for shift in Shift.objects.filter(id__in=rule.shifts))
        return [hours for one in editions for part, shift in one for hours in common(shift.touching(part), [part])]
