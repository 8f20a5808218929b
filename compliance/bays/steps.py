"""Records a step, and whatever it shows to have gone wrong. Nothing that really happened is refused."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid5

from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.signing import Signature
from compliance.alerts.services import alert_about
from compliance.bays.ground_faults import CLOCKS_DIFFER_BY, faults_of, filmed_fault, is_explained
from compliance.bays.models import STEP_RETRACTED, STEP_TAKEN, Session
from compliance.bays.progress import LATE_AFTER, Breach, Progress, Source, Step, Taken
from compliance.checklists.selectors import gate_fault
from compliance.errors import Conflict
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.selectors import history
from compliance.ledger.writer import writing
from compliance.permits.selectors import hot_work, stops_during
from compliance.permits.stopping import suspend_for
from compliance.places.checks import Severity
from compliance.sites.periods import FOREVER
from compliance.violations.models import Origin, Status, Violation
from compliance.violations.raising import end_violation, raise_violation, withdraw_violation

LOADING_LASTS_AT_MOST = timedelta(hours=3)  # a step from before that is history, and stops nobody


def append_step(
    session: Session,
    step: str,
    source: str,
    at: datetime,
    *,
    actor: UUID | None = None,
    note: str = "",
    context: tuple[str, ...] = (),
    signature: Signature | None = None,
    filmed: Mapping[str, Any] | None = None,
) -> Session:
    """`filmed` names the camera, the footage and the frame of a step that Sitewarden saw for itself.

    Those come several at once, so whoever brings them settles the violations afterwards.
    """
    with writing() as ledger:
        session = session.reread()
        context += tuple(_circumstances(session, step, at))
        context += ("late",) if ledger.moment - at > LATE_AFTER and source in Source.values and not filmed else ()
        after = Progress.of([*session.taken, Taken(str(step), str(source), at, context)], session.terms)
        body = plain({"step": step, "source": source, "context": context, **(filmed or {})} | _standing(after))
        refs = [session.id, session.place_id, *([UUID(filmed["camera"])] if filmed else [])]
        event = NewEvent(
            STEP_TAKEN, session.id, body, {"note": note} if note else None, session.site_id, refs, actor, at
        )
        ledger.append(signature.on(event, session) if signature else event)
        if not filmed:
            settle_violations(session.reread())
        if after.transferring and not session.progress.transferring and ledger.moment - at < LOADING_LASTS_AT_MOST:
            _stop_hot_work(session, ledger.moment)
        return session.reread()


def retract_step(*, session: Session, index: int, reason: str, actor: UUID | None) -> Session:
    with writing() as ledger:
        session = session.reread()
        if index not in session.retractable:
            raise Conflict(_("That step has already been taken back."))
        after = take_back(session, index, reason, actor)
        followed = Session.objects.filter(place=session.place_id, arrived_at__gt=session.arrived_at).exists()
        if followed and not after.departed_at:
            raise Conflict(_("Another tanker has arrived since. Record the right departure first."))
        settle_violations(session.reread())
        if after.transferring:
            _stop_hot_work(session, ledger.moment)
        return session.reread()


def take_back(session: Session, index: int, reason: str = "", actor: UUID | None = None) -> Progress:
    session.steps[index]["retracted"] = True
    after = Progress.of(session.taken, session.terms)
    body, refs = plain({"index": index} | _standing(after)), [session.id, session.place_id]
    with writing() as ledger:
        ledger.append(
            NewEvent(
                STEP_RETRACTED, session.id, body, {"note": reason} if reason else None, session.site_id, refs, actor
            )
        )
    return after


def _standing(progress: Progress) -> dict[str, Any]:
    named = {name: getattr(progress, name) for name in ("stage", "arrived_at", "departed_at")}
    return named | {"flags": sorted(progress.flags), "breaches": len(progress.breaches)}


def _stop_hot_work(session: Session, now: datetime) -> None:
    for permit in hot_work(session.place.surroundings, now):
        suspend_for(permit, "loading", session=session)


def _circumstances(session: Session, step: str, moment: datetime) -> Iterator[str]:
    if step in (Step.HOSE_CONNECTED, Step.LOADING_STARTED) and hot_work(session.place.surroundings, moment):
        yield "hot_work_nearby"
    if step != Step.LOADING_STARTED:
        return
    if stops_during((moment, moment)).filter(site=session.site_id).exists():
        yield "during_stop"
    if gate_fault(session.checklist, session=session, by=moment):
        yield "no_checklist"
    if session.vehicle_overdue(moment):
        yield "vehicle_overdue"


def settle_violations(session: Session, alerts: Mapping[datetime, UUID] | None = None) -> None:
    """Brings the session's violations into line with its steps. `alerts` went out for its footage, by their onset."""
    after = session.progress
    if session.footage:
        _withdraw_what_equipment_explains(session)
    recorded: dict[str, list[Violation]] = defaultdict(list)
    for violation in Violation.objects.filter(session=session, origin=Origin.STEPS, superseded=False):
        recorded[violation.kind].append(violation)
    for kind in sorted({breach.kind for breach in after.breaches} | recorded.keys()):
        breaches = {breach.at: breach for breach in after.breaches if breach.kind == kind}
        unexplained = [one for one in recorded[kind] if one.occurred_at not in breaches]
        new = [breach for at, breach in breaches.items() if all(one.occurred_at != at for one in recorded[kind])]
        for violation in recorded[kind]:
            if breach := breaches.get(violation.occurred_at):
                end_violation(violation, breach.ended_at)
        standing = [one for one in unexplained if one.status == Status.CONFIRMED or _stands(session, one)]
        for violation in unexplained:
            if violation not in standing:
                withdraw_violation(violation)
        # A step that only moves a breach earlier makes no second one.
        moved = {
            breach.at
            for breach in new
            for one in standing
            if breach.at <= one.occurred_at <= (breach.ended_at or FOREVER)
        }
        for breach in (breach for breach in new if breach.at not in moved):
            _raise(session, breach, (alerts or {}).get(breach.at))


