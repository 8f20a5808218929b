"""Dates, numbers and choices as people spell them. What could mean two things is refused."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime

from dateutil import parser
from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.imports.tables import spelling

_NUMERIC = re.compile(r"(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")


def spellings(words: Mapping[str, str]) -> dict[str, str]:
    """From each value's words, with commas between, to a table for looking them up."""
    return {spelling(word): value for value, some in words.items() for word in (value, *some.split(","))}


YES_OR_NO = spellings({"yes": "y,true,1,x,是,对", "no": "n,false,0,否,不是"})


def chosen(text: str, words: Mapping[str, str]) -> str:
    if (value := words.get(spelling(text.replace("✓", "x").replace("√", "x")))) is None:
        raise Refused(
            _("“%(text)s” is not one of: %(known)s.")
            % {"text": text, "known": ", ".join(dict.fromkeys(words.values()))}
        )
    return value


def day_first_in(texts: Iterable[str]) -> bool | None:
    """What the file's own dates prove about their order, if anything."""
    numeric = [found for text in texts if (found := _NUMERIC.match(text))]
    proved = {int(one[1]) > 12 for one in numeric if (int(one[1]) > 12) != (int(one[3]) > 12)}
    return proved.pop() if len(proved) == 1 else None


def may_be_year_first(texts: Iterable[str], this_year: int) -> bool:
    """Whether every date with a short year, such as 27/3/31, would also be a likely one read from the year."""
    short = [found for text in texts if (found := _NUMERIC.match(text)) and len(found[4]) == 2]
    return bool(short) and all(
        -1 <= 2000 + int(one[1]) - this_year <= 10 and int(one[3]) <= 12 and int(one[4]) <= 31 for one in short
    )


def read_day(text: str, day_first: bool | None, *, or_year_first: bool = False) -> date:
    spelt = re.sub(r"^(\d{4})[年.] ?(\d\d?)[月.] ?(\d\d?)日?", r"\1-\2-\3", unicodedata.normalize("NFKC", text))
    if (numeric := _NUMERIC.match(spelt)) and numeric[2] == "." and day_first is None:
        day_first = True  # nobody writes the month first with dots
    orders = [False] if re.match(r"\d{4}", spelt) else [True, False] if day_first is None else [day_first]
    readings = set()
    with suppress(ValueError, OverflowError):
        # Two defaults show up a missing part.
        defaults = datetime(2004, 1, 1), datetime(2008, 3, 3)
        readings = {
            parser.parse(spelt, default=one, ignoretz=True, dayfirst=order).date()
            for order in orders
            for one in defaults
        }
    if (
        (or_year_first and numeric and len(numeric[4]) == 2)
        or len(readings) != 1
        or (spelt.isdecimal() and len(spelt) != len("20270331"))
    ):
        raise Refused(_("“%(text)s” is not one clear date. Write it as year-month-day.") % {"text": text})
    return readings.pop()


def read_number(text: str, decimal_comma: bool) -> float:
    spelt = re.sub(r"[\s'’]|%$", "", unicodedata.normalize("NFKC", text).replace("−", "-"))
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[,.]\d{3}", spelt) and ("," in spelt or decimal_comma):
        raise Refused(
            _("“%(text)s” could be read in two ways. Leave out the thousands mark, or add a decimal.") % {"text": text}
        )
    if grouped := re.fullmatch(r"[+-]?[1-9]\d{0,2}([,.])\d{3}(?:(?:\1\d{3})+|(?:\1\d{3})*(?!\1)[,.]\d+)", spelt):
        spelt = spelt.replace(grouped[1], "")
    try:
        return float(spelt.replace(",", "."))
    except ValueError:
        raise Refused(_("“%(text)s” is not a number.") % {"text": text}) from None
