"""The public sets behind the shipped model, widened with model-made labels. Only `train` splits are read."""

import json
from pathlib import Path

import numpy as np

from detection.anatomy import head_fit
from detection.boxes import inside, iou, merge_overlapping, pair_greedily
from detection.labels import LABELS, PARTS
from detection.runtime.detector import Candidates, Network, find_candidates
from detection.training.loop import Report
from detection.training.samples import Sample
from detection.training.yolo_data import read_split

SHARES = {
    "helmets": 38,
    "vests": 25,
    "gloves-boots": 17,
    "cigarettes": 9,
    "masks": 4,
    "masks-colour": 1.5,
    "machines": 4.5,
    "rope-damage": 1,
}
PORTRAITS = ("cigarettes", "masks", "masks-colour")  # nobody in them wears a helmet or a vest
WITH_SHELLS = ("vests", "gloves-boots")  # they box the hat alone, not the head that wears it
WITHOUT_PEOPLE_LABELS = ("helmets", "machines", *PORTRAITS)

Corpus = dict[str, list[Sample]]


def published_corpus(data: Path, people_cache: Path, report: Report) -> Corpus:
    """The publishers' labels, and people as DETR finds them."""
    corpus = {name: read_split(data / name / "data.yaml") for name in SHARES if name != "machines"}
    corpus["machines"] = [Sample(path) for path in sorted((data / "machines").iterdir())]
    people = _teacher_people([s for name in WITHOUT_PEOPLE_LABELS for s in corpus[name]], data, people_cache, report)
    for name in WITHOUT_PEOPLE_LABELS:
        corpus[name] = [_with_people(sample, people[sample.path]) for sample in corpus[name]]
    for name in PORTRAITS:
        corpus[name] = [
            sample.with_labels({"helmet", "vest"} if len(people[sample.path]) or _faces(sample) else LABELS)
            for sample in corpus[name]
        ]
    corpus["machines"] = [s.with_labels(LABELS) for s in corpus["machines"] if not len(people[s.path])]
    corpus["rope-damage"] = [sample.with_labels(LABELS) for sample in corpus["rope-damage"]]
    return corpus


def _faces(sample: Sample) -> bool:
    return bool(sample.boxes.keys() & {"mask", "no_mask", "cigarette"})


def _teacher_people(samples: list[Sample], data: Path, cache: Path, report: Report) -> dict[Path, np.ndarray]:
    if not cache.exists():
        from detection.training.teachers import PeopleTeacher

        teacher, found = PeopleTeacher(), {}
        for index, sample in enumerate(samples):
            found[sample.path.relative_to(data).as_posix()] = teacher.people(sample.picture).tolist()
            report("labelling people", (index + 1) / len(samples))
        cache.write_text(json.dumps(found))
    return {data / name: np.array(rows).reshape(-1, 5) for name, rows in json.loads(cache.read_text()).items()}


def _with_people(sample: Sample, found: np.ndarray) -> Sample:
    kept, boxes = merge_overlapping(found[:, :4], found[:, 4], 0.6)
    scores = found[kept, 4]
    heads = sample.pixel_boxes("head", "helmet", "mask", "no_mask")
    owners = pair_greedily(head_fit(boxes, heads) * scores[:, None] * (scores[:, None] > 0.6), 0.1)
    sure = (scores > 0.95) | np.isin(np.arange(len(boxes)), list(owners))
    complete = len(owners) == len(heads) and not (scores[~sure] > 0.75).any()
    return sample.with_labels({"person"} if complete else (), person=boxes[sure])


def widened_corpus(corpus: Corpus, detector: Network, report: Report) -> Corpus:
    """Adds whole heads, and bare torsos in the portraits: a first detector places them, known facts name them."""
    widened = dict(corpus)
    for name in (*WITH_SHELLS, *PORTRAITS):
        widened[name] = []
        for index, sample in enumerate(corpus[name]):
            # A close portrait has to be shrunk before a detector that knows only workers finds its head.
            sides = (512, 224) if name in WITH_SHELLS else (416, 224, 128)
            passes = [find_candidates(detector, sample.picture, side, 0.03) for side in sides]
            heads, torsos = (_pooled([found[part] for found in passes]) for part in ("head", "torso"))
            widened[name].append(_name_heads(sample, heads) if name in WITH_SHELLS else _undress(sample, heads, torsos))
            report(f"labelling heads in {name}", (index + 1) / len(corpus[name]))
    return widened


def _pooled(passes: list[Candidates]) -> Candidates:
    scores = np.hstack([found.scores.sum(1) for found in passes])
    kept, boxes = merge_overlapping(np.vstack([found.boxes for found in passes]), scores, 0.3)
    return Candidates(boxes, scores[kept])


def _name_heads(sample: Sample, heads: Candidates) -> Sample:
    shells, bare = sample.pixel_boxes("helmet_shell"), sample.pixel_boxes("no_helmet")
    marks = np.vstack([shells, bare])
    fit = (inside(marks, heads.boxes) > 0.5) * (iou(marks, heads.boxes) > 0.15) * heads.scores
    pairs = pair_greedily(fit, 0.05)
    unexplained = np.delete(heads.scores, list(pairs.values())).max(initial=0) > 0.45
    complete = len(pairs) == len(marks) >= len(sample.pixel_boxes("person")) and not unexplained
    return sample.with_labels(
        PARTS["head"] if complete else (),
        helmet=heads.boxes[[head for mark, head in pairs.items() if mark < len(shells)]],
        head=heads.boxes[[head for mark, head in pairs.items() if mark >= len(shells)]],
    )


def _undress(sample: Sample, heads: Candidates, torsos: Candidates) -> Sample:
    people, faces = sample.pixel_boxes("person"), sample.pixel_boxes("mask", "no_mask")
    if len(faces):
        pairs = pair_greedily((iou(faces, heads.boxes) > 0.35) * heads.scores, 0.05)
    else:
        pairs = pair_greedily(head_fit(people, heads.boxes) * heads.scores, 0.08)
    bare = heads.boxes[list(pairs.values())]
    complete = len(bare) >= max(1, len(faces), len(people))
    on_someone = inside(torsos.boxes, people).max(1, initial=0) > 0.8
    off_faces = inside(bare, torsos.boxes).max(0, initial=0) < 0.4
    no_vest = torsos.boxes[(torsos.scores > 0.35) & on_someone & off_faces]
    return sample.with_labels({"head"} if complete else (), head=bare, no_vest=no_vest)
