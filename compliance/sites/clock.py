"""Times as people and cameras give them, read on a site's clock."""

import re
import unicodedata
import warnings
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import tzlocal
from dateutil import parser, tz
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.errors import Refused

# A camera that has lost its time says 1904, 1970 or January 2000.
EARLIEST = datetime(2001, 1, 1, tzinfo=UTC)
AHEAD_AT_MOST = timedelta(days=1)


@cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def known_zone(name: str) -> str:
    for known in zone_names():
        if known.lower() == name.strip().lower().replace(" ", "_"):
            return known
    raise Refused(_("%(name)s is not a time zone; give one such as Asia/Shanghai.") % {"name": name})


def machine_zone() -> str:
    name = tzlocal.get_localzone_name()
    return name if name in zone_names() else "UTC"


def parse_time(text: str, zone: ZoneInfo, ahead: timedelta = AHEAD_AT_MOST) -> datetime:
    """Refuses, rather than guesses, whatever could mean two moments."""
    spelt = re.sub(r"^\s*(\d{4})[:.年](\d\d?)[:.月](\d\d?)日?", r"\1-\2-\3 ", unicodedata.normalize("NFKC", text))
    spelt = re.sub(r"(?i)(UTC|GMT)(?=[+-])", "", spelt)  # dateutil reads UTC+8 as eight hours behind
    spelt = re.sub(r"(?<=\d)_(?=\d)", " ", re.sub(r"(\d)[点时](\d\d?)分?", r"\1:\2", spelt))
    spelt = re.sub(r"(?<= )(\d\d?)\.(\d\d)$", r"\1:\2", spelt.strip())
    spelt = re.sub(r"下午(.*)", r" \1 pm", re.sub(r"上午(.*)", r" \1 am", spelt))
    year_first = re.match(r"\s*\d{4}", spelt)
    try:
        with warnings.catch_warnings(action="error"):
            # Two defaults show up a missing part; two orders show up 01/02.
            readings = {
                parser.parse(spelt, default=default, dayfirst=day_first and not year_first)
                for default, day_first in ((datetime(2004, 1, 1, 1), False), (datetime(2008, 3, 3, 3), True))
            }
    except (ValueError, OverflowError, Warning):
        readings = set()
    if len(readings) != 1 or not re.search(r"\d{4}", spelt):
        message = _(
            "“%(text)s” is not one clear date and time. Write it as 2026-03-31 14:05, or 2026-03-31 14:05+08:00."
        )
        raise Refused(message % {"text": text})
    return _placed(readings.pop(), zone, ahead)


def believable(moment: datetime | None, zone: ZoneInfo) -> datetime | None:
    """A time from a file's metadata, unless it cannot be right."""
    try:
        return _placed(moment, zone) if moment else None
    except Refused:
        return None


def happens_twice(local: datetime) -> bool:
    return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()


def _placed(moment: datetime, zone: ZoneInfo, ahead: timedelta = AHEAD_AT_MOST) -> datetime:
    values = {"time": moment.isoformat(" "), "zone": zone.key}
    aware = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    if not EARLIEST <= aware <= timezone.now() + ahead:
        raise Refused(_("%(time)s is too far in the future, or before 2001.") % values)
    if not tz.datetime_exists(aware):
        raise Refused(_("%(time)s does not exist in %(zone)s: the clocks went forward.") % values)
    if happens_twice(aware):
        values["first"], values["second"] = (aware.replace(fold=fold).isoformat()[-6:] for fold in (0, 1))
        message = _("%(time)s comes twice in %(zone)s. Add %(first)s for the first, or %(second)s for the second.")
        raise Refused(message % values)
    return aware.astimezone(UTC)
