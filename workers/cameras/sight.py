"""Whether a live camera counts as blind. Headlights, a passing hand and one lost request are left to its audits."""

from datetime import datetime, timedelta

BLIND_AFTER, CLEAR_AFTER = timedelta(seconds=3), timedelta(seconds=1.5)
THAWED_AFTER = timedelta(seconds=8)  # longer than it takes to see that it has frozen again
AT_ONCE = ("unwatched", "frozen", "moved")  # these have lasted a while by the time they are known


class SightLog:
    def __init__(self) -> None:
        self.settled: tuple[str | None, datetime] | None = None  # why it is blind, if it is, and since when
        self._latest: tuple[str | None, datetime] | None = None

    def note(self, reason: str | None, since: datetime, now: datetime) -> None:
        before = self.settled[0] if self.settled else "unwatched"
        if not self._latest or self._latest[0] != reason:
            # A view that wavers between two obstacles is blind all along.
            wavers = self._latest and self._latest[0] and reason and not before
            self._latest = reason, self._latest[1] if self._latest and wavers else since
        sure = reason in AT_ONCE or (not reason and before in ("unwatched", "moved"))
        wait = BLIND_AFTER if reason else THAWED_AFTER if before == "frozen" else CLEAR_AFTER
        lasted = now - self._latest[1] >= wait
        if (not self.settled or reason != before) and (sure or lasted):
            self.settled = self._latest
