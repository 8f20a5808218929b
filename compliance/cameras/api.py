from typing import Any

import django_filters
from django.http import Http404, HttpResponse
from django.utils.translation import gettext
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.cameras.commands import CAMERAS, OUTAGES
from compliance.cameras.models import Outage, Post, Trial
from compliance.cameras.selectors import Standing, standings
from compliance.cameras.services import note_viewed
from compliance.commands.api import Records, serializer_of
from compliance.rest import WhateverIsAccepted
from compliance.sites.filters import ByName, SiteAndDays
from compliance.sites.models import Camera


class TrialSerializer(serializers.ModelSerializer[Trial]):
    error = serializers.SerializerMethodField()

    class Meta:
        model = Trial
        fields = ("purpose", "state", "progress", "error", "created_at")

    def get_error(self, trial: Trial) -> str:
        return trial.error and gettext(trial.error)


class StandingSerializer(serializers.Serializer[Standing]):
    state = serializers.ChoiceField(["not_live", "starting", "watching", "thinned", "blind"])
    reason = serializers.CharField(allow_null=True, help_text="Why it is blind.")
    verdicts = serializers.DictField(child=serializers.CharField(), help_text="Of the latest frame, by check.")
    violations: Any = serializers.PrimaryKeyRelatedField(many=True, read_only=True, pk_field=serializers.UUIDField())
    health = serializers.DictField()
    trial = TrialSerializer(allow_null=True)


class Cameras(Records):
    resource, serializer_class, filterset_class = CAMERAS, serializer_of(Camera), ByName

    @extend_schema(responses=StandingSerializer)
    @action(detail=True)
    def standing(self, request: Request, pk: str) -> Response:
        return Response(StandingSerializer(standings([self.get_object()])[0]).data)

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    @action(detail=True, content_negotiation_class=WhateverIsAccepted)
    def latest(self, request: Request, pk: str) -> HttpResponse:
        """The latest frame, small, with its findings drawn."""
        note_viewed([camera := self.get_object()])
        picture = Post.objects.filter(camera=camera).values_list("picture", flat=True).first()
        if not (picture and standings([camera])[0].has_picture):
            raise Http404
        return HttpResponse(bytes(picture), "image/jpeg")


class OutageFilter(SiteAndDays):
    camera = django_filters.UUIDFilter()


class Outages(Records):
    resource, serializer_class, filterset_class = OUTAGES, serializer_of(Outage), OutageFilter
