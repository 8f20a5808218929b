"""Records what an audit found: all of it in one transaction, or nothing."""

import json
import logging
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4

from django.db.models import QuerySet

from compliance.evidence.errors import StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.ledger.events import EventType, NewEvent, optional_text, timestamp
from compliance.ledger.writer import writing
from compliance.sites.models import Camera, Site
from compliance.text import storable
from compliance.violations import events
from compliance.violations.models import Audit, Reason, Status, Verdict, Violation
from compliance.violations.rules import Rule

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
    model_sha256: str
    every_frame: bool
    actor: UUID | None
    stored: bool = False

    def identity(self, rule: Rule) -> str:
        camera, start = self.camera and str(self.camera.id), self.started_at and timestamp(self.started_at)
        every_frame = self.every_frame and not self.is_picture
        parts = [self.sha256, camera, start, rule.check, rule.version, self.model_sha256, every_frame]
        return sha256(json.dumps(parts).encode()).hexdigest()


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


@dataclass(frozen=True)
class Outcome:
    rule: Rule
    findings: Sequence[Finding]
    duration_s: float
    blind: list[dict[str, Any]]
    verdict_without_findings: str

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


def _of_footage(model: type[Audit] | type[Violation], source: Source, rule: Rule) -> QuerySet[Any]:
    return model.objects.filter(site=source.site, source_sha256=source.sha256, check_name=rule.check)


def same_audit(source: Source, rule: Rule) -> Audit | None:
    return _of_footage(Audit, source, rule).filter(identity=source.identity(rule), superseded=False).first()


def record_audits(*, source: Source, outcomes: Sequence[Outcome]) -> list[Audit]:
    audits = []
    with writing() as ledger:
        for outcome in outcomes:
            audit = same_audit(source, outcome.rule)
            if audit is None or (outcome.evidence_complete and not audit.evidence_complete):
                recording = _Recording(source, outcome, datetime.fromisoformat(ledger.now))
                ledger.extend(list(recording.events()))
                audit = Audit.objects.get(id=recording.audit)
            audits.append(audit)
    return audits


class _Recording:
    def __init__(self, source: Source, outcome: Outcome, now: datetime) -> None:
        self.source, self.outcome, self.now = source, outcome, now
        self.audit = uuid4()
        self.findings = {uuid4(): found for found in sorted(outcome.findings, key=lambda f: (f.start_s, f.box))}
        self.named = {"source": storable(source.name)}
        self.origin = {
            "camera": str(source.camera.id) if source.camera else None,
            "source_sha256": source.sha256,
            "picture": source.is_picture,
            "time_known": source.started_at is not None,
            "check": outcome.rule.check,
            "rule_version": outcome.rule.version,
            "model_sha256": source.model_sha256,
        }

    def events(self) -> Iterator[NewEvent]:
        outcome = self.outcome
        summary = {
            "identity": self.source.identity(outcome.rule),
            "source_stored": self.source.stored,
            "every_frame": self.source.every_frame,
            "verdict": str(Verdict.VIOLATION if self.findings else outcome.verdict_without_findings),
            "duration_s": outcome.duration_s,
            "blind": outcome.blind,
            "violations": len(self.findings),
            "evidence_complete": outcome.evidence_complete,
        }
        yield self._event(events.AUDIT_COMPLETED, self.audit, self.origin | summary, self.named, at=0)
        for subject, finding in self.findings.items():
            yield self._event(events.OPENED, subject, self.origin | self._opening(finding), self.named, finding.start_s)
            yield self._event(events.ENDED, subject, {"end_s": finding.end_s}, at=finding.end_s)
        for earlier in _of_footage(Audit, self.source, outcome.rule).filter(superseded=False):
            yield self._event(events.AUDIT_SUPERSEDED, earlier.id, {"successor": str(self.audit)})
        # Also those that an audit in between missed: their reviews are still wanted.
        yield from self._supersede(list(_of_footage(Violation, self.source, outcome.rule).filter(successor=None)))

    def _opening(self, finding: Finding) -> dict[str, Any]:
        return {
            "audit": str(self.audit),
            "kind": self.outcome.rule.kind,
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
            elif violation.superseded or violation.status == Status.CONFIRMED:
                continue  # a person saw it; a model that now misses it does not undo that
            yield self._event(events.SUPERSEDED, violation.id, {"successor": optional_text(successor)})
        for successor, violations in merged.items():
            # Where several become one, it is dismissed only if all were.
            source = min(violations, key=lambda one: (WEIGHT.index(one.status), one.reason == Reason.DUPLICATE))
            if source.reviewed_at:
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
        in_order = sorted(earlier, key=lambda violation: violation.best_s)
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
