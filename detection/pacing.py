"""Chooses the frames to decode: keyframes while all is still, enough to catch any breach while anything moves, and
those in between only where something new has turned up."""

from collections.abc import Callable, Iterator
from dataclasses import replace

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
        self._still_at = -LONGEST_UNSEEN_S
        self._glances: dict[Shot, Glance | None] = {}
        self._time, self._keyframe = -LONGEST_UNSEEN_S, False

    def __iter__(self) -> Iterator[Results]:
        """What each look brings. Read one to its end before the next."""
        pending: list[Shot] = []
        for shot in self._reel:
            if isinstance(shot, Shot):
                pending.append(shot)
            if pending and (isinstance(shot, Blind) or self._is_due(shot)):
                yield self._visit(pending, self._hurried())
                pending = []
            if isinstance(shot, Blind):
                self._lookout.skip(shot)
        if pending:
            yield self._visit(pending, False)

    def _is_due(self, shot: Shot) -> bool:
        lookout = self._lookout
        gap = shot.time - self._time + SLACK_S
        if gap >= LONGEST_UNSEEN_S or (shot.key and self._reel.keyframes_apart > NEWS_WITHIN_S):
            return True
        if self._hurried():
            return False
        if lookout.restless and gap >= NEWS_WITHIN_S - SLACK_S:
            return True
        step, since = lookout.step_at(shot.time, moving=lookout.moving), max(self._time, self._still_at)
        next_keyframe = shot.run.start + self._reel.keyframes_apart
        # A look one step before the next keyframe spares decoding the rest of the run.
        if shot.time - since + SLACK_S < step and not since < next_keyframe - step - SLACK_S <= shot.time:
            return False
        if lookout.moving or not shot.time < next_keyframe < self._time + LONGEST_UNSEEN_S or stirs(shot):
            return True
        self._still_at = shot.time
        return False

    def _visit(self, shots: list[Shot], hurried: bool) -> Results:
        """The last of them, and by halves as many of the others as it calls for."""
        glance = self._glance(shots[-1])
        if len(shots) > 1 and not hurried and self._calls_for_more(shots[-1], glance):
            half = len(shots) // 2
            yield from self._visit(shots[:half], hurried)
            yield from self._visit(shots[half:], hurried)
            return
        del self._glances[shots[-1]]
        for blind in self._reel.shown(shots[-1], glance):
            self._lookout.skip(blind)
        self._time, self._keyframe = shots[-1].time, self._keyframe or any(shot.key for shot in shots)
        if glance:
            glance.frame = replace(glance.frame, keyframe=self._keyframe, runs=self._reel.runs_to(shots[-1]))
            self._keyframe = False
            yield from self._lookout.see(glance)
        for shot in shots:
            shot.decoded = None

    def _calls_for_more(self, shot: Shot, glance: Glance | None) -> bool:
        gap, lookout = shot.time - self._time - SLACK_S, self._lookout
        if (glance is None) != self._reel.damaged:
            return True
        if glance is None:
            return False
        if gap > lookout.step_at(shot.time) and not glance.obstacle and len(lookout.changes_in(glance)):
            return True
        return gap > NEWS_WITHIN_S - SLACK_S and (lookout.restless or lookout.is_news(glance))

    def _glance(self, shot: Shot) -> Glance | None:
        if shot not in self._glances:
            pixels = shot.pixels()
            self._glances[shot] = None if pixels is None else Glance(Frame(shot.time, pixels))
        return self._glances[shot]
