from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any, ClassVar
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Duty, Person
from compliance.accounts.selectors import authorised, crew_at, staff_at
from compliance.commands import fields
from compliance.commands.base import Command, Signed
from compliance.commands.resource import Resource
from compliance.display import bounds
from compliance.ledger.events import EventType
from compliance.permits import events, gas, requesting, services, stops
from compliance.permits.lifecycle import STEPS
from compliance.permits.models import IRREGULARITIES, Permit, PermitKind, Stop
from compliance.places import boom
from compliance.places.boom_fields import BoomLimits
from compliance.places.models import Place
from compliance.tools.tags import Tags

AHEAD = timedelta(days=800)


def _tags() -> Tags:
    return Tags(
        _("Tools"), required=False, help_text=_("Their tags. Each needs a passed pre-check before work starts.")
    )


class Request(BoomLimits, Signed):
    slug, title, template = "new", _("Request a permit"), "permits/request.html"

    kind = fields.Pick(_("Kind"), PermitKind.in_use)
    place = fields.Pick(_("Place"), Place.in_use)
    work = fields.Text(_("The work"))
    valid_from = fields.Moment(_("From"), ahead=AHEAD, initial=lambda: timezone.now().replace(second=0, microsecond=0))
    valid_until = fields.Moment(_("Until"), ahead=AHEAD)
    holder = fields.Pick(_("Holder"), crew_at, help_text=_("In charge at the job."))
    crew = fields.PickMany(_("Crew"), crew_at, required=False)
    hazards = fields.Text(_("Hazards"), required=False, help_text=_("Added to those that its kind always has."))
    precautions = fields.Text(_("Precautions"), required=False, help_text=_("Added to those that its kind always has."))
    isolations = fields.Lines(_("Isolations"), required=False, help_text=_("One on each line."))
    tagged_tools = _tags()
    tools = fields.Lines(_("Other tools"), required=False, help_text=_("One on each line."))

    def prepare(self) -> None:
        self.initial.setdefault("holder", self.actor)

    def doubts(self, values: dict[str, Any]) -> Iterator[Any]:
        yield from (f"{tool.title}: {tool.why_not[0]}" for tool in values["tagged_tools"] if tool.bars)

    @property
    def has_boom_limits(self) -> bool:
        return any(self[name].value() or self[name].errors for name in boom.BOUNDS)

    def job(self, values: dict[str, Any]) -> requesting.Job:
        own = {name: value for name, value in values.items() if name not in boom.TERMS}
        return requesting.Job(**own, boom=boom.limits_in(values))

    def run(self, signature: Any, **values: Any) -> Permit:  # type: ignore[override]
        return requesting.request(job=self.job(values), signature=signature)


class EnterPaper(Request):
    slug, title, power = "paper", _("Enter a paper permit"), Can.SUPERVISE
    explanation = _(
        "For a permit that was issued on paper during an outage. It is labelled late, and uploads from its place and "
        "hours are judged again."
    )

    valid_from = fields.Moment(_("From"))
    issuer = fields.Pick(_("Issuer"), crew_at)
    closed_at = fields.Moment(_("Closed"), required=False, help_text=_("Empty if it is still open."))
    paper = fields.Name(_("Number on the paper"), required=False)
    scan = fields.PhotoField(_("Scan or photo"), or_pdf=True)

    def prepare(self) -> None:
        """Whoever enters it is seldom its holder."""

    def doubts(self, values: dict[str, Any]) -> Iterator[Any]:
        job = requesting.Job(
            **{
                name: values[name]
                for name in ("kind", "place", "work", "holder", "valid_from", "valid_until", "tagged_tools")
            }
        )
        yield from (
            IRREGULARITIES[code] for code in requesting.irregularities(job, values["issuer"], values["closed_at"])
        )
        if not values["closed_at"] and job.valid_until <= timezone.now():
            yield _("It has run out and was never closed, so its crew counts as still at the job.")

    def run(self, signature: Any, **values: Any) -> Permit:  # type: ignore[override]
        paper = {name: values.pop(name) for name in ("issuer", "closed_at", "paper", "scan")}
        return requesting.enter_paper(job=self.job(values), signature=signature, **paper)


