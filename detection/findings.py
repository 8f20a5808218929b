"""What a check says about one picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from detection.shapes import Shape


class Verdict(StrEnum):
    """In order of precedence."""

    VIOLATION = "violation"
    CANNOT_SEE = "cannot_see"
    OK = "ok"
    EMPTY = "empty"


@dataclass(frozen=True)
class Detection:
    label: str
    score: float
    box: np.ndarray
    geometry: Mapping[str, np.ndarray | float] = field(default_factory=dict)  # what a box cannot say

    @property
    def shape(self) -> Shape:
        return Shape.of_box(self.label, self.box, self.score)


@dataclass(frozen=True)
class Subject:
    """Someone or something that was judged. `focus` is the part of them that decided it."""

    verdict: Verdict
    score: float
    box: np.ndarray
    focus: np.ndarray
    shapes: Sequence[Shape] = ()  # of a machine
    stands_on: np.ndarray | None = None  # points where a machine may meet the ground
    headings: tuple[float, float] | None = None  # of a boom's lower and upper arm
    excess: float = 0  # degrees past its limit
    reason: str | None = None  # why it cannot be judged


@dataclass(frozen=True)
class Judgement:
    subjects: list[Subject]
    obstacle: str | None = None  # why the view as a whole cannot be trusted
    partial: bool = False  # only some of those in view were looked for

    @property
    def verdict(self) -> Verdict:
        seen = {subject.verdict for subject in self.subjects} | {Verdict.CANNOT_SEE if self.obstacle else Verdict.EMPTY}
        return next(verdict for verdict in Verdict if verdict in seen)

    @property
    def reason(self) -> str | None:
        own = (subject.reason for subject in self.subjects if subject.reason)
        return (self.obstacle or next(own, "unclear")) if self.verdict is Verdict.CANNOT_SEE else None
