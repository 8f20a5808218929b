"""Tracking and episodes, on scripted verdicts: one letter for each frame, at five frames a second."""

from collections import deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detection.demands import Demand
from detection.findings import Judgement, Subject, Verdict
from detection.frames import Frame
from detection.watch import Watch

VERDICTS = {"V": Verdict.VIOLATION, "o": Verdict.OK, "?": Verdict.CANNOT_SEE}  # "." is absent, "#" is glare


def actor(script, start=300, speed=0, colour=(200, 30, 30)):
    return script, start, speed, colour


def play(*actors, step=0.2, demands=None):
    watch, episodes = Watch(demands or [Demand()]), []
    for index in range(length := max(len(script) for script, *_ in actors)):
        pixels, subjects, glare = np.full((360, 640, 3), 120, np.uint8), [], False
        for script, start, speed, colour in actors:
            letter, left = script[index : index + 1], round(start + speed * index * step)
            glare |= letter == "#"
            if letter in VERDICTS:
                pixels[100:260, left : left + 50] = colour
                box, head = np.array([left, 100.0, left + 50, 260]), np.array([left + 15, 100.0, left + 35, 125])
                subjects.append(Subject(VERDICTS[letter], 0.9, box, head))
        frame = Frame(index * step, pixels)
        episodes += watch.see(frame, Judgement(subjects, "glare" if glare else None), deque([frame]))
    last, blind, verdict = watch.finish(length * step)
    spans = sorted((round(episode.start, 1), round(episode.end, 1)) for episode in episodes + last)
    return spans, [(round(period.start, 1), round(period.end, 1), period.reason) for period in blind], verdict


@pytest.mark.parametrize(
    ("script", "episodes"),
    [
        ("." * 5 + "V" * 300, [(1, 60.8)]),
        ("ooooVVoooooVoooVVVoooo", []),
        ("Vo" * 30, []),
        ("...VVV...", []),
        ("VVVVVVoVVVooVVV?V", [(0, 3.2)]),
        ("V" * 10 + "." * 20 + "V" * 10, [(0, 7.8)]),
        ("V" * 10 + "?" * 60 + "V" * 10, [(0, 15.8)]),
        ("V" * 10 + "#" * 40 + "V" * 10, [(0, 11.8)]),
        ("V" * 10 + "???", [(0, 2.4)]),
        ("V" * 10 + "." * 40 + "V" * 10, [(0, 1.8), (10, 11.8)]),
        ("V" * 10 + "o" * 25 + "V" * 10, [(0, 1.8), (7, 8.8)]),
    ],
    ids=[
        "a minute is one",
        "flicker starts none",
        "a coin toss starts none",
        "a glimpse starts none",
        "flicker repeats none",
        "hidden briefly",
        "head turned away",
        "headlights",
        "turning to leave",
        "away and back",
        "helmet on, and off again",
    ],
)
def test_one_person(script, episodes):
    assert play(actor(script))[0] == episodes


def test_walking_behind_a_pillar_is_one_episode():
    assert play(actor("V" * 10 + "." * 8 + "V" * 10, start=20, speed=100))[0] == [(0, 5.4)]


def test_crossing_paths_keeps_the_violation_with_its_owner():
    compliant = actor("o" * 28, start=570, speed=-100, colour=(250, 250, 20))
    assert play(actor("V" * 28, start=20, speed=100), compliant)[0] == [(0, 5.4)]


def test_someone_else_in_the_same_spot_is_another_episode():
    assert play(actor("V" * 10), actor("." * 25 + "V" * 10, colour=(20, 20, 220)))[0] == [(0, 1.8), (5, 6.8)]


@pytest.mark.parametrize("step", [1, 2, 10])
def test_slow_footage_still_gives_one_episode(step):
    assert play(actor("VVVVV"), step=step)[0] == [(0, 4 * step)]


