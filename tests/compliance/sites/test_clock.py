from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from compliance.errors import Refused
from compliance.sites.clock import believable, known_zone, parse_time

KOLKATA, BERLIN = ZoneInfo("Asia/Kolkata"), ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04 14:05",
        " 2026-03-04T14:05:00 ",
        "2026/3/4 14:05",
        "2026.03.04 14:05",
        "2026:03:04 14:05:00",
        "2026年3月4日 14:05",
        "2026年3月4日14：05",
        "2026年3月4日 下午2:05",
        "2026年3月4日下午2点05分",
        "2026-03-04 14.05",
        "20260304_140500",
        "20260304T140500",
        "4 March 2026 2:05 pm",
        "Mar 4, 2026 14:05",
        "2026-03-04T08:35:00Z",
        "2026-03-04 16:35+08:00",
        "2026-03-04 16:35 UTC+8",
    ],
)
def test_spellings_of_one_moment(text):
    assert parse_time(text, KOLKATA) == datetime(2026, 3, 4, 8, 35, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("04/03/2026 14:05", "not one clear"),
        ("25/03/26 14:05", "not one clear"),
        ("2026-03-04", "not one clear"),
        ("14:05", "not one clear"),
        ("2026-03-04 14:05 CST", "not one clear"),
        ("soon", "not one clear"),
        ("2026-03-29 02:30", "does not exist"),
        ("2026-10-25 02:30", "comes twice"),
        ("2999-01-01 00:00", "future"),
    ],
)
def test_what_could_mean_two_moments_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_time(text, BERLIN)


def test_a_day_above_twelve_settles_the_order():
    assert parse_time("25.03.2026 14:05", BERLIN) == parse_time("3/25/2026 14:05", BERLIN)


@pytest.mark.parametrize("moment", [None, datetime(1970, 1, 1), datetime(1, 1, 1), datetime(2026, 10, 25, 2, 30)])
def test_metadata_that_cannot_be_right_is_unknown(moment):
    assert believable(moment, BERLIN) is None


def test_zone_names():
    assert known_zone(" america/new york") == "America/New_York"
    with pytest.raises(Refused):
        known_zone("../etc/passwd")
