from datetime import timedelta
from typing import Any

import django_filters
from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from compliance.accounts.models import Person
from compliance.accounts.selectors import crew_of
from compliance.sites.filters import BySite, InOrderOfTime, Only, visible_sites
from compliance.tools.models import Tool, ToolKind
from compliance.tools.models.register import tag_key
from compliance.tools.vocabulary import Standing, Verdict


def _kinds(request: Any) -> QuerySet[ToolKind]:
    return ToolKind.objects.filter(site__in=visible_sites(request)).select_related("site")


def _crew(request: Any) -> QuerySet[Person]:
    return crew_of(visible_sites(request))


def by_test(tools: QuerySet[Tool], kinds: QuerySet[ToolKind], wanted: str) -> QuerySet[Tool]:
    """Today is each site's own."""

    def of(kind: ToolKind) -> Q:
        today = kind.site.today
        if wanted == "soon":
            return Q(kind=kind, due__range=(today, today + timedelta(kind.remind_days)))
        return Q(kind=kind) & (Q(due__lt=today) | Q(due=None) if kind.test_months else Q(due__lt=today))

    return tools.filter(Q(pk=None) | Q(*map(of, kinds), _connector=Q.OR), retired=False)


class ToolFilter(BySite):
    tag = django_filters.CharFilter(label=_("Tag or serial number"), method="by_tag")
    kind = django_filters.ModelChoiceFilter(label=_("Kind"), queryset=_kinds, empty_label=_("All"))
    holder = django_filters.ModelChoiceFilter(
        label=pgettext_lazy("of a tool", "Holder"), queryset=_crew, empty_label=_("Anyone")
    )
    state = django_filters.ChoiceFilter(label=_("State"), choices=Standing.choices, empty_label=_("All"))
    test = django_filters.ChoiceFilter(
        label=_("Test"),
        choices=[("soon", _("Due soon")), ("overdue", _("Overdue or missing"))],
        method="with_test",
        empty_label=_("All"),
    )
    id = django_filters.UUIDFilter(widget=forms.HiddenInput)

    def by_tag(self, rows: QuerySet[Tool], name: str, text: str) -> QuerySet[Tool]:
        return rows.filter(Q(key__contains=tag_key(text) or text) | Q(serial__icontains=text))

    def with_test(self, rows: QuerySet[Tool], name: str, wanted: str) -> QuerySet[Tool]:
        return by_test(rows, _kinds(self.request), wanted)


class PrecheckFilter(InOrderOfTime):
    verdict = django_filters.ChoiceFilter(label=_("Answer"), choices=Verdict.choices, empty_label=_("All"))
    checker = django_filters.ModelChoiceFilter(label=_("By"), queryset=_crew, empty_label=_("Anyone"))
    caught = Only(label=_("Only defects caught"))
    tool = django_filters.UUIDFilter(widget=forms.HiddenInput)


class ExampleFilter(BySite):
    kind = django_filters.UUIDFilter()
