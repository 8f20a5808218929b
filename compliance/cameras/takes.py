"""A live camera's time is cut into takes. Violations are recorded as they begin, and a take's audits when it ends."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4, uuid5

from compliance.bays.filming import Sighting, record_sightings
from compliance.bays.steps import settle_violations
from compliance.cameras.models import Outage, Post
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.places.checks import CHECKS, Severity
from compliance.sites.models import Camera
from compliance.sites.periods import next_midnight, without
from compliance.violations import events
from compliance.violations.auditing import Finding, Outcome, Recording, Source
from compliance.violations.models import Status, Verdict, Violation
from compliance.violations.raising import end_violation, work_at
from compliance.violations.requirements import Brief, Sight, briefs_for

SHORTEST_GAP, SEEN_THROUGHOUT = timedelta(seconds=1), timedelta(seconds=8)


def source_of(camera: Camera, take: UUID, start: datetime) -> Source:
    return Source(camera.site, camera, "", sha256(take.bytes).hexdigest(), start, False, False, None, live=True)


def _audit_id(source: Source, brief: Brief) -> UUID:
    return uuid5(source.site.id, f"{source.sha256}/{brief.check.name}")


def record_onset(source: Source, brief: Brief, finding: Finding) -> tuple[Violation | None, bool]:
    """The violation, and whether it is new. At a bay, the session may explain it or have it on record already."""
    start = finding.start_s
    source = replace(source, started_at=source.moment(start))
    finding = replace(finding, start_s=0, best_s=round(finding.best_s - start, 2), end_s=finding.end_s - start)
    with writing() as ledger:
        recording = Recording(source, Outcome(brief, [finding], 0, [], ""), ledger.moment, _audit_id(source, brief))
        opened = [recording.opening(*found) for found in recording.findings.items()]
        recording.follow_up(ledger.extend([*opened, *recording.corroborations()]))
    if opened:
        return Violation.objects.get(id=opened[0].subject), True
    return (recording.joined[0][0] if recording.joined else None), False


def resume(violation: Violation, lost_at: datetime, seen_at: datetime) -> bool:
    """It seems to have gone on while nobody could see. False where what is seen now has to be a new violation."""
    work, was_blind = plain(work_at(violation.place_id, (seen_at, seen_at))), seen_at - lost_at > SEEN_THROUGHOUT
    other_work = work["session"] != plain(violation.session_id) or not {*work["permits"]} <= {*violation.permits}
    if violation.superseded or other_work or (was_blind and violation.status == Status.DISMISSED):
        return False
    alerts_again = bool(was_blind and violation.alert_id and violation.severity == Severity.SEVERE)
    end_violation(violation, None, alerts_again=alerts_again)
    return True


def record_close_up(violation: Violation, files: Files, seen: dict[str, Any]) -> None:
    with writing() as ledger:
        body = {"evidence": files, **seen}
        ledger.append(NewEvent(events.ZOOMED, violation.id, body, None, violation.site_id, violation.refs))


def record_visit(source: Source, sightings: Sequence[Sighting], until: datetime) -> None:
    """Given again with each new step, since a step is read in the light of its visit."""
    assert source.camera
    with writing():
        for session in record_sightings(source.camera, source.sha256, sightings, until, again=False):
            settle_violations(session.reread())


def record_audit(source: Source, outcome: Outcome, joined: Sequence[dict[str, Any]] = ()) -> None:
    with writing() as ledger:
        recording = Recording(source, outcome, ledger.moment, _audit_id(source, outcome.brief))
        missing = list(Violation.objects.filter(audit=recording.audit).values_list("evidence_missing", flat=True))
        ledger.append(recording.summary(len(missing), list(joined), not any(missing)))


def close_abandoned_take(post: Post) -> None:
    """Its worker is gone. What it could not judge is not known, so its audits do not say OK."""
    for one in post.going_on:
        violation = Violation.objects.get(id=one["violation"])
        if violation.end_s is None:
            end_violation(violation, datetime.fromisoformat(one["seen_at"]))
    if post.take:
        for violation in Violation.objects.filter(source_sha256=sha256(post.take.bytes).hexdigest(), end_s=None):
            end_violation(violation, max(post.seen_at, violation.occurred_at))
        _audit_from_outages(post, max(post.seen_at, post.audited_until), post.take)
        post.take = None


def account_for_gap(post: Post, until: datetime) -> None:
    """Time that no take covers is blind. Each day has its own audits, since reports count by the day."""
    while until - post.audited_until > SHORTEST_GAP:
        _audit_from_outages(post, min(until, next_midnight(post.audited_until, post.camera.site.zone)), None)


def _audit_from_outages(post: Post, end: datetime, take: UUID | None) -> None:
    camera, start = post.camera, post.audited_until
    outages = Outage.objects.filter(camera=camera, occurred_at__lt=end).exclude(ended_at__lte=start)
    periods = [(max(start, one.occurred_at), min(end, one.ended_at or end), one.reason) for one in outages]
    periods += [] if take else [(*rest, "unwatched") for rest in without([(start, end)], [one[:2] for one in periods])]

    def seconds(moment: datetime) -> float:
        return round((moment - start).total_seconds(), 2)

    blind = [{"start_s": seconds(a), "end_s": seconds(b), "reason": why} for a, b, why in sorted(periods)]
    source = source_of(camera, take or uuid4(), start)
    for brief in briefs_for(camera, start, seconds(end), [CHECKS[name] for name in camera.checks], lambda _: Sight("")):
        record_audit(source, Outcome(brief, [], seconds(end), blind, Verdict.CANNOT_SEE))
    post.audited_until = end
