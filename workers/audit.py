"""Audits one file. Uploads and the command line both come here."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from uuid import UUID

from compliance.evidence.store import file_sha256
from compliance.sites.clock import believable
from compliance.sites.models import Camera, Site
from compliance.violations.auditing import Finding, Outcome, Source, record_audits, same_audit, store_evidence
from compliance.violations.models import Audit
from compliance.violations.rules import Rule
from detection import illustration
from detection.episodes import Episode
from detection.errors import BadInput
from detection.footage import Coverage, Footage, open_footage
from detection.pictures import Picture
from detection.runtime.model import SHIPPED, load_model, model_hash


@dataclass(frozen=True)
class Request:
    site: Site
    rules: Sequence[Rule]
    camera: Camera | None = None
    started_at: datetime | None = None
    every_frame: bool = False
    model: Path = SHIPPED
    actor: UUID | None = None
    stored_as: str | None = None  # the hash of a file that the evidence store holds and has just checked


def audit_file(path: Path, name: str, request: Request, progress: Callable[[float], None]) -> list[Audit]:
    """One audit for each rule. Those already made are returned without looking again."""
    size = path.stat().st_size
    with open_footage(path) as footage, path.open("rb") as file:
        source = Source(
            site=request.site,
            camera=request.camera,
            name=name,
            sha256=request.stored_as or file_sha256(file),
            started_at=request.started_at or believable(footage.started_at, request.site.zone),
            is_picture=isinstance(footage.source, Picture),
            model_sha256=model_hash(request.model),
            every_frame=request.every_frame,
            actor=request.actor,
            stored=request.stored_as is not None,
        )
        audits = {rule.check: same_audit(source, rule) for rule in request.rules}
        due = [rule for rule in request.rules if not ((audit := audits[rule.check]) and audit.evidence_complete)]
        outcomes = _scan(footage, path, replace(request, rules=due), progress) if due else []
    if path.stat().st_size != size:
        raise BadInput("it is still being written; audit it once it is complete")
    audits |= {audit.check_name: audit for audit in record_audits(source=source, outcomes=outcomes)}
    return [audit for audit in audits.values() if audit]


def _scan(footage: Footage, path: Path, request: Request, progress: Callable[[float], None]) -> list[Outcome]:
    rules = {rule.check: rule for rule in request.rules}
    holds = {check: rule.hold_s for check, rule in rules.items()}
    original = (path.read_bytes(), footage.source.media_type) if isinstance(footage.source, Picture) else None
    findings: dict[str, list[Finding]] = defaultdict(list)
    outcomes = []
    for check, result in footage.scan(load_model(request.model), holds, request.every_frame, progress):
        if isinstance(result, Coverage):
            blind = [{"start_s": round(p.start, 2), "end_s": round(p.end, 2), "reason": p.reason} for p in result.blind]
            outcomes.append(Outcome(rules[check], findings[check], round(result.duration, 2), blind, result.verdict))
        else:
            findings[check].append(_finding(result, original))
    return outcomes


def _finding(episode: Episode, original: tuple[bytes, str] | None) -> Finding:
    """Stores the evidence at once, so that long footage does not pile up frames."""
    files = {
        "annotated": (illustration.annotated(episode), "image/jpeg"),
        "close-up": (illustration.close_up(episode), "image/jpeg"),
        "original": original or (illustration.jpeg(episode.frame, 95), "image/jpeg"),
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
    )