class Step(Signed):
    subject_template = "permits/summary.html"
    kind: ClassVar[EventType]
    service: ClassVar[Callable[..., Permit]]
    by: ClassVar[tuple[str, ...]] = ()  # whom the page offers as signers; with none, everyone

    version = fields.Version()

    @classmethod
    def offered(cls, subject: Permit) -> bool:
        return subject.on_board and subject.present_state in STEPS[cls.kind][0] and cls.applies(subject)

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return True

    def prepare(self) -> None:
        self.initial["version"] = self.subject.version

    @classmethod
    def _signers(cls, permit: Permit) -> list[Any]:
        def holding(duty: Duty) -> QuerySet[Person]:
            return authorised(permit.site, duty, timezone.now())

        groups: dict[str, Callable[[], Any]] = {
            "issuers": lambda: holding(Duty.ISSUE_PERMITS).exclude(id=permit.holder_id).values_list("id", flat=True),
            "testers": lambda: holding(Duty.TEST_GAS).values_list("id", flat=True),
            "supervisors": lambda: staff_at(permit.site, Can.SUPERVISE).values_list("id", flat=True),
            "holder": lambda: [permit.holder_id],
            "requester": lambda: [permit.requester_id],
            "successor": lambda: [permit.next_holder_id],
            "signed_on": lambda: permit.signed_on,
            "signed_off": lambda: set(permit.people) - set(permit.signed_on),
        }
        return [id for group in cls.by for id in groups[group]()]

    @classmethod
    def is_for(cls, person: UUID | None, subject: Permit) -> bool:
        return not cls.by or str(person) in map(str, cls._signers(subject))

    def likely_signers(self) -> QuerySet[Person]:
        everyone = super().likely_signers()
        return everyone.filter(id__in=self._signers(self.subject)) if self.by else everyone

    def run(self, **values: Any) -> Permit:
        return type(self).service(**values, permit=self.subject)


class WithReason(Step):
    reason = fields.Text(_("Reason"))


class WithNote(Step):
    reason = fields.Text(_("Note"), required=False)


class IsolationStep(Step):
    applied: ClassVar[bool]

    isolations = fields.Ticks(label=_("Isolations"))

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return any(one["applied"] == cls.applied for one in permit.isolations)

    def prepare(self) -> None:
        super().prepare()
        field: Any = self.fields["isolations"]
        field.choices = [
            (n, one["point"]) for n, one in enumerate(self.subject.isolations) if one["applied"] == self.applied
        ]

    def clean_isolations(self) -> list[int]:
        return sorted({int(index) for index in self.cleaned_data["isolations"]})


class Isolate(IsolationStep):
    slug, title, kind, service, applied = "isolate", _("Apply isolations"), events.ISOLATED, services.isolate, False

    tag = fields.Name(_("Lock or tag number"), required=False)


class Restore(IsolationStep):
    slug, title, kind, service, applied = "restore", _("Remove isolations"), events.RESTORED, services.restore, True
    by = ("holder", "issuers")


class RecordGasTest(Step):
    slug, title, kind, service, by = (
        "gas-test",
        _("Record a gas test"),
        events.GAS_TESTED,
        services.test_gas,
        ("testers",),
    )

    oxygen = fields.Number(gas.GASES["oxygen"], 0, 100, required=False)
    flammable = fields.Number(gas.GASES["flammable"], 0, 10**4, required=False)
    h2s = fields.Number(gas.GASES["h2s"], 0, 10**6, required=False)
    co = fields.Number(gas.GASES["co"], 0, 10**6, required=False)
    instrument = fields.Name(_("Instrument"), required=False)
    tested_at = fields.Moment(_("Tested"), required=False, help_text=_("Empty means now."))

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return bool(gas.limits(permit.terms))

    def prepare(self) -> None:
        super().prepare()
        for name in gas.GASES:
            self.fields[name].help_text = _("No limit is set, so it is not judged.")
        for name, (least, most) in gas.limits(self.subject.terms).items():
            self.fields[name].required = True
            self.fields[name].help_text = bounds(least, most)


class Issue(Step):
    slug, title, kind, service, by = "issue", _("Issue"), events.ISSUED, services.issue, ("issuers",)
    explanation = _(
        "I have checked the place, the hazards, the precautions and the isolations, and the work may go ahead."
    )


class Accept(Step):
    slug, title, kind, service, by = "accept", _("Accept and start work"), events.ACCEPTED, services.accept, ("holder",)
    explanation = _("I understand the work and the precautions, and will see that my crew follows them.")


class SignOn(Step):
    slug, title, kind, service, by = "sign-on", _("Sign on"), events.SIGNED_ON, services.sign_on, ("signed_off",)
    explanation = _("I have read this permit and will follow it.")

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return bool(set(permit.people) - set(permit.signed_on))


