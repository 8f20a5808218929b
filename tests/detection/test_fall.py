"""Falls, acted by a cut-out. A script gives its pose at some times; the detector is scripted too, unless said."""

import gc
from collections import deque
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
import pytest

from detection.checks import get_check
from detection.demands import Demand
from detection.episodes import Episode
from detection.falls.silhouette import Stance
from detection.findings import Judgement, Subject, Verdict
from detection.footage import open_footage
from detection.frames import Frame
from detection.orders import Order
from detection.runtime.model import load_model
from detection.sample_media import street_photo, write_video
from detection.scene import Scene

CHECK = get_check("fall")
SIZE, TALL = (640, 360), 180
OUTLINE = [(75, 28), (115, 28), (122, 95), (160, 140), (160, 330), (150, 420), (188, 505), (140, 515), (95, 400)]
OUTLINE += [(60, 530), (12, 530), (35, 330), (15, 200), (30, 120), (68, 90)]


class Pose(NamedTuple):
    x: float = 300
    y: float = 300  # of the feet
    tilt: float = 0  # degrees
    squash: float = 1
    scale: float = 1


UP, DOWN = Pose(), Pose(tilt=88)
FALL = {0: UP, 2: UP, 2.8: DOWN}
LEFT, RIGHT = [(0, 0), (0.3, 0), (0.3, 1), (0, 1)], [(0.4, 0), (1, 0), (1, 1), (0.4, 1)]


@cache
def cut_out():
    person = street_photo()[370:930, 40:232]
    return np.dstack([person, cv2.fillPoly(np.zeros(person.shape[:2], np.uint8), [np.array(OUTLINE)], 255)])


@cache
def yard():
    mottle = cv2.resize(np.random.default_rng(0).integers(0, 30, (45, 80, 1), np.uint8), SIZE)[..., None]
    return mottle + np.linspace((130, 160, 190), (110, 135, 110), SIZE[1]).astype(np.uint8)[:, None]


def draw(pixels, pose):
    """Returns where it is, as a mask."""
    turn = cv2.getRotationMatrix2D((0, 0), -pose.tilt, pose.scale * TALL / 500)[:, :2] * [1, pose.squash]
    placed = cv2.warpAffine(cut_out(), np.c_[turn, (pose.x, pose.y) - turn @ (100, 530)], SIZE)
    mask = placed[..., 3] > 128
    pixels[mask] = placed[mask, :3]
    return mask


def staged(time, scripts, wall=None, found_until=30):
    """The picture, and those whom a detector would find that misses anyone tilted or mostly hidden."""
    pixels, subjects, shown = yard().copy(), [], np.ones(SIZE[::-1], np.uint8)
    if wall:
        shown[wall] = 0
    for script in scripts:
        pose = Pose(*(np.interp(time, list(script), values) for values in zip(*script.values(), strict=True)))
        left, top, width, height = cv2.boundingRect(draw(pixels, pose) * shown)
        if pose.tilt <= found_until and height > max(40, width) and width > 20:
            box = np.array([left, top, left + width - 1, top + height - 1.0])
            subjects.append(Subject(Verdict.OK, 0.8, box, box + np.array([0, 0, 0, -0.8 * height])))
    pixels[shown == 0] = 70
    return pixels, subjects


def play(*scripts, seconds=7, step=0.2, demand=None, spoil=None, still_step=None, **staging):
    watch, episodes, opened, time = CHECK.watch([demand or Demand()], load_model()), [], [], 0.0
    recent = deque(maxlen=round(2.5 / step))
    while time < seconds:
        pixels, subjects = staged(time, scripts, **staging)
        pixels, subjects = spoil(time, pixels, subjects) if spoil else (pixels, subjects)
        recent.append(frame := Frame(time, pixels))
        episodes += watch.see(frame, Judgement(subjects), recent)
        opened += [time for _ in watch.opened]
        time += still_step if still_step and time > 3 and not watch.restless else step
    last, blind, verdict = watch.finish(seconds)
    return episodes + last, opened, blind, verdict


