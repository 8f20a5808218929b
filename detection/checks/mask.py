"""Each face that is turned our way needs a mask."""

from detection.checks.detail import DetailCheck, unseen
from detection.details import SMALLEST_HEAD, Figure
from detection.details_owned import with_faces
from detection.findings import Subject
from detection.runtime.detector import Candidates
from detection.scene import Scene


class MaskCheck(DetailCheck):
    def owners(self, scene: Scene) -> list[tuple[Figure, Candidates]]:
        return with_faces(scene)

    def subject(self, scene: Scene, figure: Figure, own: Candidates) -> Subject:
        return self.by_what_is_worn(scene, figure, own) if figure.head_size >= SMALLEST_HEAD else unseen(figure)


CHECK = MaskCheck("face")
