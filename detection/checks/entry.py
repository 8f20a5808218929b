"""For a place where nobody may be: everyone found is in breach."""

from detection.findings import Detection, Judgement, Subject, Verdict
from detection.scene import Scene
from detection.shapes import Shape


class EntryCheck:
    labels = ("person",)

    def judge(self, scene: Scene) -> Judgement:
        people, heads = scene.people, scene.parts("head")
        subjects = [
            Subject(Verdict.VIOLATION, float(score), box, heads.boxes[heads.of_person[person]])
            if person in heads.of_person and scene.is_more_than_clothes(person)
            else Subject(Verdict.CANNOT_SEE, 0, box, box)
            for person, (box, (score,)) in enumerate(zip(people.boxes, people.scores, strict=True))
        ]
        # A head alone may be a helmet on a shelf.
        subjects += [Subject(Verdict.CANNOT_SEE, 0, box, box) for box in heads.boxes[scene.heads_without_bodies()]]
        return Judgement(subjects, scene.obstacle)

    def detections(self, scene: Scene, min_score: float | None = None) -> list[Detection]:
        return scene.people_found(min_score)

    def shapes(self, scene: Scene) -> list[Shape]:
        return [found.shape for found in self.detections(scene)]


CHECK = EntryCheck()
