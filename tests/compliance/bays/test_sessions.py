from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from compliance.bays.progress import Progress, Step, Taken
from compliance.bays.watching import note_overruns, note_silent_monitors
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


def test_a_stopped_hot_work_permit_bars_loading_until_its_crew_has_signed_off(depot, clock):
    permit = depot.at_work(hours=0.5)
    depot.arrive(*READY, "hose_connected")
    assert (depot.state(permit), depot.safety()) == ("suspended", ("unsafe", "hot_work_nearby"))
    clock.shift(1900)
    assert (depot.state(permit), depot.safety()) == ("expired", ("unsafe", "hot_work_nearby"))
    depot.step("holder", permit, "sign-off")
    assert depot.safety() == ("safe",)


@pytest.mark.parametrize("step", ["loading_stopped", "hose_disconnected", "departed"])
def test_a_camera_cannot_end_a_loading_that_someone_started(depot, step):
    permit, session = depot.issued(), depot.arrive(*LOADING)
    depot.steps(session, step, by="plc", source="camera")
    assert "A tanker is loading" in refused(depot.try_step("holder", permit, "accept"))
    depot.ground(False)
    assert depot.kinds_found() == ["ground_lost"]


def test_a_camera_cannot_overrule_a_person_who_took_the_ground_off():
    found = progress(f"{START}, 3 grounded, 4 ground_removed, 5 grounded camera, 6 hose_connected, 7 loading_started")
    assert [breach.kind for breach in found.breaches] == ["not_grounded"]


def test_an_arrival_during_a_loading_alerts_and_still_bars_hot_work(depot):
    permit, _ = depot.issued(), depot.arrive(*LOADING)
    depot.arrive(vehicle="Mistyped")
    assert [(alert["topic"], alert["severity"]) for alert in depot.rows("alerts")] == [("loading_unfinished", "severe")]
    assert "A tanker is loading" in refused(depot.try_step("holder", permit, "accept"))


@pytest.mark.parametrize("plate", ["", "AB 123"])
def test_a_later_tanker_inherits_nothing(depot, clock, plate):
    first = depot.arrive(*READY)
    clock.shift(1800)
    assert depot.arrive(vehicle=plate) != first and depot.safety()[0] == "unsafe"


def test_a_step_timed_just_before_the_arrival_belongs_to_it(depot):
    session = depot.arrive("engine_off", "chocked")
    depot.post("plc", f"bays/{depot.bay.id}/steps", step="grounded", at=timezone.now() - timedelta(seconds=8))
    assert ([row["id"] for row in depot.rows("sessions")], depot.safety()) == ([session], ("safe",))


@pytest.mark.parametrize("held_up_s", [0, 5])
def test_readings_in_one_second_or_out_of_order_accuse_nobody(depot, clock, held_up_s):
    session = depot.arrive("engine_off", "chocked")
    clock.shift(10)
    second = timezone.now().replace(microsecond=0)
    readings = [(False, second - timedelta(seconds=held_up_s)), (True, second)]
    depot.ground(True, at=second - timedelta(seconds=8))
    for grounded, at in readings[::-1] if held_up_s else readings:
        depot.ground(grounded, at=at)
    depot.post("plc", f"sessions/{session}/start-loading")
    assert depot.kinds_found() == []
    depot.ground(False)
    assert depot.kinds_found() == ["ground_lost"]


def test_a_monitor_that_said_no_just_before_the_tanker_came_still_counts(depot):
    depot.ground(False)
    depot.arrive(*READY)
    assert depot.safety() == ("unknown", "monitor_stale")


def test_a_fault_that_returns_after_its_acknowledgement_alerts_again(depot):
    depot.arrive(*LOADING)
    for grounded in (True, False, True, False, True):
        depot.ground(grounded)
    (alert,) = depot.rows("alerts")
    depot.post("mate", f"alerts/{alert['id']}/acknowledge")
    depot.ground(False)
    assert ([one["end_s"] for one in depot.rows("violations")], len(depot.rows("alerts", open="true"))) == ([None], 1)
    assert_rebuilds_the_same()


def test_loading_on_through_a_stop_is_a_violation_after_a_minute(depot, clock):
    depot.arrive(*LOADING)
    depot.add("stops")
    for seconds, found in ((55, []), (10, ["during_stop"]), (10, ["during_stop"])):
        clock.shift(seconds)
        note_overruns()
        assert depot.kinds_found() == found


def test_entering_yesterdays_session_stops_nobody_today(depot):
    permit, yesterday = depot.at_work(), timezone.now() - timedelta(days=1)
    session = depot.arrive(at=yesterday)
    depot.steps(session, *LOADING, at=yesterday)
    assert (depot.state(permit), depot.get(f"sessions/{session}")["flags"]) == ("active", ["late"])


def test_a_mistyped_time_is_queried_and_a_wrong_step_can_be_taken_back(depot):
    session, page = depot.arrive(*READY), records.signed_in(depot.people["holder"])
    arrived_at = depot.get(f"sessions/{session}")["arrived_at"]
    slip = {"step": "loading_started", "at": (timezone.now() - timedelta(days=1)).isoformat()}
    assert "before this tanker arrived" in page.post(f"/sessions/{session}/steps/", slip).text
    assert page.post(f"/sessions/{session}/steps/", slip | {"sure": "on"}).status_code == 302
    wrong = depot.get(f"sessions/{session}")
    assert ("before_arrival" in wrong["flags"], wrong["arrived_at"]) == (True, arrived_at)
    mended = depot.post("tester", f"sessions/{session}/retract", index=4, reason="Wrong day")
    assert (mended["flags"], mended["stage"], depot.kinds_found()) == ([], "grounded", ["not_grounded"])
    depot.steps(session, "departed")
    assert depot.post("tester", f"sessions/{session}/retract", index=5, reason="Wrong bay")["departed_at"] is None
    assert (depot.safety(), depot.kinds_found()) == (("safe",), ["not_grounded"])
    assert_rebuilds_the_same()
