from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.checklists.commands import CHECKLISTS, INSPECTIONS, Fill, FillOnPhone
from compliance.checklists.filters import InspectionFilter
from compliance.checklists.models import Checklist, Inspection
from compliance.checklists.schedule import due_now
from compliance.commands.api import Records, serializer_of
from compliance.sites.filters import ByName

InspectionSerializer = serializer_of(Inspection)


class ChecklistSerializer(serializers.ModelSerializer[Checklist]):
    edition = serializers.IntegerField()

    class Meta:
        model = Checklist
        fields = "__all__"


class SlotSerializer(serializers.Serializer[Any]):
    checklist = serializers.UUIDField(source="checklist.id")
    place = serializers.UUIDField(source="place.id", allow_null=True)
    period = serializers.ListField(child=serializers.DateTimeField())


class Checklists(Records):
    resource, serializer_class, filterset_class = CHECKLISTS, ChecklistSerializer, ByName
    answers = {Fill: InspectionSerializer, FillOnPhone: InspectionSerializer}

    @extend_schema(responses=SlotSerializer(many=True))
    @action(detail=False, pagination_class=None)
    def due(self, request: Request) -> Response:
        """What the schedules ask for now, and has not been done."""
        checklists = self.filter_queryset(self.get_queryset()).select_related("site")
        return Response(SlotSerializer(due_now(checklists, timezone.now()), many=True).data)


class Inspections(Records):
    resource, serializer_class, filterset_class = INSPECTIONS, InspectionSerializer, InspectionFilter
