import unicodedata
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.bays.progress import FLAGS, OWN_STEPS, Progress, Source, Step, Taken
from compliance.ledger.events import Event, EventType, optional_id, optional_moment
from compliance.ledger.projection import Projection, few_indexes, link, list_indexes
from compliance.sites.editable import Editable
from compliance.sites.periods import day_of

OPENED = EventType("session.opened", _("Loading session opened"))
IDENTIFIED = EventType("session.identified", _("Vehicle, driver or product named"))
STEP_TAKEN = EventType("session.step", _("Loading step"))
STEP_RETRACTED = EventType("session.step_retracted", _("Step taken back"))
STILL_KEPT = EventType("session.still", _("Camera still"))


def plate_key(plate: str) -> str:
    """The same however it is spaced or cased."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", plate).upper() if letter.isalnum())


class Vehicle(Editable):
    """Its name is its plate."""

    STREAM = "vehicle"
    SAVED = EventType("vehicle.saved", _("Vehicle saved"))
    TEXTS = ("name", "carrier")

    carrier = models.TextField(default="")
    inspected_until = models.DateField(null=True)
    key = models.TextField(editable=False, db_index=True)

    def apply(self, event: Event) -> None:
        super().apply(event)
        self.key = plate_key(self.name)

    def namesakes(self, name: str) -> bool:
        return self.in_use(self.site_id).exclude(id=self.id).filter(key=plate_key(name)).exists()

    @property
    def summary(self) -> str:
        until = _("inspected until %(day)s") % {"day": self.inspected_until} if self.inspected_until else ""
        return " · ".join(filter(None, [self.carrier, until]))


class Session(Projection):
    STREAM = "session"
    MENTIONS = ("place", "vehicle")

    site = link("sites.Site", indexed=False)
    place = link("places.Place", indexed=False)
    vehicle = link("bays.Vehicle", null=True, indexed=False)
    driver = link("accounts.Person", null=True, indexed=False)
    product = models.TextField(default="")
    number = models.IntegerField()
    terms = models.JSONField()  # the bay's, when it opened
    steps = models.JSONField(default=list)  # as they were reported
    footage = models.TextField(default="")  # the hashes of the files that gave steps, with spaces between
    stage = models.TextField(choices=Step, default=Step.ARRIVED.value)
    flags = models.JSONField(default=list)
    flagged = models.BooleanField(default=False)  # it has flags or violations
    arrived_at = models.DateTimeField()
    departed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            *list_indexes("arrived_at", "site", "place"),
            *(models.Index(fields=[name, "position"]) for name in ("vehicle", "driver", "stage")),
            models.Index(fields=["place", "departed_at"]),
            *few_indexes("session_open", models.Q(departed_at=None), "site", "place"),
            *few_indexes("session_flagged", models.Q(flagged=True), "site"),
        )

    def apply(self, event: Event) -> None:
        body = event.body
        if event.type is STILL_KEPT:
            return
        if event.type is OPENED:
            self.site_id, self.place_id, self.arrived_at = event.own_site, UUID(body["place"]), event.occurred_at
            self.number, self.terms = body["number"], body["terms"]
        if event.type is STEP_TAKEN:
            self.steps.append(
                {name: body[name] for name in ("step", "source", "context")} | {"at": event.header["occurred_at"]}
            )
            if "footage" in body:
                self.steps[-1]["footage"] = body["footage"]
                self.footage = " ".join(sorted({*self.footage.split(), body["footage"]}))
        if event.type is STEP_RETRACTED:
            self.steps[body["index"]]["retracted"] = True
        if event.type in (STEP_TAKEN, STEP_RETRACTED):
            # Taken from the event, not worked out again, so that replay does not depend on today's rules.
            self.stage, self.flags, self.flagged = body["stage"], body["flags"], bool(body["flags"] or body["breaches"])
            self.arrived_at, self.departed_at = (
                datetime.fromisoformat(body["arrived_at"]),
                optional_moment(body["departed_at"]),
            )
        else:
            self.vehicle_id, self.driver_id = optional_id(body["vehicle"]), optional_id(body["driver"])
            self.product = event.details.get("product", "")

    def __str__(self) -> str:
        return str(_("Loading #%(number)d") % {"number": self.number})

    def title_of(self, event: Event) -> object:
        if event.type is not STEP_TAKEN:
            return event.type.label
        return OWN_STEPS.get(event.body["step"]) or Step(event.body["step"]).label

    def about(self, event: Event) -> list[object]:
        source = (
            dict(Source.choices).get(event.body["source"])
            if event.body.get("source", Source.PERSON) != Source.PERSON
            else ""
        )
        noted = [FLAGS.get(code) for code in event.body.get("context", ())]
        retracted = Step(self.steps[event.body["index"]]["step"]).label if event.type is STEP_RETRACTED else ""
        return [self, self.place, retracted, source, event.details.get("product"), *noted, event.details.get("note")]

    def get_absolute_url(self) -> str:
        return reverse("session", args=[self.id])

    @property
    def reported(self) -> list[Taken]:
        return [
            Taken(one["step"], one["source"], datetime.fromisoformat(one["at"]), tuple(one["context"]))
            for one in self.steps
        ]

    @property
    def taken(self) -> list[Taken]:
        return [one for one, step in zip(self.reported, self.steps, strict=True) if "retracted" not in step]

    @property
    def retractable(self) -> dict[int, Taken]:
        """People's steps, but for the arrival that opened it."""
        own = enumerate(zip(self.reported, self.steps, strict=True))
        return {
            index: one
            for index, (one, step) in own
            if index and one.source == Source.PERSON and "retracted" not in step
        }

    @cached_property
    def progress(self) -> Progress:
        return Progress.of(self.taken, self.terms)

    def vehicle_overdue(self, moment: datetime) -> bool:
        until = self.vehicle and self.vehicle.inspected_until
        return bool(until and until < day_of(moment, self.site.zone))

    @property
    def flag_labels(self) -> list[Any]:
        return [FLAGS[flag] for flag in self.flags]

    @property
    def checklist(self) -> UUID | None:
        return optional_id(self.terms["checklist"])


class Reading(models.Model):
    """The last word from a bay's monitor or camera. Repeats stay out of the ledger; changes become steps."""

    place = link("places.Place")
    source = models.TextField(choices=Source)
    grounded = models.BooleanField()
    since = models.DateTimeField()
    heard_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["place", "source"], name="one_reading"),)
