"""Audits one file. Uploads and the command line both come here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID

from compliance.evidence.store import file_sha256
from compliance.places.checks import Check
from compliance.sites.clock import believable
from compliance.sites.models import Camera, Site
from compliance.violations.auditing import Source, audited_by_rules, record_audits, same_audit
from compliance.violations.models import Audit
from compliance.violations.requirements import briefs_for
from detection.errors import BadInput
from detection.footage import open_footage
from detection.pictures import Picture
from workers.scan import Scan
from workers.teaching.eyes import Eye, eye_for


@dataclass(frozen=True)
class Request:
    site: Site
    checks: Sequence[Check]
    camera: Camera | None = None
    started_at: datetime | None = None
    every_frame: bool = False
    model: Path | None = None  # instead of the camera's own, for the checks that it serves
    actor: UUID | None = None
    stored_as: str | None = None  # the hash of a file that the evidence store holds and has just checked
    marks: Mapping[str, Any] = field(default_factory=dict)  # instead of the camera's own
    built_in: Mapping[str, Any] = field(default_factory=dict)  # the grace and boom limits of the built-in rule


def audit_file(path: Path, name: str, request: Request, progress: Callable[[float], None]) -> list[Audit]:
    """One audit for each check that is asked for or required. Those already made are returned without looking again."""
    size = path.stat().st_size

    @cache
    def eye(check: Check) -> Eye:
        return eye_for(request.camera, check.name, request.model, request.marks)

    with open_footage(path) as footage, path.open("rb") as file:
        source = Source(
            site=request.site,
            camera=request.camera,
            name=name,
            sha256=request.stored_as or file_sha256(file),
            started_at=request.started_at or believable(footage.started_at, request.site.zone),
            is_picture=isinstance(footage.source, Picture),
            every_frame=request.every_frame,
            actor=request.actor,
            stored=request.stored_as is not None,
        )
        briefs = briefs_for(
            request.camera,
            source.started_at,
            footage.declared_duration,
            request.checks,
            lambda check: eye(check).sight,
            audited_by_rules(source),
            request.built_in,
        )
        audits = {brief.check.name: same_audit(source, brief) for brief in briefs}
        due = [brief for brief in briefs if not ((audit := audits[brief.check.name]) and audit.evidence_complete)]
        scan = Scan(footage, path, source, [(brief, eye(brief.check)) for brief in due])
        outcomes = scan.outcomes(progress) if due else []
    if path.stat().st_size != size:
        raise BadInput("it is still being written; audit it once it is complete")
    audits |= {audit.check_name: audit for audit in record_audits(source=source, outcomes=outcomes)}
    return [audit for audit in audits.values() if audit]
