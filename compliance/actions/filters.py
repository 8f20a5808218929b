from typing import Any

import django_filters
from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.actions.models import State
from compliance.places.filters import ByPlace
from compliance.sites.filters import InOrderOfTime, Tick, visible_sites
from compliance.sites.models import Site


def overdue(actions: QuerySet[Any], sites: QuerySet[Site]) -> QuerySet[Any]:
    return actions.filter(
        Q(pk=None) | Q(*(Q(site=site, due__lt=site.today) for site in sites), _connector=Q.OR), state=State.OPEN
    )


class ActionFilter(ByPlace, InOrderOfTime):
    state = django_filters.ChoiceFilter(label=_("State"), choices=State.choices, empty_label=_("All"))
    owner = django_filters.UUIDFilter(widget=forms.HiddenInput)
    violation = django_filters.UUIDFilter(widget=forms.HiddenInput)
    inspection = django_filters.UUIDFilter(widget=forms.HiddenInput)
    mine = Tick(label=_("Mine"), method="by_mine")
    overdue = Tick(label=_("Overdue"), method="by_overdue")

    def by_mine(self, rows: QuerySet[Any], name: str, wanted: bool) -> QuerySet[Any]:
        return rows.filter(owner=self.request.user.pk) if wanted else rows

    def by_overdue(self, rows: QuerySet[Any], name: str, wanted: bool) -> QuerySet[Any]:
        return overdue(rows, visible_sites(self.request)) if wanted else rows
