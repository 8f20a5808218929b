"""Anyone tries anything, in any order, while time passes. What is allowed is written out afresh here."""

from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from compliance.accounts.models import Person
from compliance.accounts.signing import Signature
from compliance.bays import services as bays
from compliance.bays.models import Session
from compliance.bays.progress import Source, Step
from compliance.bays.readings import report_ground
from compliance.bays.watching import note_overruns, note_silent_monitors
from compliance.errors import Refused
from compliance.ledger.selectors import ledger_size
from compliance.ledger.writer import writing
from compliance.permits import services, stops
from compliance.permits.models import Permit, Stop
from compliance.permits.requesting import Job, request
from compliance.permits.stopping import expire_due
from compliance.violations.models import Violation
from compliance.violations.raising import raise_violation
from compliance.violations.services import review
from tests.support.depot import CLEAN_AIR, assert_rebuilds_the_same

MOVES = {
    "issue": {("requested", "issued")},
    "refuse": {("requested", "refused")},
    "withdraw": {("requested", "withdrawn")},
    "accept": {("issued", "active")},
    "suspend": {("issued", "suspended"), ("active", "suspended")},
    "resume": {("suspended", "issued"), ("suspended", "active")},
    "revoke": {(state, "revoked") for state in ("issued", "active", "suspended")},
    "hand_back": {(state, "handed_back") for state in ("issued", "active", "suspended", "expired", "revoked")},
    "close": {(state, "closed") for state in ("handed_back", "expired", "revoked")},
    "test_gas": {(s, s) for s in ("requested", "issued", "active", "suspended")}
    | {("issued", "suspended"), ("active", "suspended")},
    "isolate": {("requested", "requested")},
    "restore": {(s, s) for s in ("requested", "refused", "withdrawn", "handed_back", "expired", "revoked")},
    "sign_on": {("active", "active")},
    "sign_off": {(s, s) for s in ("active", "suspended", "expired", "revoked")},
    "extend": {(s, s) for s in ("issued", "active", "suspended")},
    "hand_over": {(s, s) for s in ("active", "suspended")},
    "take_over": {(s, s) for s in ("active", "suspended")},
}
BY_ISSUER = {"issue", "refuse", "resume", "revoke", "close", "extend"}
ONWARD = {
    "requested": ["isolate", "test_gas", "issue"],
    "issued": ["test_gas", "accept"],
    "active": ["sign_on", "extend", "hand_over", "take_over", "sign_off", "hand_back"],
    "suspended": ["test_gas", "resume"],
}
NAMES = ["issuer", "tester", "holder", "mate", "admin"]


class Undone(Exception):
    pass


