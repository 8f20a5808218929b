"""What a session's steps amount to. They are read in the order they happened, whatever order they arrived in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _


class Step(models.TextChoices):
    """In the order that they should come."""

    ARRIVED = "arrived", _("Arrived")
    ENGINE_OFF = "engine_off", _("Engine off")
    CHOCKED = "chocked", _("Wheels chocked")
    GROUNDED = "grounded", _("Grounded")
    HOSE_CONNECTED = "hose_connected", _("Hose connected")
    LOADING_STARTED = "loading_started", _("Loading started")
    LOADING_STOPPED = "loading_stopped", _("Loading stopped")
    HOSE_DISCONNECTED = "hose_disconnected", _("Hose disconnected")
    GROUND_REMOVED = "ground_removed", _("Ground off")
    DEPARTED = "departed", _("Departed")


class Source(models.TextChoices):
    PERSON = "person", _("A person")
    TERMINAL = "terminal", _("Terminal system")
    MONITOR = "monitor", _("Ground monitor")
    CAMERA = "camera", _("Camera")


# Recorded like steps, by Sitewarden itself.
SILENT, OVERRAN, INTERRUPTED = "monitor_silent", "overran_stop", "interrupted"
OWN_STEPS = {
    INTERRUPTED: _("Sitewarden stopped watching"),
    SILENT: _("Ground monitor silent"),
    OVERRAN: _("Still loading after all work was stopped"),
}
LATE_AFTER = timedelta(minutes=5)
INFERRED = "sitewarden"  # as a source
GROUND_STEPS = (Step.GROUNDED, Step.GROUND_REMOVED)
ENDINGS = (Step.LOADING_STOPPED, Step.HOSE_DISCONNECTED, Step.DEPARTED)
FLAGS = {
    "no_arrival": _("Its arrival was not recorded."),
    "no_departure": _("Its departure was not recorded; the next tanker arrived."),
    "not_filmed_after_all": _("Its footage was audited again, and shows no tanker here at this time."),
    "hose_left_on": _("The tanker before was still on record as connected, so the hose counts as on."),
    "camera_ending": _("A camera saw it end while it was on record as connected. That was not taken as its end."),
    "engine_not_off": _("Loading started before the engine was recorded off."),
    "not_chocked": _("Loading started before the wheels were recorded chocked."),
    "hose_before_ground": _("The hose was connected before the ground."),
    "no_hose": _("Loading started before the hose was recorded connected."),
    "ground_unverified": _("Loading started on a ground that only a camera, or no working monitor, vouched for."),
    "no_checklist": _("Loading started without a passed checklist."),
    "vehicle_overdue": _("The vehicle's inspection had run out."),
    "stop_without_start": _("Loading stopped without a recorded start."),
    "hose_too_soon": _("The hose came off before the charge had settled."),
    "ground_before_hose": _("The ground came off before the hose."),
    "left_unfinished": _("It left with steps not recorded."),
    "before_arrival": _("A step is dated before its arrival."),
    "after_departure": _("A step was recorded after its departure."),
    "disagreement": _("Someone or something disagreed with the ground monitor."),
    SILENT: _("The ground monitor fell silent."),
    INTERRUPTED: _("Interrupted: Sitewarden was down for part of it."),
    "late": _("A step was entered late."),
}


@dataclass(frozen=True)
class Taken:
    step: str
    source: str
    at: datetime
    context: tuple[str, ...] = ()  # what else was so at that moment: kinds of violation, and flags


@dataclass
class Breach:
    kind: str
    at: datetime
    ended_at: datetime | None = None


@dataclass
class Progress:
    terms: Mapping[str, Any]
    done: set[str] = field(default_factory=set)  # by anything but a camera
    stage: str = Step.ARRIVED.value
    loading: bool = False
    hose: bool = False
    arrived_at: datetime | None = None
    departed_at: datetime | None = None
    settled_at: datetime | None = None
    monitor: bool | None = None  # its last word, unless it has fallen silent
    latest: Taken | None = None  # the last word on the ground, from anywhere
    word: Taken | None = None  # the last from a person or the terminal system
    flags: set[str] = field(default_factory=set)
    breaches: list[Breach] = field(default_factory=list)
    _disputed_since: datetime | None = None

    @classmethod
    def of(cls, steps: Sequence[Taken], terms: Mapping[str, Any]) -> "Progress":
        progress = cls(terms)
        # Clocks that count whole seconds tie; nobody is accused on a tie.
        ties = {Step.ARRIVED.value: -2, Step.GROUNDED.value: -1, Step.GROUND_REMOVED.value: 1, Step.DEPARTED.value: 2}
        last_said = {(one.at, one.source): one.step for one in steps if one.step in GROUND_STEPS}

        def place_of(one: Taken) -> tuple[datetime, int]:
            """What one source says of the ground within one tick keeps its order."""
            return one.at, ties.get(last_said[one.at, one.source] if one.step in GROUND_STEPS else one.step, 0)

        for taken in sorted(steps, key=place_of):
            progress._take(taken)
        progress._flag(before_arrival=any(one.at < (progress.arrived_at or one.at) - LATE_AFTER for one in steps))
        if progress._disputed_since:
            progress.flags.add("disagreement")
        return progress

    @property
    def grounded(self) -> bool:
        """A working monitor has the last word: only it can tell that the wire conducts."""
        if self.monitor is not None:
            return self.monitor
        overrules_a_person = bool(
            self.latest and self.latest.source == Source.CAMERA and self.word and self.word.step != Step.GROUNDED
        )
        return bool(self.latest and self.latest.step == Step.GROUNDED and not overrules_a_person)

    @property
    def has_monitor(self) -> bool:
        return self.monitor is not None or SILENT in self.flags

    @property
    def transferring(self) -> bool:
        return (self.loading or self.hose) and not self.departed_at

    def _take(self, taken: Taken) -> None:
        self.flags |= set(taken.context) & FLAGS.keys() - ({"no_arrival"} if self.arrived_at else set())
        if self.departed_at and taken.step != Step.DEPARTED and taken.source in (Source.PERSON, Source.TERMINAL):
            self.flags.add("after_departure")
        if taken.source == Source.CAMERA and taken.step in ENDINGS and self._vouched_transfer:
            self.flags.add("camera_ending")
            return
        was_grounded = self.grounded
        match taken.step:
            case Step.ARRIVED:
                self.arrived_at = self.arrived_at or taken.at
                self.hose |= "hose_left_on" in taken.context
            case Step.GROUNDED | Step.GROUND_REMOVED:
                self._hear_of_ground(taken)
            case Step.HOSE_CONNECTED:
                self._flag(hose_before_ground=not self.grounded)
                self.hose = True
                self._note_circumstances(taken)
            case Step.LOADING_STARTED if not self.loading:
                self._start(taken)
            case Step.LOADING_STOPPED if self.loading or not self.settled_at:
                self._flag(stop_without_start=not self.loading)
                self.loading, self.settled_at = False, taken.at + timedelta(seconds=self.terms["settle_s"])
                self._end_breach(taken.at)
            case Step.HOSE_DISCONNECTED:
                self._flag(hose_too_soon=self.loading or self._settling(taken.at))
                self.hose = False
            case Step.DEPARTED if not self.departed_at:
                self._depart(taken)
            case _ if taken.step == OVERRAN and self.loading:
                self._note_circumstances(taken)
            case _ if taken.step == SILENT:
                self.monitor = None
                self.flags.add(SILENT)
        if was_grounded and not self.grounded and not self.departed_at:
            self._lose_ground(taken.at)
        elif self.grounded and not was_grounded:
            self._end_breach(taken.at)
        if (
            taken.source != Source.CAMERA
            and taken.step not in OWN_STEPS
            and (taken.step != Step.GROUND_REMOVED or self.settled_at)
        ):
            self.done.add(taken.step)
        if taken.step not in OWN_STEPS and (taken.step not in GROUND_STEPS or was_grounded != self.grounded):
            self.stage = (
                Step.DEPARTED.value if self.departed_at else Step.LOADING_STARTED.value if self.loading else taken.step
            )

    @property
    def _vouched_transfer(self) -> bool:
        return (self.loading and Step.LOADING_STARTED in self.done) or (self.hose and Step.HOSE_CONNECTED in self.done)

    def _flag(self, **conditions: bool) -> None:
        self.flags |= {name for name, holds in conditions.items() if holds}

    def _settling(self, moment: datetime) -> bool:
        return bool(self.settled_at and moment < self.settled_at)

    def _hear_of_ground(self, taken: Taken) -> None:
        """A difference that the monitor makes up within its own delay is none."""
        says, delay = taken.step == Step.GROUNDED, timedelta(seconds=self.terms["stale_s"])
        if taken.source == Source.MONITOR:
            self._flag(disagreement=bool(self._disputed_since and taken.at - self._disputed_since > delay))
            self.monitor, self._disputed_since = says, None
        elif self.monitor is not None and says != self.monitor:
            self._disputed_since = self._disputed_since or taken.at
        self.latest = taken
        self.word = taken if taken.source in (Source.PERSON, Source.TERMINAL) else self.word

    def _start(self, taken: Taken) -> None:
        vouched = self.monitor is not None or (not self.terms["monitored"] and bool(self.word))
        self._flag(
            engine_not_off=Step.ENGINE_OFF not in self.done,
            not_chocked=Step.CHOCKED not in self.done,
            no_hose=not self.hose,
            ground_unverified=self.grounded and not vouched,
        )
        self.loading, self.settled_at = True, None
        self._note_circumstances(taken)
        if not self.grounded:
            self.breaches.append(Breach("not_grounded", taken.at))

    def _note_circumstances(self, taken: Taken) -> None:
        """Each counts once in a session."""
        known = {*FLAGS, *(breach.kind for breach in self.breaches)}
        self.breaches += [Breach(kind, taken.at, taken.at) for kind in taken.context if kind not in known]

    def _lose_ground(self, moment: datetime) -> None:
        last = self.breaches[-1] if self.breaches else None
        if self.loading:
            chatter = timedelta(seconds=self.terms["stale_s"])
            if last and last.kind == "ground_lost" and last.ended_at and moment - last.ended_at <= chatter:
                last.ended_at = None  # a loose clamp is one fault, however often it chatters
            else:
                self.breaches.append(Breach("ground_lost", moment))
        elif self._settling(moment) and not (last and last.kind == "unsettled" and self._settling_since(last.at)):
            self.breaches.append(Breach("unsettled", moment, moment))
        self._flag(ground_before_hose=self.hose and not self.loading)

    def _settling_since(self, moment: datetime) -> bool:
        return bool(self.settled_at and moment >= self.settled_at - timedelta(seconds=self.terms["settle_s"]))

    def _end_breach(self, moment: datetime) -> None:
        for breach in self.breaches:
            breach.ended_at = breach.ended_at or moment

    def _depart(self, taken: Taken) -> None:
        if taken.source != INFERRED:
            self._flag(left_unfinished=self.loading or self.hose or (self.grounded and self.monitor is None))
            if self.grounded and not self.loading and self._settling(taken.at):  # it cannot have left still clamped
                self.breaches.append(Breach("unsettled", taken.at, taken.at))
        self.departed_at, self.loading, self.hose = taken.at, False, False
        self._end_breach(taken.at)