@pytest.mark.parametrize("pace", [{}, {"step": 1 / 15}, {"step": 0.33}, {"still_step": 2}])
def test_a_fall_opens_within_seconds_and_starts_when_it_began(pace):
    (episode,), (opened,), blind, _ = play(FALL, **pace)
    assert episode.start == pytest.approx(2.2, abs=0.4)
    assert opened < 5.8
    assert episode.clip[0].time < 2
    assert episode.best.subject.box[1] > 240
    assert not blind


@pytest.mark.parametrize(
    ("script", "staging"),
    [
        ({0: UP, 2: UP, 2.5: Pose(squash=0.65)}, {}),
        ({0: UP, 2: UP, 2.5: Pose(squash=0.65)}, {"found_until": 0, "spoil": lambda t, p, s: (p, s * (t < 2))}),
        ({0: UP, 2: UP, 2.5: Pose(squash=0.45)}, {}),
        ({0: UP, 2: UP, 2.5: Pose(tilt=35, squash=0.85)}, {}),
        ({0: UP, 2: UP, 2.6: DOWN, 3.1: DOWN, 3.8: UP}, {}),
        ({0: UP, 1: UP, 4: Pose(x=750)}, {}),
        ({0: UP, 1: UP, 4: Pose(y=120, scale=0.15)}, {}),
        ({0: UP, 1: UP, 5: Pose(y=620, scale=1.3)}, {}),
        ({0: UP, 1: UP, 3: Pose(x=500)}, {"wall": np.s_[:, 400:]}),
        ({0: UP}, {"spoil": lambda t, p, s: (p, s) if t < 2 else (p // 2, [])}),
        ({0: UP}, {"spoil": lambda t, p, s: (p, s) if t < 2 else (np.roll(p, 90, 0), [])}),
    ],
    ids=[
        *("sits", "sits unseen", "squats", "bends", "springs up", "leaves", "recedes", "passes under the camera"),
        *("goes behind a wall", "light dims", "camera is knocked"),
    ],
)
def test_what_is_no_fall(script, staging):
    episodes, _, _, verdict = play(script, **staging)
    assert (episodes, verdict) == ([], Verdict.OK)


def test_a_shadow_cast_from_out_of_view_is_no_body():
    def leave(time, pixels, subjects):
        if time > 2:  # the head leaves first, then a leg, and the shadow stays
            pixels, subjects = yard().copy(), []
            pixels[255:300, 470:] //= 3
            pixels[180 if time < 2.3 else 360 : 300, 570:] = 20
        return pixels, subjects

    assert not play({0: Pose(x=560)}, spoil=leave)[0]


def test_a_load_left_behind_is_no_body():
    def unload(time, pixels, subjects):
        if time > 2:
            pixels, subjects = yard().copy(), []
            pixels[270:300, 300:450] = 20
        return pixels, subjects

    assert not play({0: UP}, spoil=unload)[0]


@pytest.mark.parametrize(
    ("script", "staging"),
    [
        (FALL, {"wall": np.s_[235:, :]}),
        ({0: UP, 1: UP, 8: DOWN}, {"seconds": 12}),
        (FALL, {"seconds": 2.9}),
        ({0: UP, 2: UP, 2.5: Pose(tilt=45, squash=0.8)}, {}),
    ],
    ids=["drops out of sight", "lies down slowly", "footage ends on the way down", "bends low and is lost"],
)
def test_what_may_have_been_a_fall_is_never_ok(script, staging):
    episodes, _, blind, verdict = play(script, **staging)
    assert (episodes, {period.reason for period in blind}, verdict) == ([], {"unclear"}, Verdict.CANNOT_SEE)


@pytest.mark.parametrize("hold", [1, 30])
def test_still_down_when_the_footage_ends(hold):
    (episode,), opened, blind, _ = play(FALL, seconds=3.5, demand=Demand(hold=hold))
    assert (episode.start, opened, blind) == (pytest.approx(2.2, abs=0.4), [], [])


def test_getting_up_ends_it_and_falling_again_is_another():
    episodes = play(FALL | {7: DOWN, 8: UP, 14: UP, 14.8: DOWN}, seconds=19)[0]
    assert [one.start for one in episodes] == pytest.approx([2.2, 14.2], abs=0.4)
    assert episodes[0].end == pytest.approx(7.5, abs=1.5)


def test_others_walk_past_and_stand_in_front():
    passer = {0: Pose(x=60, y=250), 7: Pose(x=600, y=250)}
    helper = {0: Pose(x=600, y=340), 5: Pose(x=600, y=340), 7: Pose(x=400, y=340), 14: Pose(x=400, y=340)}
    (episode,) = play(passer, FALL, helper | {16: Pose(x=600, y=340)}, seconds=17)[0]
    assert (episode.start, episode.end) == pytest.approx((2.2, 16.8), abs=0.5)


def test_two_fall_at_once():
    other = {time: pose._replace(x=40, scale=0.6) for time, pose in FALL.items()}
    assert len(play(other, FALL)[0]) == 2


@pytest.mark.parametrize(("area", "falls"), [(LEFT, 0), (RIGHT, 1)])
def test_zones_apply(area, falls):
    assert len(play(FALL, demand=Demand(areas=[area]))[0]) == falls


def test_the_resolution_changes_on_the_way_down():
    def enlarge(time, pixels, subjects):
        return (cv2.resize(pixels, (1920, 1080)), []) if time > 2.3 else (pixels, subjects)

    (episode,) = play(FALL, spoil=enlarge)[0]
    assert episode.best.subject.box[1] > 720


def test_those_who_have_left_are_forgotten():
    watch = CHECK.watch([Demand()], load_model())
    visit = [staged(time / 5, [{0: UP, 1: Pose(x=750)}]) for time in range(8)]
    for index in range(400):
        frame = Frame(index * 2.0, visit[index % 8][0])
        watch.see(frame, Judgement(visit[index % 8][1]), deque([frame]))
    gc.collect()
    assert sum(type(one) is Stance for one in gc.get_objects()) < 10


@pytest.mark.parametrize(
    ("poses", "verdict", "reason"),
    [([], Verdict.EMPTY, None), ([Pose(scale=1.5)], Verdict.OK, None)]
    + [([Pose(y=250, tilt=tilt, scale=1.5)], Verdict.CANNOT_SEE, "too_short") for tilt in (90, -90)],
)
def test_a_picture_shows_posture_only(poses, verdict, reason):
    pixels = staged(0, [{0: pose} for pose in poses])[0]
    judgement = CHECK.judge(Scene(load_model(), pixels))
    assert (judgement.verdict, judgement.reason) == (verdict, reason)


def falls_in(path):
    with open_footage(path) as footage:
        results = footage.scan({"fall": Order(load_model(), [Demand()])}, False, lambda _: None)
        return [one.start for _, one in results if isinstance(one, Episode)]


def test_a_file_with_the_real_detector(tmp_path):
    write_video(tmp_path / "fall.mp4", (staged(index / 10, [FALL])[0] for index in range(60)))
    assert falls_in(tmp_path / "fall.mp4") == pytest.approx([2.2], abs=0.5)


@pytest.mark.parametrize(
    ("name", "starts"),
    [("2-fall-13", [2.5]), ("3-fall-15", [1.9]), ("4-fall-01", [1.8]), ("3-daily-07", []), ("4-daily-19", [])],
)
def test_real_clips(shared, name, starts):
    assert falls_in(shared / f"footage/falls/subject{name}.mp4") == pytest.approx(starts, abs=1)
