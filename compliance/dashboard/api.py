import json
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, views, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.commands.resource import Resource
from compliance.dashboard.trail import TrailFilter, entries_about_work, readable_entries
from compliance.evidence.responses import evidence_response
from compliance.ledger import checkpoints
from compliance.ledger.keys import verifier_keys
from compliance.ledger.models import Entry
from compliance.ledger.proofs import prove_entry, prove_growth
from compliance.ledger.selectors import as_events
from compliance.permits.commands import PERMITS
from compliance.rest import WhateverIsAccepted, validated
from compliance.violations.timeline import timeline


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
        return Response({"checkpoint": checkpoints.sign_present(), "key": verifier_keys()[-1]})

    @extend_schema(parameters=[OldSizeSerializer], responses=ConsistencySerializer)
    @action(detail=False)
    def consistency(self, request: Request) -> Response:
        return Response(prove_growth(**validated(OldSizeSerializer, request.query_params)))


class Files(views.APIView):
    power = Can.SEE_WORK
    content_negotiation_class = WhateverIsAccepted

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, position: int, role: str) -> HttpResponse:
        """A photo or scan that a step carries. Records give these addresses."""
        (event,) = as_events([get_object_or_404(entries_about_work(access_of(request)), position=position)])
        for file in event.files:
            if file["role"] == role:
                return evidence_response(file, request.headers.get("Range", ""))
        raise Http404


class MomentSerializer(serializers.Serializer[Any]):
    position = serializers.IntegerField()
    type = serializers.CharField()
    stream = serializers.CharField()
    occurred_at = serializers.DateTimeField()
    recorded_at = serializers.DateTimeField()
    title = serializers.CharField()
    about = serializers.CharField()
    actor = serializers.UUIDField(allow_null=True)
    files = serializers.ListField(child=serializers.CharField())


class Timeline(views.APIView):
    power = Can.SEE_WORK
    resource: Resource = PERMITS

    @extend_schema(responses=MomentSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        """Its steps, inspections, violations, actions and pictures, in the order they happened."""
        access = access_of(request)
        job = get_object_or_404(access.scope(self.resource.rows(), self.power), id=id)
        moments = [
            entry.event.header
            | {
                "title": entry.title,
                "about": entry.about,
                "actor": entry.actor and entry.actor.id,
                "files": [one["url"] for one in entry.files],
            }
            for entry in timeline(access, job)
        ]
        return Response(MomentSerializer(moments, many=True).data)
