"""Clocks that go forward and back, by an hour, by half an hour, and at midnight."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compliance.actions.services import note_overdue
from compliance.checklists.models import Checklist
from compliance.checklists.schedule import periods
from compliance.permits.stopping import expire_due
from compliance.places.models import Shift
from compliance.sites.models import Site
from compliance.sites.periods import DAY, day_of, whole_days
from compliance.sites.services import change_site
from tests.support import records
from tests.support.depot import refused

# Each with the day of the change, and that day's hours.
CHANGES = [
    ("Europe/Berlin", date(2071, 3, 29), 23),
    ("Europe/Berlin", date(2071, 10, 25), 25),
    ("Australia/Lord_Howe", date(2071, 10, 4), 23.5),
    ("Australia/Lord_Howe", date(2071, 4, 5), 24.5),
    ("America/Santiago", date(2071, 9, 6), 23),
]
EVERY_DAY = [1, 2, 3, 4, 5, 6, 7]
HOUR = timedelta(hours=1)
changes = pytest.mark.parametrize(("zone", "day", "hours"), CHANGES)


def shift(zone, start, end, days=EVERY_DAY):
    return Shift(site=Site(time_zone=zone), start=start, end=end, days=days)


@changes
def test_a_day_and_a_night_shift_are_as_long_as_they_really_are(zone, day, hours):
    start, end = whole_days(day, day, ZoneInfo(zone))
    assert (end - start) / HOUR == hours
    assert [day_of(moment, ZoneInfo(zone)) for moment in (start - HOUR / 3600, start, end)] == [
        day - DAY,
        day,
        day + DAY,
    ]
    start, end = shift(zone, time(22), time(6)).on(day - DAY)
    assert (end - start) / HOUR == hours - 16


@given(st.sampled_from(CHANGES), st.lists(st.integers(0, 16), min_size=2, max_size=3, unique=True))
def test_shifts_that_meet_never_gap_or_overlap(change, quarters):
    edges, (zone, day, _) = [time(quarter // 4, quarter % 4 * 15) for quarter in sorted(quarters)], change
    shifts = [shift(zone, start, end) for start, end in pairwise([*edges, edges[0]])]
    found = [one.on(day + DAY * offset) for offset in (-1, 0, 1) for one in shifts]
    assert all(one[0] <= one[1] == other[0] for one, other in pairwise(found))


def test_a_time_that_is_skipped_or_repeated_starts_a_shift_at_the_first_chance():
    spring, autumn = (shift("Europe/Berlin", time(2, 30), time(9)).on(day)[0] for _, day, _ in CHANGES[:2])
    assert (spring, autumn) == (datetime(2071, 3, 29, 1, tzinfo=UTC), datetime(2071, 10, 25, 0, 30, tzinfo=UTC))


def test_a_night_belongs_to_the_day_it_starts_on():
    fridays, saturday = shift("UTC", time(22), time(6), [5]), datetime(2071, 3, 28, tzinfo=UTC)
    assert [
        bool(fridays.touching((at, at + HOUR)))
        for at in (saturday + 3 * HOUR, saturday - 21 * HOUR, saturday + 6 * HOUR)
    ] == [True, False, False]


def test_weeks_and_months_follow_the_sites_calendar():
    site, moment = Site(time_zone="Australia/Lord_Howe"), datetime(2071, 9, 30, 14, tzinfo=UTC)  # there, 1 October
    (week,), (month,) = (
        periods(Checklist(site=site, every=every), (moment, moment + HOUR)) for every in ("week", "month")
    )
    assert week == whole_days(date(2071, 9, 28), date(2071, 10, 4), site.zone)
    assert month == whole_days(date(2071, 10, 1), date(2071, 10, 31), site.zone)


def move(depot, clock, zone, local):
    depot.site = change_site(site=depot.site, name="Depot", time_zone=zone)
    clock.move_to(local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC))


@changes
def test_a_permit_lasts_by_elapsed_time(depot, clock, zone, day, hours):
    move(depot, clock, zone, datetime.combine(day - DAY, time(22)))
    asked = {"site": depot.site, "kind": depot.kinds["Lifting"], "place": depot.pumps, "work": "Lift"}
    until_six = depot.send("holder", "permits", **asked, valid_until=f"{day} 06:00")
    assert until_six.status_code == 201 if hours < 24 else f"would be {hours - 16:g} h" in refused(until_six)
    permit = depot.at_work("Lifting", valid_until=f"{day} 05:00")
    clock.shift(HOUR * (hours - 17) - HOUR / 60)
    expire_due()
    assert depot.state(permit) == "active"
    clock.shift(HOUR / 60)
    expire_due()
    assert [row["id"] for row in depot.rows("permits", state="expired")] == [permit]


@changes
def test_today_turns_at_the_sites_midnight(depot, clock, zone, day, hours):
    move(depot, clock, zone, datetime.combine(day, time(23, 58)))
    depot.authorise("admin", "issue_permits", day, day)
    depot.add("actions", task="Fix", owner=depot.id("mate"), due=day)
    depot.arrive()
    for is_today in (True, False):
        note_overdue(), note_overdue()
        assert (depot.try_step("admin", depot.request("Lifting"), "issue").status_code == 200) == is_today
        assert len(depot.rows("actions", overdue="true")) == len(depot.rows("alerts")) == (not is_today)
        assert records.signed_in(depot.people["admin"]).get("/").context["today"]["loadings"] == is_today
        clock.shift(120)
    assert len(depot.rows("permits", since=day, until=day)) == len(depot.rows("permits", since=day + DAY)) == 1


def test_a_typed_time_that_is_ambiguous_or_does_not_exist_is_named(depot, clock):
    move(depot, clock, "Australia/Lord_Howe", datetime(2071, 4, 4, 23))
    asked = {"kind": depot.kinds["Lifting"].id, "place": depot.pumps.id, "work": "Lift", "holder": depot.id("holder")}
    page = records.signed_in(depot.people["holder"]).post(
        "/permits/new/", asked | {"valid_from": "2071-10-04T02:15", "valid_until": "2071-04-05T01:45"}
    )
    assert "Add +11:00 for the first, or +10:30 for the second" in page.text and "does not exist" in page.text
    assert '<input type="text" name="valid_until" value="2071-04-05T01:45"' in page.text
    assert (
        depot.get(f"permits/{depot.request('Lifting', valid_until='2071-04-05T01:45+10:30')}")["valid_until"]
        == "2071-04-04T15:15:00Z"
    )
