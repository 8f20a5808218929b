"""The model card's figures: `python -m benchmarks.accuracy FOLDER_OF_SETS`. Reads the validation splits only."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from detection.checks import get_check
from detection.findings import Verdict
from detection.illustration import blurred
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.training.evaluation import measure
from detection.training.samples import Sample
from detection.training.yolo_data import read_split

LABELLED = {
    "helmets": ("helmet", "head"),
    "vests": ("person", "vest", "no_vest"),
    "gloves-boots": ("person", "vest", "no_vest"),
}
GROUPS: list[tuple[str, str, str, Callable[[Sample], bool]]] = [
    ("helmet", "helmets", "with a bare head", lambda sample: "head" in sample.boxes),
    ("helmet", "helmets", "without", lambda sample: "head" not in sample.boxes),
    ("helmet", "cigarettes", "no helmets", lambda sample: True),
    ("helmet", "gloves-boots", "with a bare head", lambda sample: "no_helmet" in sample.boxes),
    ("helmet", "vests", "without a bare head", lambda sample: "no_helmet" not in sample.boxes),
    ("vest", "vests", "with someone lacking a vest", lambda sample: "no_vest" in sample.boxes),
    ("vest", "vests", "without", lambda sample: "no_vest" not in sample.boxes),
]


@cache
def validation(name: str) -> list[Sample]:
    return read_split(Path(sys.argv[1], name, "data.yaml"), "val")


def heads_blurred(samples: list[Sample]) -> list[bool]:
    """For each labelled head, whether an alert's picture would have nine tenths of it blurred."""
    found = []
    for sample in samples:
        noise = np.random.default_rng(0).random(sample.picture.shape[:2], np.float32)
        changed = blurred(noise, Scene(load_model(), sample.picture).possible_heads()) != noise
        boxes = sample.pixel_boxes("helmet", "head").clip(0).round().astype(int)
        found += [changed[top : bottom + 1, left : right + 1].mean() >= 0.9 for left, top, right, bottom in boxes]
    return found


def main() -> None:
    model = load_model()
    print("| Set | Label | Boxes | AP50 | Precision | Recall |\n" + "|---" * 6 + "|")
    for name, labels in LABELLED.items():
        for label, curve in measure(model, validation(name), labels).items():
            shown = measure(model, validation(name), [label], min_score=None)[label]
            figures = (f"{value:.3f}" for value in (curve.average_precision, shown.precision[-1], shown.recall[-1]))
            print(f"| `{name}` | `{label}` | {curve.boxes:,} | {' | '.join(figures)} |")
    print(f"\n| Check | Pictures | {' | '.join(f'`{verdict}`' for verdict in Verdict)} |\n" + "|---" * 6 + "|")
    for check, name, which, chosen in GROUPS:
        counts = Counter(get_check(check).judge(Scene(model, s.picture)).verdict for s in validation(name) if chosen(s))
        print(f"| `{check}` | `{name}`, {which} | {' | '.join(str(counts[verdict]) for verdict in Verdict)} |")
    heads = heads_blurred(validation("helmets"))
    print(f"\nBlurred in alerts: {sum(heads):,} of {len(heads):,} heads in `helmets`")


if __name__ == "__main__":
    main()
