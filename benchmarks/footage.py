"""CPU time for each second of 1080p25, whole process, beside ultralytics `track`; and what the speed costs in findings.

The footage and its `--every-frame` audits take most of an hour to make, and are kept in .training/footage.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.composed import COMPLIANT, Visit, busy, compose, empty_hall, mostly_empty, passers
from benchmarks.peer import exported
from benchmarks.timing import print_table
from tests.support.product import COMMAND, SHARED
from tests.support.services import ROOT

KEPT = ROOT / ".training/footage"
FILMS = {"busy": (busy(200, seed=8), 200), "mostly-empty": (mostly_empty(500, seed=8), 500)}
PASSERS = passers(10, seed=8), 80
Finding = dict[str, Any]


def film(name: str, script: tuple[list[Visit], float] | None = None) -> Path:
    KEPT.mkdir(parents=True, exist_ok=True)
    if not (path := KEPT / f"{name}.mp4").exists():
        compose(path, *(script or FILMS[name]))
    return path


def cpu_seconds(*command: object, pinned: bool = False, **environment: str) -> tuple[float, str]:
    core = {min(os.sched_getaffinity(0))}
    pin = (lambda: os.sched_setaffinity(0, core)) if pinned else None
    before = sum(os.times()[2:4])
    done = subprocess.run(
        list(map(str, command)), env=os.environ | environment, preexec_fn=pin, capture_output=True, check=True
    )
    return sum(os.times()[2:4]) - before, done.stdout.decode()


def audited(path: Path, *flags: str, pinned: bool = False) -> tuple[float, list[Finding]]:
    with tempfile.TemporaryDirectory() as home:
        cpu_seconds(COMMAND, "ledger", "key", SITEWARDEN_HOME=home)  # a home is made once, like the peer's model
        taken, output = cpu_seconds(COMMAND, "audit", path, "--json", *flags, pinned=pinned, SITEWARDEN_HOME=home)
    return taken, [json.loads(line) for line in output.splitlines()]


def reference(name: str) -> tuple[float, list[Finding]]:
    if not (path := KEPT / f"{name}.json").exists():
        path.write_text(json.dumps(audited(film(name), "--every-frame", pinned=True)))
    return tuple(json.loads(path.read_text()))


def by_episode(visits: Sequence[Visit], found: list[Finding]) -> tuple[dict[tuple[Visit, str], Finding], int]:
    """The first finding of each known episode, and how many others there are: repeats, and false ones."""
    first = {}
    for one in sorted(found, key=lambda one: -one["start_s"]):
        there = (visit for visit in visits if visit.actor != COMPLIANT and visit.holds(one["box"]))
        if visit := next((visit for visit in there if visit.start - 1 < one["start_s"] < visit.end), None):
            first[visit, one["kind"]] = one
    return first, len(found) - len(first)


def agreement(visits: Sequence[Visit], fast: list[Finding], slow: list[Finding]) -> dict[str, float]:
    (ours, our_others), (theirs, their_others) = by_episode(visits, fast), by_episode(visits, slow)
    apart = [abs(ours[key]["start_s"] - one["start_s"]) for key, one in theirs.items() if key in ours]
    figures: dict[str, float] = {"Known episodes": 2 * sum(visit.actor != COMPLIANT for visit in visits)}
    for name, found, others in (("`--every-frame`", theirs, their_others), ("By default", ours, our_others)):
        late = [abs(one["start_s"] - max(0, visit.start)) for (visit, _), one in found.items()]
        figures |= {
            f"{name}: found": len(found),
            f"{name}: with the onset within 1 s of the known one": len([one for one in late if one <= 1]),
            f"{name}: repeated or false": others,
        }
    return figures | {
        "Of those that `--every-frame` found, found by default": len(apart),
        "With the onset within 1 s of its": sum(one <= 1 for one in apart),
        "The furthest onset from its, s": max(apart),
    }


def main(scratch: Path) -> None:
    peer = sys.executable, "-m", "benchmarks.peer", exported(scratch, [empty_hall()], (384, 640), int8=True)
    costs, agreements = [], []
    for name, (visits, seconds) in FILMS.items():
        (slow_s, slow), (fast_s, fast) = reference(name), audited(path := film(name))
        taken = {
            "`sitewarden audit`": fast_s,
            "ultralytics `track`": cpu_seconds(*peer, path)[0],
            "`sitewarden audit`, held to one core": audited(path, pinned=True)[0],
            "ultralytics `track`, held to one core, with ByteTrack": cpu_seconds(
                *peer, path, "bytetrack.yaml", pinned=True
            )[0],
            "`sitewarden audit --every-frame`, held to one core": slow_s,
        }
        costs.append({row: 1000 * value / seconds for row, value in taken.items()})
        agreements.append(agreement(visits, fast, slow))
    for title, columns in (("ms of CPU for each second", costs), ("Violations", agreements)):
        print_table(title, FILMS, {row: [column[row] for column in columns] for row in columns[0]})
    found, others = by_episode(PASSERS[0], audited(film("passers", PASSERS))[1])
    counts = [2 * len(PASSERS[0]), len(found), others]
    print_table("In no keyframe", ["known", "found", "others"], {"Alone, for 1.8 s": counts})


if __name__ == "__main__":
    if not SHARED.is_dir():
        print("The footage benchmark needs the sample clips; skipped.")
        sys.exit()
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
