from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.permits.lifecycle import State
from compliance.permits.models import PermitKind
from compliance.places.filters import ByPlace
from compliance.sites.filters import InOrderOfTime, Only, Whole, visible_sites


def _visible_kinds(request: Any) -> QuerySet[PermitKind]:
    return PermitKind.objects.filter(site__in=visible_sites(request))


class BoardFilter(ByPlace):
    kind = django_filters.ModelChoiceFilter(label=_("Kind"), queryset=_visible_kinds, empty_label=_("All"))
    state = django_filters.ChoiceFilter(label=_("State"), choices=State.choices, empty_label=_("All"))


class PermitFilter(BoardFilter, InOrderOfTime):
    TIME = "valid_from"

    number = Whole(label=_("Permit number"), min_value=1, max_value=2**31 - 1)
    holder = django_filters.UUIDFilter(widget=forms.HiddenInput)
    on_board = Only(label=_("On the board"))
    late = Only(label=_("Entered late"))
