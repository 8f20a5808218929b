from typing import Any

import django_filters
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.places.checks import Severity
from compliance.places.filters import ByPlace
from compliance.sites.filters import InOrderOfTime, Tick


class AlertFilter(ByPlace, InOrderOfTime):
    severity = django_filters.ChoiceFilter(label=_("Severity"), choices=Severity.choices, empty_label=_("All"))
    open = Tick(label=_("Not acknowledged"), method="by_open")

    def by_open(self, rows: QuerySet[Any], name: str, wanted: bool) -> QuerySet[Any]:
        return rows.filter(acknowledged_at=None) if wanted else rows
