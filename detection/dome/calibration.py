"""Links a dome to a wide camera from what both see, with nobody marking anything."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from detection.dome.fitting import fit
from detection.dome.linkage import Linkage, centred
from detection.dome.matching import Features, Match, match
from detection.dome.onvif import Dome, OutOfReach, Position
from detection.errors import BadInput, gettext_noop

# Rows are ordered for a wide camera that looks a little below the horizon, whichever way the dome counts tilt.
SWEEP = [Position(pan, tilt, 0.0) for tilt in (0.55, -0.55, 0, 0.95, -0.95) for pan in np.arange(-0.875, 1, 0.25)]
NUDGES = [(0.07, 0), (0, 0.2), (-0.07, 0), (0, -0.2)]
# From the middle outwards, so that each fit has only a little way to guess.
SURVEY = [(0.5, 0.5), (0.3, 0.5), (0.12, 0.25), (0.12, 0.8), (0.5, 0.85), (0.88, 0.8), (0.88, 0.25), (0.5, 0.2)]
TRIALS = [*product((0.1, 0.9), (0.25, 0.8)), (0.65, 0.6), (0.35, 0.35)]
ZOOMS = (0.04, 0.1, 0.18, 0.3, 0.45, 0.6, 0.8, 1.0)
LONGEST_FOCAL = 12  # a view 5° wide, which a person fills from 100 m
TRIAL_ZOOM, LEAST_ZOOM = 3, 1.5  # magnifications
WELL_INSIDE = 0.2
FEWEST_VIEWS, FEWEST_TRIALS = 5, 3
MOST_ERROR = 0.03

FEATURELESS = gettext_noop("the wide picture has too little detail to link a dome by; try again in daylight")
NO_OVERLAP = gettext_noop("the dome sees too little of what the wide camera sees")
NO_ZOOM = gettext_noop("the dome's zoom could not be measured")
POOR_FIT = gettext_noop("the dome misses its targets by more than 3 in 100 of the picture's width")


def calibrate(dome: Dome, wide: np.ndarray, progress: Callable[[float], None]) -> Linkage:
    return _Calibration(dome, wide, progress).run()


class _Calibration:
    def __init__(self, dome: Dome, wide: np.ndarray, progress: Callable[[float], None]) -> None:
        self._dome, self._progress = dome, progress
        self._wide, self._shape = Features.of(wide, 1280, 8000, margin=0), len(wide) / wide.shape[1]
        self._views: list[tuple[Position, Match]] = []
        self._steps = 0

    def run(self) -> Linkage:
        if len(self._wide.points) < 100:
            raise BadInput(FEATURELESS)
        self._find_overlap()
        linkage = self._tried(self._with_zoom(self._surveyed()))
        self._progress(1.0)
        return linkage

    def _find_overlap(self) -> None:
        """A view well inside the wide picture, or else the best that there is; then others a little way from it."""
        for position in SWEEP:
            if self._add_view(position) and _spread(self._views[-1][1]) > WELL_INSIDE:
                break
        if not self._views:
            raise BadInput(NO_OVERLAP)
        self._views, self._steps = [max(self._views, key=lambda view: _spread(view[1]))], len(SWEEP)
        pan, tilt, _ = self._views[0][0]
        nudged = [Position(pan + x, float(np.clip(tilt + y, -1, 1)), 0.0) for x, y in NUDGES]
        if not (any(map(self._add_view, nudged[::2])) and any(map(self._add_view, nudged[1::2]))):
            raise BadInput(NO_OVERLAP)

    def _surveyed(self) -> Linkage:
        linkage = fit(self._views, self._shape, None)
        for index, point in enumerate(SURVEY):
            if self._add_view(linkage.aim(linkage.directions(np.array(point)), 0.0)):
                # Three views near each other can settle on the wrong signs, so those are tried once more.
                linkage = fit(self._views, self._shape, linkage if index else None)
        if len(self._views) < FEWEST_VIEWS:
            raise BadInput(NO_OVERLAP)
        return fit(self._views, self._shape, linkage, whole=True)

    def _with_zoom(self, linkage: Linkage) -> Linkage:
        """Zooms in on a busy spot step by step, for as long as each picture can be found in the one before."""
        known = self._known_points()
        spot = known[(np.linalg.norm(known[:, None] - known[::4], axis=2) < 0.02).sum(1).argmax()]
        start = linkage.aim(linkage.directions(spot), 0.0)
        pixels = self._dome.look(start)
        before, steps = Features.of(pixels, 640, 1000), [(0.0, linkage.focals[0], 0.0, 0.0)]
        for zoom in ZOOMS:
            _, focal, *drift = steps[-1]
            view = self._look(start._replace(zoom=zoom)) if focal < LONGEST_FOCAL else None
            if not view or not (found := match(view, before, 0.005)):
                break
            similarity = cv2.estimateAffinePartial2D(found.here, found.there, method=cv2.LMEDS)[0]
            if (magnified := 1 / np.hypot(*similarity[:, 0])) > 1.02:
                before, (x, y) = view, drift + similarity[:, 2] / focal
                steps.append((zoom, float(focal * magnified), float(x), float(y)))
        zooms, focals, drifts_x, drifts_y = zip(*steps, strict=True)
        if focals[-1] < LEAST_ZOOM * focals[0]:
            raise BadInput(NO_ZOOM)
        shape = len(pixels) / pixels.shape[1]
        return replace(linkage, zooms=zooms, focals=focals, drifts_x=drifts_x, drifts_y=drifts_y, dome_shape=shape)

    def _tried(self, linkage: Linkage) -> Linkage:
        """Aims at spots all over the wide picture, zoomed in, and sees where each lands."""
        known, zoom, misses = self._known_points(), linkage.zoom_for(TRIAL_ZOOM * linkage.focals[0]), []
        for point in TRIALS:
            target = known[np.linalg.norm(known - point, axis=1).argmin()]
            view = self._look(linkage.aim(linkage.directions(target), zoom))
            if view and (found := match(self._wide, view, 0.01)):
                misses.append(float(np.linalg.norm(found.carried(centred(target, self._shape)))))
        if len(misses) < FEWEST_TRIALS or not np.median(misses) <= MOST_ERROR:
            raise BadInput(POOR_FIT)
        return replace(linkage, error=float(np.median(misses)), worst_error=max(misses))

    def _known_points(self) -> np.ndarray:
        """Those that the dome has recognised, as fractions of the wide picture."""
        return np.vstack([found.here for _, found in self._views]) / [1, self._shape] + 0.5

    def _add_view(self, position: Position) -> bool:
        if (view := self._look(position)) and (found := match(self._wide, view, 0.02)):
            self._views.append((position, found))
            return True
        return False

    def _look(self, position: Position) -> Features | None:
        sweep, rest = min(self._steps / len(SWEEP), 1), max(self._steps - len(SWEEP), 0)
        self._progress(min(0.3 * sweep + 0.7 * rest / len([*NUDGES[:2], *SURVEY, *ZOOMS, *TRIALS]), 0.99))
        self._steps += 1
        try:
            return Features.of(self._dome.look(position), 640, 1000)
        except OutOfReach:  # its owner may have fenced off part of its travel
            return None


def _spread(found: Match) -> float:
    """The area that the matches cover in the dome's picture, whose own is about a half."""
    return cv2.contourArea(cv2.convexHull(found.there.astype(np.float32)))
