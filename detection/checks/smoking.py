"""Nobody may have a cigarette at their mouth or in their hand."""

from detection.checks.detail import DOUBT, DetailCheck, decided, unseen
from detection.details import Figure
from detection.details_owned import sure_faces, with_cigarettes, with_faces
from detection.findings import Subject, Verdict
from detection.runtime.detector import Candidates
from detection.scene import Scene

SMALLEST_HEAD = 48  # pixels; the cigarette of a smaller one is under two pixels thick


class SmokingCheck(DetailCheck):
    def owners(self, scene: Scene) -> list[tuple[Figure, Candidates]]:
        return with_cigarettes(scene)

    def subject(self, scene: Scene, figure: Figure, own: Candidates) -> Subject:
        if figure.head_size < SMALLEST_HEAD:
            return unseen(figure)
        if self.sure(scene, own).any():
            return decided(Verdict.VIOLATION, figure, own)
        face = sure_faces(scene, dict(with_faces(scene))[figure])
        if len(face.boxes) and not self.sure(scene, own, DOUBT).any():
            return decided(Verdict.OK, figure, face)
        return unseen(figure)


CHECK = SmokingCheck("cigarette")
