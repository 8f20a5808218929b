"""Hands detection what is required, and turns its episodes into findings with evidence."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from uuid import UUID

from compliance.evidence.photos import Files
from compliance.places.checks import Severity
from compliance.places.services import set_picture
from compliance.sites.periods import Period
from compliance.violations.auditing import Finding, Outcome, Source, store_evidence
from compliance.violations.requirements import Brief, Requirement
from detection import illustration
from detection.demands import Demand, Seconds
from detection.episodes import Episode
from detection.findings import Verdict
from detection.footage import ClearView, Coverage, Footage, Onset
from detection.pictures import Picture
from detection.runtime.model import Model
from detection.scene import Scene


@dataclass
class Scan:
    footage: Footage
    path: Path
    source: Source
    model: Model
    _requirements: dict[Demand, Requirement] = field(default_factory=dict)
    _alerted: set[UUID] = field(default_factory=set)

    def outcomes(self, briefs: Sequence[Brief], progress: Callable[[float], None]) -> list[Outcome]:
        by_check = {brief.check.name: brief for brief in briefs}
        demands = {name: [self._demand(brief, one) for one in brief.requirements] for name, brief in by_check.items()}
        findings: dict[str, list[Finding]] = defaultdict(list)
        outcomes = []
        for check, result in self.footage.scan(self.model, demands, self.source.every_frame, progress):
            match result:
                case ClearView():
                    self._keep_view(result)
                case Onset():
                    self._alert_if_severe(result.episode)
                case Episode():
                    findings[check].append(self._finding(result))
                case Coverage():
                    outcomes.append(_outcome(by_check[check], findings[check], result))
        return outcomes

    def _demand(self, brief: Brief, requirement: Requirement) -> Demand:
        def seconds(periods: list[Period]) -> Seconds:
            return [
                ((start - brief.start).total_seconds(), (end - brief.start).total_seconds()) for start, end in periods
            ]

        cabs = [(cab, seconds(periods)) for cab, periods in requirement.cabs]
        demand = Demand(
            requirement.hold_s,
            requirement.rank,
            seconds(requirement.periods),
            requirement.areas,
            requirement.ignored,
            cabs,
        )
        self._requirements[demand] = requirement
        return demand

    def _keep_view(self, view: ClearView) -> None:
        """A camera's first picture, to draw its zones on."""
        if not (camera := self.source.camera) or camera.reread().picture:
            return
        if stored := store_evidence({"picture": (illustration.snapshot(view.pixels), "image/jpeg")}).stored:
            set_picture(camera=camera, picture=stored)

    def _alert_for(self, episode: Episode) -> UUID | None:
        first_box = episode.path[0].subject.box.round().tolist()
        return self.source.alert_for(self._requirements[episode.demand], round(episode.start, 2), first_box)

    def _blurred(self, episode: Episode) -> Files:
        heads = Scene(self.model, episode.frame).possible_heads(episode.best.subject.box)
        return store_evidence({"blurred": (illustration.anonymous(episode, heads), "image/jpeg")}).stored

    def _alert_if_severe(self, episode: Episode) -> None:
        requirement = self._requirements[episode.demand]
        if requirement.severity == Severity.SEVERE and (alert := self._alert_for(episode)):
            self.source.alert_at_onset(alert, requirement, round(episode.start, 2), self._blurred(episode))
            self._alerted.add(alert)

    def _finding(self, episode: Episode) -> Finding:
        """Stores the evidence at once, so that long footage does not pile up frames."""
        picture, alert = self.footage.source, self._alert_for(episode)
        files = {
            "annotated": (illustration.annotated(episode), "image/jpeg"),
            "close-up": (illustration.close_up(episode), "image/jpeg"),
            "original": (self.path.read_bytes(), picture.media_type)
            if isinstance(picture, Picture)
            else (illustration.jpeg(episode.frame, 95), "image/jpeg"),
        }
        if episode.clip:
            files["clip"] = illustration.clip(episode), "video/mp4"
        return Finding(
            start_s=round(episode.start, 2),
            end_s=round(episode.end, 2),
            best_s=round(episode.best.time, 2),
            score=round(episode.score, 3),
            box=[round(float(edge), 1) for edge in episode.best.subject.box],
            evidence=store_evidence(files),
            overlap=episode.trail().overlap,
            requirement=self._requirements[episode.demand],
            alert=alert,
            blurred=self._blurred(episode) if alert and alert not in self._alerted else None,
        )


def _outcome(brief: Brief, findings: list[Finding], coverage: Coverage) -> Outcome:
    duration = round(coverage.duration, 2)
    blind = [
        {"start_s": round(one.start, 2), "end_s": round(one.end, 2), "reason": one.reason} for one in coverage.blind
    ]
    if brief.needs_time:
        return Outcome(
            brief,
            findings,
            duration,
            [*blind, {"start_s": 0, "end_s": duration, "reason": "time_unknown"}],
            Verdict.CANNOT_SEE,
        )
    return Outcome(brief, findings, duration, blind, coverage.verdict)
