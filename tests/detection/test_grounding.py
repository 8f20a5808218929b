from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detection.bearings import BearingWatch
from detection.checks import get_check
from detection.demands import Demand
from detection.findings import Judgement, Subject, Verdict
from detection.frames import Frame
from detection.ground_watch import GroundWatch
from detection.rendering.bay import Wire
from detection.rendering.films import CLEAR, with_someone_at
from detection.rendering.weather import Weather
from detection.runtime.model import SHIPPED_MACHINES, load_model
from detection.scene import Scene
from detection.shapes import Shape, labelled
from detection.wiring import wiring_of

TRUCK, EARTH = np.array([400.0, 100, 1400, 500]), np.array([[300.0, 600]])
PIXELS = np.zeros((9, 16, 3), np.uint8)


def shape(label, *points, score=0.9):
    return Shape(label, np.array(points, float), score=score)


WHOLE, CLAMP = shape("wire", (300, 600), (500, 650), (700, 420)), shape("clamp", (700, 420))


@pytest.mark.parametrize(
    ("found", "grounded"),
    [
        ([WHOLE, CLAMP], True),
        ([shape("wire", (300, 600), (480, 645)), shape("wire", (510, 640), (700, 420)), CLAMP], True),
        ([shape("wire", (300, 600), (340, 610)), shape("wire", (650, 480), (700, 420)), CLAMP], None),
        ([shape("wire", (300, 600), (600, 465)), CLAMP], True),  # it runs straight on to the clamp
        ([shape("wire", (300, 600), (600, 650)), CLAMP], None),
        ([WHOLE], False),  # it may only lie in front of the truck
        ([WHOLE, shape("loose_end", (700, 420))], False),
        ([shape("wire", (300, 600), (700, 700)), shape("clamp", (700, 700))], False),  # not on the truck
        ([shape("wire", (500, 650), (700, 420)), CLAMP, shape("loose_end", (500, 650))], False),
        ([], False),
    ],
)
def test_a_visible_wire_is_not_a_connected_one(found, grounded):
    assert wiring_of(TRUCK, found, EARTH, load_model(SHIPPED_MACHINES).thresholds).grounded is grounded


def test_the_next_bays_idle_wire_accuses_nobody():
    idle = [shape("wire", (1500, 600), (1500, 640)), shape("loose_end", (1500, 640), score=1)]
    earths = np.array([[1500.0, 600], *EARTH])
    assert wiring_of(TRUCK, [WHOLE, CLAMP, *idle], earths, load_model(SHIPPED_MACHINES).thresholds).grounded


def judged(camera, pixels):
    pixels = CLEAR.over(pixels, np.random.default_rng(0))
    return get_check("grounding").judge(Scene(load_model(SHIPPED_MACHINES), pixels, marks=camera.marks))


@pytest.mark.parametrize("wire", Wire)
def test_each_state_of_the_wire(bay_scene, wire):
    (camera, *_), visit = bay_scene
    assert judged(camera, visit.picture(camera.yard, wire)[0]).verdict == ("ok" if wire.grounded else "violation")


def test_an_empty_bay_is_empty(bay_scene):
    (camera, *_), visit = bay_scene
    assert judged(camera, visit.picture(camera.yard, Wire.COILED, None)[0]).verdict == "empty"


@pytest.mark.parametrize("hidden", ["clamp", "earth"])
def test_someone_in_the_way_is_cannot_see(bay_scene, passer_by, hidden):
    (camera, *_), visit = bay_scene
    pixels, shapes = visit.picture(camera.yard, Wire.SLACK)
    judgement = judged(camera, with_someone_at(pixels, passer_by, labelled(shapes, hidden)[0].points[0], 260))
    assert (judgement.verdict, judgement.reason) == ("cannot_see", "in_the_way")


