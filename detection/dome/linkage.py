"""From a point in the wide picture to the pan, tilt and zoom that centre it.

A direction is a unit vector in the dome's frame: x right, y down, z ahead at no pan and no dip.
Lengths in a picture are shares of its width.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from detection.dome.onvif import Position


@dataclass(frozen=True)
class Linkage:
    shape: float  # the wide picture's height over its width
    lens: tuple[float, ...]  # its centre of distortion, and two radial terms
    homography: tuple[
        float, ...
    ]  # undistorted point to direction; unlike a rotation, it takes in the ground's parallax
    gears: tuple[float, ...]  # radians per unit of pan and of tilt, the dip at tilt 0, and the sensor's roll
    zooms: tuple[float, ...]  # at which the next three were measured
    focals: tuple[float, ...]
    drifts_x: tuple[float, ...] = (0.0,)  # radians by which zooming moves the picture's centre
    drifts_y: tuple[float, ...] = (0.0,)
    dome_shape: float = 9 / 16
    error: float = 0.0  # the median miss on targets tried after the fit, as a share of the dome picture's width
    worst_error: float = 0.0

    @classmethod
    def of(cls, described: Mapping[str, Any]) -> "Linkage":
        values: dict[str, Any] = {field.name: described[field.name] for field in fields(cls)}
        values = {name: tuple(value) if np.ndim(value) else value for name, value in values.items()}
        return cls(**values)

    def described(self) -> dict[str, Any]:
        return {name: np.asarray(value, float).tolist() for name, value in vars(self).items()}

    def directions(self, fractions: np.ndarray) -> np.ndarray:
        """Of points given as fractions of the wide picture's width and height."""
        return unit(undistorted(centred(fractions, self.shape), self.lens) @ np.reshape(self.homography, (3, 3)).T)

    def direction_seen(self, point: np.ndarray, position: Position) -> np.ndarray:
        """Of a point near the centre of the dome's picture, measured from that centre."""
        ray = np.append(point / self.focal(position.zoom) + self._drift(position.zoom), 1)
        return unit(attitudes(np.array(position), self.gears).apply(ray))

    def aim(self, direction: np.ndarray, zoom: float) -> Position:
        """As near as the dome can turn."""
        per_pan, per_tilt, level, roll = self.gears
        right, down, ahead = Rotation.from_euler("z", roll).apply(unit(np.append(self._drift(zoom), 1)))
        dip = np.arcsin(np.clip(direction[1] / np.hypot(down, ahead), -1, 1)) - np.arctan2(down, ahead)
        bearing = np.arctan2(direction[0], direction[2]) - np.arctan2(right, ahead * np.cos(dip) - down * np.sin(dip))
        pan = ((bearing + np.pi) % (2 * np.pi) - np.pi) / per_pan
        pan, tilt = np.clip([pan, (dip - level) / per_tilt], -1, 1).tolist()
        return Position(pan, tilt, zoom)

    def focal(self, zoom: float) -> float:
        return float(np.exp(np.interp(zoom, self.zooms, np.log(self.focals))))

    def zoom_for(self, focal: float) -> float:
        """No further than was measured."""
        return float(np.interp(np.log(focal), np.log(self.focals), self.zooms))

    def _drift(self, zoom: float) -> np.ndarray:
        return np.array([np.interp(zoom, self.zooms, drifts) for drifts in (self.drifts_x, self.drifts_y)])


def centred(fractions: np.ndarray, shape: float) -> np.ndarray:
    return (fractions - 0.5) * [1, shape]


def undistorted(points: np.ndarray, lens: Any) -> np.ndarray:
    """The division model, in homogeneous coordinates, where even a fisheye's rim stays finite."""
    points = points - lens[:2]
    squared = (points**2).sum(-1, keepdims=True)
    return np.concatenate([points, 1 + lens[2] * squared + lens[3] * squared**2], -1)


def attitudes(positions: np.ndarray, gears: Any) -> Rotation:
    bearings, dips = positions[..., 0] * gears[0], positions[..., 1] * gears[1] + gears[2]
    return Rotation.from_euler("YXZ", np.stack([bearings, -dips, np.full_like(dips, gears[3])], -1))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
