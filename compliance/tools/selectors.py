from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import Any
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.display import spelt
from compliance.ledger.selectors import history
from compliance.sites.periods import day_of
from compliance.tools import events
from compliance.tools.models import Example, Precheck, Tool, ToolKind
from compliance.tools.models.register import optional_day
from compliance.tools.vocabulary import BARS, Verdict

RECENT_OF_KIND, RECENT_OF_TOOL = 600, 200
MOST_TRIES_READ = 12


@dataclass(frozen=True)
class Readiness:
    """`check` is the one that waits for a supervisor or, with none, the one made last."""

    tool: Tool
    check: Precheck | None
    now: datetime

    @property
    def fault(self) -> str:
        """Why work cannot start with it."""
        tool, check = self.tool, self.check
        if bars := tool.bars_at(self.now):
            return str(BARS[bars[0]])
        if check and check.verdict in (Verdict.WAIT, Verdict.PENDING):
            return f"{check.get_verdict_display()}."
        if not (check and check.valid_until) or (tool.cleared_at and check.occurred_at < tool.cleared_at):
            return _("It needs a pre-check.")
        if check.valid_until <= self.now:
            return _("Its pre-check ran out at %(time)s.") % {"time": spelt(check.valid_until, tool.site)}
        return ""

    @property
    def state(self) -> str:
        """A verdict, or nothing where it only needs checking."""
        if self.tool.bars_at(self.now):
            return Verdict.DO_NOT_USE
        if self.check and self.check.verdict in (Verdict.WAIT, Verdict.PENDING):
            return self.check.verdict
        return "" if self.fault else Verdict.USE


def tools_with_ids(ids: Iterable[UUID | str]) -> list[Tool]:
    return list(Tool.objects.filter(id__in=list(ids)).select_related("site", "kind").order_by("position"))


def waiting() -> QuerySet[Precheck]:
    return Precheck.objects.filter(verdict=Verdict.WAIT)


def tries_before(check: Precheck) -> list[Precheck]:
    """The checks of its tool since the last one that was settled, latest first."""
    earlier = Precheck.objects.filter(tool=check.tool_id, position__lt=check.position).order_by("-position")
    return list(takewhile(lambda one: one.verdict in (Verdict.RETAKE, Verdict.PENDING), earlier[:MOST_TRIES_READ]))


def readiness_of(tools: Sequence[Tool], now: datetime) -> list[Readiness]:
    ids, last = (
        [tool.id for tool in tools],
        Precheck.objects.filter(tool=OuterRef("id")).order_by("-occurred_at", "-position"),
    )
    latest = Tool.objects.filter(id__in=ids).values(last=Subquery(last.values("id")[:1]))
    checks = {one.tool_id: one for one in [*Precheck.objects.filter(id__in=latest), *waiting().filter(tool__in=ids)]}
    return [Readiness(tool, checks.get(tool.id), now) for tool in tools]


def vouches(check: Precheck) -> bool:
    """Whether its tool may be used now, on this check's word."""
    ready = readiness_of(tools_with_ids([check.tool_id]), timezone.now())[0] if check.holds else None
    return bool(ready and ready.check == check and not ready.fault)


def against_using(tools: Sequence[Tool], now: datetime) -> Iterator[str]:
    yield from (f"{one.tool.title}: {one.fault}" for one in readiness_of(tools, now) if one.fault)


def misuse_at(tool: Tool, moment: datetime) -> str | None:
    """The kind of violation that starting work with it then was. Tests count from their day, whenever entered."""
    past, day = history(tool.stream), day_of(moment, tool.site.zone)
    holds = [one for one in past if one.type in (events.QUARANTINED, events.RELEASED, events.SCRAPPED)]
    before = sorted((one for one in holds if one.occurred_at <= moment), key=lambda one: one.occurred_at)
    tests = [one.body for one in past if one.type is events.TESTED]
    test = next((one for one in reversed(tests) if (optional_day(one["tested_on"]) or day) <= day), None)
    if test and not test["passed"]:
        return "damaged_tool"
    if test["due"] and test["due"] < day.isoformat() if test else tool.kind.test_months and not tests:
        return "overdue_tool"
    return "damaged_tool" if before and before[-1].type is not events.RELEASED else None


def earlier_fingerprints(check: Precheck) -> list[str]:
    earlier = Precheck.objects.filter(position__lt=check.position).order_by("-position").values_list("fingerprints")
    rows = [*earlier.filter(kind=check.kind_id)[:RECENT_OF_KIND], *earlier.filter(tool=check.tool_id)[:RECENT_OF_TOOL]]
    enrolled: dict[str, Any] = check.kind.references or {"fingerprints": []}
    return [*enrolled["fingerprints"], *(one for (some,) in rows for one in some)]


def examples_of(kind: ToolKind, *, damaged: bool) -> QuerySet[Example]:
    return Example.objects.filter(kind=kind, damaged=damaged, withdrawn=False).order_by("position")
