"""From the asking for an export to its file. Both go on the record."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import orjson
from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.evidence.store import evidence_store, file_sha256
from compliance.ledger import checkpoints
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.selectors import histories
from compliance.ledger.writer import writing
from compliance.reports import models
from compliance.reports.bundle import Bundle
from compliance.reports.models import Export, Exporting, Format
from compliance.reports.pdf import MOST_VIOLATIONS, write_pdf
from compliance.reports.pictures import Blur, Pictures
from compliance.reports.report import Report
from compliance.reports.sections import Row, Section, Tables
from compliance.reports.sheets import write_csv, write_xlsx
from verifier.bundle import BUNDLE_FORMAT
from verifier.notes import Checkpoint
from verifier.scope import Scope

MOST_WAITING = 10  # for each person
Progress = Callable[[float], None]


def request(
    *,
    scope: Scope,
    format: str,
    originals: bool = False,
    language: str = "en",
    actor: UUID | None = None,
    schedule: UUID | None = None,
    id: UUID | None = None,
    queued: bool = True,
) -> Export:
    if language not in dict(settings.LANGUAGES):
        raise Refused(f"the language must be one of {', '.join(dict(settings.LANGUAGES))}")
    with writing() as ledger:
        if (
            actor
            and Export.objects.filter(requester=actor, id__in=Exporting.undone().values("id")).count() >= MOST_WAITING
        ):
            raise Refused(_("You have %(most)d exports waiting already.") % {"most": MOST_WAITING})
        body = plain({"scope": scope.body, "format": format, "language": language, "schedule": schedule})
        kind = models.ORIGINALS_REQUESTED if originals and format in (Format.ZIP, Format.PDF) else models.REQUESTED
        event = ledger.append(NewEvent(kind, id or uuid4(), body, site=UUID(scope.site), actor=actor))
        if queued:
            Exporting.objects.create(id=event.subject, due_at=timezone.now()).announce()
        return Export.objects.get(id=event.subject)


def make(export: Export, folder: Path, blur: Blur, shrink: Callable[[bytes], bytes], progress: Progress) -> Path:
    """Works in `folder`, and returns the file there once its event is recorded."""
    checkpoints.sign_present()  # a ledger that cannot be signed is found out before the work
    with translation.override(export.language):
        report, path = Report(Scope(**export.scope)), folder / f"export.{export.format}"
        pictures = Pictures(None if export.originals else blur, report.size)
        sections = Tables(report).sections()

        def pdf(sections: Sequence[Section], path: Path, progress: Progress) -> None:
            write_pdf(report, sections, path, _thumbnails(report, pictures, shrink, progress), export.originals)

        if export.format == Format.ZIP:
            with closing(Bundle(path, report)) as bundle:
                sections = [_spooled(section, folder) for section in sections]
                progress(0.1)
                bundle.add_events(pictures, lambda share: progress(0.1 + 0.6 * share))
                pdf(sections, folder / "report.pdf", lambda share: progress(0.7 + 0.1 * share))
                write_xlsx(report, sections, folder / "report.xlsx")
                write_csv(report, sections, folder / "report.csv")
                (folder / "report.json").write_text(
                    json.dumps({"scope": export.scope, "figures": report.figures}, indent=1)
                )
                for kind in ("pdf", "xlsx", "csv", "json"):
                    with (folder / f"report.{kind}").open("rb") as file:
                        bundle.add(f"report.{kind}", iter(partial(file.read, 2**20), b""))
                progress(0.85)
                bundle.add_pages(sections)
                bundle.add_earlier_checkpoints()
                state = _record(export, report, bundle.list_files(), dict(bundle.withheld))
                bundle.seal(state.size - 1, checkpoints.keep(state))
            return path
        if export.format == Format.PDF:
            pdf(sections, path, lambda share: progress(0.9 * share))
        else:
            (write_csv if export.format == Format.CSV else write_xlsx)(report, sections, path)
        with path.open("rb") as file:
            _record(export, report, {f"report.{export.format}": file_sha256(file)}, {})
        return path


def _thumbnails(report: Report, pictures: Pictures, shrink: Callable[[bytes], bytes], progress: Progress) -> Any:
    events = histories(f"violation/{id}" for id in report.tally.ids("violation")[:MOST_VIOLATIONS])
    named = {file["sha256"]: (file, event.body) for event in events for file in event.body.get("evidence", ())}
    done = iter(range(len(named)))

    def thumbnail(sha256: str) -> bytes | None:
        progress(next(done, 0) / max(1, min(MOST_VIOLATIONS, len(report.tally.records))))
        stand_in = pictures.stand_in(*named[sha256])
        return shrink(evidence_store().read(stand_in.sha256)) if stand_in.media_type.startswith("image/") else None

    return thumbnail


def _spooled(section: Section, folder: Path) -> Section:
    """Four formats read the same rows."""
    with (path := folder / f"{section.key}.jsonl").open("wb") as file:
        file.writelines(orjson.dumps(tuple(row)) + b"\n" for row in section.rows(None))

    def rows(most: int | None) -> Iterator[Row]:
        with path.open("rb") as file:
            yield from (Row(*orjson.loads(line)) for line in islice(file, most))

    return replace(section, rows=rows)


def _record(export: Export, report: Report, files: dict[str, str], withheld: dict[str, int]) -> Checkpoint:
    body = {"scope": export.scope, "size": report.size, "figures": report.figures, "files": files, "withheld": withheld}
    body |= {"originals": export.originals, "bundle_format": BUNDLE_FORMAT if export.format == Format.ZIP else None}
    with writing() as ledger:
        ledger.append(NewEvent(models.MADE, export.id, body, site=export.site_id, actor=export.requester_id))
        return ledger.state
