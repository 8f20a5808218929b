"""Finds people in a video's frame by looking where they were and where something has changed."""

from dataclasses import dataclass

import numpy as np

from detection import zoom
from detection.anatomy import head_fit
from detection.boxes import inside, sizes
from detection.labels import PARTS
from detection.passes import FAINTEST, LARGE, SIDE, SURE, ZOOMS_FROM, distant_in, look_into, with_windows
from detection.runtime.detector import Candidates, Network, find_candidates, pooled

LIKELY = 0.4
FEW = 3  # windows, that cost less than a pass


@dataclass(frozen=True)
class Hints:
    """From earlier frames of a video: boxes of those who are to be found again, and of whatever has changed."""

    known: np.ndarray
    changed: np.ndarray
    only: bool = False  # nobody else is wanted


def follow(detector: Network, pixels: np.ndarray, hints: Hints) -> dict[str, Candidates] | None:
    """None where a full search is cheaper: the picture is small, or much is going on."""
    found = _where_hinted(detector, pixels, hints) if max(pixels.shape) >= ZOOMS_FROM else None
    return found and _with_second_opinions(detector, pixels, found)


def _where_hinted(detector: Network, pixels: np.ndarray, hints: Hints) -> dict[str, Candidates] | None:
    """Looks where people were, and over the whole picture only if that leaves a change unexplained."""
    longest, seen = max(pixels.shape), []
    windows = zoom.windows_around(_with_their_changes(hints))
    spans = sizes(windows) / longest
    if (spans > zoom.MARGIN * LARGE["person"]).sum() <= FEW and spans.max(initial=0) < 1.15 * zoom.SIDE / SIDE:
        if len(windows) > zoom.MOST_WINDOWS:
            return None
        seen = look_into(detector, pixels, windows)
        found = {part: pooled(part, [Candidates.none(PARTS[part]), *(one[part] for _, one in seen)]) for part in PARTS}
        people = found["person"].boxes[found["person"].scores[:, 0] > LIKELY]
        unexplained = _apart_from(hints.changed, np.vstack([people, hints.known]))
        if hints.only or (len(people) >= len(hints.known) and not len(unexplained)):
            return found
    found = with_windows(find_candidates(detector, pixels, SIDE, FAINTEST), seen, longest)
    people = found["person"].boxes[found["person"].scores[:, 0] > SURE]
    targets = np.vstack(
        [distant_in(found, longest, SIDE), _apart_from(np.vstack([hints.known, hints.changed]), people)]
    )
    targets = targets[sizes(targets) < 1.3 * longest * LARGE["person"]]
    windows = zoom.windows_around(targets, np.reshape([window for window, _ in seen], (-1, 4)))
    return (
        with_windows(found, look_into(detector, pixels, windows), longest)
        if len(windows) <= zoom.MOST_WINDOWS
        else None
    )


def _with_second_opinions(detector: Network, pixels: np.ndarray, found: dict[str, Candidates]) -> dict[str, Candidates]:
    """Few frames of a video are judged, so someone whose head is doubtful gets another window, from further off."""
    people, heads = found["person"].boxes[found["person"].scores[:, 0] > LIKELY], found["head"]
    doubtful = people[(head_fit(people, heads.boxes) > 0) @ (heads.scores.sum(1) > SURE) == 0]
    doubtful = doubtful[sizes(doubtful) < max(pixels.shape) / 4][:FEW]
    around = doubtful + sizes(doubtful)[:, None] * np.array([-0.3, -0.3, 0.3, 0.3])
    seen = look_into(detector, pixels, zoom.windows_around(around))
    return {part: pooled(part, [found[part], *(one[part] for _, one in seen)]) for part in found} if seen else found


def _with_their_changes(hints: Hints) -> np.ndarray:
    """Whoever has walked off shows as a change of about their own size, nearby."""
    targets = []
    for box, size in zip(hints.known, sizes(hints.known), strict=True):
        reach = box + size * np.array([-1.1, -0.35, 1.1, 0.35])
        parts = np.vstack([box, hints.changed[inside(hints.changed, reach[None])[:, 0] > 0.95]])
        targets.append(np.hstack([parts[:, :2].min(0), parts[:, 2:].max(0)]))
    return np.reshape(targets, (-1, 4))


def _apart_from(boxes: np.ndarray, people: np.ndarray) -> np.ndarray:
    around = people + (people[:, 3:] - people[:, 1:2]) * np.array([-0.1, -0.06, 0.1, 0.1])
    return boxes[inside(boxes, around).sum(1) < 0.7]
