from typing import Any

import django_filters
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.places.models import Place
from compliance.sites.filters import BySite, visible_sites


def _visible_places(request: Any) -> QuerySet[Place]:
    return Place.objects.filter(site__in=visible_sites(request))


class ByPlace(BySite):
    place = django_filters.ModelChoiceFilter(label=_("Place"), queryset=_visible_places, empty_label=_("All"))
