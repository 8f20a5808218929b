"""Chooses the frames to decode: keyframes while all is still, enough to catch any breach while anything moves, and
those in between only where something new has turned up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from detection.boxes import WHOLE
from detection.decoding import Shot
from detection.frames import Blind, Frame
from detection.lookout import Glance, Lookout
from detection.motion import stirs
from detection.orders import Results
from detection.reel import Reel

LONGEST_UNSEEN_S = 2.45  # keyframes further apart than this are not waited for
NEWS_WITHIN_S = 0.45  # how closely an onset is narrowed down
SLACK_S = 0.05


def every_frame_of(reel: Reel, lookout: Lookout) -> Iterator[Results]:
    for frame in reel.frames():
        if isinstance(frame, Blind):
            lookout.skip(frame)
        else:
            yield lookout.see(Glance(frame))


class Pacer:
    def __init__(self, reel: Reel, lookout: Lookout, hurried: Callable[[], bool] = bool) -> None:
        """While it is `hurried`, it keeps to the keyframes and never goes back."""
        self._reel, self._lookout, self._hurried = reel, lookout, hurried
        self._glances: dict[Shot, Glance | None] = {}
        # The last look, the last at the whole picture, and the last preview in which nothing moved.
        self._time = self._whole_at = self._still_at = -LONGEST_UNSEEN_S
        self._keyframe = False

    def __iter__(self) -> Iterator[Results]:
        """What each look brings. Read one to its end before the next."""
        pending: list[Shot] = []
        for shot in self._reel:
            pending += [] if isinstance(shot, Blind) else [shot]
            if pending and (isinstance(shot, Blind) or self._is_due(shot)):
                yield self._visit(pending, ())
                pending = []
            elif (
                pending and pending[-1].time - self._time > NEWS_WITHIN_S - 2 * SLACK_S and (focus := self._undecided())
            ):
                yield self._visit(pending, focus)
                pending = []
            if isinstance(shot, Blind):
                self._lookout.skip(shot)
        if pending:
            yield self._visit(pending, ())

    def _undecided(self) -> list[np.ndarray]:
        return [] if self._hurried() else self._lookout.undecided

    def _is_due(self, shot: Shot) -> bool:
        """For a look at the whole picture."""
        lookout, apart = self._lookout, self._reel.keyframes_apart
        if shot.time - self._whole_at + SLACK_S >= LONGEST_UNSEEN_S or (shot.key and apart > NEWS_WITHIN_S):
            return True
        step, since = lookout.step_at(shot.time, moving=lookout.moving), max(self._whole_at, self._still_at)
        next_keyframe = shot.run.start + apart
        # A look one step before the next keyframe spares decoding the rest of the run.
        due = shot.time - since + SLACK_S >= step or since < next_keyframe - step - SLACK_S <= shot.time
        if not due or self._hurried():
            return False
        previewable = shot.time < next_keyframe < self._whole_at + LONGEST_UNSEEN_S and self._time <= shot.run.start
        # A preview shows movement alone, and someone in view may have stopped with their helmet off.
        if lookout.moving or lookout.restless or lookout.occupied or not previewable or stirs(shot):
            return True
        self._still_at = shot.time
        return False

    def _visit(self, shots: list[Shot], focus: Sequence[np.ndarray]) -> Results:
        """The last of them, and by halves as many of the others as it calls for."""
        glance = self._glance(last := shots[-1], focus)
        if len(shots) > 1 and not self._hurried() and (wanted := self._going_back_for(last, glance)):
            yield from self._visit(shots[: len(shots) // 2], wanted)
            yield from self._visit(shots[len(shots) // 2 :], focus)
            return
        del self._glances[last]
        for blind in self._reel.shown(last, glance):
            self._lookout.skip(blind)
        self._keyframe |= any(shot.key for shot in shots)
        if glance:
            glance.frame = replace(glance.frame, keyframe=self._keyframe, runs=self._reel.runs_to(last))
            self._keyframe = False
            yield from self._lookout.see(glance)
        self._time, self._whole_at = last.time, self._whole_at if glance and glance.partial else last.time
        for shot in shots:
            shot.decoded = None

    def _going_back_for(self, shot: Shot, glance: Glance | None) -> list[np.ndarray]:
        lookout = self._lookout
        if glance is None or self._reel.damaged:
            return [WHOLE] if (glance is None) != self._reel.damaged else []
        if lookout.latest and glance.obstacle != lookout.latest.obstacle:
            return [WHOLE]
        unseen = shot.time - self._whole_at - SLACK_S > lookout.step_at(shot.time)
        if unseen and not glance.obstacle and len(lookout.changes_in(glance)):
            return [WHOLE]
        return [*lookout.undecided, *lookout.news_in(glance)] if shot.time - self._time > NEWS_WITHIN_S else []

    def _glance(self, shot: Shot, focus: Sequence[np.ndarray]) -> Glance | None:
        if shot not in self._glances:
            pixels = shot.pixels()
            self._glances[shot] = None if pixels is None else Glance(Frame(shot.time, pixels), focus)
        return self._glances[shot]
