from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from compliance.bays.progress import Progress, Step, Taken
from compliance.bays.services import note_silent_monitors
from compliance.ledger.selectors import ledger_size
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, refused

READY = "engine_off", "chocked", "grounded"
LOADING = *READY, "hose_connected", "loading_started"
TERMS = {"settle_s": 120, "stale_s": 15, "monitored": False}
START = "0 arrived, 1 engine_off, 2 chocked"
LOADED = f"{START}, 3 grounded, 4 hose_connected, 5 loading_started, 100 loading_stopped"


def progress(script):
    """Each step is its second, its name and, unless a person reported it, its source."""
    steps = [[*step.split(), "person"] for step in script.split(",")]
    return Progress.of(
        [Taken(name, source, records.NOON + timedelta(seconds=int(at))) for at, name, source, *_ in steps], TERMS
    )


@pytest.mark.parametrize(
    ("script", "breaches", "flags"),
    [
        (f"{LOADED}, 220 hose_disconnected, 220 ground_removed, 230 departed", [], ""),
        (f"{LOADED}, 219 hose_disconnected, 219 ground_removed", ["unsettled"], "hose_too_soon"),
        (f"{LOADED}, 300 ground_removed, 301 hose_disconnected", [], "ground_before_hose"),
        (f"{LOADED}, 110 departed", ["unsettled"], "left_unfinished"),
        (
            f"{LOADED}, 150 loading_started, 400 loading_stopped, 500 ground_removed",
            ["unsettled"],
            "ground_before_hose",
        ),
        (f"{START}, 4 hose_connected, 5 loading_started, 9 grounded", ["not_grounded"], "hose_before_ground"),
        (f"{START}, 5 hose_connected, 5 loading_started, 5 grounded", [], ""),
        ("0 arrived, 1 grounded, 2 loading_started", [], "engine_not_off not_chocked no_hose"),
        (f"{START}, 3 grounded camera, 4 hose_connected, 5 loading_started", [], "ground_unverified"),
        (f"{LOADED}, 50 ground_removed, 60 grounded", ["ground_lost"], ""),
        (
            f"{LOADED}, 3 grounded monitor, 50 ground_removed monitor, 51 grounded monitor, 53 ground_removed monitor",
            ["ground_lost"],
            "",
        ),
        (f"{LOADED}, 20 ground_removed, 21 grounded, 80 ground_removed", ["ground_lost", "ground_lost"], ""),
        (f"{LOADED}, 3 grounded monitor, 50 ground_removed camera", [], "disagreement"),
        (f"{LOADED}, 0 ground_removed monitor", ["not_grounded"], "disagreement hose_before_ground"),
        (f"{LOADED}, 0 ground_removed monitor, 4 grounded monitor", [], ""),
        (f"{LOADED}, 3 grounded monitor, 50 monitor_silent sitewarden", [], "monitor_silent"),
    ],
)
def test_what_steps_amount_to(script, breaches, flags):
    found = progress(script)
    assert ([breach.kind for breach in found.breaches], found.flags) == (breaches, set(flags.split()))


@given(
    st.lists(
        st.tuples(st.sampled_from(Step.values), st.sampled_from(["person", "camera", "terminal"])),
        min_size=1,
        max_size=12,
    ),
    st.randoms(),
)
def test_the_order_of_arrival_changes_nothing(steps, random):
    script = [f"{40 * index} {step} {source}" for index, (step, source) in enumerate(steps)]
    assert progress(",".join(random.sample(script, len(script)))) == progress(",".join(script))


@pytest.mark.storage
def test_losing_the_ground_is_one_severe_violation_with_an_end(depot, clock):
    session = depot.arrive("engine_off", "chocked", driver="Driver", product="Diesel")
    assert depot.ground(True)["state"] == "safe"
    depot.steps(session, "hose_connected")
    depot.post("plc", f"sessions/{session}/start-loading")
    size = ledger_size()
    depot.ground(True)
    assert ledger_size() == size
    for grounded in (False, False, True):
        clock.shift(4)
        assert depot.ground(grounded)["safe_to_load"] == grounded
    (lost,), (alert,) = depot.rows("violations"), depot.rows("alerts")
    assert (lost["kind"], lost["severity"], lost["session"], lost["alert"]) == (
        "ground_lost",
        "severe",
        session,
        alert["id"],
    )
    assert 8 <= lost["end_s"] < 10
    assert_rebuilds_the_same()


def test_what_happened_out_of_order_is_recorded_and_asking_is_refused(depot):
    session = depot.arrive()
    assert "not grounded" in refused(depot.send("holder", f"sessions/{session}/start-loading"), 409)
    assert depot.kinds_found() == []
    depot.steps(session, "loading_started")
    assert depot.kinds_found() == ["not_grounded"]
    assert depot.get(f"sessions/{session}")["flags"] == ["engine_not_off", "no_hose", "not_chocked"]


def test_equipment_that_reports_late_clears_someone_but_their_own_late_word_does_not(depot, clock):
    session = depot.arrive("engine_off", "chocked")
    clock.shift(10)
    earlier = timezone.now() - timedelta(seconds=5)
    depot.steps(session, "loading_started")
    depot.steps(session, "grounded", at=earlier)
    depot.steps(session, "engine_off", by="plc")
    assert depot.kinds_found() == ["not_grounded"]
    depot.ground(True, at=earlier)
    assert depot.kinds_found() == [] and len(depot.rows("violations", superseded="true")) == 1


