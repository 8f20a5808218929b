"""Where, when and under whom violations happen. Each bar keeps its violations, so it can lead to them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from statistics import median
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.actions.models import Action
from compliance.bays.models import Session
from compliance.custody.scopes import buckets
from compliance.ledger.selectors import batches
from compliance.permits.models import Permit
from compliance.places.checks import CHECKS, KINDS
from compliance.places.models import Place, Shift
from compliance.sites.models import Camera, Site
from compliance.sites.periods import whole_days
from compliance.violations.models import Status, Violation

COLUMNS, ROWS = 16, 9
FIELDS = "id position occurred_at time_known kind status place camera check_name permits session box frame reviewed_at"


@dataclass
class Bar:
    key: str
    label: str
    positions: list[int] = field(default_factory=list)
    value: float = 0
    text: str = ""
    share: float = 0  # of the longest bar

    @property
    def cell(self) -> list[str]:
        return self.key.split("-")

    @property
    def opacity(self) -> float:
        return 0.2 + 0.6 * self.share


@dataclass
class Chart:
    key: str
    title: str
    bars: list[Bar]
    camera: Camera | None = None
    picture: str = ""
    unplaced: int = 0


class Insight:
    """Trends leave out what was dismissed, replaced or on trial."""

    def __init__(self, site: Site, first: date, last: date) -> None:
        self.site, self.first, self.last, self.span = site, first, last, whole_days(first, last, site.zone)
        self.rows = Violation.objects.filter(
            site=site, superseded=False, occurred_at__gte=self.span[0], occurred_at__lt=self.span[1]
        )
        self.recorded: list[Any] = list(self.rows.filter(trial=False).values_list(*FIELDS.split(), named=True))
        self.standing = [one for one in self.recorded if one.status != Status.DISMISSED]

    @cached_property
    def charts(self) -> dict[str, Chart]:
        places = {one.id: str(one) for one in Place.objects.filter(site=self.site)}
        charts = [
            self._by_time(),
            self._counted("kind", _("By kind"), lambda one: [(one.kind, KINDS.get(one.kind, one.kind))]),
            self._counted("zone", _("By zone"), lambda one: [(one.place or "", places.get(one.place, _("No zone")))]),
            self._counted("shift", _("By shift"), self._shifts()),
            self._counted("contractor", _("By contractor or carrier at the job"), self._companies()),
            self._closing(),
            self._detectors(),
            *self._heat_maps(),
        ]
        for chart in charts:
            longest = 100 if chart.key == "detector" else max((bar.value for bar in chart.bars), default=0)
            for bar in chart.bars:
                bar.share = bar.value / (longest or 1)
        return {chart.key: chart for chart in charts}

    def _counted(
        self, key: str, title: str, names: Callable[[Any], Iterable[Any]], among: list[Any] | None = None
    ) -> Chart:
        bars: dict[str, Bar] = {}
        among = self.standing if among is None else among
        for one in among:
            for name, label in names(one):
                bars.setdefault(str(name), Bar(str(name), str(label))).positions.append(one.position)
        for bar in bars.values():
            bar.value = len(bar.positions)
            bar.text = _("%(count)d of %(whole)d") % {"count": bar.value, "whole": len(among)}
        return Chart(key, title, sorted(bars.values(), key=lambda bar: (-bar.value, bar.label)))

    def _by_time(self) -> Chart:
        names, starts = zip(
            *((name, datetime.fromisoformat(start)) for name, start in buckets(self.site, self.first, self.last)),
            strict=True,
        )
        chart = self._counted(
            "time", _("Over time"), lambda one: [(names[bisect_right(starts, one.occurred_at) - 1],) * 2]
        )
        found = {bar.key: bar for bar in chart.bars}
        return Chart(chart.key, chart.title, [found.get(name, Bar(name, name)) for name in names])

    def _shifts(self) -> Callable[[Any], list[Any]]:
        """As the shifts are set now."""
        times = [one.occurred_at for one in self.standing]
        shifts = Shift.in_use(self.site).select_related("site") if times else ()
        periods = {
            shift: shift.touching((min(times), min(self.span[1], max(times) + datetime.resolution))) for shift in shifts
        }

        def names(one: Any) -> list[Any]:
            if not one.time_known:
                return [("unknown", _("Time unknown"))]
            latest = (
                (shift, some[: bisect_right(some, one.occurred_at, key=lambda period: period[0])][-1:])
                for shift, some in periods.items()
            )
            return [(shift.id, shift) for shift, last in latest if last and one.occurred_at < last[0][1]] or [
                ("", _("Outside any shift"))
            ]

        return names

    def _companies(self) -> Callable[[Any], list[Any]]:
        """Of the permits' holders and the tanker. Nobody is recognised in a picture."""
        companies: dict[str, str] = {}
        for ids in batches({id for one in self.standing for id in one.permits}):
            companies |= {
                str(id): name for id, name in Permit.objects.filter(id__in=ids).values_list("id", "holder__company")
            }
        for ids in batches({one.session for one in self.standing if one.session}):
            companies |= {
                str(id): name for id, name in Session.objects.filter(id__in=ids).values_list("id", "vehicle__carrier")
            }

        def names(one: Any) -> list[Any]:
            found = {name.casefold(): name for id in (*one.permits, str(one.session)) if (name := companies.get(id))}
            return [*found.items()] or [("", _("None on record"))]

        return names

    def _closing(self) -> Chart:
        """From the violation to the sign-off of its last action."""
        ends: dict[UUID | None, list[Any]] = defaultdict(list)
        for violation, closed_at in (
            Action.objects.filter(violation__in=self.rows)
            .exclude(state="cancelled")
            .values_list("violation", "closed_at")
        ):
            ends[violation].append(closed_at)
        acted_on = [one for one in self.standing if one.id in ends]
        chart = self._counted(
            "closing", _("Time to close"), lambda one: [(one.kind, KINDS.get(one.kind, one.kind))], acted_on
        )
        for bar in chart.bars:
            closed = (one for one in acted_on if one.kind == bar.key and all(ends[one.id]))
            hours = [(max(ends[one.id]) - one.occurred_at).total_seconds() / 3600 for one in closed]
            bar.value, counts = round(median(hours or [0]), 1), {"count": len(hours), "whole": len(bar.positions)}
            taken = _("median %(hours)s h") % {"hours": f"{bar.value:g}"} if hours else ""
            bar.text = "; ".join(filter(None, [taken, _("%(count)d of %(whole)d closed") % counts]))
        return chart

    def _detectors(self) -> Chart:
        """Findings on trial count here, since judging a detector is what they are for."""
        reviewed: list[Any] = list(
            self.rows.exclude(check_name="")
            .exclude(status=Status.UNCONFIRMED)
            .values_list("position", "check_name", "status", named=True)
        )
        chart = self._counted(
            "detector",
            _("Each detector's confirmed share"),
            lambda one: [(one.check_name, CHECKS[one.check_name].label)],
            reviewed,
        )
        for bar in chart.bars:
            confirmed = sum(one.check_name == bar.key and one.status == Status.CONFIRMED for one in reviewed)
            bar.value = round(100 * confirmed / len(bar.positions), 1)
            bar.text = f"{bar.value:g}%: " + _("%(count)d of %(whole)d reviewed") % {
                "count": confirmed,
                "whole": len(bar.positions),
            }
        return chart

    def _heat_maps(self) -> Iterable[Chart]:
        """By where each person or machine stood."""

        def cell(one: Any) -> list[Any]:
            (left, _top, right, bottom), (width, height) = one.box, one.frame
            column, row = (
                min(count - 1, max(0, int(share * count)))
                for share, count in (((left + right) / 2 / width, COLUMNS), (bottom / height, ROWS))
            )
            return [(f"{column}-{row}",) * 2]

        for camera in Camera.objects.filter(id__in={one.camera for one in self.standing if one.camera}):
            seen = [one for one in self.standing if one.camera == camera.id]
            chart = self._counted(
                str(camera.id), str(camera), cell, placed := [one for one in seen if one.box and one.frame]
            )
            latest = Violation.objects.get(id=max(seen, key=lambda one: one.position).id)
            chart.camera, chart.picture = (
                camera,
                camera.picture or latest.evidence_urls.get("original", latest.picture or ""),
            )
            chart.unplaced = len(seen) - len(placed)
            yield chart
