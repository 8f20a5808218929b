from typing import Any

from django.middleware.csrf import get_token
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, views
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.phone.satchel import described, pack
from compliance.rest import validated
from compliance.tools.models import Tool
from compliance.tools.tags import read_code, tagged

LARGEST_FRAME = 2**20


class Satchel(views.APIView):
    power = Can.WORK

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """The caller's tools, permits, checklists and actions, as the phone app keeps them."""
        get_token(request._request)
        return Response(pack(access_of(request)))


class TagSerializer(serializers.Serializer[Any]):
    tag = serializers.CharField(default="", max_length=500, help_text="As typed, or as read from its code.")
    picture = serializers.FileField(required=False, help_text="Of its QR code; at most 1 MiB.")

    def validate_picture(self, file: Any) -> bytes:
        if file.size > LARGEST_FRAME:
            raise serializers.ValidationError("Larger than the limit of 1 MiB.")
        return bytes(file.read())

    def validate(self, values: dict[str, Any]) -> dict[str, Any]:
        if not values["tag"] and "picture" not in values:
            raise serializers.ValidationError("Send a tag or a picture.")
        return values


class FindTool(views.APIView):
    power = Can.WORK

    @extend_schema(request=TagSerializer, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request) -> Response:
        """The tools with a tag, and their kinds. There is at most one for each site."""
        values = validated(TagSerializer, request.data)
        tag = read_code(values["picture"]) if "picture" in values else values["tag"]
        tools = tagged(access_of(request).scope(Tool.objects.all(), Can.WORK), tag)
        return Response(described(list(tools)) | {"tag": tag})
