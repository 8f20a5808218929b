"""Teaching's jobs. Each does its slow part first, then records the result and finishes in one transaction."""

import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_noop

from compliance.errors import Refused
from compliance.evidence.store import evidence_store
from compliance.ledger.writer import writing
from compliance.teaching import selectors, services
from compliance.teaching.models import Chore, Frame, Kind, Purpose, Standing, Teaching
from detection.bearings import Landmarks, has_moved
from detection.checks import get_check
from detection.errors import BadInput
from detection.marks import Marks
from detection.obliqueness import Sweeps
from detection.runtime.model import Model, files_of, load_model, model_hash
from detection.scene import Scene
from detection.shapes import ARMS, heading
from workers.teaching import picking
from workers.teaching.eyes import Eye, eye_for, marks_from, packed, stored_picture
from workers.teaching.frames import described, marked

MOST_SHOWN, MOST_VIEWS = 12, 8
AROUND_TRAINING_S = 40
Record = Callable[[], object]


class Taken(Exception):
    """The job was cancelled, or another worker has it."""


class Run:
    def __init__(self, chore: Chore) -> None:
        self.chore, self.teaching = chore, chore.teaching
        self.eye: Eye = eye_for(self.teaching.camera, self.teaching.check_name)
        self.folder = Path(settings.HOME, "teaching", str(chore.id))  # kept, so that a worker that died carries on
        self._asked_at = 0.0

    def report(self, share: float) -> None:
        self.chore.progress = min(0.99, share)
        if time.monotonic() - self._asked_at > 1:
            self._asked_at = time.monotonic()
            if not self.chore.renew():
                raise Taken


def do_chore(chore: Chore) -> None:
    run = Run(chore)
    try:
        record = STEPS[Kind(chore.kind)](run, **chore.options)
        with writing():
            if chore.finish():
                record()
    except Taken:
        pass
    finally:
        _tidy(run.folder.parent)


def _tidy(folders: Path) -> None:
    """A job that is still undone keeps its folder, whoever has it now."""
    present = list(folders.glob("*"))
    undone = {str(id) for id in Chore.undone().values_list("id", flat=True)}
    for folder in (folder for folder in present if folder.name not in undone):
        shutil.rmtree(folder, ignore_errors=True)


def _pick(run: Run, **options: Any) -> Record:
    frames = picking.from_reviews(run.teaching, run.eye) if options["purpose"] == Purpose.TEACH else []
    frames += picking.from_footage(run.teaching, run.eye, run.report, **options)
    return partial(services.add_frames, run.teaching, frames, run.chore.actor)


def _import_labels(run: Run, **options: str) -> Record:
    from workers.teaching.importing import from_archive

    return partial(
        services.add_frames, run.teaching, from_archive(run.teaching, run.eye, run.report, **options), run.chore.actor
    )


def _train(run: Run, minutes: float) -> Record:
    from detection.training import teach, tune

    teaching, check, began = run.teaching, run.teaching.check_name, time.monotonic()

    def report(doing: str, share: float) -> None:
        run.report((time.monotonic() - began) / (minutes * 60 + AROUND_TRAINING_S))

    services.add_frames(teaching, picking.from_reviews(teaching, run.eye), None)
    frames = list(selectors.lessons(teaching))
    by_people = [
        frame for frame in frames if frame.standing == Standing.LABELLED
    ]  # a model is not judged by its own labels
    held_out = by_people[teach.split_by_time(len(by_people)) :]
    training = [
        one
        for one in frames
        if one not in held_out and not (one.violation_id and selectors.is_near(one.source_sha256, one.time_s, held_out))
    ]
    run.folder.mkdir(parents=True, exist_ok=True)
    if teaching.needs_a_pass:
        teach.teach(check, map(marked, training), out=run.folder, minutes=minutes, report=report)
    else:
        paths = [run.folder / f"{frame.id}.jpg" for frame in training]
        for path, frame in zip(paths, training, strict=True):
            path.write_bytes(evidence_store().read(frame.picture_sha256))
        samples = [tune.sample_of(path, marked(frame), check) for path, frame in zip(paths, training, strict=True)]
        tune.tune(check, samples, out=run.folder, minutes=minutes, report=report)
    return _new_model(run, training, held_out)


