"""Records what an audit found: all of it in one transaction, or nothing."""

import json
import logging
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from hashlib import sha256
from operator import attrgetter
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.db.models import QuerySet
from django.utils import timezone

from compliance.alerts.services import raise_alert, shelf_over, worth_an_alert
from compliance.bays.filming import Sighting, record_sightings
from compliance.bays.ground_faults import fault_on_record, is_explained, session_during
from compliance.bays.steps import settle_violations
from compliance.evidence.errors import StoreUnavailable
from compliance.evidence.photos import Files
from compliance.evidence.store import evidence_store
from compliance.ledger.events import Event, EventType, NewEvent, optional_text, plain, timestamp
from compliance.ledger.writer import Writer, writing
from compliance.places.checks import CHECKS, GROUNDING
from compliance.sites.models import Camera, Site
from compliance.text import storable
from compliance.violations import events
from compliance.violations.consequences import announce, suspend_if_confirmed, update_flags
from compliance.violations.models import Audit, Reason, Status, Verdict, Violation
from compliance.violations.raising import work_at
from compliance.violations.requirements import Brief, Requirement

logger = logging.getLogger(__name__)
WEIGHT = (Status.CONFIRMED, Status.UNCONFIRMED, Status.DISMISSED)
SAME_SUBJECT = 0.5  # overlap of two audits' boxes at one moment


@dataclass(frozen=True)
class Source:
    """The footage, and how it was looked at."""

    site: Site
    camera: Camera | None
    name: str
    sha256: str
    started_at: datetime | None
    is_picture: bool
    every_frame: bool
    actor: UUID | None
    stored: bool = False
    live: bool = False

    def identity(self, brief: Brief) -> str:
        camera, start = self.camera and str(self.camera.id), self.started_at and timestamp(self.started_at)
        every_frame = self.every_frame and not self.is_picture
        parts = [
            self.sha256,
            camera,
            start,
            brief.check.name,
            brief.check.version,
            brief.sight.model_sha256,
            every_frame,
        ]
        parts += [brief.fingerprint] if brief.fingerprint else []
        return sha256(json.dumps(parts).encode()).hexdigest()

    def moment(self, seconds: float) -> datetime:
        return self.started_at + timedelta(seconds=seconds) if self.started_at else timezone.now()

    def alert_for(self, requirement: Requirement, start_s: float, first_box: list[float]) -> UUID | None:
        """None where nobody is to be told. The same finding has the same alert, however often it is audited."""
        silent = requirement.trial or shelf_over(self.camera, requirement.check, self.moment(start_s))
        if silent or not worth_an_alert(self.site.id, requirement.severity):
            return None
        parts = [self.sha256, self.camera, self.started_at, requirement.check, requirement.severity, start_s, first_box]
        return uuid5(self.site.id, json.dumps(plain(parts)))

    def alert_at_onset(self, alert: UUID, requirement: Requirement, start_s: float, picture: Files) -> None:
        """Before the rest of the footage has been read."""
        raise_alert(
            id=alert,
            site=self.site.id,
            place=requirement.place,
            camera=self.camera.id if self.camera else None,
            topic=CHECKS[requirement.check].kind,
            severity=requirement.severity,
            picture=picture,
            occurred_at=self.moment(start_s),
        )


@dataclass(frozen=True)
class Evidence:
    stored: list[dict[str, str]]
    missing: list[str]


@dataclass(frozen=True)
class Finding:
    start_s: float
    end_s: float
    best_s: float
    score: float
    box: list[float]
    evidence: Evidence
    overlap: Callable[[float, list[float]], float]  # with a box seen at a time, 0 to 1
    requirement: Requirement
    alert: UUID | None = None
    blurred: Files | None = None
    advisory: bool = False
    measured: dict[str, Any] | None = None
    frame: list[int] | None = None  # the width and height that the box is in


@dataclass(frozen=True)
class Outcome:
    brief: Brief
    findings: Sequence[Finding]
    duration_s: float
    blind: list[dict[str, Any]]
    verdict_without_findings: str
    warnings: Sequence[dict[str, float]] = ()
    sightings: Sequence[Sighting] = ()  # of tankers at bays
    advisory: bool = False
    thinned_s: float = 0

    @property
    def evidence_complete(self) -> bool:
        return not any(finding.evidence.missing for finding in self.findings)


def store_evidence(files: dict[str, tuple[bytes, str]]) -> Evidence:
    """`files` gives each role's content and media type. A failing store costs the pictures, never the violation."""
    stored = []
    try:
        for role, (content, media_type) in files.items():
            stored.append({"role": role, "sha256": evidence_store().put(content), "media_type": media_type})
    except StoreUnavailable as error:
        logger.error("A violation is recorded without its pictures: %s", error)
    return Evidence(stored, list(files)[len(stored) :])


def _of_footage(model: type[Audit] | type[Violation], source: Source, brief: Brief) -> QuerySet[Any]:
    return model.objects.filter(site=source.site, source_sha256=source.sha256, check_name=brief.check.name)


