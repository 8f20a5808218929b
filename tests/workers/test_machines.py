"""Rendered footage through the whole pipeline, with the shipped models."""

from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from compliance.alerts.models import Alert
from compliance.bays.models import Session
from compliance.ledger.selectors import history, ledger_size
from compliance.violations.models import Audit, Violation
from detection.rendering.bay import Wire
from detection.rendering.films import CLEAR
from detection.rendering.sample_sites import LIFTS, LOADING, STAGED, facades, sample_boom
from detection.shapes import ARMS, labelled
from tests.support import teachings
from tests.support.depot import Depot, assert_rebuilds_the_same, refused
from tests.support.product import lines, sitewarden
from workers.teaching.frames import described


def ago(**time):
    return (timezone.now() - timedelta(**time)).replace(microsecond=0)


@pytest.fixture
def depot(site):
    with teachings.long_ago():
        return Depot(site)


@pytest.fixture(scope="module")
def loadings(bay_scene, film):
    """The same loading from each camera; the others at two frames a second, to save time."""
    cameras, visit = bay_scene
    return [film(one.loading(visit, LOADING, rate=rate), rate) for one, rate in zip(cameras, (5, 2, 2), strict=True)]


@pytest.fixture(scope="module")
def lifts(boom_scene, film):
    return film(boom_scene.working(LIFTS))


@pytest.fixture
def bay_camera(depot, bay_scene):
    teachings.rule(depot.bay, "grounding")
    return teachings.watching(depot.bay, "grounding", bay_scene[0][0].marks)


def view_of(camera, visit):
    return visit.picture(camera.yard, Wire.SLACK)[0]


def staged_answer(time):
    ends = np.cumsum([seconds for seconds, _ in STAGED])
    wire = STAGED[int((time + 0.1 >= ends).sum())][1]
    return "grounded" if wire.grounded else "loose" if wire is Wire.LOOSE else "missing"


def test_a_camera_is_advisory_until_it_passes_and_then_a_loading_is_one_session_and_one_violation(
    depot, bay_camera, bay_scene, film, loadings
):
    (camera, *_), visit = bay_scene
    path, start = f"teach/{bay_camera.id}", ago(hours=1)
    teachings.upload(bay_camera, loadings[0], start)
    advisory = Violation.objects.get()
    assert (advisory.advisory, advisory.trial, Alert.objects.count(), Session.objects.count()) == (True, True, 0, 0)

    staged = teachings.upload(bay_camera, film(camera.loading(visit, STAGED, rate=1), 1), ago(hours=3))
    depot.post("issuer", f"{path}/pick", purpose="test", count=64, upload=staged.id)
    teachings.work()
    frames = [depot.get(f"frames/{id}") for id in teachings.Frame.objects.values_list("id", flat=True)]
    assert len(frames) == 64 and not any(frame["answer"] or frame["shapes"] for frame in frames)
    assert "Frames with a tanker: 0" in refused(depot.send("issuer", f"{path}/commission"))
    for frame in frames:
        depot.post("issuer", f"frames/{frame['id']}/label", answer=staged_answer(frame["time_s"]))
    grounded = next(frame for frame in frames if staged_answer(frame["time_s"]) == "grounded")
    for answer, advisory_after in (("loose", True), ("grounded", False)):  # one false "grounded" is enough to fail
        depot.post("issuer", f"frames/{grounded['id']}/label", answer=answer)
        depot.post("issuer", f"{path}/commission")
        teachings.work()
        assert depot.get(path)["advisory"] is advisory_after

    teachings.upload(bay_camera, loadings[0], start)
    session, violation = Session.objects.get(), Violation.objects.get(superseded=False, audit__occurred_at=start)
    assert (violation.kind, violation.session, violation.trial, violation.severity) == (
        "not_grounded",
        session,
        False,
        "severe",
    )
    assert abs(violation.start_s - 16) <= 2 and abs(violation.end_s - 22) <= 2
    assert [(one.step, round((one.at - start).total_seconds() / 2) * 2) for one in session.taken] == [
        *(("arrived", 4), ("grounded", 8), ("ground_removed", 16), ("grounded", 22), ("ground_removed", 28)),
        ("departed", pytest.approx(33, abs=2)),
    ]
    assert all(event.files for event in history(session.stream)[1:]) and session.flags == []
    assert Alert.objects.get().topic == "not_grounded"
    size = ledger_size()
    teachings.upload(bay_camera, loadings[0], start)
    assert ledger_size() - size <= 2  # the uploader's account
    assert_rebuilds_the_same()


def test_three_cameras_on_one_bay_give_one_session_and_one_violation(depot, bay_scene, loadings):
    teachings.rule(depot.bay, "grounding")
    (cameras, visit), start = bay_scene, ago(hours=1)
    for number, (camera, path, clock) in enumerate(zip(cameras, loadings, (0, 2, -1), strict=True)):
        teaching = teachings.watching(depot.bay, "grounding", camera.marks, f"Camera {number}")
        teachings.upload(teachings.passed(teaching, view_of(camera, visit)), path, start + timedelta(seconds=clock))
    session, violation = Session.objects.get(), Violation.objects.get()
    assert (len(session.steps), len(violation.other_views), Alert.objects.count()) == (6, 2, 1)
    assert [audit.verdict for audit in Audit.objects.all()] == ["violation"] * 3


