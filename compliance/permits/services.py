"""The signed steps of a permit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from compliance.accounts.models import Duty, Person
from compliance.accounts.signing import Signature
from compliance.alerts.models import Topic
from compliance.errors import Conflict, Refused
from compliance.permits import conditions, events, gas
from compliance.permits.lifecycle import State
from compliance.permits.models import Permit
from compliance.permits.step import Step, refuse_for, taking
from compliance.permits.stopping import suspend_for, tell_crew
from compliance.text import listed
from compliance.tools.models import Tool
from compliance.tools.selectors import against_using, tools_with_ids


def isolate(*, permit: Permit, signature: Signature, version: int, isolations: Sequence[int], tag: str = "") -> Permit:
    with taking(events.ISOLATED, permit, signature, version) as step:
        _require_isolations(step, isolations, applied=False)
        return step.record({"isolations": isolations}, tag=tag)


def restore(*, permit: Permit, signature: Signature, version: int, isolations: Sequence[int]) -> Permit:
    with taking(events.RESTORED, permit, signature, version) as step:
        step.require_holder(or_issuer=True)
        _require_isolations(step, isolations, applied=True)
        _require_nobody_on(step.permit)
        return step.record({"isolations": isolations})


def _require_isolations(step: Step, chosen: Sequence[int], applied: bool) -> None:
    possible = {index for index, one in enumerate(step.permit.isolations) if one["applied"] == applied}
    if not chosen or not possible.issuperset(chosen):
        raise Conflict(
            _("Choose isolations that are applied.") if applied else _("Choose isolations that are not yet applied.")
        )


def _require_nobody_on(permit: Permit, but: object = None) -> None:
    if still := [one for one in permit.signed_on if one != str(but)]:
        raise Conflict(_("Still signed on: %(names)s.") % {"names": listed(Person.objects.filter(id__in=still))})


def test_gas(
    *,
    permit: Permit,
    signature: Signature,
    version: int,
    tested_at: datetime | None = None,
    instrument: str = "",
    **readings: float | None,
) -> Permit:
    """A reading outside the limits is recorded, and suspends a live permit."""
    with taking(events.GAS_TESTED, permit, signature, version) as step:
        step.require_duty(Duty.TEST_GAS)
        taken = {name: value for name, value in readings.items() if value is not None}
        if not taken or gas.limits(step.permit.terms).keys() - taken.keys():
            raise Refused(_("Give a reading for each gas that has a limit."))
        failed = gas.outside_limits(step.permit.terms, taken)
        body = {"tested_at": min(tested_at or step.now, step.now), "readings": taken, "failed": failed}
        permit = step.record(body, instrument=instrument)
        return suspend_for(permit, "gas") if failed else permit


def issue(*, permit: Permit, signature: Signature, version: int) -> Permit:
    with taking(events.ISSUED, permit, signature, version) as step:
        step.require_issuer()
        refuse_for(conditions.against_being_live(step.permit, step.now))
        return step.record()


def refuse(*, permit: Permit, signature: Signature, version: int, reason: str) -> Permit:
    with taking(events.REFUSED, permit, signature, version) as step:
        step.require_issuer()
        return step.record(reason=reason)


def withdraw(*, permit: Permit, signature: Signature, version: int, reason: str) -> Permit:
    with taking(events.WITHDRAWN, permit, signature, version) as step:
        if not step.is_by(step.permit.requester_id):
            step.require_holder()
        return step.record(reason=reason)


def accept(*, permit: Permit, signature: Signature, version: int) -> Permit:
    """Starts the work, and signs the holder on."""
    with taking(events.ACCEPTED, permit, signature, version) as step:
        step.require_holder()
        refuse_for(conditions.against_working(step.permit, step.now))
        return step.record()


def change_crew(*, permit: Permit, signature: Signature, version: int, crew: Iterable[Person]) -> Permit:
    with taking(events.CREW_CHANGED, permit, signature, version) as step:
        step.require_holder(or_issuer=True)
        named = [str(person.id) for person in crew if person.id != step.permit.holder_id]
        if dropped := set(step.permit.signed_on) - {*named, str(step.permit.holder_id)}:
            raise Conflict(_("Still signed on: %(names)s.") % {"names": listed(Person.objects.filter(id__in=dropped))})
        return step.record({"people": named})


def change_tools(*, permit: Permit, signature: Signature, version: int, tagged_tools: Sequence[Tool]) -> Permit:
    """A tool that joins work under way has to be ready now. Only an issuer takes one off without a replacement."""
    with taking(events.TOOLS_CHANGED, permit, signature, version) as step:
        step.require_holder(or_issuer=True)
        before = tools_with_ids(step.permit.tagged_tools)
        if step.permit.issuer_id and Counter(one.kind_id for one in before) - Counter(
            one.kind_id for one in tagged_tools
        ):
            if not step.is_authorised(Duty.ISSUE_PERMITS):
                raise Refused(_("Replace a tool with one of its kind, or have an issuer sign."))
            step.require_issuer()
        if step.permit.state == State.ACTIVE:
            refuse_for(against_using(tools_with_ids(tool.id for tool in tagged_tools if tool not in before), step.now))
        return step.record({"tagged_tools": tagged_tools}, tags=listed(tagged_tools))


def sign_on(*, permit: Permit, signature: Signature, version: int) -> Permit:
    with taking(events.SIGNED_ON, permit, signature, version) as step:
        if (signer := str(step.signer.id)) not in step.permit.people:
            raise Refused(_("%(name)s is not in this permit's crew.") % {"name": step.signer})
        if signer in step.permit.signed_on:
            raise Conflict(_("%(name)s is already signed on.") % {"name": step.signer})
        refuse_for(conditions.against_returning(step.permit, step.now))
        return step.record({"people": [signer]})


def sign_off(*, permit: Permit, signature: Signature, version: int, people: Iterable[Person] = ()) -> Permit:
    """The signer or, by the holder, an issuer or a supervisor, others."""
    with taking(events.SIGNED_OFF, permit, signature, version) as step:
        if (leaving := list(people) or [step.signer]) != [step.signer] and not step.is_supervisor():
            step.require_holder(or_issuer=True)
        if absent := [person for person in leaving if str(person.id) not in step.permit.signed_on]:
            raise Conflict(_("Not signed on: %(names)s.") % {"names": listed(absent)})
        return step.record({"people": leaving})


def suspend(*, permit: Permit, signature: Signature, version: int, reason: str) -> Permit:
    """Anyone at the site may."""
    with taking(events.SUSPENDED, permit, signature, version) as step:
        tell_crew(permit := step.record(reason=reason), Topic.PERMIT_SUSPENDED)
        return permit


def resume(*, permit: Permit, signature: Signature, version: int, reason: str) -> Permit:
    with taking(events.RESUMED, permit, signature, version) as step:
        step.require_issuer()
        refuse_for(conditions.against_resuming(step.permit, step.now))
        return step.record(reason=reason)


def extend(*, permit: Permit, signature: Signature, version: int, valid_until: datetime) -> Permit:
    with taking(events.EXTENDED, permit, signature, version) as step:
        step.require_issuer()
        if valid_until <= (permit := step.permit).valid_until:
            raise Refused(_("Choose a time after its present end."))
        refuse_for(
            conditions.against_validity(permit.terms["longest_hours"], permit.valid_from, valid_until, step.now),
            Refused,
        )
        refuse_for(conditions.against_conflicts(permit, step.now, valid_until))
        return step.record({"valid_until": valid_until})


def hand_over(
    *, permit: Permit, signature: Signature, version: int, successor: Person | None, reason: str = ""
) -> Permit:
    """The holder stays responsible until the successor signs."""
    with taking(events.HANDED_OVER, permit, signature, version) as step:
        step.require_holder(or_issuer=True)
        if not successor and not step.permit.next_holder_id:
            raise Refused(_("Choose the new holder."))
        if successor and successor.id in (step.permit.issuer_id, step.permit.holder_id, step.signer.id):
            raise Refused(_("The new holder cannot be the present holder, the issuer or the person signing."))
        return step.record({"people": [successor] if successor else []}, reason=reason)


def take_over(*, permit: Permit, signature: Signature, version: int) -> Permit:
    with taking(events.TAKEN_OVER, permit, signature, version) as step:
        if not step.is_by(step.permit.next_holder_id):
            raise Refused(_("The permit has not been offered to %(name)s.") % {"name": step.signer})
        return step.record()


def hand_back(*, permit: Permit, signature: Signature, version: int, reason: str = "") -> Permit:
    with taking(events.HANDED_BACK, permit, signature, version) as step:
        step.require_holder()
        if not step.permit.issuer_id:
            raise Conflict(_("It was never issued."))
        _require_nobody_on(step.permit, but=step.permit.holder_id)
        return step.record(reason=reason)


def revoke(*, permit: Permit, signature: Signature, version: int, reason: str) -> Permit:
    with taking(events.REVOKED, permit, signature, version) as step:
        step.require_issuer()
        tell_crew(permit := step.record(reason=reason), Topic.PERMIT_REVOKED)
        return permit


def close(*, permit: Permit, signature: Signature, version: int, reason: str = "") -> Permit:
    with taking(events.CLOSED, permit, signature, version) as step:
        step.require_issuer()
        _require_nobody_on(step.permit)
        if step.permit.isolated:
            raise Conflict(_("Still isolated: %(points)s.") % {"points": listed(step.permit.isolated)})
        return step.record(reason=reason)
