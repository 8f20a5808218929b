import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from detection.errors import BadInput
from detection.illustration import jpeg
from detection.patch_network import PatchNetwork
from detection.runtime import backbone
from detection.runtime.model import SHIPPED_TOOLS, load_model
from detection.sample_media import street_photo
from detection.tools import quality
from detection.tools.comparison import References
from detection.tools.enrolment import enrol, threshold_for
from detection.tools.examination import Examination
from detection.tools.marking import marked
from tests.support.kit import picture
from tests.support.product import lines, sitewarden


def fingerprint(pixels):
    return quality.fingerprint(quality.grey_of(np.ascontiguousarray(pixels)))


@pytest.mark.parametrize(
    ("photo", "obstacle"),
    [
        ({}, None),
        ({"blur": 13}, "blurred"),
        ({"light": 0.15}, "dark"),
        ({"light": 9}, "glare"),
        ({"kind": None}, "empty"),
    ],
)
def test_a_poor_photo_is_named_even_where_nothing_judges_the_tool(photo, obstacle):
    assert {Examination(picture(**{"kind": "hook", "seed": seed} | photo)).obstacle for seed in range(4)} == {obstacle}


def test_a_shaken_photo_is_blurred():
    assert Examination(cv2.blur(picture("glove", 1), (21, 1))).obstacle == "blurred"


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3)])
def test_a_sliver_of_a_picture_never_passes(shape, good_gloves):
    pixels = np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)
    for seen in (
        Examination(pixels),
        Examination(pixels, load_model(SHIPPED_TOOLS)),
        Examination(pixels, None, good_gloves),
    ):
        assert seen.obstacle and not seen.damage


def test_a_photo_is_known_again_however_it_was_saved_and_no_other_is():
    photos = [picture("glove", seed) for seed in range(12)]
    known = [fingerprint(one) for one in photos]
    for index, one in enumerate(photos):
        smaller = cv2.imdecode(np.frombuffer(jpeg(quality.fitted(one, 480), 70), np.uint8), cv2.IMREAD_COLOR_RGB)
        for copy in (smaller, np.rot90(one), one[:, ::-1], cv2.convertScaleAbs(one, alpha=0.8)):
            assert quality.is_among(fingerprint(copy), known)
        assert not quality.is_among(known[index], known[:index] + known[index + 1 :])
    assert not quality.is_among(known[0], [])


@pytest.mark.parametrize("harm", ["cut", "hole", "burn"])
def test_damage_is_marked_and_the_rest_of_the_photo_left_alone(good_gloves, harm):
    seen = Examination(picture("glove", 20, harm), references=good_gloves)
    assert seen.damage and not seen.obstacle
    changed = (marked(seen) != seen.pixels).any(2)
    left, top, right, bottom = max(seen.damage, key=lambda one: one.score).box.astype(int)
    assert 0 < changed.mean() < 0.15
    assert seen.pixels[top:bottom, left:right, 0].min() < 110 or seen.pixels[top:bottom, left:right, 2].max() > 110


def test_a_good_tool_passes_any_way_up_and_another_tool_does_not(good_gloves):
    references = References.unpacked(good_gloves.packed())
    for turns in range(3):
        seen = Examination(np.ascontiguousarray(np.rot90(picture("glove", 30 + turns), turns)), references=references)
        assert (seen.obstacle, seen.damage) == (None, [])
    for other in (picture("boot", 1), picture("hook", 1), street_photo()):
        assert Examination(other, references=references).obstacle == "wrong_tool"


def test_the_rope_detector_passes_nothing_that_is_not_a_wire_rope():
    for other in (picture("glove", 1, "burn"), picture("hook", 1), picture("harness", 1), street_photo()):
        seen = Examination(other, load_model(SHIPPED_TOOLS))
        assert (seen.obstacle, seen.damage) == ("wrong_tool", [])


@given(st.lists(st.floats(0.05, 0.15), min_size=5, max_size=40), st.floats(0.2, 1))
def test_one_bad_example_hardly_moves_the_threshold(scores, bad):
    assert threshold_for(scores) <= threshold_for([*scores, bad]) <= 1.35 * max(scores) + 1e-9


def test_too_few_photos_are_refused():
    with pytest.raises(BadInput, match="between 5 and 40"):
        enrol([picture("glove", 1)] * 4)


def test_openvino_describes_patches_as_torch_does():
    pixels = picture("glove", 1)[None, :140, :210].copy()
    with torch.inference_mode():
        expected = PatchNetwork(backbone.published_weights()).eval()(torch.from_numpy(pixels)).numpy()
    assert (backbone.backbone()(pixels) * expected).sum(-1).min() > 0.999


def test_a_backbone_from_a_folder_has_to_be_the_published_one(tmp_path, monkeypatch):
    monkeypatch.setenv("SITEWARDEN_BACKBONE", str(tmp_path))
    with pytest.raises(BadInput, match="could not be fetched"):
        backbone.published_weights()
    (tmp_path / "model.safetensors").write_bytes(b"other")
    with pytest.raises(BadInput, match="not the published one"):
        backbone.published_weights()


def test_the_command_finds_damage_on_real_rope(shared):
    photos = sorted((shared / "data/rope-damage/images/train").iterdir())[:20]
    found = lines(sitewarden("detect", "--check", "tool", *photos, "--json"))
    assert sum(line["verdict"] == "violation" for line in found) >= 17
    assert {one["label"] for line in found for one in line["detections"]} == {"wire_rope", "break", "burn"}
