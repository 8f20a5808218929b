"""Audits one file. Uploads and the command line both come here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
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
from detection.runtime.model import SHIPPED, load_model, model_hash
from workers.scan import Scan


@dataclass(frozen=True)
class Request:
    site: Site
    checks: Sequence[Check]
    camera: Camera | None = None
    started_at: datetime | None = None
    every_frame: bool = False
    model: Path = SHIPPED
    actor: UUID | None = None
    stored_as: str | None = None  # the hash of a file that the evidence store holds and has just checked


def audit_file(path: Path, name: str, request: Request, progress: Callable[[float], None]) -> list[Audit]:
    """One audit for each check that is asked for or required. Those already made are returned without looking again."""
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
        briefs = briefs_for(
            request.camera, source.started_at, footage.declared_duration, request.checks, audited_by_rules(source)
        )
        audits = {brief.check.name: same_audit(source, brief) for brief in briefs}
        due = [brief for brief in briefs if not ((audit := audits[brief.check.name]) and audit.evidence_complete)]
        outcomes = Scan(footage, path, source, load_model(request.model)).outcomes(due, progress) if due else []
    if path.stat().st_size != size:
        raise BadInput("it is still being written; audit it once it is complete")
    audits |= {audit.check_name: audit for audit in record_audits(source=source, outcomes=outcomes)}
    return [audit for audit in audits.values() if audit]
