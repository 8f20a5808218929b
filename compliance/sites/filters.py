"""Filters that pages and the API share."""

from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

import django_filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can, access_of
from compliance.sites.models import Camera, Site
from compliance.sites.periods import whole_days


def visible_sites(request: Any) -> QuerySet[Site]:
    return access_of(request).sites(Can.SEE_BAYS) if request else Site.objects.none()


def visible_cameras(request: Any) -> QuerySet[Camera]:
    return access_of(request).scope(Camera.objects.all(), Can.VIEW) if request else Camera.objects.none()


class Tick(django_filters.BooleanFilter):
    """Left out means false, not either."""

    field_class = forms.BooleanField


class Only(Tick):
    """Left out means either."""

    def filter(self, rows: QuerySet[Any], wanted: bool) -> QuerySet[Any]:
        return rows.filter(**{self.field_name: True}) if wanted else rows


class Whole(django_filters.NumberFilter):
    field_class = forms.IntegerField


def _day(label: Any) -> django_filters.DateFilter:
    limits = [MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
    return django_filters.DateFilter(
        label=label,
        method="by_day",
        widget=forms.DateInput({"type": "date"}),
        validators=limits,
        input_formats=["%Y-%m-%d"],
    )


class BySite(django_filters.FilterSet):
    site = django_filters.ModelChoiceFilter(
        label=_("Site"), queryset=visible_sites, method="by_site", empty_label=_("All")
    )

    @property
    def rows(self) -> QuerySet[Any]:
        """None while a filter is wrong; leaving that filter out would pass for an answer."""
        rows: QuerySet[Any] = self.qs if self.is_valid() else self.queryset.none()
        return rows

    def by_site(self, rows: QuerySet[Any], name: str, site: Site) -> QuerySet[Any]:
        return rows.filter(site=site.id)


class ByName(BySite):
    name = django_filters.CharFilter(label=_("Name"), lookup_expr="icontains")


class SiteAndDays(BySite):
    """Both days are included, each as its own site's clock has it."""

    TIME = "occurred_at"

    since = _day(_("From"))
    until = _day(_("To"))

    def by_day(self, rows: QuerySet[Any], name: str, day: date) -> QuerySet[Any]:
        edge, lookup, widest = (0, f"{self.TIME}__gte", min) if name == "since" else (1, f"{self.TIME}__lt", max)
        zones = {None: ZoneInfo("UTC")} | {site.id: site.zone for site in visible_sites(self.request)}
        bounds = {site: whole_days(day, day, zone)[edge] for site, zone in zones.items()}
        at_each_site = Q(*(Q(site=site, **{lookup: bound}) for site, bound in bounds.items()), _connector=Q.OR)
        return rows.filter(at_each_site, **{lookup: widest(bounds.values())})  # the plain bound can use an index


class InOrderOfTime(SiteAndDays):
    """Asked for days, it lists by time rather than as recorded, so that old days cost no more than recent ones."""

    def by_day(self, rows: QuerySet[Any], name: str, day: date) -> QuerySet[Any]:
        return super().by_day(rows, name, day).order_by(f"-{self.TIME}", "-position")
