from compliance.commands.api import Records, serializer_of
from compliance.places.commands import PLACES, RULES, SHIFTS
from compliance.places.filters import ByPlace
from compliance.places.models import Place, Rule, Shift
from compliance.sites.filters import ByName


class Places(Records):
    resource, serializer_class, filterset_class = PLACES, serializer_of(Place), ByName


class Shifts(Records):
    resource, serializer_class, filterset_class = SHIFTS, serializer_of(Shift), ByName


class Rules(Records):
    resource, serializer_class, filterset_class = RULES, serializer_of(Rule, "name"), ByPlace
