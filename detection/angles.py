"""A boom's three angles, and their limits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from detection.shapes import elevation, turn_between

Angles = Mapping[str, float]


def angles_of(lower: float, upper: float) -> Angles:
    """From the arms' headings: each one's elevation, and the angle inside the elbow."""
    return {"lower": elevation(lower), "upper": elevation(upper), "between": 180 - abs(turn_between(lower, upper))}


@dataclass(frozen=True)
class Limits:
    bounds: Mapping[str, tuple[float | None, float | None]]  # the least and the most, by angle
    band: float = 5  # this near a limit, it warns
    hysteresis: float = 2  # a breach lasts until it is this far back inside
    margin: float = 0  # drawn in by this much

    def excesses(self, angles: Angles) -> dict[str, float]:
        """By how much each limited angle is outside its bounds; less than 0 inside them."""
        return {
            name: self.margin
            + max(way * (angles[name] - bound) for way, bound in zip((-1, 1), pair, strict=True) if bound is not None)
            for name, pair in self.bounds.items()
        }

    def excess(self, angles: Angles) -> float:
        return max(self.excesses(angles).values())

    def warning(self) -> "Limits":
        return replace(self, margin=self.band)
