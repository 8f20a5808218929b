"""What a check says about one picture."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np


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


@dataclass(frozen=True)
class Subject:
    """Someone who was judged. `focus` is the part of them that decided it."""

    verdict: Verdict
    score: float
    box: np.ndarray
    focus: np.ndarray


@dataclass(frozen=True)
class Judgement:
    subjects: list[Subject]
    obstacle: str | None = None  # why the view as a whole cannot be trusted

    @property
    def verdict(self) -> Verdict:
        seen = {subject.verdict for subject in self.subjects} | {Verdict.CANNOT_SEE if self.obstacle else Verdict.EMPTY}
        return next(verdict for verdict in Verdict if verdict in seen)

    @property
    def reason(self) -> str | None:
        return (self.obstacle or "unclear") if self.verdict is Verdict.CANNOT_SEE else None
