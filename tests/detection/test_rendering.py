import numpy as np
import pytest

from detection.rendering.bay import Wire
from detection.rendering.sample_sites import facades, sample_boom
from detection.rendering.solids import thread
from detection.rendering.stills import bay_still, boom_still
from detection.rendering.styles import Style
from detection.shapes import ARMS, along, elevation, heading, labelled


def test_a_seed_gives_the_same_scene():
    for render in (
        lambda random: bay_still(facades(), random, shrink=0.2)[0],
        lambda random: boom_still(facades(), random, shrink=0.2),
    ):
        first, again, other = (render(np.random.default_rng(seed)).pixels for seed in (1, 1, 2))
        assert np.array_equal(first, again) and not np.array_equal(first, other)


def test_styles_to_measure_on_are_kept_out_of_training():
    random = np.random.default_rng(0)
    seen, unseen = ([Style.drawn(random, flag) for _ in range(200)] for flag in (False, True))
    for part in ("ground", "tank", "post_kind", "arm"):
        assert not {getattr(style, part) for style in seen} & {getattr(style, part) for style in unseen}


@pytest.mark.parametrize("width", [1, 2.5, 6])
def test_a_wire_is_as_wide_as_it_says(width):
    thread(pixels := np.zeros((60, 200, 3), np.uint8), np.array([[10, 30.2], [190, 30.2]]), width, (255, 255, 255))
    assert pixels[:, 100, 0].sum() / 255 == pytest.approx(width, abs=0.3)


@pytest.mark.parametrize("wire", [Wire.TAUT, Wire.SLACK, Wire.LOOSE, Wire.UNEARTHED])
def test_the_label_lies_on_the_wire(bay_scene, wire):
    (camera, *_), visit = bay_scene
    (pixels, shapes), (without, _) = visit.picture(camera.yard, wire), visit.picture(camera.yard, Wire.MISSING)
    x, y = along(labelled(shapes, "wire")[0].points, 3).astype(int).T
    assert (pixels != without).any(2)[y, x].mean() > 0.97


@pytest.mark.parametrize("seed", range(4))
def test_side_on_and_corrected_for_roll_the_labels_give_the_true_angles(seed):
    camera = sample_boom(seed, facades(), shrink=0.1, roll=9)
    pixels, shapes = camera.truck.picture(camera.yard, (50, 160))
    found = [elevation(heading(arm, camera.marks.roll_in(pixels))) for arm in labelled(shapes, *ARMS)]
    assert found == pytest.approx([50, 20], abs=2.5)
