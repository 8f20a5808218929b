from typing import Any

from django.urls import reverse
from rest_framework import serializers

from compliance.commands.api import Records, serializer_of
from compliance.pages import full_url
from compliance.permits.commands import PERMITS, STOPS
from compliance.permits.filters import PermitFilter
from compliance.permits.kind_commands import KINDS
from compliance.permits.lifecycle import State
from compliance.permits.models import Permit, PermitKind, Stop
from compliance.permits.selectors import posted_code
from compliance.sites.filters import ByName, SiteAndDays


def posted_url(request: Any, permit: Permit) -> str:
    return full_url(request, reverse("posted", args=[permit.id, posted_code(permit.id)]))


class PermitSerializer(serializers.ModelSerializer[Permit]):
    state = serializers.ChoiceField(State.choices, source="present_state")
    posted_url = serializers.SerializerMethodField()

    class Meta:
        model = Permit
        fields = "__all__"

    def get_posted_url(self, permit: Permit) -> str:
        return posted_url(self.context["request"], permit)


class Kinds(Records):
    resource, serializer_class, filterset_class = KINDS, serializer_of(PermitKind), ByName


class Permits(Records):
    resource, serializer_class, filterset_class = PERMITS, PermitSerializer, PermitFilter


class Stops(Records):
    resource, serializer_class, filterset_class = STOPS, serializer_of(Stop), SiteAndDays
