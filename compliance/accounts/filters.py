from typing import Any

import django_filters
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.models import Duty, Outsider
from compliance.accounts.selectors import crew_at
from compliance.sites.filters import ByName, BySite
from compliance.sites.models import Site


class CrewFilter(ByName):
    outsider = django_filters.ChoiceFilter(label=_("Role"), choices=Outsider.choices, empty_label=_("All"))

    def by_site(self, rows: QuerySet[Any], name: str, site: Site) -> QuerySet[Any]:
        return rows & crew_at(site)


class AuthorisationFilter(BySite):
    person = django_filters.UUIDFilter()
    duty = django_filters.ChoiceFilter(choices=Duty.choices)