def test_a_loading_that_passed_has_evidence_and_a_moved_camera_loses_its_pass(depot, bay_camera, bay_scene, film):
    (camera, *_), visit = bay_scene
    teachings.passed(bay_camera, view_of(camera, visit))
    frames = list(camera.loading(visit, [(64, Wire.SLACK)], rate=1))
    teachings.upload(bay_camera, film(frames, 1), ago(hours=2))
    stills = [event for event in history(Session.objects.get().stream) if event.type.name == "session.still"]
    assert (Audit.objects.get().verdict, Violation.objects.count(), len(stills)) == ("ok", 0, 1)

    knocked = film([*frames[:6], *(np.roll(frame, (25, 60), (0, 1)) for frame in frames[6:20])], 1)
    teachings.upload(bay_camera, knocked, ago(days=20))
    assert bay_camera.reread().passed  # that was before the pass
    teachings.upload(bay_camera, knocked, ago(hours=1))
    assert [period["reason"] for period in Audit.objects.get(superseded=False, duration_s=20).blind] == ["moved"]
    assert (bay_camera.reread().passed, bay_camera.reread().marks, Violation.objects.count()) == (None, [], 0)
    assert Alert.objects.get().topic == "camera_moved"


def test_a_fall_across_the_end_of_a_file_is_found_in_the_next(depot, bay_camera, bay_scene, film):
    (camera, *_), visit = bay_scene
    teachings.passed(bay_camera, view_of(camera, visit))
    frames, start = (
        list(camera.loading(visit, [(8, Wire.SLACK), (14, Wire.LOOSE), (6, Wire.TAUT)], rate=1)),
        ago(hours=1),
    )
    for first in (0, 14):
        teachings.upload(bay_camera, film(frames[first : first + 14], 1), start + timedelta(seconds=first))
    assert (Session.objects.count(), Violation.objects.get().end_s) == (1, 8)


def test_a_pass_does_not_cover_another_view(depot, bay_camera, loadings, passer_by):
    teachings.upload(teachings.passed(bay_camera, passer_by), loadings[0], ago(hours=1))
    assert (Violation.objects.get().advisory, Session.objects.count()) == (True, 0)
    assert Alert.objects.get().topic == "view_unfamiliar"


@pytest.mark.parametrize("source", ["rule", "permit"])
def test_a_boom_that_passes_its_limit_twice_gives_two_violations(depot, boom_scene, lifts, source, clock):
    teaching = teachings.watching(depot.pumps, "boom", boom_scene.marks)
    teachings.passed(teaching, boom_scene.truck.picture(boom_scene.yard, (55, 150))[0])
    permit = depot.at_work(upper_most=60) if source == "permit" else teachings.rule(depot.pumps, "boom", upper_most=60)
    clock.shift(600)
    teachings.upload(teaching, lifts, ago(minutes=5))
    found = Violation.objects.filter(kind="boom_angle", advisory=False).order_by("start_s")
    assert [one.start_s for one in found] == pytest.approx([5, 17], abs=1.5)
    assert [one.measured["angles"]["upper"] for one in found] == pytest.approx([70, 70], abs=3)
    assert all("plot" in one.evidence_urls and one.permits == [permit] * (source == "permit") for one in found)


@pytest.mark.parametrize(("yaw", "advisory"), [(0, False), (45, True)])
def test_a_boom_camera_passes_only_side_on(depot, yaw, advisory):
    camera, random = sample_boom(1, facades(), shrink=0.5, yaw=yaw), np.random.default_rng(0)
    teaching = teachings.watching(depot.pumps, "boom", camera.marks)
    for time, share in enumerate(np.linspace(0, 1, 30)):
        still = camera.still((30 + 50 * share, 165 - 50 * share), random, CLEAR)
        drawn = {"shapes": described(labelled(still.shapes, *ARMS), still.pixels), "source_sha256": "a", "time_s": time}
        teachings.frame(teaching, still.pixels, purpose="test", standing="labelled", **drawn)
    depot.post("issuer", f"teach/{teaching.id}/commission")
    teachings.work()
    found = depot.get(f"teach/{teaching.id}")
    assert (found["advisory"], found["last_trial"]["figures"]["skew"] > 30) == (advisory, advisory)


def test_a_boom_in_the_warning_band_is_no_violation(depot, boom_scene, lifts):
    teachings.rule(depot.pumps, "boom", upper_most=76, warning_band=10)
    teachings.upload(teachings.watching(depot.pumps, "boom", boom_scene.marks), lifts, ago(hours=1))
    audit = Audit.objects.get()
    assert (len(audit.warnings), audit.violation_count, audit.verdict) == (2, 0, "cannot_see")  # as it is advisory


def test_the_command_line_audits_both_by_the_built_in_rule(home, loadings, lifts):
    (found,) = lines(sitewarden("audit", loadings[1], "--checks", "grounding", "--json"))
    assert (found["kind"], found["advisory"], round(found["start_s"])) == ("not_grounded", True, 16)
    assert len(lines(sitewarden("audit", lifts, "--checks", "boom", "--limit", "between=..115", "--json"))) == 2
    assert "-90 to 90" in sitewarden("audit", lifts, "--checks", "boom", "--limit", "upper=..120", expect=2).stderr
