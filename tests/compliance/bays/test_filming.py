"""Cameras' sightings beside the terminal system and the ground monitor."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from compliance.alerts.models import Alert
from compliance.bays.filming import Sighting
from compliance.bays.models import Session
from compliance.places.checks import GROUNDING
from compliance.sites.services import camera_called
from compliance.violations.auditing import Outcome, Source, record_audits
from compliance.violations.models import Violation
from compliance.violations.requirements import Requirement, Sight, briefs_for
from compliance.violations.services import review
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same

pytestmark = pytest.mark.storage
FALL = {10: "arrived", 20: "grounded", 100: "ground_removed", 130: "grounded", 400: "ground_removed", 420: "departed"}
CLEAN = {at: step for at, step in FALL.items() if at not in (100, 130)}
LOADED = {5: "arrived", 50: "loading_started", 200: "loading_stopped"}
FILE = "f" * 64


@pytest.fixture
def start():
    return timezone.now().replace(microsecond=0) - timedelta(hours=2)


def filmed(depot, start, steps, *faults, camera="A", length=500, sha256=None, model="a", **more):
    """A step that ends in ? was already so."""
    sightings = [
        Sighting(
            depot.bay.id,
            step.rstrip("?"),
            start + timedelta(seconds=at),
            records.finding(at).evidence.stored,
            not step.endswith("?"),
        )
        for at, step in steps.items()
    ]
    required = Requirement("grounding", [], "severe", place=depot.bay.id)
    findings = [replace(records.finding(begin), end_s=end, requirement=required) for begin, end in faults]
    (brief,) = briefs_for(None, start, length, [GROUNDING], lambda check: Sight(model))
    source = Source(
        depot.site,
        camera_called(site=depot.site, name=camera),
        "bay.mp4",
        sha256 or uuid4().hex * 2,
        start,
        False,
        False,
        None,
    )
    return record_audits(
        source=source, outcomes=[Outcome(brief, findings, length, [], "ok", sightings=sightings, **more)]
    )[0]


def told(depot, start, steps):
    for at, step in steps.items():
        depot.post("plc", f"bays/{depot.bay.id}/steps", step=step, at=start + timedelta(seconds=at))


def standing():
    return list(Violation.objects.filter(superseded=False).order_by("occurred_at"))


@pytest.mark.parametrize("camera_first", [True, False])
def test_a_fall_during_a_loading_on_record_is_one_violation(depot, start, camera_first):
    steps = [
        lambda: filmed(depot, start, FALL, (100, 130)),
        lambda: told(depot, start, {5: "arrived", 50: "loading_started", 200: "loading_stopped"}),
    ]
    for step in steps[:: 1 if camera_first else -1]:
        step()
    (violation,) = standing()
    assert (Session.objects.count(), violation.occurred_at) == (1, start + timedelta(seconds=100))
    assert violation.evidence or violation.other_views
    assert_rebuilds_the_same()


@pytest.mark.parametrize("order", [1, -1])
def test_a_ground_may_come_off_once_the_loading_on_record_has_settled(depot, start, order):
    steps = [
        lambda: told(depot, start, {5: "arrived", 15: "grounded", 50: "loading_started", 100: "loading_stopped"}),
        lambda: filmed(
            depot, start, {10: "arrived", 20: "grounded", 300: "ground_removed", 480: "departed"}, (300, 480)
        ),
    ]
    for step in steps[::order]:
        step()
    assert standing() == []


def test_a_working_monitor_overrules_a_camera_and_the_session_is_flagged(depot, start):
    told(depot, start, {5: "arrived"})
    depot.ground(True, at=start + timedelta(seconds=15))
    filmed(depot, start, FALL, (100, 130))
    assert (standing(), "disagreement" in Session.objects.get().flags) == ([], True)


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (2, 1, 0)])
def test_a_visit_cut_into_three_files_is_one_session_while_they_adjoin(depot, start, order):
    files = [
        (0, {10: "arrived", 20: "grounded"}),
        (100, {0: "arrived?", 1: "grounded?"}),
        (200, {0: "arrived?", 1: "grounded?", 50: "ground_removed", 60: "departed"}),
    ]
    for offset, steps in (files[index] for index in order):
        filmed(depot, start + timedelta(seconds=offset), steps, length=100)
    session = Session.objects.get()
    assert [(moment - start).total_seconds() for moment in (session.arrived_at, session.departed_at)] == [10, 260]
    assert session.flags == []


def test_two_tankers_and_two_falls_stay_apart_on_every_camera(depot, start):
    steps = FALL | {250: "ground_removed", 253: "grounded", 450: "arrived", 460: "grounded"}
    for camera, clock in (("A", 0), ("B", 1.5)):
        filmed(
            depot, start + timedelta(seconds=clock), dict(sorted(steps.items())), (100, 130), (250, 253), camera=camera
        )
    assert [len(session.steps) for session in Session.objects.order_by("arrived_at")] == [8, 2]
    assert [len(violation.other_views) for violation in standing()] == [1, 1]


def test_a_better_model_takes_back_what_the_earlier_one_said(depot, start):
    told(depot, start, {5: "arrived", 15: "grounded", 50: "loading_started", 200: "loading_stopped"})
    filmed(depot, start, FALL, (100, 130), sha256="f" * 64)
    assert len(standing()) == 1
    filmed(depot, start, {at: step for at, step in FALL.items() if at not in (100, 130)}, sha256="f" * 64, model="b")
    assert (standing(), Session.objects.count()) == ([], 1)
    assert_rebuilds_the_same()


@pytest.mark.parametrize("on_record", [{}, LOADED])
def test_what_has_not_passed_takes_nothing_back(depot, start, on_record):
    filmed(depot, start, FALL, (100, 130), sha256=FILE), told(depot, start, on_record)
    before = standing()
    filmed(depot, start, {}, sha256=FILE, model="b", advisory=True)
    assert standing() == before != []


@pytest.mark.parametrize("on_record", [{}, {15: "grounded"} | LOADED])
def test_auditing_one_camera_again_leaves_what_another_saw(depot, start, on_record):
    told(depot, start, dict(sorted(on_record.items())))
    filmed(depot, start, FALL, (100, 130), sha256=FILE), filmed(depot, start, FALL, (100, 130), camera="B")
    filmed(depot, start, CLEAN, sha256=FILE, model="b")
    assert len(standing()) == 1


def test_tomorrows_tanker_is_not_todays(depot, start):
    for day in (start - timedelta(days=1), start):
        filmed(depot, day, {0: "arrived?", 1: "ground_removed?"}, (60, 500))
    assert (Session.objects.count(), len(standing())) == (2, 2)


def test_loading_on_a_ground_already_seen_missing_alerts_and_outlives_the_footage(depot, start):
    steps = {10: "arrived", 420: "departed"}
    filmed(depot, start, steps, (70, 420), sha256=FILE), told(depot, start, {200: "loading_started"})
    assert ([one.origin for one in standing()], Alert.objects.count()) == (["footage"], 1)
    filmed(depot, start, steps, sha256=FILE, model="b")
    assert [one.origin for one in standing()] == ["steps"]


@pytest.mark.parametrize("camera_first", [True, False])
def test_a_dismissal_outlasts_later_steps_and_the_same_result_again(depot, start, camera_first):
    told(depot, start, {} if camera_first else {5: "arrived", 15: "grounded", 50: "loading_started"})
    filmed(depot, start, FALL, (100, 130), sha256=FILE)
    told(depot, start, {50: "loading_started"} if camera_first else {})
    review(violation=standing()[0], status="dismissed", reason="misread", actor=None)
    told(depot, start, {200: "loading_stopped"})
    filmed(depot, start, FALL, (100, 130), sha256=FILE, model="b")
    assert [one.status for one in standing()] == ["dismissed"]


def test_a_corrected_start_time_leaves_no_tanker_standing(depot, start):
    for time in (start, start - timedelta(hours=1)):
        filmed(depot, time, {10: "arrived", 20: "grounded"}, sha256=FILE)
    assert "not_filmed_after_all" in Session.objects.get(arrived_at__gte=start).flags
    assert not Session.objects.filter(arrived_at__gte=start, departed_at=None).exists()


def test_footage_uploaded_after_later_tankers_keeps_its_own_departure(depot, start):
    depot.arrive()
    filmed(depot, start, CLEAN)
    session = Session.objects.exclude(footage="").get()
    assert (len(session.steps), session.flags) == (4, [])
