"""Masks, smoking, gloves and boots: `python -m benchmarks.detail_accuracy FOLDER_OF_SETS [FOLDER_FOR_SHEETS]`.

Reads the validation splits only. The sheets show each violation that the labels can neither bear out nor deny.
"""

import sys
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from benchmarks.accuracy import validation
from detection.boxes import inside, iou
from detection.checks import get_check
from detection.findings import Subject, Verdict
from detection.runtime.look import cut_crop
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.training.evaluation import Tally
from detection.training.samples import Sample

ASKED = {
    "masks": ("mask", "smoking"),
    "masks-colour": ("mask",),
    "cigarettes": ("smoking", "mask"),
    "gloves-boots": ("gloves", "boots", "mask", "smoking"),
    "helmets": ("smoking", "mask", "gloves", "boots"),
}
STANDINGS = ("right", "wrong", "unlabelled")
TILE, ACROSS, MOST_TILES = 96, 12, 120


def standing(subject: Subject, sample: Sample, labels: tuple[str, ...]) -> str:
    """Right where a breach is labelled at that spot, wrong where the equipment is."""
    focus = subject.focus[None]
    for answer, label in (("right", labels[-1]), ("wrong", labels[0])):
        truth = sample.pixel_boxes(label)
        if ((iou(focus, truth) > 0.15) & (np.maximum(inside(focus, truth), inside(truth, focus).T) > 0.5)).any():
            return answer
    return "unlabelled"


def write_sheet(path: Path, tiles: list[np.ndarray]) -> None:
    chosen = [tiles[index] for index in np.linspace(0, len(tiles) - 1, min(len(tiles), MOST_TILES)).astype(int)]
    grid = np.array(chosen + [np.zeros_like(tiles[0])] * (-len(chosen) % ACROSS)).reshape(-1, ACROSS, TILE, TILE, 3)
    cv2.imwrite(str(path), np.vstack([np.hstack(row) for row in grid])[..., ::-1])


def rows_for(name: str, check_name: str, scenes: list[Scene], sheets: Path | None) -> tuple[list[str], str]:
    check, samples, mode = get_check(check_name), validation(name), "photo" if scenes[0].still else "video"
    labels = [label for label in check.labels if label in samples[0].complete]
    ranked, shown, pictures, standings, tiles = Tally(labels), Tally(labels), Counter(), Counter(), []
    for sample, scene in zip(samples, scenes, strict=True):
        for label in labels:
            ranked.add_boxes(label, check, scene, sample.pixel_boxes(label))
            shown.add_boxes(label, check, scene, sample.pixel_boxes(label), None)
        judgement = check.judge(scene)
        pictures[judgement.verdict] += 1
        for subject in (one for one in judgement.subjects if one.verdict is Verdict.VIOLATION):
            standings[found := standing(subject, sample, check.labels)] += 1
            tiles += [cut_crop(sample.picture, subject.focus, "head", TILE)] if found == "unlabelled" else []
    if sheets and tiles:
        write_sheet(sheets / f"{check_name}-{name}-{mode}.png", tiles)
    boxes = []
    for (label, curve), sure in zip(ranked.curves().items(), shown.curves().values(), strict=True):
        hits = f"{sure.hits.sum():.0f} of {len(sure.hits)}"
        boxes.append(f"| `{name}` | `{label}` | {mode} | {curve.boxes} | {curve.average_precision:.3f} | {hits} |")
    counts = " | ".join(map(str, [*(pictures[one] for one in Verdict), *(standings[one] for one in STANDINGS)]))
    return boxes, f"| `{check_name}` | `{name}` | {mode} | {counts} |"


def main() -> None:
    sheets, rows = Path(sys.argv[2]) if sys.argv[2:] else None, []
    if sheets:
        sheets.mkdir(parents=True, exist_ok=True)
    for name, checks in ASKED.items():
        for still in (True, False):
            scenes = [Scene(load_model(), sample.picture, still=still) for sample in validation(name)]
            rows += [rows_for(name, check, scenes, sheets) for check in checks]
    print("| Set | Label | As | Boxes | AP50 | Right, of those reported |\n" + "|---" * 6 + "|")
    print(*(row for boxes, _ in rows for row in boxes), sep="\n")
    columns = ["Check", "Set", "As", *(f"`{verdict}`" for verdict in Verdict), *STANDINGS]
    print(f"\n| {' | '.join(columns)} |\n" + "|---" * len(columns) + "|")
    print(*sorted(verdicts for _, verdicts in rows), sep="\n")


if __name__ == "__main__":
    main()
