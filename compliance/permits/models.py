from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.accounts.models import Person
from compliance.display import spelt
from compliance.ledger.events import Event, EventType, NewEvent, optional_id, optional_moment, plain
from compliance.ledger.projection import Projection, few_indexes, link, list_indexes
from compliance.permits import events
from compliance.permits.gas import GASES, limits
from compliance.permits.lifecycle import LIVE, RUNNING, STEPS, State
from compliance.places import boom
from compliance.places.checks import CHECKS, KINDS, WORN, Severity
from compliance.places.models import Mode, Rule
from compliance.sites.editable import Editable
from compliance.sites.periods import FOREVER, Period, common
from compliance.text import listed
from compliance.tools.selectors import Readiness, readiness_of, tools_with_ids

CAUSES = {
    "gas": _("A gas test failed."),
    "finding": _("A severe finding here was confirmed."),
    "stop": _("All work was stopped."),
    "loading": _("A tanker is loading nearby."),
    "paper": _("An issuer has to check this paper permit and resume it."),
    "inspection": _("Its checklist failed."),
    "tool": _("One of its tools may not be used."),
}
IRREGULARITIES = {
    "same_person": _("The issuer was also the holder."),
    "not_authorised": _("The issuer was not authorised on that day."),
    "too_long": _("It ran for longer than its kind allows."),
    "tool": _("One of its tools had failed, or was overdue for its test."),
    "conflict": _("It conflicted with another permit."),
    "loading": _("A tanker was at a bay nearby."),
    "stop": _("All work was stopped."),
}


class PermitKind(Editable):
    """A template. A permit keeps the terms that its kind had when it was requested."""

    STREAM = "kind"
    SAVED = EventType("kind.saved", _("Kind of permit set up"))
    TEXTS = ("name", "hazards", "precautions")

    hazards = models.TextField(default="")
    precautions = models.TextField(default="")
    longest_hours = models.IntegerField(default=8)
    requires = models.JSONField(default=list)
    hold_s = models.FloatField(default=1.0)
    severity = models.TextField(choices=Severity, default=Severity.MAJOR.value)
    suspends = models.BooleanField(default=True)
    bars_loading = models.BooleanField(default=False)
    conflicts = models.JSONField(default=list)
    checklist = link("checklists.Checklist", null=True)
    gas_test = models.BooleanField(default=False)
    gas_fresh_minutes = models.IntegerField(default=30)
    gas_break_minutes = models.IntegerField(default=30)
    oxygen_least = models.FloatField(null=True)
    oxygen_most = models.FloatField(null=True)
    flammable_most = models.FloatField(null=True)
    h2s_most = models.FloatField(null=True)
    co_most = models.FloatField(null=True)

    @property
    def terms(self) -> dict[str, Any]:
        return {name: value for name, value in self.values.items() if name not in (*self.TEXTS, "retired")}

    @property
    def summary(self) -> str:
        parts = [
            _("at most %(hours)d h") % {"hours": self.longest_hours},
            *(CHECKS[name].label for name in self.requires),
        ]
        return listed(
            [
                *parts,
                *([_("gas test")] if self.gas_test else []),
                *([_("no loading nearby")] if self.bars_loading else []),
            ]
        )


