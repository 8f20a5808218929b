import io
import zipfile
from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone

from compliance.sites.services import camera_called
from compliance.teaching import selectors, services, trial
from compliance.teaching.models import Chore, Frame
from compliance.violations.models import Violation
from compliance.violations.services import review
from detection.checks import get_check
from detection.marks import Marks
from detection.rendering.bay import Wire
from detection.rendering.films import CLEAR
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.shapes import along, heading, labelled, turn_between
from tests.support import teachings
from tests.support.depot import assert_rebuilds_the_same, refused
from workers.teaching.frames import answer_for, described, marked

TRUCK = {"label": "truck", "points": [[0.1, 0.1], [0.8, 0.6]]}


@pytest.fixture
def teaching(depot):
    return teachings.watching(depot.bay, "grounding", Marks([[0.5, 0.7]]))


def attached(content, name):
    (file := io.BytesIO(content)).name = name
    return file


@pytest.mark.storage
def test_a_pass_belongs_to_one_model_and_one_set_of_marks(depot, teaching, passer_by):
    path = f"teach/{teaching.id}"
    teachings.passed(teaching, passer_by)
    depot.post("issuer", f"models/{teachings.model(teaching).id}/promote")
    assert depot.get(path)["advisory"]
    assert not depot.post("issuer", f"{path}/roll-back")["advisory"]
    assert "none before it" in refused(depot.send("issuer", f"{path}/roll-back"), 409)
    assert not depot.post("issuer", f"{path}/marks", marks=teaching.marks)["advisory"]
    assert depot.post("issuer", f"{path}/marks", marks=[{"label": "earth", "points": [[0.4, 0.7]]}])["advisory"]
    teachings.passed(teaching, passer_by)
    assert depot.post("issuer", f"{path}/moved")["advisory"]
    assert_rebuilds_the_same()


@pytest.mark.parametrize(
    ("figures", "passes"),
    [({"right": 0.95}, True), ({"right": 0.9499}, False), ({"false_grounded": 1}, False), ({"right": None}, False)],
)
def test_the_bar_for_grounding(figures, passes):
    assert all(met for _, met in trial.results("grounding", teachings.PERFECT | figures)) is passes


@pytest.mark.parametrize(
    ("counts", "lacking"),
    [
        ((50, 5, 5, 0, 0), []),
        ((49, 5, 5, 30, 0), [0]),
        ((60, 4, 5, 0, 0), [2]),
        ((60, 5, 0, 0, 0), [3]),
        ((50, 5, 5, 0, 20), [4]),
    ],
)
def test_a_trial_needs_enough_frames_of_each_kind(counts, lacking):
    kinds = [*(("labelled", answer) for answer in ("grounded", "loose", "missing", "no_truck")), ("skipped", "")]
    frames = [
        Frame(standing=standing, answer=answer)
        for (standing, answer), count in zip(kinds, counts, strict=True)
        for _ in range(count)
    ]
    assert [index for index, need in enumerate(trial.needs("grounding", frames)) if not need.met] == lacking


def test_an_answered_frame_cannot_be_skipped_and_changing_it_withdraws_the_pass(depot, teaching, passer_by):
    frame = teachings.frame(teaching, purpose="test", standing="labelled", answer="grounded")
    teachings.passed(teaching, passer_by, [frame])
    assert "stays in the test" in refused(depot.send("issuer", f"frames/{frame.id}/label", skip=True), 409)
    for answer, holds in (("grounded", True), ("loose", False)):
        depot.post("issuer", f"frames/{frame.id}/label", answer=answer)
        assert bool(teaching.reread().passed) is holds


def test_a_trial_leaves_out_twins_of_what_was_learnt_and_frames_of_an_old_view(teaching):
    learnt = teachings.frame(teaching, source_sha256="a", time_s=10)
    twin, far = (teachings.frame(teaching, purpose="test", source_sha256="a", time_s=time) for time in (12, 14))
    assert selectors.trial_frames(teaching) == [twin, far]
    teaching = services.promote(model=teachings.model(teaching, trained_on=[learnt]))
    assert selectors.trial_frames(teaching) == [far]
    services.note_move(camera=teaching.camera)
    assert selectors.trial_frames(teaching.reread()) == []


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"shapes": [TRUCK]}, "Say what the frame shows"),
        ({"shapes": [TRUCK], "answer": "grounded"}, "Draw the wire"),
        ({"shapes": [], "answer": "missing"}, "box around the tanker"),
        ({"shapes": [TRUCK | {"label": "head"}], "answer": "missing"}, "one of truck, wire"),
        ({"shapes": [TRUCK | {"points": [[0.1, 0.1], [0.1, 0.6]]}], "answer": "missing"}, "no size"),
        ({"shapes": [TRUCK | {"points": [[100, 100], [800, 600]]}], "answer": "missing"}, "between 0 and 1"),
    ],
)
def test_labels_that_would_mislead_are_refused(depot, teaching, values, cause):
    assert cause in refused(depot.send("issuer", f"frames/{teachings.frame(teaching).id}/label", **values), 400)