@pytest.mark.parametrize(
    ("script", "blind", "verdict"),
    [
        ("." * 20, [], "empty"),
        ("o" * 20, [], "ok"),
        ("?" * 26, [(0, 5.2, "unclear")], "cannot_see"),
        (".....?????.....", [(1, 2, "unclear")], "cannot_see"),
        (".....VVVV......", [(1, 1.8, "unclear")], "cannot_see"),
        ("VVo" * 20, [(0, 12, "unclear")], "cannot_see"),
        ("?" * 25 + "V" * 10, [(0, 5, "unclear")], "cannot_see"),
        ("ooooo???ooooo", [], "ok"),
        (".......?.......", [], "empty"),
        ("o" * 10 + "#" * 10, [(2, 4, "glare")], "cannot_see"),
        ("VVV", [(0, 0.6, "too_short")], "cannot_see"),
    ],
)
def test_what_was_not_seen_is_never_ok(script, blind, verdict):
    assert play(actor(script))[1:] == (blind, verdict)


def test_one_frame_of_a_time_lapse_is_not_passed_over():
    assert play(actor("..V.."), step=5)[2] == "cannot_see"


@given(st.lists(st.tuples(st.sampled_from("Vo?.#"), st.integers(1, 20)), min_size=1, max_size=8))
def test_episodes_and_blind_periods_are_orderly(runs):
    script = "".join(letter * count for letter, count in runs)
    episodes, blind, _ = play(actor(script))
    for start, end in episodes:
        assert script[round(start * 5)] + script[round(end * 5)] in ("VV", "V?")
    for periods in (episodes, [period for period in blind if period[2] != "unclear"]):
        times = [time for period in periods for time in period[:2]]
        assert times == sorted(times)
    assert episodes or "V" * 16 not in script


RIGHT_HALF = [(0.5, 0), (1, 0), (1, 1), (0.5, 1)]


def test_a_breach_starts_where_someone_walks_into_the_zone():
    walker = actor("V" * 100, start=95, speed=20)
    assert play(walker, demands=[Demand(areas=[RIGHT_HALF])]) == ([(10, 19.8)], [], Verdict.OK)
    assert play(walker, demands=[Demand(ignored=[RIGHT_HALF])])[0] == [(0, 9.8)]


def test_someone_outside_the_zone_is_neither_cleared_nor_unclear():
    assert play(actor("?" * 50, start=50), actor("o" * 50, start=150), demands=[Demand(areas=[RIGHT_HALF])]) == (
        [],
        [],
        Verdict.EMPTY,
    )


@pytest.mark.parametrize(
    ("script", "episodes", "blind"),
    [
        ("V" * 60 + "o" * 20, [(0, 11.8)], []),
        ("V" * 40 + "o" * 20, [], []),
        (("V" * 40 + "o" * 16) * 3, [], []),
        ("V" * 40 + "." * 40, [], []),
        ("o" * 20 + "V" * 40, [], [(4, 12, "too_short")]),
        ("?" * 10, [], [(0, 2, "unclear")]),
    ],
)
def test_a_breach_may_be_allowed_ten_seconds(script, episodes, blind):
    assert play(actor(script), demands=[Demand(hold=10)])[:2] == (episodes, blind)


def test_a_stricter_demand_that_starts_midway_does_not_hide_the_earlier_breach():
    lenient, strict = Demand(rank=1), Demand(rank=2, periods=[(10, 99)])
    assert play(actor("V" * 100), demands=[lenient, strict])[0] == [(0, 19.8), (10, 19.8)]
    assert play(actor("V" * 100), demands=[lenient, Demand(rank=1, periods=[(10, 99)])])[0] == [(0, 19.8)]


@pytest.mark.parametrize("step", [1, 2])
def test_a_long_hold_is_reached_on_slow_footage(step):
    assert play(actor("V" * (18 // step)), step=step, demands=[Demand(hold=10)])[0] == [(0, 18 - step)]
