"""How well a linked dome centres targets on simulated rigs, and what its close-ups add."""

import time
from collections import Counter

import cv2
import numpy as np
from scipy.optimize import least_squares

from benchmarks.timing import print_table
from detection.boxes import inside
from detection.checks import get_check
from detection.dome.calibration import calibrate
from detection.dome.close_up import close_up
from detection.dome.linkage import Linkage, centred, undistorted
from detection.dome.onvif import Dome, OutOfReach, Position
from detection.errors import BadInput
from detection.findings import Verdict
from detection.pictures import read_picture
from detection.runtime.model import load_model
from detection.scene import Scene
from tests.support.dome import Rig, SimulatedDome, painted_world, simulated_dome
from tests.support.product import SHARED

SEEDS = range(100, 108)  # the method was tuned on rigs below 100
TARGETS, PEOPLE, MAGNIFIED = 40, 4, 4
AREA = (0.05, 0.15), (0.95, 0.95)  # of the wide picture; above it is sky
PHOTOS = SHARED / "data/machines"


def photographed_world(seed: int) -> np.ndarray:
    """A wall of building sites, each 30° across, with the bare sky and earth that a painted world lacks."""
    paths = np.random.default_rng(seed).permutation(sorted(PHOTOS.glob("*.webp")))[:48].reshape(4, 12)
    return np.vstack([np.hstack([cv2.resize(read_picture(path).pixels, (720, 720)) for path in row]) for row in paths])


def between_corners(simulated: SimulatedDome, linkage: Linkage, targets: np.ndarray, zoom: float) -> np.ndarray:
    """The paper's way at its best: our undistortion, and the true pan and tilt of each corner."""

    def terms(fractions: np.ndarray) -> np.ndarray:
        x, y, w = undistorted(centred(fractions, linkage.shape), linkage.lens).T
        return np.column_stack([w / w, x / w, y / w, x * y / w**2])

    def truly(corner: np.ndarray) -> np.ndarray:
        start = linkage.aim(linkage.directions(corner), zoom)[:2]
        return least_squares(lambda turn: simulated.seen_at(*corner, (*turn, zoom)), start, diff_step=1e-3).x

    corners = np.array([(x, y) for x, _ in AREA for _, y in AREA])
    turns = np.array([truly(corner) for corner in corners])
    middle, circle = truly(np.mean(AREA, 0))[0], 360 / abs(simulated.rig.pan_degrees)
    turns[:, 0] -= np.round((turns[:, 0] - middle) / circle) * circle
    return terms(targets) @ np.linalg.solve(terms(corners), turns)


def small_people(simulated: SimulatedDome, dome: Dome, linkage: Linkage, random: np.random.Generator) -> Counter[str]:
    """One at a time, bareheaded and 22 to 45 pixels tall. The dome is given their true box."""
    counts: Counter[str] = Counter()
    for _ in range(PEOPLE):
        simulated.people.clear()
        box = simulated.add_person(*random.uniform((0.08, 0.2), (0.92, 0.6)), random.uniform(22, 45) / 720)
        found = get_check("helmet").judge(Scene(load_model(), wide := simulated.wide())).subjects
        place = box[None] * np.tile(wide.shape[1::-1], 2)
        if any(one.verdict is not Verdict.CANNOT_SEE and inside(one.focus[None], place)[0, 0] > 0.3 for one in found):
            counts["judged in the wide picture"] += 1
            continue
        try:
            subject = close_up(dome, linkage, box, "helmet", load_model()).subject
        except OutOfReach:
            counts["beyond the dome's travel"] += 1
            continue
        counts[f"close-up: {subject.verdict if subject else 'nobody'}"] += 1
        if subject:
            counts["centred within 3%"] += bool(simulated.miss(*(box[:2] + box[2:]) / 2) <= 0.03)
    return counts


def main() -> None:
    rows, fitted, linear, people, beyond = {}, [], [], Counter[str](), 0
    for seed in SEEDS:
        photographed, random = seed % 2 and PHOTOS.is_dir(), np.random.default_rng(seed)
        name = f"{seed}, {'photos' if photographed else 'painted'}"
        with simulated_dome(Rig.random(seed), photographed_world(seed) if photographed else painted_world(1)) as sim:
            dome, wide, began = Dome(sim.url), sim.wide(), time.monotonic()
            try:
                linkage = calibrate(dome, wide, lambda _: None)
            except BadInput as error:
                print(f"{name}: {error}")
                continue
            cost, zoom = (sim.moves, time.monotonic() - began), linkage.zoom_for(MAGNIFIED * linkage.focals[0])
            misses, targets = [], random.uniform(*AREA, (TARGETS, 2))
            within = [sim.can_face(*target) for target in targets]
            beyond, targets = beyond + within.count(False), targets[within]
            for target in targets:
                dome.move(linkage.aim(linkage.directions(target), zoom))
                misses.append(100 * sim.miss(*target))
            fitted += misses
            for target, (pan, tilt) in zip(targets, between_corners(sim, linkage, targets, zoom), strict=True):
                linear.append(100 * np.linalg.norm(sim.seen_at(*target, Position(pan, tilt, zoom))))
            rows[name] = (*cost, 100 * linkage.error, np.median(misses), max(misses))
            people += small_people(sim, dome, linkage, random)
    print_table("Rig", ("moves", "seconds", "its own estimate, %", "median miss, %", "worst, %"), rows)
    ways = {"geometric fit": np.array(fitted), "linear between corners": np.array(linear)}
    rows = {way: (np.median(all_), all_.max(), 100 * np.mean(all_ <= 3)) for way, all_ in ways.items()}
    print_table(f"{len(fitted)} targets at {MAGNIFIED}×", ("median miss, %", "worst, %", "within 3%, %"), rows)
    print(f"\nLeft out: {beyond} targets beyond the dome's travel.\nSmall people:", dict(people))


if __name__ == "__main__":
    main()
