"""Finds the table in a file, wherever its author put it."""

import csv
import io
import json
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from compliance.errors import Refused
from compliance.text import listed

LARGEST_FILE = 10 * 2**20
LARGEST_UNPACKED = 100 * 2**20
MOST_ROWS = 10_000
MOST_LINES = 10 * MOST_ROWS  # empty ones included
MOST_COLUMNS = 200
HEADER_WITHIN = 50
# Guessing between these misreads about one short file in a hundred, so whoever brings one has to say.
ENCODINGS = {"cp1252": gettext_lazy("Western European Windows"), "gb18030": gettext_lazy("Chinese Windows")}
TOTALS = ("total", "totals", "sum", "合计", "总计")
Headings = Mapping[str, str]  # every spelling, to the column that it means


@dataclass(frozen=True)
class Table:
    rows: list[tuple[int, dict[str, str]]]  # each with its number in the file
    columns: list[str]
    ignored: list[str]
    overlong: list[int]  # rows with a cell beyond the last heading
    decimal_comma: bool  # likely, since it is separated by semicolons


def spelling(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).casefold() if letter.isalnum())


def _column(heading: str, headings: Headings) -> str | None:
    return headings.get(spelling(heading)) or headings.get(spelling(re.sub(r"[(（].*", "", heading)))


def read_table(content: bytes, headings: Headings, needed: Sequence[str], encoding: str = "") -> Table:
    """It needs at least one of the `needed` columns."""
    if len(content) > LARGEST_FILE:
        raise Refused(_("Larger than the limit of %(limit)s.") % {"limit": "10 MiB"})
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused(_("This is an old or password-protected Excel file. Save it as XLSX or CSV, without a password."))
    is_workbook = content.startswith(b"PK\x03\x04")
    found = []
    for name, lines in _sheets(content) if is_workbook else _readings(content, encoding):
        head = list(islice(lines, HEADER_WITHIN))
        known = [{_column(cell, headings) for cell in line} - {None} for line in head]
        if scores := [(len(columns), -index) for index, columns in enumerate(known) if columns & {*needed}]:
            count, index = max(scores)
            found.append(((count, index, len(head[-index])), name, head, lines))
    if not found:
        raise Refused(_("No row of headings was found. It needs a column named “%(name)s”.") % {"name": needed[0]})
    if is_workbook and len(found) > 1:
        raise Refused(
            _("Several sheets could be meant: %(names)s. Keep only one.") % {"names": listed(one[1] for one in found)}
        )
    (_count, index, _width), name, head, rest = max(found, key=lambda one: one[0])
    lines_read = [*head, *islice(rest, MOST_LINES)]
    return _table(lines_read, -index, headings, decimal_comma=name == ";" and not is_workbook)


def _table(lines: list[list[str]], start: int, headings: Headings, decimal_comma: bool) -> Table:
    if unclosed := [number for number, line in enumerate(lines, 1) if isinstance(line, _Unclosed)]:
        raise Refused(_("Row %(number)d has a quotation mark that is never closed.") % {"number": unclosed[0]})
    header = lines[start]
    columns = [_column(cell, headings) for cell in header]
    if twice := [cell for cell, column in zip(header, columns, strict=True) if column and columns.count(column) > 1]:
        raise Refused(_("These columns mean the same: %(names)s. Keep only one.") % {"names": listed(twice)})
    filled = [(number, line) for number, line in enumerate(lines, 1) if number > start and any(line) and line != header]
    if filled and spelling(next(filter(None, filled[-1][1]))) in TOTALS:
        filled.pop()
    if len(filled) > MOST_ROWS or len(lines) > MOST_LINES:
        raise Refused(_("A file can hold at most %(most)d rows.") % {"most": MOST_ROWS})
    if not filled:
        raise Refused(_("There are no rows under the headings."))
    rows = [
        (n, {column: cell for column, cell in zip(columns, line, strict=False) if column and cell})
        for n, line in filled
    ]
    ignored = [cell for cell, column in zip(header, columns, strict=True) if cell and not column]
    overlong = [number for number, line in filled if any(line[len(header) :])]
    return Table(rows, [column for column in columns if column], ignored, overlong, decimal_comma)


def _tidy(cell: str) -> str:
    """Without invisible marks, or the ="007" that keeps a spreadsheet from dropping zeros."""
    cell = re.sub("[\u200b\u200e\u200f\ufeff\0\x1a]", "", cell).replace("\xa0", " ").strip()
    return unicodedata.normalize("NFC", re.sub(r'^="(.*)"$', r"\1", cell))


def _readings(content: bytes, encoding: str) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """One for each separator; the headings show which is right."""
    try:
        text = content.decode(encoding or json.detect_encoding(content))  # which tells the Unicode forms apart
    except UnicodeDecodeError:
        raise Refused(
            _(
                "This is neither XLSX nor CSV in that encoding. "
                "Choose the encoding that it was saved in, or save it as XLSX or “CSV UTF-8”."
            )
        ) from None
    for separator in "\t;,|":
        yield separator, _lines(text, separator)


class _Unclosed(list[str]):
    """A row with a stray quotation mark, which has swallowed the rows after it."""


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    def reader(strict: bool) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)

    @cache
    def well_quoted() -> bool:
        try:
            return sum(1 for _line in reader(strict=True)) > 0
        except csv.Error:
            return False

    try:
        for line in reader(strict=False):
            suspect = any("\n" in cell or "\r" in cell for cell in line) and not well_quoted()
            yield (_Unclosed if suspect else list)(_tidy(cell) for cell in line)
    except csv.Error:  # a cell that never ends
        yield _Unclosed()


def _sheets(content: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > LARGEST_UNPACKED:
            raise Refused(_("Larger than the limit of %(limit)s.") % {"limit": "100 MiB"})
        with warnings.catch_warnings(action="ignore"):
            book: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            read = [(sheet.title, list(_cells(sheet))) for sheet in sheets]
    except Refused:
        raise
    except Exception:  # openpyxl raises whatever its parsers do
        raise Refused(_("This is not an XLSX workbook, or it is damaged.")) from None
    return ((title, iter(lines)) for title, lines in read)


def _cells(sheet: Any) -> Iterable[list[str]]:
    sheet.reset_dimensions()  # some programs declare a smaller sheet than they wrote
    for line in islice(sheet.iter_rows(), MOST_LINES + 1):
        yield [_tidy(_as_shown(cell)) for cell in line[:MOST_COLUMNS]]


def _as_shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    text = f"{value * 100 if '%' in cell.number_format else value:.15g}"
    return text.zfill(len(cell.number_format)) if set(cell.number_format) == {"0"} else text
