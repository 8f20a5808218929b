import json
import shutil

import numpy as np
import pytest

from detection import details
from detection.checks import get_check
from detection.errors import BadInput
from detection.labels import DETAILS
from detection.pictures import read_picture
from detection.runtime import model as models
from detection.runtime.detector import Candidates
from detection.runtime.model import SHIPPED, SHIPPED_DETAILS, Model, load_model, model_hash, shipped_for
from detection.sample_media import street_photo
from detection.scene import Parts, Scene
from detection.training.adoption import adopt
from detection.training.details import close_up
from detection.training.export import recording
from detection.training.samples import Sample, set_aside
from detection.training.yolo_data import read_split
from tests.support.product import sitewarden

CHECKS = ("mask", "smoking", "gloves", "boots")
PERSON, HEAD, FACE = [100, 50, 250, 550], [145, 50, 205, 125], [148, 62, 202, 125]
MOUTH, LEFT, RIGHT, FOOT = [170, 105, 200, 120], [100, 290, 130, 330], [220, 290, 250, 330], [140, 500, 180, 550]
SHELF = [600, 290, 630, 330]


def staged(*found, scale=1, somebody=True):
    """One person, and whatever the networks are said to have found: each a label, a box and perhaps a score."""
    scene = Scene(load_model(), street_photo())
    count = int(somebody)
    scene.people = Candidates(np.array([PERSON])[:count] * scale, np.array([[0.9]])[:count])
    heads = Parts(np.array([HEAD])[:count] * scale, np.array([[0.9, 0]])[:count], dict.fromkeys(range(count), 0))
    scene.once("head", lambda: heads)
    scene.candidates = {"head": Candidates(heads.boxes, heads.scores)}

    def candidates(labels):
        own = [(label, box, *score, 0.9)[:3] for label, box, *score in found if label in labels]
        scores = [[score * (label == one) for one in labels] for label, _, score in own]
        return Candidates(np.reshape([one[1] for one in own], (-1, 4)) * scale, np.reshape(scores, (-1, len(labels))))

    for name, parts in DETAILS.items():
        scene.once(name, lambda parts=parts: {part: candidates(labels) for part, labels in parts.items()})
    return scene


@pytest.mark.parametrize(
    ("check", "found", "verdict"),
    [
        ("mask", [("mask", FACE)], "ok"),
        ("mask", [("no_mask", FACE)], "violation"),
        ("mask", [("no_mask", FACE, 0.2)], "cannot_see"),
        ("mask", [], "cannot_see"),
        ("smoking", [("no_mask", FACE)], "ok"),
        ("smoking", [("no_mask", FACE), ("cigarette", MOUTH)], "violation"),
        ("smoking", [("no_mask", FACE), ("cigarette", MOUTH, 0.3)], "cannot_see"),
        ("smoking", [("no_mask", FACE), ("cigarette", SHELF)], "ok"),
        ("smoking", [], "cannot_see"),
        ("gloves", [("gloves", LEFT), ("gloves", RIGHT)], "ok"),
        ("gloves", [("gloves", LEFT), ("no_gloves", RIGHT)], "violation"),
        ("gloves", [("gloves", LEFT)], "cannot_see"),
        ("gloves", [("gloves", LEFT), ("gloves", SHELF)], "cannot_see"),
        ("gloves", [("no_gloves", SHELF)], "cannot_see"),
        ("boots", [("boots", FOOT)], "ok"),
        ("boots", [("no_boots", FOOT)], "violation"),
        ("boots", [("boots", LEFT)], "cannot_see"),
        ("boots", [], "cannot_see"),
    ],
)
def test_a_person_is_judged_by_what_is_seen_on_them(check, found, verdict):
    (subject,) = get_check(check).judge(staged(*found)).subjects
    assert (subject.verdict, subject.box.tolist()) == (verdict, PERSON)
    if verdict == "violation":
        assert subject.focus.tolist() == found[-1][1]
    if verdict != "cannot_see":
        assert get_check(check).judge(staged(*found, scale=0.15)).verdict == "cannot_see"


def test_a_close_portrait_needs_no_body_but_a_cigarette_needs_a_face():
    portrait = staged(("no_mask", FACE), ("cigarette", MOUTH), somebody=False)
    assert [get_check(check).judge(portrait).verdict for check in ("mask", "smoking")] == ["violation"] * 2
    assert get_check("smoking").judge(staged(("cigarette", MOUTH), somebody=False)).verdict == "empty"


def test_a_neighbours_mask_clears_nobody():
    scene = staged(("mask", [300, 62, 354, 125]))
    scene.candidates = {"head": Candidates(np.array([[297, 50, 357, 125]]), np.array([[0, 0.2]]))}
    assert [subject.verdict for subject in get_check("mask").judge(scene).subjects] == ["cannot_see", "ok"]


