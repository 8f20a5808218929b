import cv2
import numpy as np
import pytest

from compliance.places.checks import CHECKS
from detection import passes
from detection.anatomy import head_fit
from detection.checks import all_checks, get_check
from detection.runtime.detector import Candidates
from detection.runtime.model import SHIPPED, Model, load_model
from detection.sample_media import street_photo
from detection.scene import Parts, Scene

STANDING = np.array([[100.0, 50, 170, 290]])


def judge(pixels, check="helmet", model=None):
    return get_check(check).judge(Scene(model or load_model(), np.ascontiguousarray(pixels)))


def test_every_check_has_a_rule():
    assert all_checks().keys() == CHECKS.keys() | {"tool"}  # which judges a phone's photo, at no place


@pytest.mark.parametrize("check", ["helmet", "vest"])
def test_verdicts_on_a_photo(passer_by, check):
    assert [subject.verdict for subject in judge(passer_by, check).subjects] == ["violation"]
    assert judge(street_photo()[:230, 200:610], check).verdict == "empty"
    assert judge(np.zeros_like(passer_by), check).verdict == "cannot_see"


def test_someone_whose_head_is_out_of_the_picture_is_never_ok(passer_by):
    assert judge(passer_by[130:]).verdict == "cannot_see"


def test_a_distant_person_in_a_large_picture_is_found(passer_by):
    scene = np.tile(street_photo()[:216, 200:584], (10, 10, 1))
    scene[1000:1420, 2000:2144] = cv2.resize(passer_by, (144, 420))
    (subject,) = judge(scene).subjects
    assert (subject.verdict, 2000 < subject.focus[0] < 2144) == ("violation", True)


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 2), (33, 31)])
def test_odd_shapes_are_not_ok(shape):
    assert judge(np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)).verdict in ("empty", "cannot_see")


@pytest.mark.parametrize(
    ("helmet", "worn"),
    [([120, 50, 150, 85], True), ([100, 170, 130, 200], False), ([190, 55, 220, 85], False)],
    ids=["on the head", "in the hand", "on a shelf"],
)
def test_only_a_helmet_on_the_head_belongs_to_a_person(helmet, worn):
    assert (head_fit(STANDING, np.array([helmet], float))[0, 0] > 0) == worn


def test_a_helmet_that_nobody_wears_clears_nobody(passer_by):
    scene = Scene(load_model(), passer_by)
    scene.people = Candidates(STANDING, np.array([[0.9]]))
    scene.once("head", lambda: Parts(np.array([[100.0, 170, 130, 200]]), np.array([[0.99, 0]]), {}))
    assert get_check("helmet").judge(scene).verdict == "cannot_see"


def test_clothes_without_a_head_accuse_nobody(passer_by):
    hanging = passer_by.copy()
    hanging[:115] = street_photo()[:115, 300:492]
    assert judge(hanging, "vest").verdict != "violation"


def test_torch_and_openvino_agree(passer_by):
    from detection.networks import new_network
    from detection.runtime.torch_engine import load_weights, torch_network

    def through(name):
        return torch_network(load_weights(new_network(name), SHIPPED / f"{name}.safetensors"))

    through_torch = Model(load_model().thresholds, given={name: through(name) for name in ("detector", "look")})
    (first,), (second,) = judge(passer_by).subjects, judge(passer_by, model=through_torch).subjects
    assert (first.verdict, first.score) == (second.verdict, pytest.approx(second.score, abs=0.08))
    assert first.focus == pytest.approx(second.focus, abs=5)


def test_a_photos_mirrored_pass_lands_on_the_same_heads(monkeypatch):
    monkeypatch.setattr(passes, "DOUBTFUL", (0, 1))
    street = np.ascontiguousarray(street_photo()[370:930, :600])
    once, twice = (passes.search(load_model().detector, street, still)["head"] for still in (False, True))
    sure = [heads.boxes[heads.scores.max(1) > 0.45] for heads in (once, twice)]
    assert len(sure[0]) == 2 and not np.array_equal(once.scores, twice.scores)
    np.testing.assert_allclose(*(sorted(boxes.tolist()) for boxes in sure), atol=6)
