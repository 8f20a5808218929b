"""One geometric fit of both lenses, the dome's gears and how the two cameras are mounted."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import OptimizeResult, least_squares
from scipy.spatial.transform import Rotation

from detection.dome.linkage import Linkage, attitudes, undistorted, unit
from detection.dome.matching import Match
from detection.dome.onvif import Position

Relation = Callable[[np.ndarray, np.ndarray], np.ndarray]
PER_VIEW = 40  # so that a richly textured view does not outvote the rest
NOISE = 0.003  # of the dome picture's width
# The leeway holds what the first few views leave open.
USUAL, LEEWAY, LEAST, MOST = np.array(
    [
        (0, 0.01, -0.05, 0.05),  # the wide lens's centre
        (0, 0.01, -0.05, 0.05),
        (-0.5, 0.7, -3, 0.5),  # its radial terms
        (0, 0.4, -3, 3),
        (np.pi, 0.5, -3.5, 3.5),  # the gears, as in Linkage
        (np.pi / 4, 0.3, -2, 2),
        (0, 1, -2, 2),
        (0, 0.03, -0.1, 0.1),
        (0.9, 0.2, 0.4, 3),  # the dome's focal length and radial term, zoomed out
        (0, 0.1, -0.5, 0.3),
        (0.6, 0.3, 0.2, 3),  # the wide camera's focal length
    ]
).T


def fit(
    views: Sequence[tuple[Position, Match]], shape: float, earlier: Linkage | None, *, whole: bool = False
) -> Linkage:
    """An earlier fit says which way the dome counts pan and tilt; without one, each way is tried.

    Until the views cover the `whole` overlap, they cannot tell parallax from the lens, so it is left out.
    """
    samples = [np.linspace(0, len(found.here) - 1, min(PER_VIEW, len(found.here))).astype(int) for _, found in views]
    wide = np.vstack([found.here[some] for (_, found), some in zip(views, samples, strict=True)])
    seen = np.vstack([found.there[some] for (_, found), some in zip(views, samples, strict=True)])
    positions = np.array([position for position, _ in views])
    view_of = np.repeat(np.arange(len(views)), [len(some) for some in samples])

    def predicted(values: np.ndarray, kept: np.ndarray, relate: Relation) -> tuple[np.ndarray, np.ndarray]:
        """By how much each spot misses its place in the dome's picture, and the homography, which has a closed form."""
        turned = attitudes(positions, values[4:8]).as_matrix()[view_of]
        rays, points = undistorted(seen, (0, 0, values[9], 0)), undistorted(wide, values[:4])
        directions = unit(np.einsum("nij,nj->ni", turned, rays * [1, 1, values[8]]))
        homography = relate(unit(points[kept] * [1, 1, values[10]]), directions[kept]) * [1, 1, values[10]]
        ahead = np.einsum("nji,nj->ni", turned, unit(points @ homography.T))
        return values[8] * ahead[:, :2] / ahead[:, 2:].clip(0.1) - rays[:, :2] / rays[:, 2:], homography

    def refined(start: np.ndarray, kept: np.ndarray, relate: Relation) -> OptimizeResult:
        usual = _with_signs(np.sign(start[4:6]))
        return least_squares(
            lambda values: np.append(predicted(values, kept, relate)[0][kept] / NOISE, (values - usual) / LEEWAY),
            start,
            bounds=(LEAST, MOST),
            x_scale=LEEWAY,
            ftol=1e-4,
            max_nfev=25,
        )

    starts = [_with_signs(signs) for signs in ([np.sign(earlier.gears[:2])] if earlier else product((1, -1), repeat=2))]
    kept = np.ones(len(wide), bool)
    values = min((refined(start, kept, _rotation) for start in starts), key=lambda one: one.cost).x
    relate = _homography if whole else _rotation
    for _ in range(2):  # without false matches, and whatever moved between the pictures
        misses = np.linalg.norm(predicted(values, kept, relate)[0], axis=1)
        values = refined(values, kept := misses < 3 * np.median(misses) + NOISE, relate).x
    lens, gears, homography = values[:4], values[4:8], predicted(values, kept, relate)[1].ravel()
    return Linkage(shape, tuple(lens), tuple(homography), tuple(gears), zooms=(0.0,), focals=(float(values[8]),))


def _with_signs(signs: ArrayLike) -> np.ndarray:
    return USUAL * np.r_[np.ones(4), signs, np.ones(5)]


def _rotation(points: np.ndarray, directions: np.ndarray) -> np.ndarray:
    return Rotation.align_vectors(directions, points)[0].as_matrix()


def _homography(points: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """The matrix that leaves the least of each point across its direction."""
    across = np.eye(3) - directions[:, :, None] * directions[:, None]
    products = (points[:, :, None] * points[:, None]).reshape(-1, 9)
    normal = (across.reshape(-1, 9).T @ products).reshape(3, 3, 3, 3).transpose(0, 2, 1, 3).reshape(9, 9)
    homography = np.linalg.eigh(normal)[1][:, 0].reshape(3, 3)
    return homography * np.sign((points @ homography.T * directions).sum())
