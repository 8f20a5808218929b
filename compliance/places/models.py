from datetime import date
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import Event, EventType
from compliance.ledger.projection import link
from compliance.places import boom
from compliance.places.checks import BOOM, Severity, check_choices
from compliance.sites.editable import Editable
from compliance.sites.periods import DAY, Period, common, day_of, first_moment
from compliance.text import listed

GRACE_S = 60


class ZoneKind(models.TextChoices):
    PLACE = "place", _("Zone of a place")
    IGNORED = "ignored", _("Ignored region")
    CAB = "cab", _("Driver's cab")


class Mode(models.TextChoices):
    ENFORCED = "enforced", _("Enforced")
    TRIAL = "trial", _("On trial")


class Place(Editable):
    STREAM = "place"
    SAVED = EventType("place.saved", _("Place set up"))
    LOADING_TERMS = ("monitored", "settle_s", "stale_s", "confirmation_s", "stop_within_s", "checklist")

    neighbours = models.JSONField(default=list)
    is_bay = models.BooleanField(default=False)
    monitored = models.BooleanField(default=False)
    settle_s = models.IntegerField(default=120)
    stale_s = models.IntegerField(default=15)
    confirmation_s = models.IntegerField(default=3600)
    stop_within_s = models.IntegerField(default=60)
    checklist = link("checklists.Checklist", null=True)

    @property
    def surroundings(self) -> list[UUID]:
        return [self.id, *map(UUID, self.neighbours)]

    def get_absolute_url(self) -> str:
        return reverse("place", args=[self.id])


class Shift(Editable):
    """One that ends no later than it starts runs into the next day."""

    STREAM = "shift"
    SAVED = EventType("shift.saved", _("Shift set up"))

    days = models.JSONField(default=list)  # on which it starts; Monday is 1
    start = models.TimeField()
    end = models.TimeField()

    def on(self, day: date) -> Period:
        last_day = day + DAY if self.end <= self.start else day
        return first_moment(day, self.start, self.site.zone), first_moment(last_day, self.end, self.site.zone)

    def touching(self, span: Period) -> list[Period]:
        first, last = (day_of(edge, self.site.zone) for edge in span)
        days = (first + DAY * offset for offset in range(-1, (last - first).days + 1))
        whole = (self.on(day) for day in days if day.isoweekday() in self.days)
        return [period for period in whole if common([period], [span])]

    @property
    def summary(self) -> str:
        return f"{self.start:%H:%M}–{self.end:%H:%M} · {listed(WEEKDAYS_ABBR[day - 1] for day in sorted(self.days))}"


class Rule(Editable):
    STREAM = "rule"
    SAVED = EventType(
        "rule.saved",
        _("Rule set"),
        [lambda body: body | dict.fromkeys(boom.BOUNDS) | boom.TOLERANCES | {"grace_s": GRACE_S}],
    )
    MENTIONS = ("place",)

    place = link("places.Place")
    check_name = models.TextField(choices=check_choices)
    shifts = models.JSONField(default=list)  # none means at all times
    hold_s = models.FloatField(default=1.0)
    severity = models.TextField(choices=Severity, default=Severity.MAJOR.value)
    mode = models.TextField(choices=Mode, default=Mode.ENFORCED.value)
    grace_s = models.IntegerField(default=GRACE_S)
    lower_least = models.FloatField(null=True)
    lower_most = models.FloatField(null=True)
    upper_least = models.FloatField(null=True)
    upper_most = models.FloatField(null=True)
    between_least = models.FloatField(null=True)
    between_most = models.FloatField(null=True)
    warning_band = models.FloatField(default=boom.TOLERANCES["warning_band"])
    hysteresis = models.FloatField(default=boom.TOLERANCES["hysteresis"])

    @property
    def limits(self) -> boom.Limits | None:
        return boom.limits_in(self.values) if self.check_name == BOOM.name else None

    @property
    def spelt_limits(self) -> list[str]:
        return boom.spelt(self.limits)

    def __str__(self) -> str:
        return f"{self.place} · {self.get_check_name_display()}"

    def about(self, event: Event) -> list[object]:
        then = Rule.fold([event])
        standing = _("No longer in use") if then.retired else then.get_mode_display()
        return [
            self.place,
            then.get_check_name_display(),
            then.get_severity_display(),
            f"{then.hold_s:g} s",
            *then.spelt_limits,
            standing,
        ]

    def get_absolute_url(self) -> str:
        return reverse("place", args=[self.place_id])
