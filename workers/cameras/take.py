"""One unbroken stretch of a live camera, under one set of rules."""

from dataclasses import replace
from datetime import datetime
from functools import cache
from math import inf
from typing import TYPE_CHECKING, Any
from uuid import uuid4
from weakref import WeakSet

from compliance.cameras import takes
from compliance.cameras.models import Post
from compliance.places.checks import CHECKS, Check
from compliance.violations.models import Violation
from compliance.violations.raising import end_violation
from compliance.violations.requirements import Brief, briefs_for
from detection.episodes import Episode
from detection.orders import Coverage, Onset, Results
from detection.visits import Moment
from workers.cameras.going_on import GoingOn
from workers.check_run import CheckRun
from workers.teaching.eyes import Eye, eye_for

if TYPE_CHECKING:
    from workers.cameras.watch import CameraWatch

LONGEST_S = 3600
STILL_THERE_S = 6.0  # before sight is lost, and after it returns


def instructions(post: Post, start: datetime, seconds: float = 2 * LONGEST_S) -> list[tuple[Brief, Eye]]:
    @cache
    def eye(check: Check) -> Eye:
        return eye_for(post.camera, check.name)

    asked = [CHECKS[name] for name in post.camera.checks]
    return [
        (one, eye(one.check)) for one in briefs_for(post.camera, start, seconds, asked, lambda check: eye(check).sight)
    ]


class Take:
    def __init__(self, watch: "CameraWatch", start: datetime) -> None:
        self._watch, self.start, id = watch, start, uuid4()
        self.instructions = instructions(watch.post, start)
        self.source = takes.source_of(watch.post.camera, id, start)
        self.runs = {brief.check.name: CheckRun(self.source, brief, eye) for brief, eye in self.instructions}
        self.thinned_s = 0.0
        self._open: dict[Episode, GoingOn] = {}
        self._explained: dict[Episode, str] = {}  # for now, by a loading session
        self._begun: WeakSet[Episode] = WeakSet()
        self._joined: dict[str, list[dict[str, Any]]] = {name: [] for name in self.runs}
        self._coverage: dict[str, Coverage] = {}
        self._clear_since: float | None = None
        self._seen_until, self._lost_at = 0.0, -inf
        with watch.holding() as post:
            takes.close_abandoned_take(post)
            takes.account_for_gap(post, start)
            post.take, post.audited_until, post.seen_at = id, start, start
            post.save()

    @property
    def going_on(self) -> list[GoingOn]:
        return list(self._open.values())

    def handle(self, results: Results) -> None:
        for check, result in results:
            match result:
                case Onset():
                    self._begin(check, result.episode)
                case Episode():
                    self._end(check, result)
                case Moment():
                    self._tell(self.runs[check], result)
                case Coverage():
                    self._coverage[check] = result

    def lose_sight(self) -> None:
        self._lost_at, self._clear_since = self._seen_until, None

    def after_a_look(self, time: float, clear: bool) -> None:
        if not clear:
            self.lose_sight()
            return
        self._seen_until, self._clear_since = time, time if self._clear_since is None else self._clear_since
        for episode, known in self._open.items():
            known.follow(episode, self.source.moment(episode.end))
        for episode, check in list(self._explained.items()):
            if self.runs[check].is_news(episode):  # the ground monitor has fallen silent, say
                self._begin(check, episode)
        holds = [demand.hold for run in self.runs.values() for demand in run.order.demands]
        if time - self._clear_since > STILL_THERE_S + max(holds, default=0):
            self._watch.cut_short.clear()

    def _begin(self, check: str, episode: Episode) -> None:
        run = self.runs[check]
        self._begun.add(episode)
        self._explained.pop(episode, None)
        if not (requirement := run.requirement_of(episode)):
            run.begin(episode)
        elif not self._resume(
            check, episode, known := GoingOn.of(episode, requirement, self.source.moment(episode.start))
        ):
            self._record(check, episode, known)
        self._watch.news.set()

    def _resume(self, check: str, episode: Episode, now: GoingOn) -> bool:
        watch = self._watch
        earlier = max(watch.cut_short, key=lambda one: one.likeness(now), default=None)
        just_seen = self._clear_since is None or episode.start - self._clear_since < STILL_THERE_S
        if not (earlier and earlier.likeness(now) and just_seen):
            return False
        watch.cut_short.remove(earlier)
        with watch.holding():
            if not takes.resume(violation := Violation.objects.get(id=earlier.violation), earlier.seen_at, now.seen_at):
                return False
        self._join(check, violation, episode)
        self._open[episode] = earlier
        return True

    def _record(self, check: str, episode: Episode, known: GoingOn) -> None:
        finding = (run := self.runs[check]).finding(episode)
        with self._watch.holding() as post:
            violation, is_new = takes.record_onset(self.source, run.brief, finding)
        if violation and is_new:
            self._open[episode] = replace(known, violation=str(violation.id))
            self._watch.close_ups.ask(post, violation, episode, run.order.model)
        elif violation:
            self._join(check, violation, episode)
        else:
            self._explained[episode] = check

    def _join(self, check: str, violation: Violation, episode: Episode) -> None:
        span = {"start_s": round(episode.start, 2), "end_s": round(episode.end, 2)}
        self._joined[check].append({"violation": str(violation.id), **span})

    def _end(self, check: str, episode: Episode) -> None:
        if not self.runs[check].requirement_of(episode):
            self.runs[check].end(episode)
            return
        if episode not in self._begun:
            self._begin(check, episode)
        self._explained.pop(episode, None)
        # One that a graver episode includes is over too, and is never reported by itself.
        for one in [one for one in self._open if one is episode or one.over]:
            self._close(one, self._open.pop(one))

    def _close(self, episode: Episode, known: GoingOn) -> None:
        known.follow(episode, self.source.moment(episode.end))
        with self._watch.holding():
            end_violation(Violation.objects.get(id=known.violation), known.seen_at)
        if -1 < self._lost_at - episode.end < STILL_THERE_S:
            self._watch.cut_short.append(known)

    def _tell(self, run: CheckRun, moment: Moment) -> None:
        if visit := run.note(moment):
            with self._watch.holding():
                takes.record_visit(self.source, visit, self.source.moment(moment.time))

    def finish(self, results: Results, duration: float) -> None:
        self.lose_sight()
        self.handle(results)
        briefs = {brief.check.name: brief for brief, _ in instructions(self._watch.post, self.start, duration)}
        with self._watch.holding() as post:
            for name, run in self.runs.items():
                outcome = replace(run.outcome(self._coverage[name]), thinned_s=round(self.thinned_s, 1))
                if name in briefs:  # or else it was for a shift that has not come
                    outcome = replace(outcome, brief=replace(run.brief, required=briefs[name].required))
                    takes.record_audit(self.source, outcome, self._joined[name])
            post.take, post.audited_until = None, self.source.moment(duration)
            post.save()
