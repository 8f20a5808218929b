from collections import deque
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detection.angles import Limits, angles_of
from detection.boom_motion import BoomMotion
from detection.checks import get_check
from detection.demands import Demand
from detection.findings import Judgement, Subject, Verdict
from detection.frames import Frame
from detection.illustration import jpeg
from detection.rendering.films import CLEAR
from detection.rendering.sample_sites import facades, sample_boom
from detection.runtime.model import SHIPPED_MACHINES, load_model
from detection.scene import Scene
from detection.shapes import Shape, turn_between
from detection.watch import Watch
from tests.support.product import lines, sitewarden

BOX, PIXELS = np.array([10.0, 10, 60, 60]), np.zeros((90, 160, 3), np.uint8)


def boom(lower, upper, length=40):
    arm = Shape("lower_arm", np.array([[20.0, 60], [20, 60 - length]]))
    return Subject(Verdict.CANNOT_SEE, 0.9, BOX, BOX, [arm], BOX[None, 2:], (lower, upper), reason="no_limits")


@pytest.mark.parametrize(
    ("headings", "angles"),
    [((60, 0), (60, 0, 120)), ((120, 180), (60, 0, 120)), ((89, 91), (89, 89, 178)), ((100, -85), (80, -85, 5))],
)
def test_angles_read_the_same_on_either_side(headings, angles):
    assert tuple(angles_of(*headings).values()) == pytest.approx(angles)


@given(st.sampled_from([-180, -90, 0, 90, 180]), st.lists(st.floats(-3, 3), min_size=5, max_size=12))
def test_smoothing_never_swings_across_a_seam(seam, noise):
    motion = BoomMotion()
    for tick, error in enumerate(noise):
        heading = (seam + error + 180) % 360 - 180
        assert abs(turn_between(seam, motion.smoothed(tick / 5, boom(heading, heading)).headings[1])) <= 3.001


def watched(subjects, **limits):
    watch, episodes = Watch([Demand(limits=Limits({"upper": (None, 60)}, **limits))]), []
    for tick, subject in enumerate(subjects):
        episodes += watch.see(frame := Frame(tick / 5, PIXELS), Judgement([subject]), deque([frame]))
    last, blind, _ = watch.finish(len(subjects) / 5)
    return len(episodes + last), [period.reason for period in blind]


@pytest.mark.parametrize(("hysteresis", "violations"), [(2, 1), (0, 2)])
def test_hovering_at_the_limit_is_one_violation(hysteresis, violations):
    hovering = [boom(45, upper) for upper in (50, 62, 59, 62, 50) for _ in range(25)]
    assert watched(hovering, hysteresis=hysteresis) == (violations, [])


def test_one_wild_frame_is_no_violation():
    assert watched([boom(45, 85 if tick % 7 == 3 else 50) for tick in range(60)]) == (0, [])


def test_a_boom_that_slews_towards_the_camera_is_not_judged():
    assert watched([boom(45, 50)] * 20 + [boom(60, 75, length=25)] * 30) == (0, ["oblique"])


@pytest.mark.parametrize(("yaw", "blind"), [(0, []), (60, ["oblique"])])
def test_a_view_too_oblique_is_refused_once_the_boom_has_moved(yaw, blind):
    frames = sample_boom(1, facades(), shrink=0.5, yaw=yaw).working([(0, (30, 170)), (5, (75, 125)), (9, (75, 125))])
    scenes = (Scene(load_model(SHIPPED_MACHINES), pixels) for pixels in frames)
    assert watched([replace(get_check("boom").judge(scene).subjects[0], box=BOX) for scene in scenes]) == (0, blind)


def test_detect_gives_ends_and_angles_corrected_for_roll(boom_scene, tmp_path):
    still = boom_scene.still((55, 150), np.random.default_rng(0), CLEAR)
    (path := tmp_path / "boom.jpg").write_bytes(jpeg(still.pixels))
    vertical = ",".join(f"{value:.4f}" for point in boom_scene.marks.vertical for value in point)
    (found,) = lines(
        sitewarden("detect", "--check", "boom", path, "--json", "--vertical", vertical, "--limit", "lower=..50")
    )
    arms = {one["label"]: one for one in found["detections"]}
    assert [arms[label]["angle"] for label in ("lower_arm", "upper_arm")] == pytest.approx([55, 30], abs=3)
    assert np.linalg.norm(arms["lower_arm"]["ends"] - still.shapes[1].points, axis=1).max() < 25
    assert found["verdict"] == "violation"
