"""What a grounding or boom model has to show on a camera before it is trusted there."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import asin, atan2, degrees, radians, sin
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from compliance.teaching.models import Frame, Standing
from compliance.teaching.vocabulary import Answer

POSE_STEP = 10  # degrees
MOST_SKIPPED = 0.2


class Need(NamedTuple):
    title: Any
    have: int
    least: int

    @property
    def met(self) -> bool:
        return self.have >= self.least


class Bar(NamedTuple):
    figure: str
    least: float
    most: float
    title: Any


BARS = {
    "grounding": [
        Bar("right", 0.95, 1, _("At least 95 in 100 are right.")),
        Bar("false_grounded", 0, 0, _("None is wrongly called grounded.")),
    ],
    "boom": [
        Bar("both_found", 0.95, 1, _("Both arms are found in at least 95 in 100.")),
        Bar("median_error", 0, 3, _("The median error is at most 3°.")),
        Bar("p95_error", 0, 6, _("At least 95 in 100 are within 6°.")),
        Bar("skew", 0, 30, _("The view is within 30° of side-on.")),
        Bar("false_arms", 0, 0, _("No arm is found where there is none.")),
    ],
}


def needs(check: str, frames: Sequence[Frame]) -> list[Need]:
    labelled = [frame for frame in frames if frame.standing == Standing.LABELLED]
    # Or else the hard ones could be left out until the rest pass.
    answered = Need(
        _("Frames answered rather than skipped or left"), len(labelled), round(len(frames) * (1 - MOST_SKIPPED))
    )
    if check == "boom":
        poses = [_pose(frame) for frame in labelled if frame.shapes]
        return [
            Need(_("Frames with a boom"), len(poses), 30),
            Need(_("Different poses"), len(set(poses)), 5),
            Need(
                _("Degrees from an arm's flattest pose to its steepest, in one recording"), _widest_sweep(labelled), 40
            ),
            answered,
        ]
    answers = Counter(frame.answer for frame in labelled)
    return [
        Need(_("Frames with a tanker"), len(labelled) - answers[Answer.NO_TRUCK], 60),
        Need(_("Frames with a grounded tanker"), answers[Answer.GROUNDED], 10),
        Need(_("Frames with a loose wire"), answers[Answer.LOOSE], 5),
        Need(_("Frames with no wire"), answers[Answer.MISSING], 5),
        answered,
    ]


def _pose(frame: Frame) -> tuple[int, ...]:
    arms = (shape["points"] for shape in sorted(frame.shapes, key=lambda shape: shape["label"]))
    return tuple(
        round(degrees(atan2((b - y) * frame.height, (a - x) * frame.width)) / POSE_STEP) for (x, y), (a, b) in arms
    )


def _widest_sweep(frames: Sequence[Frame]) -> int:
    """Only an arm's movement shows whether the view is side-on."""
    steepness = defaultdict(list)
    for frame in frames:
        for arm, step in enumerate(_pose(frame)):
            steepness[frame.source_sha256, arm].append(degrees(asin(abs(sin(radians(step * POSE_STEP))))))
    return round(max((max(angles) - min(angles) for angles in steepness.values()), default=0))


def results(check: str, figures: Mapping[str, Any]) -> list[tuple[Any, bool]]:
    return [
        (bar.title, figures[bar.figure] is not None and bar.least <= figures[bar.figure] <= bar.most)
        for bar in BARS[check]
    ]
