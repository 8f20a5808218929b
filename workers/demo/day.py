"""The last eight hours at the demo's depot."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.utils import timezone

from compliance.accounts.access import Access
from compliance.accounts.signing import Method, Signature
from compliance.actions import services as actions
from compliance.alerts.models import Alert
from compliance.alerts.services import acknowledge
from compliance.bays import services as bays
from compliance.bays.models import Session
from compliance.bays.progress import Source, Step
from compliance.checklists.services import inspect
from compliance.custody.holds import declare
from compliance.ledger.writer import happening_at
from compliance.permits import services as permits
from compliance.permits.models import Permit
from compliance.permits.requesting import Job, request
from compliance.places.checks import USUAL
from compliance.violations.models import Origin, Violation
from compliance.violations.raising import raise_violation
from compliance.violations.services import review
from workers.audit import Request, audit_file
from workers.demo.depot import Depot

ALL_YES = {"1": "yes", "2": "yes", "4": "yes"}


@dataclass
class WorkingDay:
    depot: Depot
    samples: Path
    now: datetime = field(default_factory=lambda: timezone.now().replace(second=0, microsecond=0))

    def play(self) -> None:
        self._rounds()
        self._finished_lift()
        self._load("Bay 1", "DEMO 101", "Diesel", 440)
        self._loading_with_a_fault()
        self._hot_work()
        self._load("Bay 1", "DEMO 103", "Diesel", 14, until=Step.LOADING_STARTED)
        self._load("Bay 2", "DEMO 101", "Petrol", 4, until=Step.CHOCKED)
        self._request(
            20,
            "Work at height",
            "Tank farm",
            "Replace the level gauge on tank 2.",
            hours=6,
            starts_in=60,
            holder="fitter",
        )
        for minutes, camera, name in (
            (300, "Gate", "gate.mp4"),
            (180, "Phone", "walk-round.jpg"),
            (60, "Yard", "yard.mp4"),
        ):
            job = Request(self.depot.site, USUAL, self.depot.cameras[camera], self._time(minutes))
            audit_file(self.samples / name, name, job, lambda done: None)
        with self._ago(95):
            where = {"site": self.depot.site, "place": self.depot.places["Workshop"], "actor": self._id("worker")}
            raise_violation(
                **where,
                kind="other",
                severity="minor",
                origin=Origin.REPORT,
                description="An air hose lies across the walkway.",
            )

    def _time(self, minutes: float) -> datetime:
        return self.now - timedelta(minutes=minutes)

    def _ago(self, minutes: float) -> AbstractContextManager[None]:
        return happening_at(self._time(minutes))

    def _id(self, name: str) -> Any:
        return self.depot.people[name].id

    def _signed(self, name: str) -> Signature:
        person = self.depot.people[name]
        return Signature(person, Access(person.id).role_at(self.depot.site.id), Method.PIN)

    def _step(self, minutes: float, step: Callable[..., Permit], permit: Permit, by: str, **values: Any) -> Permit:
        with self._ago(minutes):
            return step(permit=permit, signature=self._signed(by), version=permit.reread().version, **values)

    def _request(
        self,
        minutes: float,
        kind: str,
        place: str,
        work: str,
        *,
        hours: float,
        holder: str,
        starts_in: float = 0,
        **more: Any,
    ) -> Permit:
        start, depot = self._time(minutes - starts_in), self.depot
        job = Job(
            depot.kinds[kind],
            depot.places[place],
            work,
            depot.people[holder],
            start,
            start + timedelta(hours=hours),
            **more,
        )
        with self._ago(minutes):
            return request(job=job, signature=self._signed(holder))

    def _rounds(self) -> None:
        with self._ago(470):
            found: dict[str, Any] = {
                "answers": {"1": 3.2, "2": "no", "3": "yes"},
                "notes": {"2": "The absorbent pads are used up."},
            }
            inspect(
                checklist=self.depot.daily_round,
                place=self.depot.places["Bay 1"],
                signature=self._signed("supervisor"),
                **found,
            )

    def _finished_lift(self) -> None:
        permit = self._request(
            465, "Lifting", "Workshop", "Lift the spare pump off the lorry.", hours=3, holder="fitter"
        )
        self._step(455, permits.issue, permit, "manager")
        self._step(450, permits.accept, permit, "fitter")
        self._step(380, permits.hand_back, permit, "fitter")
        self._step(370, permits.close, permit, "manager")

    def _hot_work(self) -> None:
        crew = [self.depot.people[name] for name in ("fire watch", "welder")]
        more: dict[str, Any] = {
            "crew": crew,
            "isolations": ["Valve V-12 shut and locked", "Pump P-3 breaker off"],
            "tools": ["Welding set", "Angle grinder"],
        }
        permit = self._request(
            130, "Hot work", "Pump house", "Weld a new bracket to the pipe support.", hours=8, holder="worker", **more
        )
        self._step(115, permits.isolate, permit, "fitter", isolations=[0, 1], tag="L-204")
        self._step(
            105, permits.test_gas, permit, "supervisor", oxygen=20.9, flammable=0, h2s=0, co=0, instrument="Detector 2"
        )
        self._step(100, permits.issue, permit, "manager")
        self._step(95, permits.accept, permit, "worker")
        self._step(94, permits.sign_on, permit, "fire watch")

    def _load(self, bay: str, plate: str, product: str, minutes: float, until: Step = Step.DEPARTED) -> Session:
        with self._ago(minutes):
            session = bays.arrive(
                bay=self.depot.places[bay],
                vehicle=plate,
                driver="Demo driver",
                product=product,
                actor=self._id("fitter"),
            )
        for step, after in zip(
            list(Step)[1 : list(Step).index(until) + 1], (1, 2, 3, 6, 7, 29, 32, 33, 35), strict=False
        ):
            if step == Step.HOSE_CONNECTED:
                with self._ago(minutes - 5):
                    inspect(
                        checklist=self.depot.pre_loading,
                        answers=ALL_YES,
                        session=session,
                        signature=self._signed("fitter"),
                    )
            self._record(minutes - after, session, step)
        return session

    def _record(self, minutes: float, session: Session, step: Step, source: Source = Source.PERSON) -> None:
        with self._ago(minutes):
            if step == Step.LOADING_STARTED:
                bays.start_loading(session=session, signature=self._signed("fitter"))
            else:
                bays.record_step(
                    session=session,
                    step=step,
                    source=source,
                    actor=self._id("fitter") if source == Source.PERSON else None,
                )

    def _loading_with_a_fault(self) -> None:
        session = self._load("Bay 2", "DEMO 102", "Petrol", 260, until=Step.LOADING_STARTED)
        self._record(245, session, Step.GROUND_REMOVED, Source.TERMINAL)
        with self._ago(244.8):
            acknowledge(alert=Alert.objects.get(topic="ground_lost"), actor=self._id("fitter"))
        later = Step.LOADING_STOPPED, Step.GROUNDED, Step.LOADING_STARTED, *list(Step)[-4:]
        for minutes, step in zip((244.5, 242, 241, 228, 225, 224, 222), later, strict=True):
            self._record(minutes, session, step)
        with self._ago(210):
            lost = review(
                violation=Violation.objects.get(session=session), status="confirmed", actor=self._id("manager")
            )
            task: dict[str, Any] = {
                "task": "Replace the worn earthing clamp at Bay 2.",
                "owner": self.depot.people["fitter"],
                "due": self.depot.site.today,
            }
            action = actions.open_action(site=self.depot.site, violation=lost, **task, actor=self._id("manager"))
            window: dict[str, Any] = {"start": self._time(260), "end": self._time(220), "place": session.place}
            what = "The earthing clamp fell off while petrol was being loaded."
            declare(site=self.depot.site, **window, description=what, actor=self._id("manager"))
        with self._ago(40):
            actions.complete(
                action=action, note="Fitted a new clamp; it measures 2 Ω.", signature=self._signed("fitter")
            )
