"""Filters that pages and the API share."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

import django_filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can, access_of
from compliance.sites.models import Camera, Site


def visible_sites(request: Any) -> QuerySet[Site]:
    return access_of(request).sites(Can.VIEW) if request else Site.objects.none()


def visible_cameras(request: Any) -> QuerySet[Camera]:
    return Camera.objects.filter(site__in=visible_sites(request))


def _day(label: Any) -> django_filters.DateFilter:
    limits = [MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
    return django_filters.DateFilter(
        label=label,
        method="by_day",
        widget=forms.DateInput({"type": "date"}),
        validators=limits,
        input_formats=["%Y-%m-%d"],
    )


class SiteAndDays(django_filters.FilterSet):
    """Both days are included, each as its own site's clock has it."""

    site = django_filters.ModelChoiceFilter(
        label=_("Site"), queryset=visible_sites, method="by_site", empty_label=_("All")
    )
    since = _day(_("From"))
    until = _day(_("To"))

    @property
    def rows(self) -> QuerySet[Any]:
        """None while a filter is wrong; leaving that filter out would pass for an answer."""
        rows: QuerySet[Any] = self.qs if self.is_valid() else self.queryset.none()
        return rows

    def by_site(self, rows: QuerySet[Any], name: str, site: Site) -> QuerySet[Any]:
        return rows.filter(site=site.id)

    def by_day(self, rows: QuerySet[Any], name: str, day: date) -> QuerySet[Any]:
        lookup, day = ("occurred_at__gte", day) if name == "since" else ("occurred_at__lt", day + timedelta(days=1))
        condition = Q(site=None, **{lookup: datetime.combine(day, time(), UTC)})
        for site in visible_sites(self.request):
            condition |= Q(site=site.id, **{lookup: datetime.combine(day, time(), site.zone)})
        return rows.filter(condition)
