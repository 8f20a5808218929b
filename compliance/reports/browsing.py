"""The bundle's own pages. They open from a disk, and hold no script."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import islice
from typing import Any

from django.template.loader import render_to_string

from compliance.display import spelt
from compliance.ledger.selectors import histories
from compliance.reports.report import Report
from compliance.reports.sections import Row, Section

ON_A_PAGE = 200
STREAMS = {"violations": "violation", "loadings": "session", "permits": "permit", "inspections": "inspection"}
STREAMS |= {
    "tools": "precheck",
    "actions": "action",
    "tool-history": "tool",
    "alerts": "alert",
    "shelved": "shelf",
    "footage": "audit",
    "rules": "rule",
}
FileOf = Callable[[str], str | None]  # the path in the bundle that stands for a piece of evidence


def pages(report: Report, sections: Sequence[Section], file_of: FileOf) -> Iterator[tuple[str, str]]:
    counts = {section.key: -(-section.count // ON_A_PAGE) for section in sections}
    shared = {"report": report, "sections": sections}
    yield "index.html", render_to_string("reports/bundle_index.html", shared)
    for section in sections:
        rows = section.rows(None)
        for number in range(1, counts[section.key] + 1):
            records = _records(report, STREAMS[section.key], list(islice(rows, ON_A_PAGE)), file_of)
            context: dict[str, Any] = {
                "section": section,
                "number": number,
                "last": counts[section.key],
                "records": records,
            }
            yield f"pages/{section.key}-{number}.html", render_to_string("reports/bundle_page.html", shared | context)


def _records(report: Report, kind: str, rows: list[Row], file_of: FileOf) -> str:
    """Without a template, which would take most of an export's time."""
    events: dict[str, list[str]] = {row.id: [] for row in rows}
    files: dict[str, dict[str, str]] = {row.id: {} for row in rows}
    for event in sorted(histories(f"{kind}/{id}" for id in events), key=lambda event: event.position):
        if event.position < report.size:
            times = (
                spelt(moment, report.site, "%Y-%m-%d %H:%M:%S") for moment in (event.occurred_at, event.recorded_at)
            )
            cells = (f"#{event.position}", event.type.label, *times, " · ".join(event.details.values())[:2000])
            events[id := str(event.subject)].append("<tr>" + "".join(f"<td>{escape(str(cell))}" for cell in cells))
            files[id] |= {path: file["role"] for file in event.files if (path := file_of(file["sha256"]))}
    return "".join(
        f'<article id="{row.id}"><h2>{escape(row.what)} <small>{escape(row.state)}</small></h2>'
        f"<p>{escape(' · '.join(filter(None, [row.when, row.where, row.who])))}<p class=text>{escape(row.details)}"
        f"<p>{''.join(_shown(path, role) for path, role in files[row.id].items())}"
        f"<details><summary>{row.id}</summary><table>{''.join(events[row.id])}</table></details></article>\n"
        for row in rows
    )


def _shown(path: str, role: str) -> str:
    if path.endswith(".mp4"):
        return f'<video src="../{path}" controls preload="none"></video>'
    inner = f'<img src="../{path}" alt="{escape(role)}" loading="lazy">' if path.endswith(".jpg") else escape(role)
    return f'<a href="../{path}">{inner}</a> '
