from typing import Any

from django.utils import timezone
from rest_framework import serializers

from compliance.bays.commands import BAYS, SESSIONS, VEHICLES, Arrive, RecordAtBay
from compliance.bays.filters import SessionFilter
from compliance.bays.models import Session, Vehicle
from compliance.bays.safety import UNKNOWN, UNSAFE, BayState, Safety, states_of
from compliance.commands.api import Records, serializer_of
from compliance.sites.filters import ByName

SessionSerializer = serializer_of(Session)


class BayList(serializers.ListSerializer[Any]):
    def to_representation(self, bays: Any) -> Any:
        return super().to_representation(states_of(list(bays), timezone.now()))


class BaySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="bay.id")
    site = serializers.UUIDField(source="bay.site_id")
    name = serializers.CharField(source="bay.name")
    safe_to_load = serializers.BooleanField(help_text="True only where `state` is `safe`.")
    state = serializers.ChoiceField(Safety.choices)
    reasons = serializers.ListField(child=serializers.ChoiceField([*UNSAFE, *UNKNOWN]))
    explanations = serializers.ListField(child=serializers.CharField())
    session = serializers.UUIDField(source="session.id", allow_null=True)
    as_of = serializers.DateTimeField()

    class Meta:
        list_serializer_class = BayList

    def to_representation(self, bay: Any) -> Any:
        return super().to_representation(bay if isinstance(bay, BayState) else states_of([bay], timezone.now())[0])


class Bays(Records):
    resource, serializer_class, filterset_class = BAYS, BaySerializer, ByName
    answers = {Arrive: SessionSerializer, RecordAtBay: SessionSerializer}


class Sessions(Records):
    resource, serializer_class, filterset_class = SESSIONS, SessionSerializer, SessionFilter


class Vehicles(Records):
    resource, serializer_class, filterset_class = VEHICLES, serializer_of(Vehicle, "key"), ByName
