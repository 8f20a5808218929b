"""What all API routes share."""

import re
from typing import Any

from django.forms import BaseForm
from django.http import HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from rest_framework import negotiation, pagination, serializers, views
from rest_framework.response import Response

from compliance.errors import Conflict, Refused
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.ledger.models import Removal
from compliance.pages import time_order_of

NO_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="300"><rect width="480" height="300" fill="#14202e"/>'
    '<text x="240" y="156" fill="#d5deea" font-family="sans-serif" font-size="22" text-anchor="middle">{}</text></svg>'
)
STATUSES = {Conflict: 409, Refused: 400, EvidenceDamaged: 410, StoreUnavailable: 503}


class NewestFirst(pagination.CursorPagination):
    ordering = "-position"
    page_size = 50
    page_size_query_param = "limit"
    max_page_size = 500

    def get_ordering(self, request: Any, queryset: Any, view: Any) -> Any:
        return queryset.query.order_by if time_order_of(queryset) else super().get_ordering(request, queryset, view)


def explain(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, EvidenceDamaged):
        removed = Removal.objects.filter(sha256__in=re.findall("[0-9a-f]{64}", str(error))).exists()
        error = EvidenceDamaged(_("Removed after its retention time")) if removed else error
        if context["request"].headers.get("Sec-Fetch-Dest") == "image":
            words = error if removed else _("Picture missing")
            return HttpResponse(format_html(NO_PICTURE, words), "image/svg+xml", 410)
    if status := STATUSES.get(type(error)):
        return Response({"detail": str(error)}, status)
    if isinstance(error, RecursionError):
        return Response({"detail": "The JSON is nested too deeply."}, 400)
    return views.exception_handler(error, context)


def validated(serializer: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    bound = serializer(data=data)
    bound.is_valid(raise_exception=True)
    return dict(bound.validated_data)


def invalid(form: BaseForm) -> serializers.ValidationError:
    return serializers.ValidationError(
        {name.replace("__all__", "detail"): list(map(str, errors)) for name, errors in form.errors.items()}
    )


class WhateverIsAccepted(negotiation.DefaultContentNegotiation):
    """For routes that answer with a file, and with JSON only when they fail."""

    def select_renderer(self, request: Any, renderers: Any, format_suffix: str | None = None) -> tuple[Any, str]:
        return renderers[0], renderers[0].media_type
