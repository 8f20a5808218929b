"""What one photo says about a tool."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from detection.findings import Detection
from detection.runtime.dense import cells_of, chance
from detection.runtime.model import Model
from detection.tools import quality
from detection.tools.comparison import Comparison, References, whole_pieces
from detection.tools.damage import find_damage

ROPE_EDGE, ROPE_STRIDE = 320, 16
LEAST_SHARE = 0.04  # of the photo, that the tool has to fill
SHORTEST_EDGE = 100
SURELY_ROPE = 0.93  # hair and gratings reach 0.9
ODD = "unlike_good"


@dataclass(frozen=True)
class Examination:
    """`model` finds damage that it was taught, and `references` anything unlike a good tool.

    With a model alone, the tool has to be a wire rope. With neither, only the photo itself is checked.
    """

    pixels: np.ndarray
    model: Model | None = None
    references: References | None = None

    @property
    def judged(self) -> bool:
        return bool(self.model or self.references)

    @cached_property
    def grey(self) -> np.ndarray:
        return quality.grey_of(self.pixels)

    @cached_property
    def comparison(self) -> Comparison | None:
        return self.references.compare(self.pixels) if self.references else None

    @cached_property
    def rope(self) -> np.ndarray:
        assert self.model
        return chance(cells_of(self.model.network("rope"), quality.fitted(self.pixels, ROPE_EDGE), ROPE_STRIDE)[..., 0])

    @cached_property
    def tool(self) -> np.ndarray | None:
        """The cells that show it, if it is there and of the right kind."""
        if self.references and self.comparison:
            cells = self.comparison.tool & (self.comparison.likeness >= self.references.least_likeness)
        elif self.model and (cells := whole_pieces(self.rope > 0.5)).any():
            cells &= np.median(self.rope[cells]) >= SURELY_ROPE
        else:
            return None
        return cells if cells.mean() > LEAST_SHARE / 4 else None

    @cached_property
    def obstacle(self) -> str | None:
        """Why the photo cannot show that the tool is sound."""
        if poor := quality.poor_exposure(self.grey):
            return poor
        if min(self.pixels.shape[:2]) < SHORTEST_EDGE:
            return "too_far"
        if self.tool is None and quality.outline_strength(self.pixels) < quality.FAINTEST_OUTLINE:
            return "empty"
        if quality.blur_of(self.grey, self.tool) > (
            self.references.most_blur if self.references else quality.MOST_BLUR
        ):
            return "blurred"
        if self.tool is None:
            return "wrong_tool" if self.judged else None
        return "too_far" if self.tool.mean() < LEAST_SHARE else None

    @cached_property
    def heat(self) -> np.ndarray | None:
        """For each cell; 1 is the threshold."""
        return self.comparison.oddness / self.references.threshold if self.references and self.comparison else None

    @cached_property
    def damage(self) -> list[Detection]:
        """A poor photo differs from good ones anyway, but damage that a detector sees in it still counts."""
        usable = not quality.poor_exposure(self.grey) and self.tool is not None
        found = find_damage(self.model, self.pixels) if self.model and usable else []
        return found + ([] if self.obstacle else self._odd_spots())

    def _odd_spots(self) -> list[Detection]:
        if self.heat is None or not (self.references and self.comparison.score > self.references.threshold):  # type: ignore[union-attr]
            return []
        count, spots = cv2.connectedComponents((self.heat > max(0.8, 0.6 * self.heat.max())).astype(np.uint8))
        peaks = [(float(self.heat[spots == spot].max()), spots == spot) for spot in range(1, count)]
        return [Detection(ODD, peak / (1 + peak), self.box_of(cells, 0.5)) for peak, cells in peaks if peak > 1]

    def box_of(self, cells: np.ndarray, margin: float = 0) -> np.ndarray:
        left, top, width, height = cv2.boundingRect(cells.astype(np.uint8))
        box = np.array([left - margin, top - margin, left + width + margin, top + height + margin])
        return (box / np.tile(cells.shape[::-1], 2)).clip(0, 1) * np.tile(self.pixels.shape[1::-1], 2)
