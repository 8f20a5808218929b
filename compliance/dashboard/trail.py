"""The part of the ledger that someone may read."""

from typing import Any

import django_filters
from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can, access_of
from compliance.accounts.models import Grant, Person
from compliance.ledger.events import EVENT_TYPES
from compliance.ledger.models import Entry
from compliance.sites.filters import InOrderOfTime, SiteAndDays


def readable_entries(access: Access) -> QuerySet[Entry]:
    return access.scope(Entry.objects.all(), Can.READ_TRAIL)


def entries_about_work(access: Access) -> QuerySet[Entry]:
    """Those of records that they can open, with or without the trail."""

    def of_kinds(power: Can, *kinds: str) -> QuerySet[Entry]:
        return access.scope(
            Entry.objects.filter(type__in=[name for name, one in EVENT_TYPES.items() if one.kind in kinds]), power
        )

    work = of_kinds(
        Can.SEE_WORK, "permit", "stop", "session", "inspection", "action", "alert", "tool", "precheck", "example"
    )
    return (
        work
        | of_kinds(Can.VIEW, "violation", "audit", "camera", "outage", "shelf")
        | of_kinds(Can.CONFIGURE, "teaching", "frame", "model", "toolkind")
    )


def _known_people(request: Any) -> QuerySet[Person]:
    if request is None:
        return Person.objects.none()
    grants = access_of(request).scope(Grant.objects.all(), Can.READ_TRAIL) | Grant.objects.filter(site=None)
    return Person.objects.filter(
        Q(id__in=grants.values("person")) | Q(site__in=access_of(request).sites(Can.READ_TRAIL))
    )


class TrailFilter(SiteAndDays):
    type = django_filters.ChoiceFilter(
        label=_("Event"), choices=lambda: [(name, one.label) for name, one in EVENT_TYPES.items()], empty_label=_("All")
    )
    actor = django_filters.ModelChoiceFilter(
        label=_("By"), queryset=_known_people, method="by_actor", empty_label=_("Anyone")
    )
    stream = django_filters.CharFilter(widget=forms.HiddenInput)

    def by_actor(self, rows: QuerySet[Entry], name: str, person: Person) -> QuerySet[Entry]:
        return rows.filter(actor=person.id)


class TrailByTime(TrailFilter, InOrderOfTime):
    """For the page. The API keeps to the order of recording."""
