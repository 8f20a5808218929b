from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request

from compliance.commands.api import Records, serializer_of
from compliance.rest import WhateverIsAccepted, validated
from compliance.teaching.commands import FRAMES, MODELS, TEACHINGS
from compliance.teaching.export import FORMATS, exported
from compliance.teaching.filters import ByTeaching, FrameFilter, TeachingFilter
from compliance.teaching.models import Chore, Frame, TaughtModel, Teaching
from compliance.teaching.selectors import latest_chore


class ChoreSerializer(serializers.ModelSerializer[Chore]):
    class Meta:
        model = Chore
        fields = ("kind", "state", "progress", "error", "created_at")


class TeachingSerializer(serializers.ModelSerializer[Teaching]):
    model_sha256 = serializers.CharField()
    advisory = serializers.SerializerMethodField()
    job = serializers.SerializerMethodField()

    class Meta:
        model = Teaching
        exclude = ("passes",)

    def get_advisory(self, teaching: Teaching) -> bool:
        return teaching.needs_a_pass and not teaching.passed

    @extend_schema_field(ChoreSerializer(allow_null=True))
    def get_job(self, teaching: Teaching) -> Any:
        chore = latest_chore(teaching)
        return chore and ChoreSerializer(chore).data


class LayoutSerializer(serializers.Serializer[Any]):
    layout = serializers.ChoiceField(FORMATS, default=FORMATS[0])


class Teachings(Records):
    resource, serializer_class, filterset_class = TEACHINGS, TeachingSerializer, TeachingFilter

    @extend_schema(parameters=[LayoutSerializer], responses={(200, "application/zip"): OpenApiTypes.BINARY})
    @action(detail=True, content_negotiation_class=WhateverIsAccepted)
    def labels(self, request: Request, pk: str) -> FileResponse:
        """The frames labelled for teaching, with their labels."""
        teaching, layout = self.get_object(), validated(LayoutSerializer, request.query_params)["layout"]
        file = exported(teaching, rotated=layout == "yolo-obb")
        return FileResponse(file, as_attachment=True, filename=f"{teaching.check_name}-{layout}.zip")


class Frames(Records):
    resource, serializer_class, filterset_class = FRAMES, serializer_of(Frame), FrameFilter


class Models(Records):
    resource, serializer_class, filterset_class = MODELS, serializer_of(TaughtModel), ByTeaching
