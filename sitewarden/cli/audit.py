from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from detection.errors import BadInput
from sitewarden.cli.detect import ModelOption
from sitewarden.cli.machine_options import Earth, Limit, Vertical, bounds_of, marks_of
from sitewarden.cli.output import BAD_INPUT, AsJson, complain, emit, note, progress, say
from sitewarden.home import open_home

if TYPE_CHECKING:
    from compliance.violations.models import Audit, Violation


def audit(
    paths: Annotated[list[Path], typer.Argument(help="Videos, pictures, or folders of them.", readable=False)],
    checks: Annotated[
        list[str], typer.Option(help="Which checks, with commas between. In a camera's zones, its rules decide.")
    ] = ["helmet,vest"],  # noqa: B006
    as_json: AsJson = False,
    site: Annotated[str | None, typer.Option(help="A site's name; a new one is created.")] = None,
    camera: Annotated[str | None, typer.Option(help="A camera's name; a new one is added.")] = None,
    start: Annotated[
        str | None, typer.Option(help="When the footage starts, on the site's clock or with an offset.")
    ] = None,
    every_frame: Annotated[
        bool, typer.Option("--every-frame", help="Judge every frame in full, which is slow.")
    ] = False,
    model: ModelOption = None,
    grace: Annotated[
        int | None, typer.Option(min=0, max=3600, help="Seconds to ground a tanker, and to leave after; 60 by default.")
    ] = None,
    earth: Earth = None,
    vertical: Vertical = None,
    limit: Limit = None,
) -> None:
    """Find violations in footage or pictures, and record them in the ledger."""
    open_home()
    from compliance.ledger.writer import writing
    from compliance.places.checks import checks_named
    from compliance.sites.clock import parse_time
    from compliance.sites.services import camera_called, site_called
    from detection.runtime.model import describe, folder_for, model_hash
    from detection.runtime.openvino_engine import one_core_each
    from detection.sources import VIDEO_SUFFIXES, files_in
    from workers.audit import Request, audit_file

    asked, failed = checks_named(checks), False
    marks = {name: points for name, points in marks_of(earth, vertical).items() if points}
    built_in = {"limits": {"bounds": bounds_of(limit)} if limit else None} | (
        {} if grace is None else {"grace_s": grace}
    )
    if model:  # a bad folder is refused before anything is recorded
        served = [check.name for check in asked if check.name in describe(model)["checks"]]
        model_hash(folder_for((served or [asked[0].name])[0], model))
    with writing():  # and so is a bad time, which takes a new site back with it
        place = site_called(site)
        started_at = parse_time(start, place.zone) if start else None
        request = Request(
            place,
            asked,
            camera_called(site=place, name=camera),
            started_at,
            every_frame,
            model,
            marks=marks,
            built_in=built_in,
        )
    note(f"Recording for the site {place} ({place.time_zone})")
    files = list(files_in(paths))
    if not every_frame and any(path.suffix.lower() in VIDEO_SUFFIXES for path, _ in files):
        one_core_each(1)
    for path, fault in files:
        try:
            if fault:
                raise fault
            with progress() as report:
                audits = audit_file(path, path.name, request, partial(report, path.name))
        except (BadInput, OSError) as error:
            complain(f"{path}: {error}")
            failed = True
        else:
            _report(path, audits, as_json)
    raise typer.Exit(BAD_INPUT if failed else 0)


def _report(path: Path, audits: list["Audit"], as_json: bool) -> None:
    from compliance.violations.models import Violation

    found = list(Violation.objects.filter(audit__in=audits))
    for joined in (joined for one in audits for joined in one.joined):  # at the times that this footage shows them
        found.append(known := Violation.objects.get(id=joined["violation"]))
        known.start_s, known.end_s = joined["start_s"], joined["end_s"]
    for violation in sorted(found, key=lambda one: (one.start_s, one.position)):
        (emit(_record(path, violation)) if as_json else say(_line(path, violation)))
    for one in audits:
        (note if as_json else say)(f"{path}: {_summary(one)}")


def _record(path: Path, violation: "Violation") -> dict[str, object]:
    plain = "kind", "start_s", "end_s", "best_s", "score", "box", "status", "time_known", "evidence_missing"
    return {
        "id": str(violation.id),
        "source": str(path),
        **{name: getattr(violation, name) for name in (*plain, "severity", "trial", "permits", "advisory", "measured")},
        "place": violation.place and violation.place.name,
        "occurred_at": violation.occurred_at.isoformat(),
        "evidence": [item["sha256"] for item in violation.evidence],
    }


def _line(path: Path, violation: "Violation") -> str:
    when = "" if violation.is_picture else f" from {violation.start_s:.1f} s to {violation.end_s:.1f} s"
    return f"{path}: {violation.kind}{when}, score {violation.score or 1:.2f}, id {violation.id}"


def _summary(audit: "Audit") -> str:
    from compliance.violations.selectors import replaces_another

    count = audit.violation_count
    parts = [f"{audit.check_name} check: {count} violation{'' if count == 1 else 's'}"]
    if audit.joined:
        parts.append(f"{len(audit.joined)} already on record")
    if audit.warnings:
        parts.append(f"near a limit {len(audit.warnings)} times")
    if audit.required == []:
        parts.append("nothing was required in this camera's zones at that time")
    if not audit.is_picture:
        parts.append(f"watched {audit.watched_s:.1f} s of {audit.duration_s:.1f} s")
    for period in audit.blind_periods:
        when = "" if audit.is_picture else f" from {period['start_s']:.1f} s to {period['end_s']:.1f} s"
        parts.append(f"blind{when} (cannot_see: {period['label']})")
    if replaces_another(audit):
        parts.append("replaces an earlier audit of this footage, and keeps its reviews")
    if not audit.time_known:
        parts.append("start time unknown")
    if not audit.evidence_complete:
        parts.append("PICTURES MISSING: audit again once the evidence store works")
    return "; ".join(parts)
