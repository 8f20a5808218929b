"""Checks that each person wears something on their hands or feet."""

from dataclasses import dataclass

from detection.checks.detail import DetailCheck, unseen
from detection.details import SMALLEST_PERSON, Figure, size_of
from detection.details_owned import with_limbs
from detection.findings import Subject
from detection.runtime.detector import Candidates
from detection.scene import Scene


@dataclass(frozen=True)
class LimbCheck(DetailCheck):
    needed: int  # how many must be seen covered

    def owners(self, scene: Scene) -> list[tuple[Figure, Candidates]]:
        return with_limbs(scene, self.part)

    def subject(self, scene: Scene, figure: Figure, own: Candidates) -> Subject:
        if size_of(figure.box) < SMALLEST_PERSON:
            return unseen(figure)
        return self.by_what_is_worn(scene, figure, own, self.needed)