def _withdraw_what_equipment_explains(session: Session) -> None:
    for violation in faults_of(session).filter(origin=Origin.FOOTAGE, status=Status.UNCONFIRMED):
        lasted = timedelta(seconds=(violation.end_s or violation.start_s) - violation.start_s)
        until = timezone.now() if violation.end_s is None else violation.occurred_at + lasted
        if is_explained(session, (violation.occurred_at, until), by_people=False):
            withdraw_violation(violation)


def _stands(session: Session, violation: Violation) -> bool:
    """Equipment that reports late can clear someone. A person's later word cannot: a manager weighs that."""
    taken_back = {step.get("footage") for step in session.steps if "retracted" in step} - {None}
    if taken_back and violation.corroborated_by - taken_back:
        return True  # one camera's footage was judged anew, and another's still shows it
    known = history(violation.stream)[0].body["steps_known"]
    since = [event.body for event in history(session.stream) if event.position > violation.position]
    retracted_since = {body["index"] for body in since if "index" in body}
    kept = [
        one
        for index, (one, step) in enumerate(zip(session.reported, session.steps, strict=True))
        if (
            index < known and ("retracted" not in step or index in retracted_since)
            if one.source == Source.PERSON
            else "retracted" not in step
        )
    ]
    return any(
        b.kind == violation.kind and b.at == violation.occurred_at for b in Progress.of(kept, session.terms).breaches
    )


def _raise(session: Session, breach: Breach, alert: UUID | None) -> None:
    severity = Severity.MAJOR if breach.kind == "unsettled" else Severity.SEVERE
    if filmed := filmed_fault(session, breach, severity):
        if breach.at - filmed.occurred_at > CLOCKS_DIFFER_BY:  # the same missing ground, but now it is loading
            alert_about(
                filmed, breach.kind, severity, id=uuid5(filmed.id, breach.at.isoformat()), occurred_at=breach.at
            )
        return
    nearby = hot_work(session.place.surroundings, breach.at) if breach.kind == "hot_work_nearby" else []
    violation = raise_violation(
        site=session.site,
        place=session.place,
        kind=breach.kind,
        severity=severity,
        origin=Origin.STEPS,
        occurred_at=breach.at,
        session=session.reread(),
        permits=nearby,
        alert=alert,
    )
    end_violation(violation, breach.ended_at)