class Permit(Projection):
    STREAM = "permit"
    MENTIONS = ("site",)
    TEXTS = ("kind_name", "work", "hazards", "precautions", "tools")

    site = link("sites.Site", indexed=False)
    place = link("places.Place", indexed=False)
    kind = link("permits.PermitKind", indexed=False)
    number = models.IntegerField()
    terms = models.JSONField()
    kind_name = models.TextField()
    work = models.TextField()
    hazards = models.TextField()
    precautions = models.TextField()
    tools = models.TextField()
    tagged_tools = models.JSONField(default=list)  # from the register
    isolations = models.JSONField()  # [{point, applied, tag}]
    requester = link("accounts.Person", indexed=False)
    issuer = link("accounts.Person", null=True, indexed=False)
    holder = link("accounts.Person", indexed=False)
    next_holder = link("accounts.Person", null=True, indexed=False)
    crew = models.JSONField()  # beside the holder
    signed_on = models.JSONField(default=list)
    valid_from = models.DateTimeField()
    valid_until = models.DateTimeField()
    state = models.TextField(choices=State)
    cause = models.TextField(default="")  # why Sitewarden itself suspended it
    reason = models.TextField(default="")
    on_board = models.BooleanField()
    accepted_at = models.DateTimeField(null=True)
    idle_since = models.DateTimeField(null=True)  # when the last person signed off
    live_times = models.JSONField(default=list)  # [[from, to or null]]
    gas = models.JSONField(null=True)  # the latest test
    flags = models.JSONField(default=list)  # severe violations that have not been dismissed
    late = models.BooleanField(default=False)
    irregular = models.JSONField(default=list)

    class Meta:
        indexes = (
            *list_indexes("valid_from", "site", "place"),
            *(models.Index(fields=[name, "position"]) for name in ("kind", "holder", "state", "number")),
            models.Index(fields=["place", "valid_until"]),
            *few_indexes("permit_board", models.Q(on_board=True), "site", "place"),
            *few_indexes("permit_late", models.Q(late=True), "site"),
        )

    def apply(self, event: Event) -> None:
        was_live, was_manned = self.state in LIVE, bool(self.signed_on)
        if event.type in (events.REQUESTED, events.ENTERED_LATE):
            self._open(event)
        else:
            self._step(event)
        if event.type in STEPS and (state := STEPS[event.type][1]):
            self.state, self.cause, self.reason = (
                state.value,
                event.body.get("cause", ""),
                event.details.get("reason", ""),
            )
        if event.type is events.ENTERED_LATE:
            self._take_paper(event)
        elif was_live and self.state not in LIVE:
            self.live_times[-1][1] = event.header["occurred_at"]
        elif not was_live and self.state in LIVE:
            self.live_times.append([event.header["occurred_at"], None])
        if was_manned and not self.signed_on:
            self.idle_since = event.occurred_at
        never_began = not self.issuer_id and self.state != State.REQUESTED
        self.on_board = bool(self.isolated) or not (never_began or self.state == State.CLOSED)

    def _open(self, event: Event) -> None:
        body = event.body
        self.site_id, self.place_id, self.kind_id = event.own_site, UUID(body["place"]), UUID(body["kind"])
        self.number, self.terms, self.state = body["number"], body["terms"], State.REQUESTED.value
        self.requester_id, self.holder_id, self.crew = event.signer, UUID(body["holder"]), body["crew"]
        self.valid_from, self.valid_until = (
            datetime.fromisoformat(body[name]) for name in ("valid_from", "valid_until")
        )
        self.tagged_tools = body["tagged_tools"]
        for name in self.TEXTS:
            setattr(self, name, event.details.get(name, ""))
        points = (event.details.get(f"isolation-{index}", "") for index in range(body["isolations"]))
        self.isolations = [{"point": point, "applied": False, "tag": ""} for point in points]

    def _take_paper(self, event: Event) -> None:
        body = event.body
        self.issuer_id, self.late, self.irregular = UUID(body["issuer"]), True, body["irregular"]
        self.accepted_at, self.live_times = self.valid_from, [[body["valid_from"], body["closed_at"]]]
        self.state = (State.CLOSED if body["closed_at"] else State.ACTIVE).value
        if not body["closed_at"]:
            self.signed_on = self.people
            self.isolations = [isolation | {"applied": True} for isolation in self.isolations]

    def _step(self, event: Event) -> None:
        body = event.body
        match event.type:
            case events.ISOLATED | events.RESTORED:
                for index in body["isolations"]:
                    self.isolations[index] |= {
                        "applied": event.type is events.ISOLATED,
                        "tag": event.details.get("tag", ""),
                    }
            case events.GAS_TESTED:
                if not self.gas or body["failed"] or self.gas["at"] <= body["tested_at"]:
                    self.gas = {"at": body["tested_at"], "readings": body["readings"], "failed": body["failed"]}
            case events.ISSUED:
                self.issuer_id = event.actor
            case events.ACCEPTED:
                self.accepted_at, self.signed_on = event.occurred_at, [str(self.holder_id)]
            case events.CREW_CHANGED:
                self.crew = body["people"]
            case events.TOOLS_CHANGED:
                self.tagged_tools = body["tagged_tools"]
            case events.SIGNED_ON:
                self.signed_on += body["people"]
            case events.SIGNED_OFF:
                self.signed_on = [one for one in self.signed_on if one not in body["people"]]
            case events.RESUMED:
                self.state, self.cause, self.reason = (State.ACTIVE if self.accepted_at else State.ISSUED).value, "", ""
            case events.EXTENDED:
                self.valid_until = datetime.fromisoformat(body["valid_until"])
            case events.HANDED_OVER:
                self.next_holder_id = UUID(body["people"][0]) if body["people"] else None
            case events.TAKEN_OVER:
                before, after = str(self.holder_id), str(event.actor)
                self.holder_id, self.next_holder_id = event.signer, None
                self.crew = [one for one in self.crew if one != after] + [before]  # who signs off on leaving
            case events.HANDED_BACK:
                self.signed_on, self.next_holder_id = [], None
            case events.FINDING_NOTED if body["flag"]:
                self.flags.append(body["violation"])
            case events.FLAG_CLEARED:
                self.flags.remove(body["violation"])

    def __str__(self) -> str:
        return f"{self.kind_name} #{self.number}"

    def about(self, event: Event) -> list[object]:
        body = event.body
        readings = [f"{GASES[gas]}: {value:g}" for gas, value in body.get("readings", {}).items()]
        points = (
            [self.isolations[index]["point"] for index in body["isolations"]]
            if event.type in (events.ISOLATED, events.RESTORED)
            else []
        )
        until = spelt(datetime.fromisoformat(body["valid_until"]), self.site) if event.type is events.EXTENDED else ""
        said = [event.details.get(name) for name in ("reason", "tag", "tags", "instrument", "paper")]
        finding = KINDS[body["kind"]] if event.type in (events.FINDING_NOTED, events.FLAG_CLEARED) else ""
        return [
            self,
            *readings,
            _("Failed") if body.get("failed") else "",
            *points,
            until,
            CAUSES.get(body.get("cause", "")),
            finding,
            *said,
        ]

    def get_absolute_url(self) -> str:
        return reverse("permit", args=[self.id])

    def event(self, kind: EventType, body: Any = None, details: Any = None, **options: Any) -> NewEvent:
        details = {name: text for name, text in (details or {}).items() if text}
        body = plain(body or {})
        refs = [self.id, self.place_id, *map(UUID, [*self.tagged_tools, *body.get("tagged_tools", ())])]
        return NewEvent(kind, self.id, body, details, self.site_id, refs, **options)

    def state_at(self, moment: datetime) -> State:
        """Expired from the very moment, whether or not that has been recorded yet."""
        return State.EXPIRED if self.state in RUNNING and self.valid_until <= moment else State(self.state)

    @property
    def present_state(self) -> State:
        return self.state_at(timezone.now())

    @property
    def why(self) -> object:
        return (self.reason or CAUSES.get(self.cause, "")) if self.present_state == self.state else ""

    @property
    def ends_soon(self) -> bool:
        return self.present_state in LIVE and self.valid_until - timezone.now() < timedelta(hours=1)

    @property
    def people(self) -> list[str]:
        return [str(self.holder_id), *self.crew]

    @property
    def crew_list(self) -> list[tuple[Person, bool]]:
        """Each with whether they are signed on."""
        named = Person.objects.in_bulk(self.people)
        return [(named[UUID(id)], id in self.signed_on) for id in self.people]

    @property
    def tool_list(self) -> list[Readiness]:
        return readiness_of(tools_with_ids(self.tagged_tools), timezone.now()) if self.tagged_tools else []

    @property
    def gas_readings(self) -> list[tuple[object, float, bool | None]]:
        """Each with whether it failed; None without a limit."""
        return [
            (label, self.gas["readings"][gas], gas in self.gas["failed"] if gas in limits(self.terms) else None)
            for gas, label in GASES.items()
            if self.gas and gas in self.gas["readings"]
        ]

    @property
    def gas_tested_at(self) -> datetime | None:
        return optional_moment(self.gas and self.gas["at"])

    @property
    def requirements(self) -> list[object]:
        """Its own, and those of its place."""
        rules = Rule.objects.filter(place=self.place_id, retired=False, mode=Mode.ENFORCED)
        required = {*self.terms["requires"], *rules.values_list("check_name", flat=True)}
        return [check.label for name, check in WORN.items() if name in required]

    @property
    def spelt_limits(self) -> list[str]:
        return boom.spelt(self.terms.get("boom"))

    @property
    def irregularities(self) -> list[object]:
        return [IRREGULARITIES[code] for code in self.irregular]

    @property
    def isolated(self) -> list[str]:
        return [isolation["point"] for isolation in self.isolations if isolation["applied"]]

    @property
    def checklist(self) -> UUID | None:
        return optional_id(self.terms["checklist"])

    @property
    def live_periods(self) -> list[Period]:
        """While it was issued or at work, within its hours."""
        times = [(datetime.fromisoformat(start), optional_moment(end) or FOREVER) for start, end in self.live_times]
        return common(times, [(self.valid_from, self.valid_until)])

    @property
    def work_periods(self) -> list[Period]:
        return common(self.live_periods, [(self.accepted_at, FOREVER)]) if self.accepted_at else []


class Stop(Projection):
    """While it stands, no permit at its site can be issued, accepted or resumed, and no bay is safe to load."""

    STREAM = "stop"

    site = link("sites.Site")
    reason = models.TextField()
    starter = link("accounts.Person", null=True)
    occurred_at = models.DateTimeField()
    signed_on = models.JSONField()  # [{person, place, permit or session}], at that moment
    lifted_at = models.DateTimeField(null=True)

    def apply(self, event: Event) -> None:
        if event.type is events.STOP_LIFTED:
            self.lifted_at = event.occurred_at
            return
        self.site_id, self.starter_id, self.occurred_at = event.own_site, event.actor, event.occurred_at
        self.reason, self.signed_on = event.details.get("reason", ""), event.body["signed_on"]

    def __str__(self) -> str:
        return spelt(self.occurred_at, self.site)

    def about(self, event: Event) -> list[object]:
        return [event.details.get("reason")]

    def get_absolute_url(self) -> str:
        return reverse("stop", args=[self.id])
