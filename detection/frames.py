"""What footage turns into: pictures at their times, and stretches without any."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from detection.decoding import Run


@dataclass(frozen=True)
class Frame:
    time: float  # seconds from the start of the footage
    pixels: np.ndarray
    keyframe: bool = False  # whether there was one since the previous Frame
    runs: Sequence["Run"] = ()  # the packets since the previous Frame, to cut a clip from


@dataclass(frozen=True)
class Blind:
    start: float
    end: float
    reason: str
