"""One tanker over time: its arrival, its ground, its leaving, and the spells in which it lacked a ground."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from detection.boxes import iou
from detection.demands import Demand
from detection.episodes import CLIP_REACH_S, UNCLEAR_AFTER_S, Episode, Sighting
from detection.findings import Subject, Verdict
from detection.frames import Blind, Frame

ARRIVES_AFTER_S, CHANGES_AFTER_S = 2.0, 1.2
LEAVES_AFTER_S, HIDDEN_FOR_S = 4.0, 30.0  # out of sight: after it was seen to move, and after it was not
STANDING = 0.8  # overlap with where it stopped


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
class Steady:
    """Takes up a new state once it has outweighed the old one for long enough, as of when it was first seen."""

    state: bool | None = None
    since: float = 0
    _candidate: bool | None = None
    _credit: float = 0
    _first: float = 0

    @property
    def wavering(self) -> bool:
        return self._credit > 0

    def changes(self, state: bool, time: float, lasts: float) -> bool:
        if state == self.state:
            self._credit -= 2 * lasts
            return False
        if self._credit <= 0 or state != self._candidate:
            self._candidate, self._credit, self._first = state, 0, time
        self._credit += max(1e-6, min(lasts, CHANGES_AFTER_S / 2))
        if self._credit < CHANGES_AFTER_S:
            return False
        self.state, self.since, self._credit = state, self._first, 0
        return True


@dataclass
class Doubts:
    """The stretches in which over a third of the frames did not bear out the state held, whatever the mix of causes."""

    periods: list[Blind] = field(default_factory=list)
    _weight: float = 0
    _since: float = 0
    _logged: bool = False

    def note(self, time: float, lasts: float, reason: str | None) -> None:
        if self._weight <= 0:
            self._weight, self._since, self._logged = 0, time, False
        self._weight = min(UNCLEAR_AFTER_S, self._weight + (lasts if reason else -lasts / 2))
        if reason and self._logged:
            self.periods[-1] = Blind(self._since, time + lasts, self.periods[-1].reason)
        elif reason and self._weight >= UNCLEAR_AFTER_S:
            self.periods.append(Blind(self._since, time + lasts, reason))
            self._logged = True

    def until(self, time: float) -> list[Blind]:
        cut = (Blind(one.start, min(one.end, time), one.reason) for one in self.periods)
        return [one for one in cut if one.end - one.start >= UNCLEAR_AFTER_S - 0.01]


@dataclass
class Spell:
    """A time without a ground."""

    began: float
    lost: bool  # or else there never was one
    first: Glimpse | None = None
    last: Sighting | None = None
    episode: Episode | None = None
    interrupted: bool = False  # the tanker was out of sight, so the one seen now may be another


@dataclass
class News:
    """What one frame brought, and what could not be seen so far."""

    moments: list[Moment] = field(default_factory=list)
    opened: list[Episode] = field(default_factory=list)
    closed: list[Episode] = field(default_factory=list)
    blind: list[Blind] = field(default_factory=list)
    grounded_once: bool = False


@dataclass(eq=False)
class Visit:
    demands: Sequence[Demand]  # of its bay
    news: News
    box: np.ndarray
    seen_at: float
    pulled_in: bool  # or else it was there when the view began
    tells: bool = True  # a bay has one session, so a second tanker there is judged but gives no steps
    arrived: bool = False
    unseen_for: float = 0
    _stop: tuple[float, np.ndarray] | None = None
    _stood_for: float = 0
    _grounded: Steady = field(default_factory=Steady)
    _doubts: Doubts = field(default_factory=Doubts)
    _spell: Spell | None = None

    @property
    def moving(self) -> bool:
        return self._stop is None or iou(self._stop[1][None], self.box[None])[0, 0] < STANDING

    @property
    def gone(self) -> bool:
        return self.unseen_for >= (HIDDEN_FOR_S if self.arrived and not self.moving else LEAVES_AFTER_S) - 0.01

    @property
    def changing(self) -> bool:
        return not self.unseen_for and (not self.arrived or self._grounded.wavering)

    @property
    def in_breach(self) -> bool:
        return bool(self._spell and self._spell.episode)

    def miss(self, time: float, lasts: float) -> None:
        self.unseen_for += lasts
        if self.arrived:
            self._doubts.note(time, lasts, "hidden")
        if self._spell and self.unseen_for >= LEAVES_AFTER_S:
            self._spell.interrupted = True

    def see(self, frame: Frame, lasts: float, truck: Subject, recent: deque[Frame]) -> None:
        self.box, self.seen_at, self.unseen_for = truck.box, frame.time, 0
        if not self.arrived:
            self._approach(frame, lasts, truck)
        if not self.arrived:
            return
        grounded = None if truck.verdict is Verdict.CANNOT_SEE else truck.verdict is Verdict.OK
        if grounded is not None:
            self._see_ground(frame, Sighting(frame.time, lasts, truck, frame.pixels.shape[1]), grounded, recent)
        agrees = grounded is not None and grounded == self._grounded.state
        self._doubts.note(frame.time, lasts, None if agrees else truck.reason or "wire_unclear")
        first = self._spell and self._spell.first
        if first and first.clip[-1].time < recent[-1].time <= first.sighting.time + CLIP_REACH_S:
            first.clip.append(recent[-1])

    def leave(self, pixels: np.ndarray) -> None:
        if self.arrived:
            self._note("departed", self.seen_at, pixels, None)
            self._end_spell()
            self.news.blind += self._doubts.until(self.seen_at)

    def lose_sight(self, time: float) -> None:
        """A spell whose grace had not run out when the view ended is not known to be harmless."""
        if self._spell and not self._spell.episode:
            self.news.blind.append(Blind(max(0, self._spell.began), time, "too_short"))
        self._end_spell()
        self.news.blind += self._doubts.until(time)

    def _note(self, step: str, time: float, pixels: np.ndarray, truck: Subject | None, seen: bool = True) -> None:
        self.news.moments += [Moment(self.demands[0], step, time, pixels, truck, seen)] if self.tells else []

    def _approach(self, frame: Frame, lasts: float, truck: Subject) -> None:
        if self.moving:
            self.pulled_in |= self._stop is not None
            self._stop, self._stood_for = (frame.time, truck.box), 0
            return
        self._stood_for += lasts
        if self._stop and self._stood_for >= ARRIVES_AFTER_S - 0.01:
            since = self._stop[0]
            carried = self.demands[0].carried if not self.pulled_in and since < ARRIVES_AFTER_S else None
            self.arrived, self._spell, self._stop = True, Spell(*(carried or (since, False))), (since, truck.box)
            self._note("arrived", since, frame.pixels, truck, self.pulled_in)

    def _see_ground(self, frame: Frame, sighting: Sighting, grounded: bool, recent: deque[Frame]) -> None:
        before = self._grounded.state
        if self._grounded.changes(grounded, frame.time, sighting.lasts):
            since, step = self._grounded.since, "grounded" if grounded else "ground_removed"
            self._note(step, since, frame.pixels, sighting.subject, before is not None)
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
        self.news.grounded_once = True
        if (spell := self._spell) and spell.lost and spell.first and not (spell.episode or spell.interrupted):
            lasted = [one for one in self.demands if time - spell.began >= one.hold]
            if demand := self._strictest(lasted, spell.began) or self._strictest(lasted, time):
                self._open(spell, demand, spell.began)
        if spell and spell.episode:
            spell.episode.end = time
        self._end_spell()

    def _end_spell(self) -> None:
        self.news.closed += [self._spell.episode] if self._spell and self._spell.episode else []
        self._spell = None

    def _strictest(self, demands: list[Demand], time: float) -> Demand | None:
        return max((one for one in demands if one.holds_at(time)), key=lambda one: one.rank, default=None)

    def _open(self, spell: Spell, demand: Demand, start: float) -> None:
        assert spell.first and spell.last
        spell.episode = Episode(max(0, start), 0, spell.first.sighting, spell.first.pixels, demand, spell.first.clip)
        for sighting in (spell.first.sighting, spell.last):
            spell.episode.include(sighting)
        self.news.opened.append(spell.episode)
