import json
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.dashboard.trail import TrailFilter, readable_entries
from compliance.ledger import checkpoints
from compliance.ledger.models import Entry
from compliance.ledger.proofs import prove_entry, prove_growth
from compliance.ledger.selectors import creation
from compliance.rest import validated


class EntrySerializer(serializers.Serializer[Any]):
    header = serializers.DictField()
    salt = serializers.CharField()
    body = serializers.DictField()

    def to_representation(self, entry: Entry) -> Any:
        return json.loads(entry.as_json())


class CheckpointSerializer(serializers.Serializer[Any]):
    checkpoint = serializers.CharField()
    key = serializers.CharField()


class InclusionSerializer(CheckpointSerializer):
    entry = EntrySerializer()
    leaf_hash = serializers.CharField()
    size = serializers.IntegerField()
    path = serializers.ListField(child=serializers.CharField())
    holds = serializers.BooleanField()


class OldSizeSerializer(serializers.Serializer[Any]):
    old_size = serializers.IntegerField()


class ConsistencySerializer(OldSizeSerializer):
    size = serializers.IntegerField()
    path = serializers.ListField(child=serializers.CharField())
    checkpoint = serializers.CharField()


class Events(viewsets.ReadOnlyModelViewSet[Entry]):
    power = Can.READ_TRAIL
    queryset = Entry.objects.none()
    serializer_class = EntrySerializer
    filterset_class = TrailFilter

    def get_queryset(self) -> QuerySet[Entry]:
        return readable_entries(access_of(self.request))

    @extend_schema(responses=InclusionSerializer)
    @action(detail=True)
    def proof(self, request: Request, pk: str) -> Response:
        return Response(prove_entry(self.get_object()))


class Ledger(viewsets.ViewSet):
    power = Can.READ_TRAIL

    @extend_schema(responses=CheckpointSerializer)
    @action(detail=False)
    def checkpoint(self, request: Request) -> Response:
        return Response({"checkpoint": checkpoints.sign_present(), "key": creation()["key"]})

    @extend_schema(parameters=[OldSizeSerializer], responses=ConsistencySerializer)
    @action(detail=False)
    def consistency(self, request: Request) -> Response:
        return Response(prove_growth(**validated(OldSizeSerializer, request.query_params)))
