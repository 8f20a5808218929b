"""A training picture with whatever is known about it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from detection.errors import BadInput
from detection.pictures import read_picture

LONGEST_EDGE = 960


@dataclass(frozen=True, eq=False)
class Sample:
    """`boxes` are fractions of the picture, by label. Only for `complete` labels does no box mean no object."""

    path: Path
    boxes: dict[str, np.ndarray] = field(default_factory=dict)
    complete: frozenset[str] = frozenset()

    @cached_property
    def picture(self) -> np.ndarray:
        try:
            return read_picture(self.path, longest_edge=LONGEST_EDGE).pixels
        except BadInput as error:
            raise BadInput(f"{self.path}: {error}") from None

    @property
    def extent(self) -> np.ndarray:
        return np.tile(self.picture.shape[1::-1], 2)

    def pixel_boxes(self, *labels: str) -> np.ndarray:
        return np.vstack([self.boxes.get(label, np.empty((0, 4))) for label in labels]) * self.extent

    def with_labels(self, complete: Collection[str] = (), **pixel_boxes: np.ndarray) -> "Sample":
        added = {label: boxes.reshape(-1, 4) / self.extent for label, boxes in pixel_boxes.items()}
        sample = replace(self, boxes=self.boxes | added, complete=self.complete | set(complete))
        sample.__dict__["picture"] = self.picture
        return sample


def set_aside(samples: Sequence[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Splits off a twelfth for choosing thresholds, in runs, since neighbouring files are often near twins."""
    run = max(1, min(10, len(samples) // 24))
    aside = [index // run % 12 == 5 for index in range(len(samples))]
    return (
        [sample for sample, held in zip(samples, aside, strict=True) if not held],
        [sample for sample, held in zip(samples, aside, strict=True) if held],
    )
