"""A pinhole camera. The world is in metres: x along the vehicle, y away from the camera's side, z up."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Viewpoint:
    target: tuple[float, float, float]
    distance: float
    yaw: float  # degrees off side-on
    pitch: float  # degrees downwards
    roll: float  # degrees by which the picture appears turned anticlockwise
    pixels_per_metre: float  # at the target
    size: tuple[int, int] = (1920, 1080)
    centre: tuple[float, float] = (960, 540)  # where the target appears

    @cached_property
    def axes(self) -> np.ndarray:
        """Right, down and forward."""
        yaw, pitch, roll = np.radians([self.yaw, self.pitch, self.roll])
        forward = np.array([np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), -np.sin(pitch)])
        right = np.array([np.cos(yaw), -np.sin(yaw), 0])
        down = np.cross(forward, right)
        return np.array(
            [right * np.cos(roll) + down * np.sin(roll), down * np.cos(roll) - right * np.sin(roll), forward]
        )

    @cached_property
    def eye(self) -> np.ndarray:
        return self.target - self.axes[2] * self.distance

    @cached_property
    def matrix(self) -> np.ndarray:
        focal = self.pixels_per_metre * self.distance
        lens = np.array([[focal, 0, self.centre[0]], [0, focal, self.centre[1]], [0, 0, 1]])
        return lens @ np.column_stack([self.axes, -self.axes @ self.eye])

    def project(self, points: np.ndarray) -> np.ndarray:
        seen = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return seen[..., :2] / seen[..., 2:].clip(0.5)

    def scale_at(self, point: np.ndarray) -> float:
        return float(self.pixels_per_metre * self.distance / max(0.5, (point - self.eye) @ self.axes[2]))

    def window(self, left: float, top: float, width: int, height: int) -> "Viewpoint":
        return replace(self, size=(width, height), centre=(self.centre[0] - left, self.centre[1] - top))

    def shrunk(self, factor: float) -> "Viewpoint":
        size = round(self.size[0] * factor / 2) * 2, round(self.size[1] * factor / 2) * 2
        centre = self.centre[0] * factor, self.centre[1] * factor
        return replace(self, pixels_per_metre=self.pixels_per_metre * factor, size=size, centre=centre)
