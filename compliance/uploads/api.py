from typing import Any, cast
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import parsers, serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.places.checks import USUAL
from compliance.rest import NewestFirst, validated
from compliance.uploads.models import Upload
from compliance.uploads.services import submit


class UploadSerializer(serializers.ModelSerializer[Upload]):
    checks = serializers.ListField(child=serializers.CharField())
    audits = serializers.ListField(child=serializers.UUIDField())

    class Meta:
        model = Upload
        exclude = ("holder", "due_at")


class NewUploadSerializer(serializers.Serializer[Any]):
    file = serializers.FileField()
    site = serializers.UUIDField()
    checks = serializers.ListField(child=serializers.CharField(), default=lambda: [one.name for one in USUAL])
    camera = serializers.CharField(default="", allow_blank=True, help_text="A name or id; a new name adds a camera.")
    start = serializers.CharField(
        default="", allow_blank=True, max_length=80, help_text="On the site's clock, or with an offset."
    )


class LatestUploads(NewestFirst):
    ordering = "-created_at"


class Uploads(viewsets.ReadOnlyModelViewSet[Upload]):
    power = Can.UPLOAD
    queryset = Upload.objects.none()
    serializer_class = UploadSerializer
    pagination_class = LatestUploads
    parser_classes = (parsers.MultiPartParser,)
    filterset_fields = ("state",)

    def get_queryset(self) -> QuerySet[Upload]:
        return access_of(self.request).scope(Upload.objects.all(), Can.UPLOAD)

    @extend_schema(request=NewUploadSerializer, responses={202: UploadSerializer})
    def create(self, request: Request) -> Response:
        values = validated(NewUploadSerializer, request.data)
        values["site"] = get_object_or_404(access_of(request).sites(Can.UPLOAD), id=values["site"])
        upload = submit(**values, name=values["file"].name, actor=cast(UUID, request.user.pk))
        return Response(UploadSerializer(upload).data, 202)
