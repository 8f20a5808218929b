"""Tests, quarantines and releases. They count one by one, where other records count where they began."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from compliance.ledger.events import Event
from compliance.ledger.models import Entry
from compliance.ledger.selectors import as_events, batches
from compliance.reports.report import Report
from compliance.tools.vocabulary import REASONS
from verifier.figures import TOOL_EVENTS


def tool_events(report: Report) -> Iterator[Event]:
    during = {"occurred_at__gte": report.start, "occurred_at__lt": report.end, "position__lt": report.size}
    entries = Entry.objects.filter(site=report.site.id, type__in=TOOL_EVENTS, **during).order_by(
        "occurred_at", "position"
    )
    for some in batches(entries.iterator()):
        yield from (event for event in as_events(some) if report.scope.concerns(event.header))


def particulars(event: Event) -> list[object]:
    body = event.body
    return [
        "passed" in body and (_("Passed") if body["passed"] else _("Failed")),
        body.get("tested_on"),
        body.get("due") and _("due %(day)s") % {"day": body["due"]},
        *(REASONS[code] for code in body.get("causes", ())),
        *(event.details.get(name) for name in ("certificate", "note")),
    ]
