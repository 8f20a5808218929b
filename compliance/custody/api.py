from compliance.accounts.api import PersonSerializer
from compliance.commands.api import Records, serializer_of
from compliance.custody.commands import INCIDENTS, RETENTION, WITNESSES, ErasePerson
from compliance.custody.models import Incident, Retention, Witness
from compliance.sites.filters import ByName, BySite


class Witnesses(Records):
    resource, serializer_class, filterset_class = WITNESSES, serializer_of(Witness), ByName


class Incidents(Records):
    resource, serializer_class, filterset_class = INCIDENTS, serializer_of(Incident), BySite


class Retentions(Records):
    resource, serializer_class, filterset_class = RETENTION, serializer_of(Retention, "name", "retired"), BySite
    answers = {ErasePerson: PersonSerializer}
