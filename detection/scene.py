"""One picture as the model sees it. Each step runs once, however many checks ask."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from detection.anatomy import guess_head, guess_torso, head_fit, leaning_fit, torso_fit
from detection.boxes import inside, iou, pair_greedily
from detection.findings import Detection
from detection.following import Hints, follow
from detection.labels import MISSING, NOTHING, PARTS
from detection.marks import UNMARKED, Marks
from detection.passes import search
from detection.runtime.detector import Candidates, pooled
from detection.runtime.look import look_at
from detection.runtime.model import SHIPPED_TOOLS, Model
from detection.runtime.spans import find_arms, find_spans
from detection.runtime.wires import find_wires
from detection.shapes import ARMS, Shape, labelled
from detection.tools.comparison import References
from detection.tools.examination import Examination
from detection.visibility import obstacle_in
from detection.wiring import wire_region, with_ends

T = TypeVar("T")
WORTH_A_LOOK = 0.15
FAINTEST_PERSON = 0.12
FAINTEST_HEAD = 0.04
LIKELY = 0.2
SURE_HEAD = 0.35
PERSON_SUPPORT = 0.45  # how far finding someone vouches for their having a head and a torso


@dataclass(frozen=True)
class Parts:
    """Heads or torsos: scores for worn and missing, and which of them each person owns."""

    boxes: np.ndarray
    scores: np.ndarray
    of_person: dict[int, int]


class Scene:
    def __init__(
        self,
        model: Model,
        pixels: np.ndarray,
        *,
        still: bool = True,
        marks: Marks = UNMARKED,
        references: References | None = None,
        hints: Hints | None = None,
    ) -> None:
        self.hints = hints
        self.model, self.pixels, self.still, self.marks, self.references = model, pixels, still, marks, references
        self._done: dict[Hashable, Any] = {}

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """For a step that several checks share."""
        if key not in self._done:
            self._done[key] = work()
        result: T = self._done[key]
        return result

    @cached_property
    def obstacle(self) -> str | None:
        return obstacle_in(self.pixels)

    @cached_property
    def examination(self) -> Examination:
        """Good photos take the place of the shipped model, which knows wire rope alone."""
        replaced = self.references and self.model.folder == SHIPPED_TOOLS
        return Examination(self.pixels, None if replaced else self.model, self.references)

    @cached_property
    def candidates(self) -> dict[str, Candidates]:
        own = {
            part: self.foreign_candidates(part, labels) for part, labels in PARTS.items() if self._is_foreign(*labels)
        }
        if len(own) == len(PARTS):
            return own
        followed = self.hints and follow(self.model.detector, self.pixels, self.hints)
        return (followed or search(self.model.detector, self.pixels, self.still)) | own

    def _is_foreign(self, *labels: str) -> bool:
        return bool(self.model.foreign and {*labels} & {*self.model.foreign.names})

    @cached_property
    def _foreign(self) -> list[Shape]:
        return self.model.foreign.find(self.pixels) if self.model.foreign else []

    def foreign_candidates(self, part: str, labels: tuple[str, ...]) -> Candidates:
        found = labelled(self._foreign, *labels)
        boxes = np.reshape([one.box for one in found], (-1, 4)).clip(0, np.tile(self.pixels.shape[1::-1], 2))
        scores = [[one.score * (one.label == label) for label in labels] for one in found]
        return pooled(part, [Candidates(boxes, np.reshape(scores, (-1, len(labels))))])

    @cached_property
    def trucks(self) -> list[Shape]:
        if self._is_foreign("truck"):
            return labelled(self._foreign, "truck")
        return find_spans(self.model.network("spans"), self.pixels, ("truck",))

    @property
    def sure_trucks(self) -> list[Shape]:
        return [truck for truck in self.trucks if truck.score >= self.model.thresholds["truck"]]

    @cached_property
    def arms(self) -> list[Shape]:
        if self._is_foreign(*ARMS):
            return labelled(self._foreign, *ARMS)
        return find_arms(self.model.network("spans"), self.pixels)

    @cached_property
    def wires(self) -> list[Shape]:
        """With their ends, between the trucks and the earthing points."""
        earths = self.marks.earths_in(self.pixels)
        if self._is_foreign("wire"):
            wires = labelled(self._foreign, "wire")
            return [*wires, *labelled(with_ends([*self.sure_trucks, *wires], None, earths), "clamp")]
        if not self.sure_trucks:
            return []
        return find_wires(
            self.model.network("wire"),
            self.pixels,
            wire_region([one.box for one in self.sure_trucks], earths),
            self.still,
        )

    @cached_property
    def people(self) -> Candidates:
        """Those found surely, and those found faintly but with a sure head; each once."""
        people, heads = self.candidates["person"], self.candidates["head"]
        scores, head_scores = people.scores[:, 0], heads.scores.sum(1)
        fit = head_fit(people.boxes, heads.boxes) * (head_scores > SURE_HEAD) * (scores[:, None] > FAINTEST_PERSON)
        kept = list(pair_greedily(fit * scores[:, None], 0.02))
        for index in np.flatnonzero(scores >= self.model.thresholds["person"]).tolist():
            box, others = people.boxes[index][None], people.boxes[kept]
            # Without a head of its own, a box in or around another is the same person again.
            if np.maximum(inside(box, others)[0], inside(others, box)[:, 0]).max(initial=0) < 0.8:
                kept.append(index)
        kept.sort()
        return Candidates(people.boxes[kept], people.scores[kept])

    def people_found(self, min_score: float | None) -> list[Detection]:
        people = self.people if min_score is None else self.candidates["person"]
        found = [Detection("person", float(s), box) for box, (s,) in zip(people.boxes, people.scores, strict=True)]
        return [person for person in found if person.score >= (min_score or 0)]

    def possible_heads(self, *known_people: np.ndarray) -> np.ndarray:
        """For hiding faces, where a miss costs more than a smudge: faint heads too, and the top of everyone."""
        heads, people = self.candidates["head"], self.candidates["person"]
        guessed = [guess_head(box) for box in (*known_people, *people.boxes[people.scores[:, 0] > FAINTEST_PERSON])]
        return np.vstack([heads.boxes[heads.scores.sum(1) > FAINTEST_HEAD], *guessed])

    def shows_somebody(self) -> bool:
        """Seen close, a boot is like a head and a glove like a person, but neither is like both."""
        heads, people = self.candidates["head"].scores.sum(1), self.candidates["person"].scores[:, 0]
        return bool(min(heads.max(initial=0), people.max(initial=0)) > LIKELY)

    def parts(self, part: str) -> Parts:
        return self.once(part, lambda: self._judge(part, *self._placed(part)))

    def is_more_than_clothes(self, person: int) -> bool:
        """Whether they have a head, or reach out of the top of the picture; a coat on a hook does neither."""
        heads = self.parts("head")
        has_head = person in heads.of_person and heads.scores[heads.of_person[person]].sum() > SURE_HEAD
        return bool(has_head or self.people.boxes[person, 1] < 0.02 * len(self.pixels))

    def heads_without_bodies(self) -> list[int]:
        """Sure heads that no person owns, as behind a wall or in a crowd."""
        heads = self.parts("head")
        sure = (heads.scores >= [self.model.thresholds[label] for label in PARTS["head"]]).any(1)
        unowned = inside(heads.boxes, heads.boxes[list(heads.of_person.values())]).max(1, initial=0) < 0.6
        return np.flatnonzero(sure & unowned).tolist()

    def _placed(self, part: str) -> tuple[Candidates, dict[int, int]]:
        """The part's candidates and their owners, with a guessed box for each person who has none."""
        found, people = self.candidates[part], self.people.boxes
        fit = (head_fit if part == "head" else torso_fit)(people, found.boxes)
        fit = fit * found.scores.sum(1)
        if part == "head":  # only bare heads may be a loose fit: a helmet beside someone must not clear them
            sure_and_bare = (found.scores.sum(1) > SURE_HEAD) & (found.scores.argmax(1) == MISSING)
            fit = np.maximum(fit, 0.15 * leaning_fit(people, found.boxes) * sure_and_bare)
        owned = pair_greedily(fit * self.people.scores**0.25, 0.015)
        boxes = found.boxes
        for person in (index for index in range(len(people)) if index not in owned):
            guess = self._guess(part, person)[None]
            visible = inside(guess, people[person][None])[0, 0] > 0.5
            if visible and iou(guess, boxes[list(owned.values())]).max(initial=0) < 0.2:
                owned[person] = len(boxes)
                boxes = np.vstack([boxes, guess.clip(0, np.tile(self.pixels.shape[1::-1], 2))])
        return Candidates(boxes, np.pad(found.scores, ((0, len(boxes) - len(found.boxes)), (0, 0)))), owned

    def _guess(self, part: str, person: int) -> np.ndarray:
        box = self.people.boxes[person]
        if part == "head":
            return guess_head(box)
        heads = self.parts("head")
        return guess_torso(box, heads.boxes[heads.of_person[person]] if person in heads.of_person else guess_head(box))

    def _judge(self, part: str, found: Candidates, owned: dict[int, int]) -> Parts:
        """The detector and the owner say that something is there; the second look has the larger say in what."""
        if self._is_foreign(*PARTS[part]):
            return Parts(found.boxes, found.scores, owned)
        presence = found.scores.sum(1).clip(max=1)
        looked = presence >= WORTH_A_LOOK
        for person, index in owned.items():
            presence[index] = 1 - (1 - presence[index]) * (1 - PERSON_SUPPORT * self.people.scores[person, 0])
            looked[index] = True
        chances = look_at(self.model.look, self.pixels, found.boxes[looked], part)
        odds = chances[:, :NOTHING] * np.sqrt(found.scores[looked] + 0.03)
        scores = found.scores * 0.5
        present = np.sqrt(presence[looked] * (1 - chances[:, NOTHING]).clip(0))
        scores[looked] = odds / odds.sum(1, keepdims=True) * present[:, None]
        return Parts(found.boxes, scores, owned)