def same_audit(source: Source, brief: Brief) -> Audit | None:
    return _of_footage(Audit, source, brief).filter(identity=source.identity(brief), superseded=False).first()


def audited_by_rules(source: Source) -> set[str]:
    standing = Audit.objects.filter(site=source.site, source_sha256=source.sha256, superseded=False)
    return set(standing.filter(required__isnull=False).values_list("check_name", flat=True))


def record_audits(*, source: Source, outcomes: Sequence[Outcome]) -> list[Audit]:
    audits = []
    with writing() as ledger:
        for outcome in outcomes:
            audit = same_audit(source, outcome.brief)
            if audit is None or (outcome.evidence_complete and not audit.evidence_complete):
                audit = _record(source, outcome, ledger)
            audits.append(audit)
    return audits


def _record(source: Source, outcome: Outcome, ledger: Writer) -> Audit:
    """A fault that a session's steps show comes first, and a finding joins it. Superseding may uncover another."""
    sessions = set()
    if outcome.brief.check is GROUNDING and source.camera:
        again = not outcome.advisory and _of_footage(Audit, source, outcome.brief).exists()
        until = source.moment(outcome.duration_s)
        sessions = record_sightings(source.camera, source.sha256, outcome.sightings, until, again=again)
    alerts = {source.moment(one.start_s): one.alert for one in outcome.findings if one.alert}
    for session in sessions:
        settle_violations(session.reread(), alerts)
    recording = Recording(source, outcome, datetime.fromisoformat(ledger.now))
    recording.follow_up(ledger.extend(list(recording.events())))
    for session in sessions:
        settle_violations(session.reread())
    return Audit.objects.get(id=recording.audit)


