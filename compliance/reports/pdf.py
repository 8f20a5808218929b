"""Typesets a report. Its text reaches the template as data, so none of it is ever markup."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from compliance.reports.report import Line, Report
from compliance.reports.sections import HEADINGS, Section

MOST_VIOLATIONS, MOST_ROWS, LONGEST_CELL = 500, 300, 1500
ROWS_AT_ONCE = 150  # typesetting takes a quarter of a megabyte for each
CACHED_FOR = 10  # Typst keeps a layout until so many compilations have not used it, and has no call to drop it
Thumbnail = Callable[[str], bytes | None]  # for a picture's hash


def _lines(lines: Sequence[Line]) -> list[dict[str, Any]]:
    return [asdict(line) | {"share": line.share} for line in lines]


def write_pdf(report: Report, sections: Sequence[Section], path: Path, thumbnail: Thumbnail, originals: bool) -> None:
    (folder := path.with_suffix(".typst")).mkdir()

    def pictured(sha256: str) -> str:
        if sha256 and not (folder / f"{sha256}.jpg").exists() and (content := thumbnail(sha256)):
            (folder / f"{sha256}.jpg").write_bytes(content)
        return f"{sha256}.jpg" if (folder / f"{sha256}.jpg").exists() else ""

    def table(section: Section) -> dict[str, Any]:
        most = MOST_VIOLATIONS if section.key == "violations" else MOST_ROWS
        rows = [
            {"cells": [cell[:LONGEST_CELL] + "…" * (len(cell) > LONGEST_CELL) for cell in row[:6]], "id": row.id}
            | {"picture": pictured(row.picture), "had_picture": bool(row.picture)}
            for row in section.rows(most)
        ]
        cut = _("The first %(shown)d of %(count)d are shown here. The XLSX, the CSV and the bundle have them all.")
        remark = (
            cut % {"shown": most, "count": section.count}
            if section.count > most
            else ""
            if rows
            else _("None in this period.")
        )
        return {"key": section.key, "title": section.title, "count": section.count, "rows": rows, "remark": remark}

    data = {
        "language": str(get_language())[:2],
        "title": report.title,
        "facts": report.facts,
        "summary": _lines(report.summary),
        "by_time": _lines(report.by_time),
        "by_kind": _lines(report.by_kind),
        "headings": [*map(str, HEADINGS)],
        "words": {
            "summary": _("Summary"),
            "trends": _("Violations that were not dismissed"),
            "gone": _("Its picture was removed or is missing."),
            "pictures": _("Faces are not blurred.") if originals else _("Faces are blurred."),
            "proof": _(
                "A record counts in the period in which it began. This document alone proves nothing: "
                "ask for its bundle, and verify that."
            ),
        },
    }
    _typeset(data, [table(section) for section in sections], folder, path)


def _parts(tables: list[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    part: list[dict[str, Any]] = []
    for table in tables:
        for first in range(0, len(table["rows"]) or 1, ROWS_AT_ONCE):
            rows = table["rows"][first : first + ROWS_AT_ONCE]
            if len(rows) + sum(len(one["rows"]) for one in part) > ROWS_AT_ONCE:
                yield part
                part = []
            part.append(table | {"rows": rows, "continued": first > 0})
    yield part


def _typeset(data: dict[str, Any], tables: list[dict[str, Any]], folder: Path, path: Path) -> None:
    import noto_cjk_sans_otc
    import typst
    from pypdf import PdfWriter

    source, whole = folder / "report.typ", PdfWriter()
    source.write_bytes(Path(__file__).with_name("report.typ").read_bytes())
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[str(Path(str(noto_cjk_sans_otc.FONT_PATH)).parent)])
    for part in _parts(tables):
        place = {"sections": part, "first_page": len(whole.pages) + 1}
        (folder / "report.json").write_text(json.dumps(data | place), "utf-8")
        whole.append(io.BytesIO(typst.compile(str(source), root=str(folder), font_paths=fonts, pdf_tags=False)))
        for _age in range(CACHED_FOR + 1):
            typst.compile(b"", font_paths=fonts)
    whole.add_metadata({"/Title": data["title"]})
    whole.write(path)
