"""How well tools' photos are judged. Takes the folder of public sets, and a split."""

import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks import tool_trials
from benchmarks.tool_trials import Trial
from detection.boxes import inside
from detection.rendering.tool_photos import photographed
from detection.rendering.tools import drawn_tool
from detection.runtime.model import SHIPPED_TOOLS, load_model
from detection.tools.damage import find_damage
from detection.tools.enrolment import enrol
from detection.tools.examination import Examination
from detection.training.yolo_data import read_split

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


def report(name: str, scores: list[list[float]], good: list[list[str]], damaged: list[str], wrong: list[str]) -> None:
    def shares(outcomes: list[str]) -> str:
        suspect, sound = (outcomes.count(one) for one in ("suspect", "sound"))
        counts = suspect, len(outcomes) - suspect - sound, sound
        return " / ".join(f"{count / len(outcomes):.1%}" for count in counts) + f" of {len(outcomes)}"

    caught = np.mean(np.array(scores[1]) > np.quantile(scores[0], 0.9, method="higher"))
    figures = f"{auroc(*scores):.3f}", f"{caught:.1%}", shares(damaged), shares([one for some in good for one in some])
    print("|", " | ".join([name, *figures, shares(wrong), f"{kit_waits(good, np.random.default_rng(0)):.1%}"]), "|")
    sys.stdout.flush()


def other_things(random: np.random.Generator) -> list[np.ndarray]:
    return [photographed(one, random) for one in (*map(drawn_tool, ("hook", "harness")), np.zeros((9, 9, 4), np.uint8))]


def comparison(name: str, trials: Iterable[Trial], random: np.random.Generator) -> None:
    scores: list[list[float]] = [[], []]
    good, damaged, wrong = [], [], []
    for trial in trials:
        references = enrol(trial.enrolled)[0]
        seen = [[Examination(one, references=references) for one in photos] for photos in (trial.good, trial.damaged)]
        for found, examined in zip(scores, seen, strict=True):
            found += [one.comparison.score / references.threshold for one in examined if one.comparison]
        good.append([outcome(one) for one in seen[0]])
        damaged += [outcome(one) for one in seen[1]]
        wrong += [outcome(Examination(one, references=references)) for one in other_things(random)]
    report(name, scores, good, damaged, wrong)


def detector(data: Path, split: str, random: np.random.Generator) -> None:
    """It sees the whole frame, at the scale that it is for. A stretch scores what it finds there."""
    model, scores = load_model(SHIPPED_TOOLS), [[], []]
    for sample in read_split(data / "rope-damage/data.yaml", split):
        found = find_damage(model, sample.picture, 0.01)
        for damaged in (False, True):
            for square in tool_trials.square_on(sample, damaged, random):
                there = (one.score for one in found if inside(one.box[None], square[None]).item() > 0.5)
                scores[damaged].append(max(there, default=0))
    good, damaged = (["suspect" if one >= model.thresholds["break"] else "sound" for one in some] for some in scores)
    others = [one.picture for one in read_split(data / "vests/data.yaml", split)] + other_things(random)
    report(
        "Wire rope, real damage, by the detector",
        scores,
        [good],
        damaged,
        [outcome(Examination(one, model)) for one in others],
    )


def main(data: Path, split: str = "val") -> None:
    print("Shares are suspect / sent back / sound.\n")
    print("| Trials | AUROC | Caught at 10% false alarms | Damaged | Good | Something else | Good kit waits |")
    print("|---|---|---|---|---|---|---|")
    random = np.random.default_rng(0)
    for name, trials, count, each in (
        ("Gloves and boots, rendered views", tool_trials.rendered_views, 8, 12),
        ("One pair of boots, real views", tool_trials.real_views, 2, 24),
        ("Wire rope, real damage", tool_trials.rope_stretches, 6, 30),
    ):
        comparison(name, trials(data, split, count, each, random), random)
    detector(data, split, random)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:3])
