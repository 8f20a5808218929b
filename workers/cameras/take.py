"""One unbroken stretch of a live camera, under one set of rules."""

from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any
from uuid import uuid4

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
        self._open: list[tuple[Episode, GoingOn | None]] = []  # with nothing, where it is not ours to end
        self._joined: dict[str, list[dict[str, Any]]] = {name: [] for name in self.runs}
        self._coverage: dict[str, Coverage] = {}
        self._clear_since: float | None = None
        self._seen_until = 0.0
        with watch.holding() as post:
            takes.close_abandoned_take(post)
            takes.account_for_gap(post, start)
            post.take, post.audited_until, post.seen_at = id, start, start
            post.save()

    @property
    def going_on(self) -> list[GoingOn]:
        return [known for _, known in self._open if known]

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

    def after_a_look(self, time: float, clear: bool) -> None:
        self._clear_since = (time if self._clear_since is None else self._clear_since) if clear else None
        self._seen_until = time if clear else self._seen_until
        for episode, known in self._open:
            if known:
                known.follow(episode, self.source.moment(episode.end))
        holds = [demand.hold for run in self.runs.values() for demand in run.order.demands]
        if self._clear_since is not None and time - self._clear_since > STILL_THERE_S + max(holds, default=0):
            self._watch.cut_short.clear()

    def _begin(self, check: str, episode: Episode) -> None:
        run, watch = self.runs[check], self._watch
        if not (requirement := run.requirement_of(episode)):
            run.begin(episode)
            return
        known = GoingOn.of(episode, requirement, self.source.moment(episode.start))
        earlier = max(watch.cut_short, key=lambda one: one.likeness(known), default=None)
        if earlier and earlier.likeness(known) and episode.start - (self._clear_since or 0) < STILL_THERE_S:
            with watch.holding():
                takes.record_return(violation := Violation.objects.get(id=earlier.violation))
            watch.cut_short.remove(earlier)
            self._join(check, violation, episode)
            self._open.append((episode, earlier))
            return
        finding = run.finding(episode)
        with watch.holding() as post:
            recorded, is_new = takes.record_onset(self.source, run.brief, finding)
        if recorded and is_new:
            known.violation = str(recorded.id)
            watch.close_ups.ask(post, recorded, episode, run.order.model)
        elif recorded:
            self._join(check, recorded, episode)
        self._open.append((episode, known if is_new else None))
        watch.news.set()

    def _join(self, check: str, violation: Violation, episode: Episode) -> None:
        span = {"start_s": round(episode.start, 2), "end_s": round(episode.end, 2)}
        self._joined[check].append({"violation": str(violation.id), **span})

    def _end(self, check: str, episode: Episode) -> None:
        if not self.runs[check].requirement_of(episode):
            self.runs[check].end(episode)
            return
        if not any(episode is one for one, _ in self._open):
            self._begin(check, episode)
        # One that a graver episode includes is over too, and is never reported by itself.
        demands = self.runs[check].order.demands
        for one, known in [
            pair for pair in self._open if pair[0] is episode or (pair[0].over and pair[0].demand in demands)
        ]:
            self._open = [pair for pair in self._open if pair[0] is not one]
            if known:
                self._close(one, known)

    def _close(self, episode: Episode, known: GoingOn) -> None:
        known.follow(episode, self.source.moment(episode.end))
        with self._watch.holding():
            end_violation(Violation.objects.get(id=known.violation), known.seen_at)
        if self._clear_since is None and self._seen_until - episode.end < STILL_THERE_S:
            self._watch.cut_short.append(known)

    def _tell(self, run: CheckRun, moment: Moment) -> None:
        if visit := run.note(moment):
            with self._watch.holding():
                takes.record_visit(self.source, visit, self.source.moment(moment.time))

    def finish(self, results: Results, duration: float) -> None:
        self._clear_since = None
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