def test_a_hand_that_looks_like_a_face_accuses_nobody():
    assert get_check("mask").judge(staged(("mask", FACE), ("no_mask", LEFT))).verdict == "ok"


@pytest.mark.parametrize("check", CHECKS)
def test_a_view_without_people_is_empty_and_a_dark_or_odd_one_never_ok(check):
    def verdict(pixels):
        return get_check(check).judge(Scene(load_model(), np.ascontiguousarray(pixels))).verdict

    assert verdict(street_photo()[:230, 200:610]) == "empty"
    assert verdict(np.zeros((300, 300, 3), np.uint8)) == "cannot_see"
    for shape in ((1, 1), (2, 3000)):
        assert verdict(np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)) in ("empty", "cannot_see")


def test_video_gets_one_crop_a_person_for_each_network_and_helmets_get_none(passer_by):
    frame, shapes = np.tile(street_photo()[:216, 200:584], (5, 5, 1)), {name: [] for name in DETAILS}
    frame[400:960, 1300:1492] = passer_by
    given = {
        name: recording(load_model().network(name), lambda pixels, seen=seen: seen.append(pixels.shape[1:3]))
        for name, seen in shapes.items()
    }
    scene = Scene(Model(load_model().thresholds, given=given), frame, still=False)
    get_check("helmet").judge(scene), get_check("vest").judge(scene)
    assert not any(shapes.values())
    (masked,), *_ = [get_check(check).judge(scene).subjects for check in CHECKS]
    for name, ((height, width),) in shapes.items():
        assert height == width in details.CROP_SIDES[name]
    assert masked.verdict == "violation"
    assert 1300 < masked.focus[0] < masked.focus[2] < 1492 and 400 < masked.focus[1] < masked.focus[3] < 540


@pytest.mark.parametrize("still", [True, False])
@pytest.mark.parametrize(
    ("check", "name", "label"), [("smoking", "cigarettes", "cigarette"), ("mask", "masks", "no_mask")]
)
def test_most_breaches_in_pictures_set_aside_are_found(shared, check, name, label, still):
    aside = set_aside(read_split(shared / "data" / name / "data.yaml"))[1]
    pictures = [read_picture(sample.path).pixels for sample in aside if label in sample.boxes][:6]
    verdicts = [get_check(check).judge(Scene(load_model(), pixels, still=still)).verdict for pixels in pictures]
    assert verdicts.count("violation") >= 3


def test_helmet_runs_load_no_detail_network_and_share_their_people_with_these_checks():
    assert not DETAILS.keys() & models.networks_in(shipped_for("helmet"))
    assert load_model(shipped_for("mask")) is load_model(shipped_for("helmet"))


def test_the_hash_follows_the_people_detector(tmp_path, monkeypatch):
    before = model_hash(SHIPPED_DETAILS)
    assert model_hash.__wrapped__(SHIPPED_DETAILS) == before
    for path in models.files_of(SHIPPED):
        shutil.copy(path, tmp_path)
    (tmp_path / "detector.bin").write_bytes(b"other")
    monkeypatch.setattr(models, "SHIPPED", tmp_path)
    assert model_hash.__wrapped__(SHIPPED_DETAILS) != before


def test_a_sites_model_serves_its_own_check_with_its_own_thresholds(tmp_path, passer_by):
    for path in SHIPPED_DETAILS.glob("faces.*"):
        shutil.copy(path, tmp_path)
    (tmp_path / "model.json").write_text(json.dumps({"format": 1, "checks": ["mask"], "thresholds": {"no_mask": 0.99}}))
    site, shipped = (get_check("mask").judge(Scene(load_model(one), passer_by)) for one in (tmp_path, SHIPPED))
    assert (site.verdict, shipped.verdict) == ("cannot_see", "violation")
    with pytest.raises(BadInput, match="not for gloves"):
        models.folder_for("gloves", tmp_path)


def test_boxes_follow_their_objects_into_a_close_up():
    pixels = np.zeros((600, 800, 3), np.uint8)
    pixels[300:330, 400:440] = 255
    sample = Sample(SHIPPED, {"gloves": np.array([[0.5, 0.5, 0.55, 0.55], [0, 0, 0.1, 0.1]])})
    crop = close_up(sample, pixels, np.array([380, 330]), 200)
    ((left, top, right, bottom),) = crop.pixel_boxes("gloves").round().astype(int)
    assert crop.picture[top:bottom, left:right].sum() == pytest.approx(crop.picture.sum(), rel=0.05)


def test_falls_have_no_model_to_train_or_import(tmp_path):
    assert (
        "no model of its own"
        in sitewarden("train", "--check", "fall", "--data", tmp_path, "--out", tmp_path, expect=2).stderr
    )
    with pytest.raises(BadInput, match="no model of its own"):
        adopt(tmp_path / "best.pt", "fall", tmp_path)
