"""The violations that a live camera has open, and those that a blind period or a new take cut short."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import numpy as np

from compliance.ledger.events import plain
from compliance.violations.requirements import Requirement
from detection.boxes import iou
from detection.episodes import Episode
from detection.tracking import colours_of

RESUMED_WITHIN = timedelta(minutes=3)
WALKS_ON_WITHIN = timedelta(seconds=45)  # after longer, they also have to be where they were
ALIKE, ALIKE_IN_PLACE, IN_PLACE = 0.8, 0.7, 0.3


@dataclass
class GoingOn:
    violation: str
    ground: list[Any]  # what required it
    box: list[float]  # in fractions of the picture's width
    colours: list[float]
    seen_at: datetime

    @classmethod
    def of(cls, episode: Episode, requirement: Requirement, start: datetime) -> "GoingOn":
        ground = plain(
            [getattr(requirement, name) for name in ("check", "place", "rule", "permit", "severity", "trial")]
        )
        first, colours = episode.path[0], colours_of(episode.frame, episode.best.subject.box)
        return cls("", ground, (first.subject.box / first.width).tolist(), colours.round(3).tolist(), start)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "GoingOn":
        return replace(cls(**stored), seen_at=datetime.fromisoformat(stored["seen_at"]))

    def follow(self, episode: Episode, end: datetime) -> None:
        self.box, self.seen_at = (episode.path[-1].subject.box / episode.path[-1].width).tolist(), end

    def likeness(self, new: "GoingOn") -> float:
        """0 unless `new` may be the same breach by the same person."""
        alike = float(np.sqrt(self.colours) @ np.sqrt(new.colours))
        overlap, gap = float(iou(np.array([self.box]), np.array([new.box]))[0, 0]), new.seen_at - self.seen_at
        same = (alike > ALIKE and gap < WALKS_ON_WITHIN) or (alike > ALIKE_IN_PLACE and overlap > IN_PLACE)
        return (alike + overlap) * (same and gap < RESUMED_WITHIN and self.ground == new.ground)