def test_a_step_at_an_empty_bay_opens_a_session_and_the_next_tanker_closes_it(depot):
    depot.ground(True)
    assert depot.rows("sessions") == []
    first = depot.post("plc", f"bays/{depot.bay.id}/steps", step="loading_started")
    assert ("no_arrival" in first["flags"], depot.kinds_found()) == (True, [])
    assert depot.arrive(vehicle="ab-123") == first["id"] == depot.arrive(vehicle="AB 123")
    assert depot.arrive(vehicle="CD 456") != first["id"]
    assert "no_departure" in depot.get(f"sessions/{first['id']}")["flags"]
    assert [row["id"] for row in depot.rows("sessions", plate="ab123")] == [first["id"]]


def test_a_tanker_that_leaves_within_a_bays_queue_keeps_its_own_late_steps(depot, clock):
    first = depot.arrive(*READY)
    clock.shift(600)
    then = timezone.now() - timedelta(seconds=300)
    depot.steps(first, "departed")
    second = depot.arrive(vehicle="CD 456")
    assert depot.post("plc", f"bays/{depot.bay.id}/steps", step="hose_connected", at=then)["id"] == first
    assert len(depot.get(f"sessions/{second}")["steps"]) == 1


def test_loading_beside_hot_work_is_a_violation_that_stops_the_hot_work(depot):
    permit, far = depot.at_work(), depot.at_work(place=depot.workshop)
    session = depot.arrive(*READY)
    assert depot.safety() == ("unsafe", "hot_work_nearby")
    depot.steps(session, "hose_connected", "loading_started")
    (found,) = depot.rows("violations")
    assert (found["kind"], found["permits"]) == ("hot_work_nearby", [permit])
    assert (depot.state(permit), depot.state(far)) == ("suspended", "active")
    assert "A tanker is loading" in refused(depot.try_step("issuer", permit, "resume", reason="x"))


def test_a_camera_alone_never_makes_it_safe(depot):
    assert depot.safety() == ("unsafe", "no_vehicle")
    session = depot.arrive()
    depot.steps(session, *READY, by="plc", source="camera")
    assert depot.safety() == ("unsafe", "engine_not_off", "not_chocked", "camera_alone")
    depot.steps(session, "engine_off", "chocked")
    assert depot.safety() == ("unknown", "camera_alone")
    depot.steps(session, "grounded")
    assert depot.safety() == ("safe",)


def test_stale_or_disagreeing_inputs_make_it_unknown(depot, clock):
    depot.bay.edit(monitored=True)
    depot.ground(True)
    session = depot.arrive(*READY)
    assert depot.safety() == ("unknown", "monitor_stale")  # that reading was from before this tanker
    assert depot.ground(True)["state"] == "safe"
    assert depot.ground(False, source="camera")["reasons"] == ["disagreement"]
    assert depot.ground(True, source="camera")["state"] == "safe"
    assert depot.ground(False)["reasons"] == ["disagreement"]
    clock.shift(16)
    assert depot.safety() == ("unknown", "camera_stale", "monitor_stale")
    assert depot.ground(True)["reasons"] == ["camera_stale"]
    assert depot.ground(True, source="camera")["state"] == "safe"
    assert depot.ground(False, at=timezone.now() - timedelta(seconds=10))["state"] == "safe"  # older than the last
    refused(
        depot.send("plc", f"bays/{depot.bay.id}/ground", grounded=True, at=timezone.now() + timedelta(hours=1)), 400
    )
    depot.steps(session, "ground_removed")
    assert depot.safety() == ("unknown", "disagreement")


def test_a_persons_word_goes_stale(depot, clock):
    depot.arrive(*READY)
    clock.shift(3601)
    assert depot.safety() == ("unknown", "word_stale")


def test_a_monitor_that_falls_silent_is_recorded_once_and_accuses_nobody(depot, clock):
    session = depot.arrive("engine_off", "chocked")
    depot.ground(True)
    depot.steps(session, "hose_connected", "loading_started")
    note_silent_monitors()
    assert depot.rows("alerts") == []
    clock.shift(16)
    note_silent_monitors(), note_silent_monitors()
    assert [(alert["topic"], alert["severity"]) for alert in depot.rows("alerts")] == [("monitor_silent", "severe")]
    assert depot.kinds_found() == []
    depot.ground(False)
    assert depot.kinds_found() == ["ground_lost"]


def test_an_overdue_vehicle_is_not_safe(depot):
    depot.add("vehicles", name="AB123", inspected_until=depot.site.today - timedelta(days=1))
    depot.arrive(*READY)
    assert depot.safety() == ("unsafe", "vehicle_overdue")


def test_nobody_passes_for_a_monitor_and_no_monitor_for_a_person(depot):
    session = depot.arrive()
    refused(depot.send("issuer", f"bays/{depot.bay.id}/ground", grounded=True), 403)
    for by, source in (("issuer", "monitor"), ("holder", "terminal"), ("plc", "person")):
        assert "Equipment" in refused(depot.send(by, f"sessions/{session}/steps", step="grounded", source=source))
    for value in ({}, {"grounded": "no"}, {"grounded": None}):
        assert "true or false" in refused(depot.send("plc", f"bays/{depot.bay.id}/ground", **value))
