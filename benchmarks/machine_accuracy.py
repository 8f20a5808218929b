"""The grounding and boom figures: `python -m benchmarks.machine_accuracy FOLDER_OF_SETS [PART…]`.

Rendered scenes use the styles that training leaves out, over the validation photos of `helmets`.
"""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from detection.checks import get_check
from detection.findings import Verdict
from detection.marks import UNMARKED, Marks
from detection.obliqueness import Sweeps
from detection.rendering.bay import Wire
from detection.rendering.sample_sites import sample_bay, sample_boom
from detection.rendering.stills import bay_still, boom_still
from detection.runtime.model import SHIPPED_MACHINES, load_model
from detection.scene import Scene
from detection.shapes import ARMS, Marked, heading, labelled
from detection.training.machines import machines
from detection.training.rendered import backgrounds
from detection.training.scoring import GroundingScore, score
from detection.training.teach import MINUTES, split_by_time, teach
from detection.wiring import with_ends

SEED, BAYS, BOOMS, LABELLED, OTHERS = 2027, 600, 300, 40, 150


@cache
def photos() -> list[np.ndarray]:
    return backgrounds(Path(sys.argv[1]), "report")


def grounding() -> None:
    random, model = np.random.default_rng(SEED), load_model(SHIPPED_MACHINES)
    total, verdicts = GroundingScore(), Counter[tuple[Wire, Verdict]]()
    for _ in range(BAYS):
        truth, wire = bay_still(photos(), random, unseen=True)
        clicked = labelled(truth.shapes, "earth")[0].points + random.normal(0, 3, 2)
        total.add(Scene(model, truth.pixels, marks=Marks((clicked / (1920, 1080)).tolist())), truth)
        verdicts[wire, total.answers[-1][1]] += 1
    print(
        "Grounding:", total.figures, f"\n\n| Wire | {' | '.join(f'`{one}`' for one in Verdict)} |\n" + "|---" * 5 + "|"
    )
    for wire in Wire:
        print(f"| {wire} | {' | '.join(str(verdicts[wire, verdict]) for verdict in Verdict)} |")


def boom() -> None:
    random, model = np.random.default_rng(SEED), load_model(SHIPPED_MACHINES)
    rendered = (boom_still(photos(), random, unseen=True, yaw=random.uniform(-25, 25)) for _ in range(BOOMS))
    print("Rendered booms:", score("boom", model, rendered))
    print("Real excavators:", score("boom", model, machines(Path(sys.argv[1]), "report")))
    with_arms = score("boom", model, (Marked(photo, []) for photo in photos()))["false_arms"]
    print(f"Photos of `helmets` that yield an arm: {with_arms} of {len(photos())}")


def obliqueness() -> None:
    """Each arm sweeps 45°."""
    model, random = load_model(SHIPPED_MACHINES), np.random.default_rng(SEED)
    for yaw in (0, 15, 45, 55):
        refused = 0
        for seed in range(SEED, SEED + 10):
            camera, sweeps = sample_boom(seed, photos(), unseen=True, shrink=0.5, yaw=yaw), Sweeps()
            for share in np.linspace(0, 1, 16):
                scene = Scene(model, camera.still((30 + 45 * share, 170 - 45 * share), random).pixels)
                for arm in [
                    arm for one in get_check("boom").judge(scene).subjects[:1] if one.headings for arm in one.shapes
                ]:
                    sweeps.add(arm.label, heading(arm), arm.length)
            refused += sweeps.too_oblique()
        print(f"A camera {yaw}° off side-on is refused in {refused} of 10 scenes")


def _taught(check: str, still: Callable[[], Marked], as_drawn: Callable[[Marked], Marked], marks: Marks) -> None:
    frames = [as_drawn(still()) for _ in range(LABELLED)]
    with tempfile.TemporaryDirectory() as folder:
        began = time.monotonic()
        teach(check, frames[: split_by_time(LABELLED)], out=Path(folder), minutes=MINUTES, report=lambda *_: None)
        print(f"Teaching {check} took {time.monotonic() - began:.0f} s")
        others = [still() for _ in range(OTHERS)]
        for name, source in (("shipped", SHIPPED_MACHINES), ("taught", Path(folder))):
            print(f"  {name}:", score(check, load_model(source), others, marks), flush=True)


def teach_grounding() -> None:
    (camera,), _ = sample_bay(SEED, photos(), unseen=True)
    random = np.random.default_rng(SEED)

    def as_drawn(truth: Marked) -> Marked:
        """A person draws no clamp, and is a pixel or two out."""
        drawn = [
            replace(one, points=one.points + random.normal(0, 1.2, one.points.shape))
            for one in labelled(truth.shapes, "truck", "wire")
        ]
        return replace(truth, shapes=with_ends(drawn, truth.grounded, camera.marks.earths_in(truth.pixels)))

    _taught("grounding", lambda: camera.still(random), as_drawn, camera.marks)


def teach_boom() -> None:
    camera, random = sample_boom(SEED, photos(), unseen=True), np.random.default_rng(SEED)

    def as_drawn(truth: Marked) -> Marked:
        arms = labelled(truth.shapes, *ARMS)
        return Marked(truth.pixels, [replace(arm, points=arm.points + random.normal(0, 3, (2, 2))) for arm in arms])

    _taught("boom", lambda: camera.still(camera.truck.pose(random), random), as_drawn, UNMARKED)


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (grounding, boom, obliqueness, teach_grounding, teach_boom)}
    for name in sys.argv[2:] or PARTS:
        PARTS[name]()