class Recording:
    def __init__(self, source: Source, outcome: Outcome, now: datetime, audit: UUID | None = None) -> None:
        self.source, self.outcome, self.now = source, outcome, now
        self.audit = audit or uuid4()
        self.findings: dict[UUID, Finding] = {}
        self.joined: list[tuple[Violation, Finding]] = []
        for found in sorted(outcome.findings, key=lambda f: (f.start_s, f.box)):
            self._sort(found)
        self.judged_anew: set[UUID] = set()  # findings whose predecessors fell under another requirement
        self.named = None if source.live else {"source": storable(source.name)}
        self.origin = {
            "camera": str(source.camera.id) if source.camera else None,
            "source_sha256": source.sha256,
            "picture": source.is_picture,
            "live": source.live,
            "time_known": source.started_at is not None,
            "check": outcome.brief.check.name,
            "rule_version": outcome.brief.check.version,
            "model_sha256": outcome.brief.sight.model_sha256,
        }

    def _sort(self, finding: Finding) -> None:
        """At a bay, the session may explain a missing ground, or have it on record already."""
        source, place = self.source, finding.requirement.place
        span = source.moment(finding.start_s), source.moment(finding.end_s)
        counts = self.outcome.brief.check is GROUNDING and source.started_at and not finding.advisory
        session = session_during(place, span) if counts and place else None
        if session and is_explained(session, span):
            return
        if session and (known := fault_on_record(session, span[0], finding.requirement.severity, source.sha256)):
            self.joined.append((known, finding))
        else:
            self.findings[uuid4()] = finding

    def events(self) -> Iterator[NewEvent]:
        outcome = self.outcome
        joined = [
            {"violation": str(known.id), "start_s": one.start_s, "end_s": one.end_s} for known, one in self.joined
        ]
        yield self.summary(len(self.findings), joined, outcome.evidence_complete)
        for subject, finding in self.findings.items():
            yield self.opening(subject, finding)
            yield self._event(events.ENDED, subject, {"end_s": finding.end_s}, at=finding.end_s)
        yield from self.corroborations()
        for earlier in _of_footage(Audit, self.source, outcome.brief).filter(superseded=False):
            yield self._event(events.AUDIT_SUPERSEDED, earlier.id, {"successor": str(self.audit)})
        # Also those that an audit in between missed: their reviews are still wanted.
        replaced = _of_footage(Violation, self.source, outcome.brief).filter(successor=None)
        # What has not passed does not overrule what had.
        yield from self._supersede(list(replaced.filter(advisory=True) if outcome.advisory else replaced))

    def summary(self, violations: int, joined: list[dict[str, Any]], evidence_complete: bool) -> NewEvent:
        outcome = self.outcome
        summary = {
            "identity": self.source.identity(outcome.brief),
            "required": outcome.brief.required,
            "source_stored": self.source.stored,
            "every_frame": self.source.every_frame,
            "verdict": str(Verdict.VIOLATION if violations or joined else outcome.verdict_without_findings),
            "warnings": list(outcome.warnings),
            "joined": joined,
            "thinned_s": outcome.thinned_s,
            "duration_s": outcome.duration_s,
            "blind": outcome.blind,
            "violations": violations,
            "evidence_complete": evidence_complete,
        }
        return self._event(events.AUDIT_COMPLETED, self.audit, self.origin | summary, self.named, at=0)

    def opening(self, subject: UUID, finding: Finding) -> NewEvent:
        body: dict[str, Any] = self.origin | self._setting(finding)
        opened = self._event(events.OPENED, subject, body, self.named, finding.start_s)
        work = [UUID(id) for id in (body["place"], body["session"], *body["permits"]) if id]
        return replace(opened, refs=[*opened.refs, *work])

    def corroborations(self) -> Iterator[NewEvent]:
        for known, finding in self.joined:
            body = self.origin | {"audit": str(self.audit), "evidence": finding.evidence.stored}
            seen = self._event(events.CORROBORATED, known.id, body, self.named, finding.start_s)
            yield replace(seen, refs=[*seen.refs, *known.refs])

    def follow_up(self, recorded: list[Event]) -> None:
        concerned = Violation.objects.in_bulk(
            {event.subject for event in recorded if event.type.kind == Violation.STREAM}
        )
        for violation in sorted(concerned.values(), key=lambda one: one.position):
            if violation.id in self.findings and (violation.permits or violation.alert_id):
                announce(violation, self.findings[violation.id].blurred)
                if violation.id in self.judged_anew:
                    suspend_if_confirmed(violation)
            elif violation.permits:
                update_flags(violation)

    def _setting(self, finding: Finding) -> dict[str, Any]:
        source, requirement = self.source, finding.requirement
        span = source.moment(finding.start_s), source.moment(finding.end_s)
        setting = work_at(requirement.place if source.started_at else None, span) | {"alert": finding.alert}
        setting |= {name: getattr(requirement, name) for name in ("place", "rule", "severity")}
        setting |= {"trial": requirement.trial or finding.advisory, "advisory": finding.advisory}
        setting |= {"measured": finding.measured, "frame": finding.frame}
        setting["shelf"] = None if finding.alert else shelf_over(source.camera, requirement.check, span[0])
        return dict(plain(setting)) | {
            "audit": str(self.audit),
            "kind": self.outcome.brief.check.kind,
            "rule_version": requirement.edition or self.outcome.brief.check.version,
            "start_s": finding.start_s,
            "best_s": finding.best_s,
            "score": finding.score,
            "box": finding.box,
            "evidence": finding.evidence.stored,
            "evidence_missing": finding.evidence.missing,
        }

    def _supersede(self, earlier: list[Violation]) -> Iterator[NewEvent]:
        successors = self._successors(earlier)
        merged: dict[UUID, list[Violation]] = defaultdict(list)
        for violation in earlier:
            if successor := successors.get(violation):
                merged[successor].append(violation)
            elif violation.superseded or violation.status == Status.CONFIRMED or violation.corroborations:
                continue  # a person or another camera saw it; a model that now misses it does not undo that
            yield self._event(events.SUPERSEDED, violation.id, {"successor": optional_text(successor)})
        for successor, violations in merged.items():
            # Where several become one, it is dismissed only if all were.
            source = min(violations, key=lambda one: (WEIGHT.index(one.status), one.reason == Reason.DUPLICATE))
            requirement = self.findings[successor].requirement
            same_ground = (source.place_id, source.rule_id) == (requirement.place, requirement.rule)
            if source.severity != requirement.severity or source.silent or not same_ground:
                self.judged_anew.add(successor)
            if source.reviewed_at and (same_ground or source.reason != Reason.NOT_REQUIRED):
                review = {
                    "from": str(source.id),
                    "status": source.status,
                    "reason": source.reason,
                    "reviewer": optional_text(source.reviewer_id),
                    "reviewed_at": timestamp(source.reviewed_at),
                }
                yield self._event(
                    events.REVIEW_CARRIED, successor, review, {"note": source.note} if source.note else None
                )

    def _successors(self, earlier: list[Violation]) -> dict[Violation, UUID]:
        """For each, the new finding of the same person at the same moment."""
        in_order: list[Any] = sorted(earlier, key=attrgetter("best_s"))
        times = [violation.best_s for violation in in_order]
        pairs = [
            (finding.overlap(violation.best_s, violation.box), violation, subject)
            for subject, finding in self.findings.items()
            for violation in in_order[bisect_left(times, finding.start_s - 2) : bisect_right(times, finding.end_s + 2)]
        ]
        pairs.sort(key=lambda pair: pair[0])
        return {violation: subject for overlap, violation, subject in pairs if overlap >= SAME_SUBJECT}

    def _event(
        self,
        event_type: EventType,
        subject: UUID,
        body: dict[str, Any],
        details: dict[str, str] | None = None,
        at: float | None = None,
    ) -> NewEvent:
        source = self.source
        moment = source.started_at + timedelta(seconds=at) if source.started_at and at is not None else self.now
        refs = [source.camera.id] if source.camera else []
        actor = source.actor if event_type.kind == "audit" else None  # a finding is the model's, not the uploader's
        return NewEvent(event_type, subject, body, details, source.site.id, refs, actor, moment)
