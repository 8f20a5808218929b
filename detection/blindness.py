"""The stretches of footage in which a check could not see."""

from detection.frames import Blind


class BlindLog:
    def __init__(self) -> None:
        self.periods: list[Blind] = []
        self._obstacle: Blind | None = None

    def note(self, time: float, reason: str | None, since: float | None = None) -> None:
        """What is in the way from now on, if anything."""
        if self._obstacle and self._obstacle.reason != reason:
            self.periods.append(Blind(self._obstacle.start, time, self._obstacle.reason))
            self._obstacle = None
        if reason and not self._obstacle:
            self._obstacle = Blind(time if since is None else since, time, reason)

    def skip(self, blind: Blind) -> None:
        self.note(blind.start, None)
        self.periods.append(blind)

    def finish(self, duration: float) -> list[Blind]:
        self.note(duration, None)
        periods = [Blind(one.start, min(one.end, duration), one.reason) for one in self.periods]
        unclear = [period for period in periods if period.reason == "unclear"]
        blind = _joined([period for period in periods if period.reason != "unclear"]) + _joined(unclear)
        return sorted(blind, key=lambda period: period.start)


def _joined(periods: list[Blind]) -> list[Blind]:
    """In order and without overlap; neighbours with one cause become one."""
    joined: list[Blind] = []
    for period in sorted(periods, key=lambda period: (period.start, period.reason == "frozen")):
        last = joined[-1] if joined else None
        if last and last.reason == period.reason and period.start <= last.end + 0.5:
            joined[-1] = Blind(last.start, max(last.end, period.end), last.reason)
        elif period.end > (start := max(period.start, last.end if last else 0)):
            joined.append(Blind(start, period.end, period.reason))
    return joined