class Machine(RuleBasedStateMachine):
    def __init__(self, depot, clock, seen):
        super().__init__()
        self.depot, self.clock, self.seen, self.permits = depot, clock, seen, []
        self.people = {name: Person.objects.get(id=depot.id(name)) for name in NAMES}
        self.clock.shift(timedelta(days=2))  # what an earlier run left has expired
        for stop in Stop.objects.filter(lifted_at=None):
            stops.lift_stop(stop=stop, signature=self.signed("issuer"), reason="Next run")
        bays.record_at_bay(bay=depot.bay, step=Step.DEPARTED)
        for permit in Permit.objects.exclude(signed_on=[]):
            services.sign_off(
                permit=permit,
                signature=self.signed("issuer"),
                version=0,
                people=Person.objects.filter(id__in=permit.signed_on),
            )

    def signed(self, name):
        return Signature(self.people[name], "worker", "pin")

    @initialize(stages=st.sampled_from([2, 3, 1, 0, 4]))
    def begin(self, stages):
        self.request("Hot work", "pumps", "holder", 4, ["Valve"])
        for _ in range(stages):
            self.move_on(0)

    @rule(
        kind=st.sampled_from(["Hot work", "Confined space", "Lifting"]),
        place=st.sampled_from(["pumps", "bay", "workshop"]),
        holder=st.sampled_from(["holder", "mate", "issuer"]),
        hours=st.sampled_from([1, 4, 9]),
        isolations=st.sampled_from([[], ["Valve"]]),
    )
    def request(self, kind, place, holder, hours, isolations):
        now, where = timezone.now(), getattr(self.depot, place).reread()
        job = Job(
            self.depot.kinds[kind],
            where,
            "Work",
            self.people[holder],
            now,
            now + timedelta(hours=hours),
            [self.people["mate"]],
            isolations=isolations,
        )
        with suppress(Refused):
            self.permits.append(request(job=job, signature=self.signed(holder)))

    @rule(
        which=st.integers(0, 5),
        step=st.sampled_from(sorted(MOVES)),
        by=st.sampled_from([None, *NAMES]),
        bad_air=st.booleans(),
        behind=st.sampled_from([0, 0, 0, 1]),
    )
    def take(self, which, step, by=None, bad_air=False, behind=0):
        before, size = self.permits[which % len(self.permits)].reread(), ledger_size()
        holder = next(name for name, person in self.people.items() if person.id == before.holder_id)
        by = by or {"test_gas": "tester", "sign_on": "mate", "take_over": "mate"}.get(
            step, "issuer" if step in BY_ISSUER else holder
        )
        values = {"reason": "Why"} if step in ("refuse", "withdraw", "suspend", "resume", "revoke") else {}
        values |= {
            "test_gas": CLEAN_AIR | ({"flammable": 40} if bad_air else {}),
            "isolate": {"isolations": [0]},
            "restore": {"isolations": [0]},
            "sign_off": {"people": Person.objects.filter(id__in=before.signed_on)},
            "extend": {"valid_until": before.valid_until + timedelta(hours=3)},
            "hand_over": {"successor": self.people["issuer" if bad_air else "mate"]},
        }.get(step, {})
        try:
            after = getattr(services, step)(
                permit=before, signature=self.signed(by), version=before.version - behind, **values
            )
        except Refused as error:
            assert str(error) and (connection.needs_rollback or ledger_size() == size)
            return
        self.seen[step] += 1
        assert (before.present_state, after.present_state) in MOVES[step]
        assert step not in BY_ISSUER or by == "issuer" != holder
        assert step not in ("accept", "hand_back") or by == holder
        assert step != "test_gas" or by == "tester"
        assert step not in BY_ISSUER | {"accept"} or not behind
        if after.state == "active" != before.state and after.terms["gas_test"]:
            assert timezone.now() - datetime.fromisoformat(after.gas["at"]) <= timedelta(minutes=30, seconds=5)

    @rule(which=st.integers(0, 5))
    def move_on(self, which):
        """The usual way, so that the later states are reached often."""
        state = self.permits[which % len(self.permits)].reread().present_state
        steps = ONWARD.get(state, ["sign_off", "hand_back", "restore", "close"])
        taken_over = self.permits[which % len(self.permits)].reread().holder_id == self.people["mate"].id
        for step in steps[:4] if state == "active" and not taken_over else steps:
            self.take(which, step)

    @rule(which=st.integers(0, 5))
    def try_every_step(self, which):
        """Each from the same state, and then undone."""
        for step in MOVES:
            with suppress(Undone), writing():
                self.take(which, step)
                raise Undone

    @rule(minutes=st.sampled_from([10, 35, 200]), sweep=st.booleans())
    def wait(self, minutes, sweep):
        self.clock.shift(minutes * 60)
        if sweep:
            expire_due(), note_silent_monitors(), note_overruns()

    @rule(
        step=st.sampled_from(Step.values),
        source=st.sampled_from([Source.PERSON, Source.TERMINAL, Source.CAMERA]),
        late=st.sampled_from([0, 0, 20]),
    )
    def happen_at_the_bay(self, step, source, late):
        bays.record_at_bay(bay=self.depot.bay, step=step, source=source, at=timezone.now() - timedelta(minutes=late))

    @rule(grounded=st.booleans())
    def monitor(self, grounded):
        report_ground(bay=self.depot.bay, grounded=grounded)

    @rule()
    def ask_to_load(self):
        for step in (Step.ARRIVED, Step.ENGINE_OFF, Step.CHOCKED, Step.GROUNDED):
            session = bays.record_at_bay(bay=self.depot.bay, step=step)
        found = Violation.objects.count()
        with suppress(Refused):
            bays.start_loading(session=session, signature=self.signed("mate"))
            self.seen["load"] += 1
        assert Violation.objects.count() == found

    @rule()
    def stop_or_lift(self):
        if stop := Stop.objects.filter(lifted_at=None).first():
            stops.lift_stop(stop=stop, signature=self.signed("issuer"), reason="Clear")
        else:
            stops.stop_work(site=self.depot.site, actor=None)

    @rule(status=st.sampled_from(["confirmed", "dismissed"]))
    def find_something_severe(self, status):
        found = raise_violation(
            site=self.depot.site, place=self.depot.pumps, kind="smoking", severity="severe", origin="report"
        )
        review(violation=found, status=status, reason="duplicate", actor=None)

    @invariant()
    def nothing_forbidden_is_so(self):
        permits = [permit.reread() for permit in self.permits]
        live = [permit for permit in permits if permit.present_state in ("issued", "active")]
        near = [permit for permit in live if permit.place_id != self.depot.workshop.id]
        assert not (live and Stop.objects.filter(lifted_at=None).exists())
        assert not {"Hot work", "Confined space"} <= {permit.kind_name for permit in near}
        at_bay = list(Session.objects.filter(departed_at=None))
        assert len(at_bay) <= 1
        if at_bay and at_bay[0].progress.transferring:
            assert not any(permit.kind_name == "Hot work" and permit.state == "active" for permit in near)
        for permit in permits:
            assert permit.issuer_id != permit.holder_id
            assert permit.valid_until - permit.valid_from <= timedelta(hours=permit.terms["longest_hours"])
            assert permit not in live or (
                len(permit.isolated) == len(permit.isolations) and not (permit.gas or {}).get("failed")
            )
            assert permit.on_board or not (permit.isolated or permit.signed_on)
            assert permit.on_board or permit.state in ("closed", "refused", "withdrawn") or not permit.issuer_id

    def teardown(self):
        assert_rebuilds_the_same()


@pytest.mark.storage
def test_no_sequence_reaches_a_forbidden_state_and_each_rebuilds_the_same(depot, clock):
    seen = Counter()
    chosen = settings(
        max_examples=30, stateful_step_count=40, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    run_state_machine_as_test(lambda: Machine(depot, clock, seen), settings=chosen)
    assert seen.keys() >= MOVES.keys() | {"load"}, seen
