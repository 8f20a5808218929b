"""What an unfit tool means for the permits that list it. Finding a defect is never the violation: working on is."""

from datetime import datetime
from itertools import pairwise

from django.utils import timezone

from compliance.ledger.writer import writing
from compliance.permits.lifecycle import State
from compliance.permits.models import Permit
from compliance.permits.stopping import suspend_for
from compliance.places.checks import Severity
from compliance.places.models import Place
from compliance.sites.periods import covers
from compliance.tools.models import Tool
from compliance.tools.selectors import misuse_at, tools_with_ids
from compliance.violations.models import Origin, Violation
from compliance.violations.raising import raise_violation


def note_misuse(permit: Permit, tool: Tool, kind: str, moment: datetime) -> None:
    """Once, however many people report the same tool."""
    if Violation.objects.filter(place=permit.place_id, kind=kind, occurred_at=moment, description=tool.title).exists():
        return
    raise_violation(
        site=permit.site,
        kind=kind,
        severity=Severity.SEVERE,
        origin=Origin.TOOLS,
        place=permit.place,
        occurred_at=moment,
        permits=[permit],
        tool=tool.id,
        description=tool.title,
    )


def stop_work_with(tool: Tool, failed_at: datetime) -> None:
    """A failure sent late can show that work began after it. Where nobody is signed on, signing on is barred."""
    with writing() as ledger:
        permits = Permit.objects.filter(site=tool.site_id)
        since = permits.filter(place__in=Place.objects.filter(site=tool.site_id), valid_until__gt=failed_at)
        for permit in since.exclude(accepted_at=None) if failed_at < ledger.moment else ():
            starts = (start for start in _starts_with(tool, permit) if start > failed_at)
            if began := next((start for start in starts if misuse_at(tool, start) == "damaged_tool"), None):
                note_misuse(permit, tool, "damaged_tool", began)
        for permit in permits.filter(on_board=True, tagged_tools__icontains=str(tool.id)):
            if permit.signed_on:
                suspend_for(permit, "tool", tool=tool)


def _starts_with(tool: Tool, permit: Permit) -> list[datetime]:
    """When a crew began, resumed or came back to work that listed it, or added it to their work."""
    using = [
        (since, then.state == State.ACTIVE and bool(then.signed_on) and str(tool.id) in then.tagged_tools)
        for since, then in permit.editions()
    ]
    return [
        since for (_, before), (since, after) in pairwise([(None, False), *using]) if after and not before and since
    ]


def note_lapses() -> None:
    """A test that runs out while a crew is at work with the tool."""
    at_work = Permit.objects.filter(state=State.ACTIVE).exclude(tagged_tools=[])
    for found in [permit for permit in at_work if permit.signed_on and _lapsed(permit, timezone.now())]:
        with writing() as ledger:
            permit = found.reread()
            for tool in _lapsed(permit, ledger.moment) if permit.state_at(ledger.moment) == State.ACTIVE else ():
                # A day corrected to before the work began is nothing that the crew could have known.
                if tool.lapses_at and covers(permit.work_periods[-1:], tool.lapses_at):
                    note_misuse(permit, tool, "overdue_tool", tool.lapses_at)
                suspend_for(permit, "tool", tool=tool)


def _lapsed(permit: Permit, now: datetime) -> list[Tool]:
    return [tool for tool in tools_with_ids(permit.tagged_tools) if tool.bars_at(now)]