def test_jobs_say_what_they_lack_run_one_at_a_time_and_can_be_cancelled(depot, teaching):
    path, archive = f"teach/{teaching.id}", b"PK\x03\x04 cut short"
    assert "Upload some" in refused(depot.send("issuer", f"{path}/pick"))
    assert "0 are labelled" in refused(depot.send("issuer", f"{path}/train"))
    assert "ZIP file" in refused(depot.send("issuer", f"{path}/import-labels", file=attached(b"0 1 2", "a.txt")))
    depot.post("issuer", f"{path}/import-labels", file=attached(archive, "a.zip"))
    assert "Another job" in refused(depot.send("issuer", f"{path}/import-labels", file=attached(archive, "a.zip")), 409)
    running = Chore.claim(Chore.objects.get().id)
    assert depot.post("issuer", f"{path}/cancel")["job"]["error"] == "it was cancelled"
    assert not running.renew() and not running.finish()
    depot.post("issuer", f"{path}/import-labels", file=attached(archive, "a.zip"))
    assert "cannot be unpacked" in teachings.work("failed")


@pytest.mark.parametrize(("check", "layout"), [("grounding", "yolo"), ("grounding", "yolo-obb"), ("boom", "yolo-obb")])
def test_exported_labels_import_as_they_were(depot, bay_scene, boom_scene, check, layout):
    random, camera = np.random.default_rng(0), bay_scene[0][0] if check == "grounding" else boom_scene
    subjects = [Wire.SLACK, Wire.LOOSE, Wire.MISSING] if check == "grounding" else [(30, 170), (90, 91), (120, -20)]
    first, second = (teachings.watching(depot.bay, check, camera.marks, name) for name in "AB")
    for subject in subjects:
        truth = camera.still(random, subject, CLEAR) if check == "grounding" else camera.still(subject, random, CLEAR)
        answer = answer_for(truth.shapes, truth.grounded) if check == "grounding" else ""
        shapes = described(
            labelled(truth.shapes, "wire", "lower_arm", "upper_arm", "truck" if answer else ""), truth.pixels
        )
        teachings.frame(first, truth.pixels, standing="labelled", shapes=shapes, answer=answer)
    content = depot.client("issuer").get(f"/api/v1/teach/{first.id}/labels/?layout={layout}").getvalue()
    assert len(zipfile.ZipFile(io.BytesIO(content)).namelist()) == 7
    originals = list(selectors.lessons(first))
    for teaching in (second, first):
        depot.post("issuer", f"teach/{teaching.id}/import-labels", file=attached(content, "labels.zip"))
        teachings.work()
    assert list(selectors.lessons(first)) == originals
    for before, after in zip(originals, selectors.lessons(second), strict=True):
        assert before.answer == after.answer
        for shape in labelled(marked(before).shapes, "wire", "lower_arm", "upper_arm"):
            (twin,) = labelled(marked(after).shapes, shape.label)
            assert np.linalg.norm(along(shape.points, 2)[:, None] - along(twin.points, 1), axis=2).min(1).max() < 4
            assert shape.label == "wire" or abs(turn_between(heading(shape), heading(twin))) < 0.5


@pytest.mark.parametrize(
    ("verdict", "labels", "standing"),
    [
        ({"status": "confirmed"}, {"person", "head"}, "reviewed"),
        ({"status": "dismissed", "reason": "worn"}, {"person", "helmet"}, "reviewed"),
        ({"status": "dismissed", "reason": "not_a_person"}, set(), "reviewed"),
        ({"status": "dismissed", "reason": "other", "note": "A cap"}, {"person", "head"}, "waiting"),
    ],
)
def test_reviews_feed_the_next_round(depot, clip, verdict, labels, standing):
    teaching = services.start(camera=camera_called(site=depot.site, name="Gate"), check_name="helmet")
    teachings.upload(teaching, clip, timezone.now() - timedelta(hours=1))
    review(violation=Violation.objects.get(), actor=None, **verdict)
    depot.post("issuer", f"teach/{teaching.id}/pick", count=2)
    teachings.work()
    frame = Frame.objects.get(violation=Violation.objects.get())
    assert ({shape["label"] for shape in frame.shapes}, frame.standing, Frame.objects.count()) == (labels, standing, 3)


def test_a_helmet_check_is_taught_too(depot, passer_by):
    teaching = services.start(camera=camera_called(site=depot.site, name="Gate"), check_name="helmet")
    shapes = described(get_check("helmet").shapes(Scene(load_model(), passer_by)), passer_by)
    frames = [teachings.frame(teaching, passer_by, standing="labelled", shapes=shapes) for _ in range(10)]
    depot.post("issuer", f"teach/{teaching.id}/train", minutes=0.05)
    teachings.work()
    (model,) = depot.rows("models")
    assert model["trained_on"] == [str(frame.id) for frame in frames[:8]]
    assert model["comparison"]["new"]["figures"]["right"] == 1