def _import_model(run: Run, sha256: str, name: str) -> Record:
    from detection.training.adoption import adopt

    run.folder.mkdir(parents=True, exist_ok=True)
    (weights := run.folder / "weights.pt").write_bytes(evidence_store().read(sha256))
    adopt(weights, run.teaching.check_name, run.folder)
    learnt = selectors.trained_on(run.teaching)
    unseen = [
        frame for frame in selectors.lessons(run.teaching).filter(standing=Standing.LABELLED) if frame not in learnt
    ]
    return _new_model(run, [], unseen, name)


def _new_model(run: Run, training: Sequence[Frame], held_out: Sequence[Frame], source: str = "") -> Record:
    made = Path(tempfile.mkdtemp(dir=run.folder))  # models are cached by their folder, and a job may run twice
    for path in files_of(run.folder):
        shutil.copy(path, made)
    old, new = (_judged(run.teaching, model, held_out) for model in (run.eye.load(), load_model(made)))
    worst_first = sorted(
        range(len(held_out)), key=lambda index: (new["readings"][index]["right"], old["readings"][index]["right"])
    )
    for result in (old, new):
        result["readings"] = [result["readings"][index] for index in worst_first[:MOST_SHOWN]]
    comparison = {"old": old | {"model_sha256": run.eye.sight.model_sha256}, "new": new}
    body = {"model_sha256": model_hash(made), "trained_on": training, "comparison": comparison}
    files = [{"role": "model", "sha256": evidence_store().put(packed(made)), "media_type": "application/zip"}]
    return partial(services.add_model, run.teaching, body, files, run.chore.actor, source)


def _judged(teaching: Teaching, model: Model, frames: Sequence[Frame], marks: Marks | None = None) -> dict[str, Any]:
    from detection.training.scoring import new_score

    total, check, readings = new_score(teaching.check_name), get_check(teaching.check_name), []
    for frame in frames:
        truth = marked(frame)
        scene = Scene(model, truth.pixels, still=False, marks=marks or Marks(**marks_from(frame.marks)))
        reading = {
            "frame": str(frame.id),
            "right": bool(total.add(scene, truth)),
            "verdict": str(check.judge(scene).verdict),
        }
        readings.append(reading | {"shapes": described(check.shapes(scene), truth.pixels)})
    return {"figures": total.figures, "readings": readings}


def _commission(run: Run) -> Record:
    if cause := services.refusal(run.teaching, Kind.COMMISSION):
        raise Refused(cause)
    offered = selectors.trial_frames(run.teaching)
    frames = [frame for frame in offered if frame.standing == Standing.LABELLED]
    views = _views(frames, run.report)
    result = _judged(run.teaching, run.eye.load(), frames, run.eye.marks)
    result["figures"] |= {"skew": _skew(frames, run.eye.marks)} if run.teaching.check_name == "boom" else {}
    body = {
        "model_sha256": run.eye.sight.model_sha256,
        "figures": result["figures"],
        "frames": frames,
        "left_out": len(offered) - len(frames),
        "wrong": [reading for reading in result["readings"] if not reading["right"]][:MOST_SHOWN],
        "views": views,
        "latest": frames[-1].taken_at,
    }
    return partial(services.record_trial, run.teaching, body, run.chore.actor)


def _skew(frames: Sequence[Frame], marks: Marks) -> float | None:
    """From the arms as people drew them. A truck is taken to stand still within one recording."""
    sweeps = Sweeps()
    for frame in frames:
        truth = marked(frame)
        for arm in truth.shapes if len(truth.shapes) == len(ARMS) else ():
            sweeps.add((frame.source_sha256, arm.label), heading(arm, marks.roll_in(truth.pixels)), arm.length)
    return sweeps.skew()


def _views(frames: Sequence[Frame], report: Callable[[float], None]) -> list[str]:
    """Frames to know the view by: the latest, and each that those before it do not recognise, such as one by night."""
    views: dict[str, Landmarks] = {}
    for index, frame in enumerate(reversed(frames)):
        report(index / len(frames) / 2)
        moved = has_moved(view := Landmarks.of(stored_picture(frame.picture_sha256)), list(views.values()))
        if moved:
            raise BadInput(
                gettext_noop(
                    "the frames show more than one view; record that the camera was moved, and use newer footage"
                )
            )
        if len(views) < MOST_VIEWS and (moved is None or index == len(frames) // 2):
            views[frame.picture_sha256] = view
    return list(views)


STEPS: dict[Kind, Callable[..., Record]] = {
    Kind.PICK: _pick,
    Kind.TRAIN: _train,
    Kind.COMMISSION: _commission,
    Kind.IMPORT_LABELS: _import_labels,
    Kind.IMPORT_MODEL: _import_model,
}
