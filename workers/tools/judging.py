"""Reads a pre-check's photos. Someone is waiting, so nothing else shares its queue."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import numpy as np

from compliance.evidence.photos import Files
from compliance.evidence.store import evidence_store
from compliance.ledger.writer import writing
from compliance.tools.checking import record_readings
from compliance.tools.models import Judging, Precheck, SeenPhoto, ToolKind
from compliance.tools.selectors import earlier_fingerprints
from detection.errors import BadInput
from detection.illustration import jpeg
from detection.pictures import read_picture
from detection.rendering.tool_photos import photographed
from detection.rendering.tools import drawn_tool
from detection.runtime.model import SHIPPED_TOOLS, Model, load_model, model_hash
from detection.tools import quality
from detection.tools.comparison import References
from detection.tools.damage import find_damage
from detection.tools.examination import Examination
from detection.tools.marking import marked
from workers.teaching.eyes import unpacked

EDGE = 1000  # a quarter of a 12-megapixel photo
KEPT_LOADED, MOST_MARKS = 8, 20
_storing = ThreadPoolExecutor(1)
UNREADABLE = {"fault": "unreadable", "damage": [], "judged": False, "fingerprint": "", "score": None}


@lru_cache(KEPT_LOADED)
def _references(sha256: str) -> References:
    return References.unpacked(evidence_store().read(sha256))


def _eyes(kind: ToolKind) -> tuple[Model | None, References | None]:
    folder = unpacked(kind.detector["model_sha256"], kind.detector["sha256"]) if kind.detector else SHIPPED_TOOLS
    model = load_model(folder) if kind.detects else None
    return model, _references(kind.references["sha256"]) if kind.references else None


def _keep(pixels: np.ndarray) -> str:
    return evidence_store().put(jpeg(pixels))


def warm_up() -> None:
    photo = photographed(drawn_tool("rope"), np.random.default_rng(0), EDGE, EDGE * 3 // 4)
    for kind in ToolKind.objects.filter(retired=False).exclude(wire_rope=False, references=None)[:KEPT_LOADED]:
        seen = Examination(photo, *_eyes(kind))
        _ = seen.damage, seen.model and find_damage(seen.model, photo)


def judge(job: Judging) -> None:
    check, store = Precheck.objects.select_related("kind").get(id=job.id), evidence_store()
    (model, references), known = _eyes(check.kind), earlier_fingerprints(check)
    used = set(
        SeenPhoto.objects.filter(sha256__in=check.originals.values())
        .exclude(precheck=check.id)
        .values_list("sha256", flat=True)
    )
    readings: dict[str, Any] = {}
    evidence: Files = []
    for view, sha256 in sorted(check.originals.items()):
        try:
            with store.as_file(sha256) as path:
                seen = Examination(read_picture(path, longest_edge=EDGE).pixels, model, references)
        except BadInput:
            readings[view] = UNREADABLE
            continue
        copies = {"photo": _storing.submit(_keep, seen.pixels)}  # while the model looks
        fingerprint = quality.fingerprint(seen.grey)
        reused = sha256 in used or quality.is_among(fingerprint, known)
        known.append(fingerprint)
        readings[view] = _reading(seen) | {
            "fault": seen.obstacle or ("reused" if reused else ""),
            "fingerprint": fingerprint,
        }
        copies |= {"marked": _storing.submit(_keep, marked(seen))} if seen.damage else {}
        evidence += [
            {"role": f"{role}-{view}", "sha256": kept.result(), "media_type": "image/jpeg"}
            for role, kept in copies.items()
        ]
    used_models = {
        "model_sha256": model_hash(model.folder) if model else None,
        "references_sha256": (check.kind.references or {}).get("sha256"),
    }
    with writing():
        if job.finish():
            record_readings(check, readings, evidence, **used_models)


def _reading(seen: Examination) -> dict[str, Any]:
    size = np.tile(seen.pixels.shape[1::-1], 2)
    damage = [
        {"label": one.label, "score": round(one.score, 3), "box": (one.box / size).round(4).tolist()}
        for one in seen.damage[:MOST_MARKS]
    ]
    compared = None if seen.obstacle else seen.comparison
    return {"damage": damage, "judged": seen.judged, "score": round(compared.score, 4) if compared else None}