def watched(script, **terms):
    """A letter a second: empty, grounded, loose, hidden or dark."""
    watch, episodes, steps = GroundWatch([Demand(**({"grace": 10} | terms))]), [], []
    verdicts = {"g": Verdict.OK, "l": Verdict.VIOLATION, "h": Verdict.CANNOT_SEE}
    for tick in range(5 * len(script)):
        frame, state = Frame(tick / 5, PIXELS), script[tick // 5]
        trucks = (
            [Subject(verdicts[state], 0.9, TRUCK, TRUCK, reason="in_the_way" * (state == "h"))]
            if state in verdicts
            else []
        )
        episodes += watch.see(frame, Judgement(trucks, "dark" if state == "d" else None), deque([frame]))
        steps += [moment.step for moment in watch.moments if moment.step and moment.seen]
    last, blind, _ = watch.finish(len(script))
    steps += [moment.step for moment in watch.moments]
    return [(round(one.start), round(one.end)) for one in episodes + last], [period.reason for period in blind], steps


@pytest.mark.parametrize(
    ("script", "violations", "blind"),
    [
        ("..llllggggggllll......", [], []),
        ("..llllggggllllgggglll......", [(10, 14)], []),
        (".." + "l" * 15 + "gggg", [(12, 17)], []),
        ("..gggg" + "l" * 14 + "......", [(6, 20)], []),
        ("..gggg" + "h" * 20 + "gggg", [], ["in_the_way"]),
        ("..gggg" + "d" * 20 + "gggg", [], ["dark"]),
        ("..gggglllhhhhhlllgggg", [(6, 17)], ["in_the_way"]),
        ("..gggggllll", [], ["too_short"]),
        ("..gggglgggg..gggg", [], []),
        ("..gggg" + "lllll....." * 3 + "ll", [(6, 38)], ["hidden"]),  # lorries pass in front
        ("..gggglll" + "d" * 20 + "gggg", [], ["too_short", "dark"]),  # it may be the next tanker
        ("..gggglll......gggg", [], ["hidden"]),
        ("..gggg" + "lg" * 10, [], ["wire_unclear"]),
        ("..l.....", [], []),  # it only drove past
    ],
)
def test_what_counts_as_a_missing_ground(script, violations, blind):
    assert watched(script)[:2] == (violations, blind)


@given(st.lists(st.tuples(st.sampled_from(".glhd"), st.integers(1, 14)), max_size=8))
def test_steps_come_in_order_and_nobody_is_accused_unseen(runs):
    runs = [(state, min(seconds, 3) if state == "d" else seconds) for state, seconds in runs[:5]]
    script = "." + "".join(state * seconds for state, seconds in runs)
    violations, _, steps = watched(script)
    visits = [step for step in steps if step in ("arrived", "departed")]
    assert visits == (["arrived", "departed"] * len(visits))[: len(visits)]
    assert all("l" in script[max(0, start - 1) : end + 1] for start, end in violations)


def test_a_grounded_tanker_does_not_hide_one_beside_it():
    watch, episodes = GroundWatch([Demand(grace=5)]), []
    trucks = [Subject(Verdict.OK, 0.9, TRUCK, TRUCK), Subject(Verdict.VIOLATION, 0.9, TRUCK / 4, TRUCK)]
    for tick in range(50):
        episodes += watch.see(frame := Frame(tick / 5, PIXELS), Judgement(trucks), deque([frame]))
    assert [episode.start for episode in episodes + watch.finish(10)[0]] == [5]


def test_other_tankers_and_weather_are_no_move_but_a_turn_is(bay_scene):
    (camera, *_), random = bay_scene[0], np.random.default_rng(0)
    watch = BearingWatch([camera.still(random, weather=CLEAR).pixels])
    for time in range(0, 40, 2):
        assert watch.obstacle(time, camera.still(random, weather=Weather.drawn(random)).pixels) is None
    turned = [watch.obstacle(time, np.roll(camera.still(random, weather=CLEAR).pixels, 30, 1)) for time in (40, 42, 44)]
    assert (turned, watch.moved_at) == (["moved"] * 3, 40)
