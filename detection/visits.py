"""One bay over time: a tanker's arrival, its ground, its leaving, and the spells in which it lacked a ground."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np

from detection.boxes import iou
from detection.demands import Demand
from detection.episodes import CLIP_REACH_S, Episode, Sighting
from detection.findings import Subject, Verdict
from detection.video import Blind, Frame

ARRIVES_AFTER_S, LEAVES_AFTER_S, CHANGES_AFTER_S = 2.0, 4.0, 1.2
STANDING = 0.8  # overlap with where the truck was a moment ago
STILL_EVERY_S = 60
State = TypeVar("State")


@dataclass(frozen=True)
class Moment:
    """`step` is arrived, grounded, ground_removed, departed, or none for a periodic still."""

    demand: Demand  # any of its bay's
    step: str | None
    time: float
    pixels: np.ndarray
    subject: Subject | None = None
    seen: bool = True  # or else it was already so when the view began


@dataclass(frozen=True)
class Glimpse:
    sighting: Sighting
    pixels: np.ndarray
    clip: list[Frame]


@dataclass
class Steady(Generic[State]):
    """Takes up a new state once it has outweighed the old one for long enough, as of when it was first seen."""

    state: State | None = None
    since: float = 0
    _candidate: State | None = None
    _credit: float = 0
    _first: float = 0

    def changes(self, state: State, time: float, lasts: float, after: float) -> bool:
        if state == self.state:
            self._credit -= 2 * lasts
            return False
        if self._credit <= 0 or state != self._candidate:
            self._candidate, self._credit, self._first = state, 0, time
        self._credit += max(1e-6, min(lasts, after / 2))
        if self._credit < after:
            return False
        self.state, self.since, self._credit = state, self._first, 0
        return True


@dataclass
class Spell:
    """A time without a ground."""

    began: float
    lost: bool  # or else there never was one
    first: Glimpse | None = None
    last: Sighting | None = None
    episode: Episode | None = None


@dataclass
class VisitWatch:
    demands: Sequence[Demand]  # of one bay
    moments: list[Moment] = field(default_factory=list)
    opened: list[Episode] = field(default_factory=list)
    closed: list[Episode] = field(default_factory=list)
    grounded_once: bool = False
    _present: Steady[bool] = field(default_factory=Steady)
    _grounded: Steady[bool] = field(default_factory=Steady)
    _spell: Spell | None = None
    _boxes: deque[tuple[float, np.ndarray]] = field(default_factory=deque)
    _still_due: float = 0

    @property
    def occupied(self) -> bool:
        return bool(self._present.state)

    def see(self, frame: Frame, lasts: float, truck: Subject | None, recent: deque[Frame]) -> None:
        there = truck is not None and (self.occupied or self._stands(frame.time, truck))
        known = self._present.state is not None
        if (there or not truck) and self._present.changes(
            there, frame.time, lasts, LEAVES_AFTER_S if self.occupied else ARRIVES_AFTER_S if there else 0.5
        ):
            self._arrive(frame, truck, seen=known) if there else self._leave(frame) if known else None
        if self.occupied and truck and truck.verdict is not Verdict.CANNOT_SEE:
            self._see_ground(frame, Sighting(frame.time, lasts, truck, frame.pixels.shape[1]), recent)
        if (
            (spell := self._spell)
            and spell.first
            and spell.first.clip[-1].time < recent[-1].time <= spell.first.sighting.time + CLIP_REACH_S
        ):
            spell.first.clip.append(recent[-1])

    def keep_still(self, frame: Frame) -> None:
        """Whatever the verdict, and with no tanker in view too: one may be on record."""
        if frame.time >= self._still_due:
            self._still_due = frame.time + STILL_EVERY_S
            self.moments.append(Moment(self.demands[0], None, frame.time, frame.pixels))

    def finish(self, duration: float) -> list[Blind]:
        """A spell whose grace had not run out when the footage ended is not known to be harmless."""
        spell, self._spell = self._spell, None
        if spell and spell.episode:
            self.closed.append(spell.episode)
        return [Blind(spell.began, duration, "too_short")] if spell and not spell.episode else []

    def _stands(self, time: float, truck: Subject) -> bool:
        self._boxes.append((time, truck.box))
        while len(self._boxes) > 2 and self._boxes[1][0] <= time - 1:
            self._boxes.popleft()
        return bool(iou(self._boxes[0][1][None], truck.box[None])[0, 0] > STANDING)

    def _note(self, step: str, time: float, frame: Frame, truck: Subject | None, seen: bool = True) -> None:
        self.moments.append(Moment(self.demands[0], step, time, frame.pixels, truck, seen))

    def _arrive(self, frame: Frame, truck: Subject | None, seen: bool) -> None:
        self._grounded, self._spell = Steady(), Spell(self._present.since, lost=False)
        self._note("arrived", self._present.since, frame, truck, seen)

    def _leave(self, frame: Frame) -> None:
        self.finish(frame.time)
        self._note("departed", self._present.since, frame, None)

    def _see_ground(self, frame: Frame, sighting: Sighting, recent: deque[Frame]) -> None:
        grounded, before = sighting.subject.verdict is Verdict.OK, self._grounded.state
        if self._grounded.changes(grounded, frame.time, sighting.lasts, CHANGES_AFTER_S):
            since = self._grounded.since
            self._note("grounded" if grounded else "ground_removed", since, frame, sighting.subject, before is not None)
            if grounded:
                self._mend(since)
            elif before:
                self._spell = Spell(since, lost=True)
        if (spell := self._spell) and not grounded and self._grounded.state is False:
            self._go_on(spell, Glimpse(sighting, frame.pixels, list(recent)))

    def _go_on(self, spell: Spell, now: Glimpse) -> None:
        time = now.sighting.time
        spell.first, spell.last = spell.first or (now if spell.lost else None), now.sighting
        if spell.episode:
            spell.episode.include(now.sighting)
        elif demand := self._strictest([one for one in self.demands if time - spell.began >= one.grace], time):
            spell.first = spell.first or now
            self._open(spell, demand, spell.began + (0 if spell.lost else demand.grace))

    def _mend(self, time: float) -> None:
        """A ground that is put back was not taken off to leave."""
        self.grounded_once = True
        if (spell := self._spell) and spell.lost and not spell.episode:
            lasted = [one for one in self.demands if time - spell.began >= one.hold]
            if demand := self._strictest(lasted, spell.began) or self._strictest(lasted, time):
                self._open(spell, demand, spell.began)
        if spell and spell.episode:
            spell.episode.end = time
        self.finish(time)

    def _strictest(self, demands: list[Demand], time: float) -> Demand | None:
        return max((one for one in demands if one.holds_at(time)), key=lambda one: one.rank, default=None)

    def _open(self, spell: Spell, demand: Demand, start: float) -> None:
        assert spell.first and spell.last
        spell.episode = Episode(start, start, spell.first.sighting, spell.first.pixels, demand, spell.first.clip)
        for sighting in (spell.first.sighting, spell.last):
            spell.episode.include(sighting)
        self.opened.append(spell.episode)
