"""A report as CSV and as XLSX. Whatever people typed stays text."""

import csv
from collections.abc import Sequence
from pathlib import Path

from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.reports.report import Report
from compliance.reports.sections import HEADINGS, Section

COLUMNS = ("section", "id", "when", "what", "where", "who", "state", "details", "value", "out_of")
MOST_ROWS, LONGEST_CELL = 1_048_575, 32_767
WIDTHS = (27, 34, 26, 22, 20, 70, 38)


def _text(cell: str) -> str:
    """A spreadsheet runs what starts like a formula, in quotes or not."""
    return f"'{cell}" if cell.lstrip()[:1] in tuple("=+-@＝＋－＠") or cell[:1] in ("\t", "\r") else cell


def write_csv(report: Report, sections: Sequence[Section], path: Path) -> None:
    """One table, so that a program can read it. Excel needs the byte-order mark to see that it is Unicode."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(COLUMNS)
        for label, value in [(_("Safety report"), report.title), *report.facts]:
            writer.writerow(["report", "", "", label, "", "", "", _text(value), "", ""])
        for name, lines in (("summary", report.summary), ("trend", report.by_kind + report.by_time)):
            writer.writerows(
                [name, line.key, "", line.label, "", "", "", "", line.value, line.out_of] for line in lines
            )
        for section in sections:
            writer.writerows([section.key, row.id, *map(_text, row[:6]), "", ""] for row in section.rows(None))


def write_xlsx(report: Report, sections: Sequence[Section], path: Path) -> None:
    import xlsxwriter

    if any(section.count > MOST_ROWS for section in sections):
        raise Refused(_("That is more rows than a sheet can hold. Choose fewer days, or CSV."))
    plain = dict.fromkeys(("strings_to_formulas", "strings_to_urls", "strings_to_numbers"), False)
    with xlsxwriter.Workbook(path, plain | {"constant_memory": True, "tmpdir": str(path.parent)}) as book:
        bold, wrapped = (
            book.add_format({"bold": True, "bottom": 1}),
            book.add_format({"text_wrap": True, "valign": "top"}),
        )
        sheet = book.add_worksheet(_("Summary"))
        sheet.set_column(0, 0, 46), sheet.set_column(1, 2, 12), sheet.set_column(3, 3, 30)
        for number, fact in enumerate([(report.title, ""), *report.facts]):
            sheet.write_string(number, 0, fact[0], None if number else bold), sheet.write_string(number, 1, fact[1])
        number += 1
        trend = _("Violations that were not dismissed")
        for title, lines in ((_("Summary"), report.summary), (trend, report.by_kind), (trend, report.by_time)):
            sheet.write_row(number + 1, 0, [title, _("Number"), _("Out of"), _("Key")], bold)
            for number, line in enumerate(lines, number + 2):  # noqa: B020
                sheet.write_row(
                    number,
                    0,
                    [
                        ("    " if title != trend and line.out_of is not None else "") + line.label,
                        line.value,
                        line.out_of,
                        line.key,
                    ],
                )
            number += 2
        for section in sections:
            sheet = book.add_worksheet(section.title[:31])
            for column, width in enumerate(WIDTHS):
                sheet.set_column(column, column, width, wrapped)
            sheet.write_row(0, 0, [*map(str, HEADINGS), "id"], bold)
            sheet.freeze_panes(1, 0), sheet.autofilter(0, 0, section.count, len(HEADINGS))
            for number, row in enumerate(section.rows(None), 1):
                for column, cell in enumerate(row[:7]):
                    # In a stream, xlsxwriter takes <r>…</r> for its own markup.
                    sheet.write_string(
                        number, column, (f"{cell} " if cell.endswith("</r>") else cell)[:LONGEST_CELL], wrapped
                    )
