"""How well the comparison with good photos tells damage, judged as the pre-check judges."""

import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks import tool_trials
from benchmarks.tool_trials import Trial
from detection.rendering.tool_photos import photographed
from detection.rendering.tools import drawn_tool
from detection.tools.enrolment import enrol
from detection.tools.examination import Examination

DATA = Path(__file__).parent.parent.parent / "shared/data"
KIT, PHOTOS_OF_EACH, MOST_SENT_BACK = 5, 2, 3


def auroc(good: list[float], damaged: list[float]) -> float:
    differences = np.subtract.outer(damaged, good)
    return float((differences > 0).mean() + (differences == 0).mean() / 2)


def outcome(seen: Examination) -> str:
    return "suspect" if seen.damage else seen.obstacle or "sound"


def kit_waits(trials: list[list[str]], random: np.random.Generator) -> float:
    """Draws each tool's photos, and their retakes, from one trial's good photos."""

    def waits(outcomes: list[str]) -> bool:
        wanted, doubts = PHOTOS_OF_EACH, 0
        for _ in range(MOST_SENT_BACK):
            taken = [one for one in random.choice(outcomes, wanted) if one != "sound"]
            wanted, doubts = len(taken), doubts + ("suspect" in taken)
            if not wanted or doubts == 2:
                break
        return bool(wanted)

    return float(np.mean([any(waits(trials[random.integers(len(trials))]) for _ in range(KIT)) for _ in range(5000)]))


def measure(name: str, trials: Iterable[Trial], random: np.random.Generator) -> list[object]:
    scores: tuple[list[float], list[float]] = [], []
    good, damaged, wrong, kept = [], [], [], []
    for trial in trials:
        references, own = enrol(trial.enrolled)
        seen = [[Examination(one, references=references) for one in photos] for photos in (trial.good, trial.damaged)]
        for found, examined in zip(scores, seen, strict=True):
            found += [one.comparison.score / references.threshold for one in examined if one.comparison]
        good.append([outcome(one) for one in seen[0]])
        damaged += [outcome(one) for one in seen[1]]
        others = [drawn_tool("hook"), drawn_tool("harness"), np.zeros((9, 9, 4), np.uint8)]
        wrong += [outcome(Examination(photographed(one, random), references=references)) for one in others]
        kept.append((own, [[(one.comparison.score, outcome(one)) for one in each if one.comparison] for each in seen]))
    every = [one for trial in good for one in trial]
    cut = np.quantile(scores[0], 0.9, method="higher")

    def shares(outcomes: list[str]) -> str:
        suspect, sound = (outcomes.count(one) / len(outcomes) for one in ("suspect", "sound"))
        return f"{suspect:.1%} / {1 - suspect - sound:.1%} / {sound:.1%} of {len(outcomes)}"

    figures = f"{auroc(*scores):.3f}", f"{np.mean(np.array(scores[1]) > cut):.1%}", shares(damaged), shares(every)
    print("|", " | ".join([name, *figures, shares(wrong), f"{kit_waits(good, random):.1%}"]), "|", flush=True)
    return list(kept)


def main(split: str = "val", scale: float = 1) -> list[object]:
    print("Shares are suspect / sent back / sound.\n")
    print("| Trials | AUROC | Caught at 10% false alarms | Damaged | Good | Another tool, or none | Good kit waits |")
    print("|---|---|---|---|---|---|---|")
    runs = (
        ("Gloves and boots, rendered views", tool_trials.rendered_views, 8, 12),
        ("One pair of boots, real views", tool_trials.real_views, 2, 24),
        ("Wire rope, real damage", tool_trials.rope_stretches, 6, 16),
    )
    random = np.random.default_rng(0)
    return [
        measure(name, trials(DATA, split, count, int(each * scale), random), random)
        for name, trials, count, each in runs
    ]


if __name__ == "__main__":
    main(*sys.argv[1:2])
