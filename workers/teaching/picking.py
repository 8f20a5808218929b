"""Finds frames to label: in a camera's footage, and among its reviewed violations."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid5

import numpy as np
from django.utils.translation import gettext_noop

from compliance.evidence.store import evidence_store
from compliance.teaching import selectors
from compliance.teaching.models import Frame, Purpose, Standing, Teaching
from compliance.uploads.models import Upload
from compliance.violations.models import Audit, Reason, Status, Violation
from detection.boxes import inside
from detection.checks import get_check
from detection.errors import BadInput
from detection.findings import Verdict
from detection.footage import open_footage
from detection.frames import Blind
from detection.illustration import jpeg
from detection.picking import Look, most_telling
from detection.pictures import Picture, read_picture
from detection.scene import Scene
from workers.teaching.eyes import Eye, decoded
from workers.teaching.frames import QUALITY, answer_for, described, kept

MOST_UPLOADS, MOST_FOOTAGE_S, MOST_REVIEWS = 200, 3600, 200
CANDIDATES_EACH, FEWEST_CANDIDATES = 4, 120
APART = timedelta(seconds=0.9)
GROUNDED = {Verdict.OK: True, Verdict.EMPTY: None}
Picked = dict[str, Any]


@dataclass(frozen=True)
class Candidate:
    upload: Upload
    time_s: float
    taken_at: datetime
    picture: bytes
    look: Look


def _latest_footage(teaching: Teaching, chosen: str | None, purpose: str) -> dict[Upload, Audit]:
    """Each file once, with an audit that knows its time and length."""
    uploads = selectors.footage_of(teaching)
    if purpose == Purpose.TEST and not chosen:
        uploads = uploads.exclude(
            sha256__in=selectors.frames_of(teaching).filter(purpose=Purpose.TEACH).values("source_sha256")
        )
    found: dict[Upload, Audit] = {}
    for upload in (uploads.filter(id=chosen) if chosen else uploads)[:MOST_UPLOADS]:
        audit = Audit.objects.filter(id__in=upload.audits).first()
        known = any(other.sha256 == upload.sha256 for other in found)
        if audit and not known and sum(one.duration_s for one in found.values()) < MOST_FOOTAGE_S:
            found[upload] = audit
    return found


def _sampled(upload: Upload, per_second: float) -> Iterator[tuple[float, np.ndarray]]:
    with evidence_store().as_file(upload.sha256) as path, open_footage(path) as footage:
        if isinstance(footage.source, Picture):
            yield 0, footage.source.pixels
        else:
            yield from (
                (one.time, one.pixels) for one in footage.source.frames(per_second) if not isinstance(one, Blind)
            )


def from_footage(
    teaching: Teaching, eye: Eye, report: Callable[[float], None], *, purpose: str, count: int, upload: str | None
) -> list[Picked]:
    """One for commissioning is no twin of one for teaching, and has no proposal, which would sway the answer."""
    footage, model, check = _latest_footage(teaching, upload, purpose), eye.load(), teaching.check_name
    taken = list(selectors.frames_of(teaching))
    others = [frame for frame in taken if frame.purpose != purpose]
    total, done, candidates = sum(max(1, audit.duration_s) for audit in footage.values()), 0.0, []
    per_second = min(1, (max(FEWEST_CANDIDATES, CANDIDATES_EACH * count) + len(taken)) / max(1, total))
    for file, audit in footage.items():
        for time_s, pixels in _sampled(file, per_second):
            report((done + time_s) / total)
            taken_at, scene = audit.occurred_at + timedelta(seconds=time_s), Scene(model, pixels, marks=eye.marks)
            stale = teaching.moved_at and taken_at < teaching.moved_at
            twin = selectors.is_near(file.sha256, time_s, taken, APART) or selectors.is_near(
                file.sha256, time_s, others
            )
            if not (stale or twin or scene.obstacle):
                candidates.append(
                    Candidate(file, round(time_s, 2), taken_at, jpeg(pixels, QUALITY), Look.at(scene, check))
                )
        done += max(1, audit.duration_s)
    if not candidates:
        raise BadInput(gettext_noop("the footage has no new frames that can be seen; upload more"))
    chosen = most_telling([one.look for one in candidates], count, by_doubt=purpose == Purpose.TEACH)
    return [_picked(teaching, candidates[index], purpose) for index in chosen]


def _picked(teaching: Teaching, one: Candidate, purpose: str) -> Picked:
    pixels, look, proposes = decoded(one.picture), one.look, purpose == Purpose.TEACH
    answers = proposes and teaching.check_name == "grounding" and look.verdict is not Verdict.CANNOT_SEE
    return kept(pixels, one.picture) | {
        "id": uuid5(teaching.id, f"{one.upload.sha256}/{one.time_s}"),
        "purpose": purpose,
        "standing": Standing.WAITING,
        "source": one.upload.name,
        "source_sha256": one.upload.sha256,
        "time_s": one.time_s,
        "taken_at": one.taken_at,
        "shapes": described(look.shapes, pixels) if proposes else [],
        "answer": answer_for(look.shapes, GROUNDED.get(look.verdict, False)) if answers else "",
    }


def from_reviews(teaching: Teaching, eye: Eye) -> list[Picked]:
    """Where a review says what was there, the frame is ready to learn from; otherwise it waits for a person."""
    reviewed = Violation.objects.filter(camera=teaching.camera_id, check_name=teaching.check_name, superseded=False)
    taken = {frame.violation_id: frame for frame in Frame.objects.filter(teaching=teaching).exclude(violation=None)}
    tests = list(selectors.frames_of(teaching).filter(purpose=Purpose.TEST))
    picked = []
    for violation in reviewed.exclude(status=Status.UNCONFIRMED).order_by("-position")[:MOST_REVIEWS]:
        review, frame = f"{violation.status} {violation.reason}".strip(), taken.get(violation.id)
        telling = frame or violation.reason not in (Reason.NOT_REQUIRED, Reason.DUPLICATE)
        settled = frame and (frame.review == review or frame.standing in (Standing.LABELLED, Standing.SKIPPED))
        stale = teaching.moved_at and violation.occurred_at < teaching.moved_at
        original = next((file["sha256"] for file in violation.evidence if file["role"] == "original"), None)
        if (
            original
            and telling
            and not (settled or stale or selectors.is_near(violation.source_sha256, violation.best_s or 0, tests))
        ):
            with evidence_store().as_file(original) as path:
                scene = Scene(eye.load(), read_picture(path).pixels, marks=eye.marks)
            picked.append(_reviewed(teaching, violation, scene) | {"review": review})
    return picked


def _reviewed(teaching: Teaching, violation: Violation, scene: Scene) -> Picked:
    check = get_check(teaching.check_name)
    shapes = check.shapes(scene)
    accused = [one for one in shapes if inside(one.box[None], np.array([violation.box]))[0, 0] > 0.7]
    confirmed = violation.status == Status.CONFIRMED
    if teaching.needs_a_pass:
        judged = check.judge(scene).subjects
        ready = confirmed and bool(judged) and all(one.headings or one.verdict is Verdict.VIOLATION for one in judged)
    else:
        worn, missing = check.labels[1:]
        parts = [one for one in accused if one.label in (worn, missing)]
        ready = (
            len(parts) == 1 and (confirmed or violation.reason == Reason.WORN)
        ) or violation.reason == Reason.NOT_A_PERSON
        if ready and violation.reason == Reason.NOT_A_PERSON:
            shapes = [one for one in shapes if one not in accused]
        elif ready:
            shapes = [replace(one, label=missing if confirmed else worn) if one in parts else one for one in shapes]
    return kept(scene.pixels) | {
        "id": uuid5(teaching.id, str(violation.id)),
        "purpose": Purpose.TEACH,
        "standing": Standing.REVIEWED if ready else Standing.WAITING,
        "source": violation.source,
        "source_sha256": violation.source_sha256,
        "time_s": violation.best_s,
        "taken_at": violation.occurred_at + timedelta(seconds=(violation.best_s or 0) - violation.start_s),
        "violation": violation,
        "shapes": described(shapes, scene.pixels),
        "answer": answer_for(shapes, False) if ready and teaching.check_name == "grounding" else "",
    }
