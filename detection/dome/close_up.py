"""A second, closer look at someone whom the wide camera found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from detection.checks import get_check
from detection.dome.linkage import Linkage, unit
from detection.dome.onvif import Dome, OutOfReach, Position
from detection.errors import gettext_noop
from detection.findings import Subject, Verdict
from detection.runtime.model import Model
from detection.scene import Scene

FILL = 0.55  # of the view; the rest is room for a step or two while the dome turns
NEAR, CLEAR = 0.45, 1.0  # from the centre, in the target's lengths: where they must be, and where nobody else may be
SIZES = (0.65, 1.5)  # of the expected length
SHORT = 0.2  # of that length: how far from them the dome's travel may end
CENTRED = 0.02  # of the width
BEYOND_TRAVEL = gettext_noop("the dome cannot turn that far")


@dataclass(frozen=True)
class CloseUp:
    pixels: np.ndarray
    subject: Subject | None


def close_up(dome: Dome, linkage: Linkage, box: np.ndarray, check: str, model: Model) -> CloseUp:
    """`box` is in fractions of the wide picture."""
    (x1, y1, x2, y2), (x, y) = box, (box[:2] + box[2:]) / 2
    left, right, top, bottom = linkage.directions(np.array([[x1, y], [x2, y], [x, y1], [x, y2]]))
    across, tall = np.linalg.norm([right - left, bottom - top], axis=1).clip(1e-6)
    zoom = linkage.zoom_for(FILL * min(1 / across, linkage.dome_shape / tall))
    length = max(across, tall) * linkage.focal(zoom)

    def judged(position: Position) -> CloseUp:
        pixels = dome.look(position)
        judgement = get_check(check).judge(Scene(model, pixels))
        subject = target_among(judgement.subjects, pixels, length)
        if subject and subject.verdict is Verdict.OK and judgement.obstacle:  # a spoilt view clears nobody
            subject = replace(subject, verdict=Verdict.CANNOT_SEE, score=0, reason=judgement.obstacle)
        return CloseUp(pixels, subject)

    position = linkage.aim(direction := unit(top + bottom), zoom)
    if np.linalg.norm(linkage.direction_seen(np.zeros(2), position) - direction) > SHORT * max(across, tall):
        raise OutOfReach(BEYOND_TRAVEL)  # whoever stands where it stops is someone else
    first = judged(position)
    if not first.subject or np.linalg.norm(offset := _offset(first.subject, first.pixels)) <= CENTRED:
        return first
    second = judged(linkage.aim(linkage.direction_seen(offset, position), zoom))
    return second if second.subject else first


def target_among(subjects: Sequence[Subject], pixels: np.ndarray, length: float) -> Subject | None:
    """Nobody, unless there is no doubt: a close-up of a bystander would accuse the wrong person."""
    close = [one for one in subjects if np.linalg.norm(_offset(one, pixels)) < CLEAR * length]
    if len(close) != 1:
        return None
    (only,) = close
    size = (only.box[2:] - only.box[:2]).max() / pixels.shape[1] / length
    return only if SIZES[0] < size < SIZES[1] and np.linalg.norm(_offset(only, pixels)) < NEAR * length else None


def _offset(subject: Subject, pixels: np.ndarray) -> np.ndarray:
    return (subject.box[:2] + subject.box[2:] - pixels.shape[1::-1]) / 2 / pixels.shape[1]
