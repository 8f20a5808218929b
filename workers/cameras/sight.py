"""Whether a live camera counts as blind. Headlights and a passing hand are left to its audits."""

from datetime import datetime, timedelta

BLIND_AFTER, CLEAR_AFTER = timedelta(seconds=3), timedelta(seconds=1.5)
AT_ONCE = ("offline", "unwatched", "frozen", "moved")  # these have lasted a while by the time they are known


class SightLog:
    def __init__(self) -> None:
        self.settled: tuple[str | None, datetime] | None = None  # why it is blind, if it is, and since when
        self._latest: tuple[str | None, datetime] | None = None

    def note(self, reason: str | None, since: datetime, now: datetime) -> None:
        if not self._latest or self._latest[0] != reason:
            self._latest = reason, since
        before = self.settled[0] if self.settled else "unwatched"
        sure = reason in AT_ONCE or (not reason and before in AT_ONCE)
        if (not self.settled or reason != before) and (
            sure or now - self._latest[1] >= (BLIND_AFTER if reason else CLEAR_AFTER)
        ):
            self.settled = self._latest
