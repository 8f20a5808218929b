"""One check on one file or take: hands detection what is required, and gives its episodes their evidence."""

from dataclasses import replace
from pathlib import Path
from uuid import UUID, uuid5

import numpy as np

from compliance.alerts.models import Topic
from compliance.alerts.services import raise_alert, shelf_over
from compliance.bays.filming import Sighting
from compliance.bays.ground_faults import fault_on_record, is_explained, session_during, spell_at
from compliance.bays.progress import Step
from compliance.evidence.photos import Files
from compliance.places.checks import BOOM, COMMISSIONED, GROUNDING, Severity
from compliance.places.models import Place
from compliance.sites.periods import Period, covers
from compliance.teaching.services import note_move, note_unfamiliar
from compliance.violations.auditing import Finding, Outcome, Source, store_evidence
from compliance.violations.requirements import Brief, Requirement
from detection import illustration, machine_pictures
from detection.angles import Limits, angles_of
from detection.clips import clip
from detection.demands import Demand, Seconds
from detection.episodes import Episode
from detection.findings import Verdict
from detection.orders import Coverage, Order
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.visits import Moment
from workers.teaching.eyes import Eye

WARNING_RANK = -1
UNFAMILIAR_ALERTS_AFTER_S = 30


class CheckRun:
    def __init__(self, source: Source, brief: Brief, eye: Eye, photo: tuple[Path, str] | None = None) -> None:
        """`photo` is the file and its media type, where the footage is one picture."""
        self.source, self.brief, self._photo = source, brief, photo
        self._findings: list[Finding] = []
        self._warnings: list[dict[str, float]] = []
        self._sightings: list[Sighting] = []
        self._alerted: set[UUID] = set()
        places = Place.objects.filter(id__in={one.place for one in brief.requirements if one.place}, is_bay=True)
        self._bays = (
            set(places.values_list("id", flat=True)) if brief.check is GROUNDING and source.started_at else set()
        )
        self._requirements = {demand: one for one in brief.requirements for demand in self._demands(one)}
        self.order = Order(eye.load(), list(self._requirements), eye.marks, eye.references())

    def _demands(self, requirement: Requirement) -> list[Demand]:
        def seconds(periods: list[Period]) -> Seconds:
            origin = self.brief.start
            return [((start - origin).total_seconds(), (end - origin).total_seconds()) for start, end in periods]

        limits = Limits(**requirement.limits) if requirement.limits and self.brief.check is BOOM else None
        spell = (
            spell_at(requirement.place, self.brief.start)
            if requirement.place in self._bays and self.brief.sight.passed
            else None
        )
        demand = Demand(
            requirement.hold_s,
            requirement.rank,
            seconds(requirement.periods),
            requirement.areas,
            requirement.ignored,
            [(cab, seconds(periods)) for cab, periods in requirement.cabs],
            requirement.grace_s,
            limits,
            spell and ((spell[0] - self.brief.start).total_seconds(), spell[1]),
            requirement.place,
        )
        return (
            [demand, replace(demand, rank=WARNING_RANK, limits=limits.warning())]
            if limits and limits.band
            else [demand]
        )

    @property
    def advisory(self) -> bool:
        """A pass holds only for the view that it was earned on."""
        check = self.brief.check
        return check.advisory or (check.name in COMMISSIONED and self.order.bearings.recognised_at is None)

    def requirement_of(self, episode: Episode) -> Requirement | None:
        """None for a boom that is only near its limit."""
        return None if episode.demand.rank == WARNING_RANK else self._requirements[episode.demand]

    def begin(self, episode: Episode) -> None:
        requirement, start_s = self._requirements[episode.demand], round(episode.start, 2)
        if episode.demand.rank == WARNING_RANK:
            self._warn(episode, replace(requirement, severity=Severity.MINOR.value))
        elif requirement.severity == Severity.SEVERE and (alert := self._alert_for(episode)) and self.is_news(episode):
            self.source.alert_at_onset(alert, requirement, start_s, self._blurred(episode))
            self._alerted.add(alert)

    def is_news(self, episode: Episode) -> bool:
        place, span = (
            self._requirements[episode.demand].place,
            (self.source.moment(episode.start), self.source.moment(episode.end)),
        )
        session = session_during(place, span) if place and place in self._bays else None
        if session is None:
            return True
        # This footage's own steps are not on record yet.
        groundings = [one.at for one in self._sightings if one.step == Step.GROUNDED and one.at <= span[0]]
        known = fault_on_record(session, span[0], Severity.SEVERE, self.source.sha256, groundings)
        return not known and not is_explained(session, span, groundings)

    def _warn(self, episode: Episode, requirement: Requirement) -> None:
        if not self.advisory and (alert := self.source.alert_for(requirement, round(episode.start, 2), [])):
            raise_alert(
                id=uuid5(alert, "warning"),
                site=self.source.site.id,
                place=requirement.place,
                camera=self.source.camera.id if self.source.camera else None,
                topic=Topic.BOOM_NEAR_LIMIT,
                severity=requirement.severity,
                occurred_at=self.source.moment(episode.start),
            )

    def end(self, episode: Episode) -> None:
        if episode.demand.rank == WARNING_RANK:
            self._warnings.append({"start_s": round(episode.start, 2), "end_s": round(episode.end, 2)})
        else:
            self._findings.append(self.finding(episode))

    def note(self, moment: Moment) -> list[Sighting]:
        """Only a check that has passed, and is neither on trial nor shelved, gives a session steps.

        Returns the still that it keeps, or the steps of the tanker's visit so far.
        """
        bay, at = self._requirements[moment.demand].place, self.source.moment(moment.time)
        if not (bay and bay in self._bays):
            return []
        enforced = any(
            one.place == bay and not one.trial and covers(one.periods, at) for one in self.brief.requirements
        )
        trusted = enforced and not self.advisory and not shelf_over(self.source.camera, GROUNDING.name, at)
        last = next((one.step for one in reversed(self._sightings) if one.bay == bay and one.step), Step.DEPARTED)
        if not (trusted if moment.step else last != Step.DEPARTED or session_during(bay, (at, at))):
            return []
        shown = illustration.blurred(moment.pixels, self._heads(moment.pixels))
        files = {
            "frame": illustration.snapshot(shown, moment.subject),
            "frame-original": illustration.jpeg(moment.pixels, 92),
        }
        stored = store_evidence({role: (content, "image/jpeg") for role, content in files.items()}).stored
        self._sightings.append(Sighting(bay, moment.step, at, stored, moment.seen))
        steps = [one for one in self._sightings if one.bay == bay and one.step]
        arrival = max((index for index, one in enumerate(steps) if one.step == Step.ARRIVED), default=0)
        return steps[arrival:] if moment.step else self._sightings[-1:]

    def outcome(self, coverage: Coverage) -> Outcome:
        duration, moved_at = round(coverage.duration, 2), self.order.bearings.moved_at
        blind = [
            {"start_s": round(one.start, 2), "end_s": round(one.end, 2), "reason": one.reason} for one in coverage.blind
        ]
        doubts = {"time_unknown": self.brief.needs_time, "advisory": self.advisory and bool(self.brief.requirements)}
        blind += [{"start_s": 0, "end_s": duration, "reason": reason} for reason, holds in doubts.items() if holds]
        if moved_at is not None and self.source.camera:
            note_move(camera=self.source.camera, seen_at=self.source.moment(moved_at))
        elif self.order.bearings.unfamiliar_for >= UNFAMILIAR_ALERTS_AFTER_S and self.source.camera:
            note_unfamiliar(camera=self.source.camera, seen_at=self.brief.start)
        verdict = Verdict.CANNOT_SEE if any(doubts.values()) else coverage.verdict
        return Outcome(
            self.brief, self._findings, duration, blind, verdict, self._warnings, self._sightings, self.advisory
        )

    def _alert_for(self, episode: Episode) -> UUID | None:
        first_box = episode.path[0].subject.box.round().tolist()
        requirement = self._requirements[episode.demand]
        return None if self.advisory else self.source.alert_for(requirement, round(episode.start, 2), first_box)

    def _heads(self, pixels: np.ndarray, *known_people: np.ndarray) -> np.ndarray:
        return Scene(load_model(), pixels).possible_heads(*known_people)

    def _blurred(self, episode: Episode) -> Files:
        subject = episode.best.subject
        heads = self._heads(episode.frame, *([] if subject.shapes else [subject.box]))
        if self.brief.check.name == "fall":  # their head may be at either end
            heads = np.vstack([heads, subject.box])
        return store_evidence({"blurred": (illustration.anonymous(episode, heads), "image/jpeg")}).stored

    def finding(self, episode: Episode) -> Finding:
        """Stores the evidence at once, so that long footage does not pile up frames."""
        alert, requirement = self._alert_for(episode), self._requirements[episode.demand]
        files = {"annotated": (illustration.annotated(episode), "image/jpeg")}
        if episode.angles:
            files["plot"] = illustration.jpeg(machine_pictures.plot(episode), 92), "image/jpeg"
        files["close-up"] = illustration.close_up(episode), "image/jpeg"
        files["original"] = (
            (self._photo[0].read_bytes(), self._photo[1])
            if self._photo
            else (illustration.jpeg(episode.frame, 95), "image/jpeg")
        )
        if episode.clip:
            files["clip"] = clip(episode), "video/mp4"
        headings = episode.best.subject.headings
        angles = {name: round(angle, 1) for name, angle in angles_of(*headings).items()} if headings else None
        return Finding(
            start_s=round(episode.start, 2),
            end_s=round(episode.end, 2),
            best_s=round(episode.best.time, 2),
            score=round(episode.score, 3),
            box=[round(float(edge), 1) for edge in episode.best.subject.box],
            evidence=store_evidence(files),
            overlap=episode.trail().overlap,
            requirement=requirement,
            alert=alert,
            blurred=self._blurred(episode) if alert and alert not in self._alerted else None,
            advisory=self.advisory,
            measured={"angles": angles, "limits": requirement.limits} if angles else None,
            frame=list(episode.frame.shape[1::-1]),
        )
