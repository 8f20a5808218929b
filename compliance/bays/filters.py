from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.bays.models import Vehicle, plate_key
from compliance.bays.progress import Step
from compliance.places.filters import ByPlace
from compliance.sites.filters import InOrderOfTime, Only


class SessionFilter(ByPlace, InOrderOfTime):
    TIME = "arrived_at"

    plate = django_filters.CharFilter(label=_("Plate"), method="by_plate")
    stage = django_filters.ChoiceFilter(label=_("Step"), choices=Step.choices, empty_label=_("All"))
    driver = django_filters.UUIDFilter(widget=forms.HiddenInput)
    flagged = Only(label=_("With flags or violations"))

    def by_plate(self, rows: QuerySet[Any], name: str, plate: str) -> QuerySet[Any]:
        return rows.filter(vehicle__in=list(Vehicle.objects.filter(key=plate_key(plate)).values_list("id", flat=True)))
