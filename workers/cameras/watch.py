"""One camera in a thread: connects, connects again, and cuts what comes into takes."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import connection
from django.utils import timezone

from compliance.cameras import leases
from compliance.cameras.addresses import unseal
from compliance.cameras.models import Post
from compliance.errors import Refused
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.ledger.events import plain
from compliance.ledger.selectors import history
from compliance.sites.events import CAMERA_PICTURE_SET
from compliance.sites.periods import next_midnight
from detection import illustration
from detection.aim import AimWatch
from detection.errors import BadInput
from detection.footage import FRAMES_PER_SECOND
from detection.frames import Blind, Frame
from detection.lookout import Lookout
from detection.pacing import Pacer
from detection.reel import Reel
from detection.streams.faults import WRONG_PASSWORD
from detection.streams.feed import Feed
from detection.visibility import FreezeWatch
from workers.cameras.close_ups import CloseUps
from workers.cameras.going_on import GoingOn
from workers.cameras.sight import SightLog
from workers.cameras.take import LONGEST_S, Take, instructions
from workers.scan import keep_view
from workers.teaching.eyes import stored_picture

logger = logging.getLogger(__name__)
USUAL_TAKE_S, UNDECIDED_WAITED_FOR_S = 900, 8
REFERENCE_RETRY_S = 10
FIRST_RETRY_S, LAST_RETRY_S = 0.5, 5.0
REFUSED_RETRY_S = 60  # cameras lock an account that keeps trying
HURRIED_FROM_S = 2.0
THINNED_SHOWN_AFTER_S, THINNED_SHOWN_FOR_S = 4.0, 10.0  # a moment's catching up is left to the audit


class CameraWatch:
    def __init__(self, post: Post, holder: UUID, news: threading.Event) -> None:
        """It sets `news` when the wall should not wait for the next second."""
        self.post, self.holder, self.news = post, holder, news
        self.stop, self.rules_may_differ, self.replaced = threading.Event(), False, False
        self.sight, self.close_ups = SightLog(), CloseUps()
        self.cut_short = [GoingOn.read(one) for one in post.going_on]
        self.seen_at = timezone.now()
        self._drawn_at: datetime | None = None
        self._take: Take | None = None
        self._lookout: Lookout | None = None
        self._health: dict[str, Any] = {}
        self._aim: tuple[str, AimWatch | None] = "", None
        self._freeze, self._reference_due = FreezeWatch(), 0.0
        self._thinned_at = self._thinned_s = 0.0
        self.thread = threading.Thread(target=self._keep_watching, daemon=True)
        self.thread.start()

    @contextmanager
    def holding(self) -> Iterator[Post]:
        with leases.holding(self.post.camera_id, self.holder) as post:
            if self.replaced:  # the same worker has claimed the camera anew
                raise leases.LeaseLost
            yield post

    @property
    def health(self) -> dict[str, Any]:
        thinned = self._lately_thinned_s > THINNED_SHOWN_AFTER_S
        return self._health | {"thinned": thinned, "dome_fault": self.close_ups.fault}

    @property
    def _lately_thinned_s(self) -> float:
        return self._thinned_s if time.monotonic() - self._thinned_at < THINNED_SHOWN_FOR_S else 0

    @property
    def going_on(self) -> list[dict[str, Any]]:
        take = self._take
        return [plain(asdict(one)) for one in (*(take.going_on if take else ()), *self.cut_short)]

    def new_picture(self) -> bytes | None:
        if not (lookout := self._lookout) or not (glance := lookout.latest) or self._drawn_at == self.seen_at:
            return None
        self._drawn_at = self.seen_at
        subjects = [one for judgement in lookout.applying.values() for one in judgement.subjects]
        scale = glance.small.pixels.shape[1] / glance.frame.pixels.shape[1]
        return illustration.overview(glance.small.pixels, subjects, scale)

    def _keep_watching(self) -> None:
        wait = FIRST_RETRY_S
        while not self.stop.is_set():
            began, reason, fault = time.monotonic(), "offline", ""
            try:
                with Feed(unseal(self.post.address), self.stop) as feed:
                    while True:
                        self._watch_a_take(feed)
            except leases.LeaseLost:
                break
            except (BadInput, Refused) as error:
                fault = str(error)
            except Exception:  # the address is known only to the feed, which lets nothing else out
                logger.exception("Watching %s failed, and will be tried again", self.post.camera_id)
                connection.close()
                reason = "unwatched"
            if not self.stop.is_set():
                self.cut_short += self._take.going_on if self._take else []
                self._take, self._lookout, self._health = None, None, {"fault": fault}
                self.sight.note(reason, self.seen_at, timezone.now())
            wait = FIRST_RETRY_S if time.monotonic() - began > 30 else min(LAST_RETRY_S, 2 * wait)
            self.stop.wait(REFUSED_RETRY_S if fault == WRONG_PASSWORD else wait)
        self.stop.set()
        self.close_ups.close()
        connection.close()

    def _watch_a_take(self, feed: Feed) -> None:
        origin, self.rules_may_differ = feed.next_start(), False
        self._freeze.start_again()
        start = timezone.now() - timedelta(seconds=time.monotonic() - origin)
        self._take = take = Take(self, start)
        lookout = Lookout({name: run.order for name, run in take.runs.items()}, aim=self._askew, freeze=self._freeze)
        due_s = min(LONGEST_S, (next_midnight(start, self.post.camera.site.zone) - start).total_seconds())

        def is_over() -> bool:
            """If it can wait, not while anyone is in view: a new take has to learn them afresh."""
            length = time.monotonic() - origin
            idle = length > USUAL_TAKE_S and not lookout.occupied
            return idle or length > due_s + UNDECIDED_WAITED_FOR_S * lookout.restless

        reel, looked_at = feed.take(origin, FRAMES_PER_SECOND, is_over), 0.0
        for results in Pacer(reel, lookout, lambda: feed.behind_s > HURRIED_FROM_S):
            hurried = feed.behind_s > HURRIED_FROM_S
            if lookout.skipped and lookout.skipped.end > looked_at:
                take.lose_sight()
            take.handle(results)
            now = lookout.latest.frame.time if lookout.latest and not reel.damaged else reel.end
            if hurried:
                take.thinned_s += (seconds := min(now - looked_at, 5))
                self._thinned_s, self._thinned_at = self._lately_thinned_s + seconds, time.monotonic()
            self._after_a_look(take, lookout, reel, looked_at := now)
            if self.rules_may_differ:
                self.rules_may_differ = False
                if self._terms(instructions(self.post, start)) != self._terms(take.instructions):
                    due_s = min(due_s, now)
        if reel.damaged:
            lookout.skip(Blind(reel.seen_until or 0, reel.end, "undecodable"))
        take.finish(lookout.finish(reel.end), reel.end)
        self._take, self.seen_at = None, take.source.moment(reel.end)

    @staticmethod
    def _terms(orders: list[Any]) -> list[object]:
        return [(brief.check.name, brief.requirements, brief.sight) for brief, _ in orders]

    def _after_a_look(self, take: Take, lookout: Lookout, reel: Reel, at: float) -> None:
        obstacle = "undecodable" if reel.damaged else lookout.obstacle
        take.after_a_look(at, not obstacle)
        self._lookout, self.seen_at = lookout, take.source.moment(at)
        self.sight.note(
            obstacle, take.source.moment(at if lookout.frozen_since is None else lookout.frozen_since), self.seen_at
        )
        if not lookout.latest:
            return
        self._health = {
            "obstacle": obstacle,
            "verdicts": {
                name: "cannot_see" if take.runs[name].advisory and one.verdict != "violation" else str(one.verdict)
                for name, one in lookout.applying.items()
            },
            "size": list(lookout.latest.frame.pixels.shape[1::-1]),
            "codec": reel.codec.name,
            "keyframes_s": round(reel.keyframes_apart, 1),
        }
        if not obstacle and not self.post.camera.picture:
            keep_view(self.post.camera, lookout.latest.frame.pixels)

    def _askew(self, frame: Frame) -> str | None:
        camera = self.post.camera
        if camera.picture != self._aim[0] and time.monotonic() >= self._reference_due:
            self._reference_due = time.monotonic() + REFERENCE_RETRY_S
            with suppress(StoreUnavailable, EvidenceDamaged):
                latest = [event for event in history(camera.stream) if event.type is CAMERA_PICTURE_SET][-1]
                self._aim = camera.picture, AimWatch(stored_picture(latest.body["evidence"][0]["sha256"]))
                self._reference_due = 0
        return self._aim[1].obstacle(time.monotonic(), frame.pixels) if self._aim[1] else None