class SignOff(Step):
    slug, title, kind, service = "sign-off", _("Sign off"), events.SIGNED_OFF, services.sign_off
    by = ("signed_on", "holder", "issuers", "supervisors")

    people = fields.PickMany(
        _("Who has left the job"), crew_at, required=False, help_text=_("With none ticked, whoever signs.")
    )

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return bool(permit.signed_on)

    def prepare(self) -> None:
        super().prepare()
        field: Any = self.fields["people"]
        field.rows = lambda site: Person.objects.filter(id__in=self.subject.signed_on)


class ChangeCrew(Step):
    slug, title, kind, service, by = (
        "crew",
        _("Change the crew"),
        events.CREW_CHANGED,
        services.change_crew,
        ("holder", "issuers"),
    )

    crew = fields.PickMany(_("Crew"), crew_at, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.initial["crew"] = self.subject.crew


class ChangeTools(Step):
    slug, title, kind, service = "tools", _("Change the tools"), events.TOOLS_CHANGED, services.change_tools
    by = ("holder", "issuers")

    tagged_tools = _tags()

    def prepare(self) -> None:
        super().prepare()
        self.initial["tagged_tools"] = [one.tool.name or str(one.tool.id) for one in self.subject.tool_list]


class HandOver(WithNote):
    slug, title, kind, service, by = (
        "hand-over",
        _("Hand over"),
        events.HANDED_OVER,
        services.hand_over,
        ("holder", "issuers"),
    )
    explanation = _("The holder stays responsible until the new holder signs.")

    successor = fields.Pick(_("New holder"), crew_at, required=False, help_text=_("Empty withdraws an earlier offer."))


class TakeOver(Step):
    slug, title, kind, service, by = "take-over", _("Take over"), events.TAKEN_OVER, services.take_over, ("successor",)
    explanation = Accept.explanation

    @classmethod
    def applies(cls, permit: Permit) -> bool:
        return bool(permit.next_holder_id)


class Extend(Step):
    slug, title, kind, service, by = "extend", _("Extend"), events.EXTENDED, services.extend, ("issuers",)

    valid_until = fields.Moment(_("Until"), ahead=AHEAD)


class Resume(WithReason):
    slug, title, kind, service, by = "resume", _("Resume"), events.RESUMED, services.resume, ("issuers",)


class HandBack(WithNote):
    slug, title, kind, service, by = "hand-back", _("Hand back"), events.HANDED_BACK, services.hand_back, ("holder",)
    explanation = _("The work has stopped, my crew has left, and the place is safe.")


class Close(WithNote):
    slug, title, kind, service, by = "close", _("Close"), events.CLOSED, services.close, ("issuers",)
    explanation = _("I have checked the place, and the plant can go back into service.")


class Suspend(WithReason):
    slug, title, kind, service, drastic = "suspend", _("Suspend"), events.SUSPENDED, services.suspend, True


class Revoke(WithReason):
    slug, title, kind, service, drastic, by = "revoke", _("Revoke"), events.REVOKED, services.revoke, True, ("issuers",)


class Refuse(WithReason):
    slug, title, kind, service, drastic, by = "refuse", _("Refuse"), events.REFUSED, services.refuse, True, ("issuers",)


class Withdraw(WithReason):
    slug, title, kind, service, drastic = "withdraw", _("Withdraw"), events.WITHDRAWN, services.withdraw, True
    by = ("requester", "holder")


class StopWork(Command):
    slug, title, power, drastic = "new", _("Stop all work"), Can.WORK, True
    explanation = _("Suspends every live permit at this site, makes every bay unsafe to load, and sounds every screen.")

    reason = fields.Text(_("Reason"), required=False)

    def run(self, **values: Any) -> Stop:
        return stops.stop_work(**values, site=self.site, actor=self.actor)


class LiftStop(Signed):
    slug, title, power = "lift", _("Lift the stop"), Can.CONFIGURE
    explanation = _("Permits stay suspended until an issuer resumes each.")

    reason = fields.Text(_("Reason"))

    @classmethod
    def offered(cls, subject: Stop) -> bool:
        return not subject.lifted_at

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, self.power)

    def run(self, **values: Any) -> Stop:
        return stops.lift_stop(**values, stop=self.subject)


_STEPS = [Isolate, Restore, RecordGasTest, Issue, Accept, Resume, TakeOver, SignOn, SignOff, HandBack, Close]
_STEPS += [ChangeCrew, ChangeTools, HandOver, Extend, Suspend, Revoke, Refuse, Withdraw]
PERMITS = Resource(
    "permit", "permits", Permit, Can.SEE_WORK, [Request, EnterPaper], _STEPS, ("site", "place", "holder")
)
STOPS = Resource("stop", "stops", Stop, Can.SEE_WORK, [StopWork], [LiftStop])
