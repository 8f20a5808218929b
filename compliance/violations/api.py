from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.evidence.responses import evidence_response
from compliance.rest import WhateverIsAccepted, validated
from compliance.violations import services
from compliance.violations.filters import AuditFilter, ViolationFilter
from compliance.violations.models import BLIND_REASONS, Audit, Reason, Status, Violation
from compliance.violations.selectors import totals, visible_audits, visible_violations


class EvidenceSerializer(serializers.Serializer[Any]):
    role = serializers.CharField()
    sha256 = serializers.CharField()
    media_type = serializers.CharField()
    url = serializers.CharField()


class ViolationSerializer(serializers.ModelSerializer[Violation]):
    stream = serializers.CharField()
    evidence = serializers.SerializerMethodField()
    box = serializers.ListField(child=serializers.FloatField())
    evidence_missing = serializers.ListField(child=serializers.CharField())
    reason = serializers.CharField()

    class Meta:
        model = Violation
        fields = "__all__"

    @extend_schema_field(EvidenceSerializer(many=True))
    def get_evidence(self, violation: Violation) -> list[dict[str, str]]:
        urls = violation.evidence_urls
        return [item | {"url": urls[item["role"]]} for item in violation.evidence]


class BlindSerializer(serializers.Serializer[Any]):
    start_s = serializers.FloatField()
    end_s = serializers.FloatField()
    reason = serializers.CharField(help_text=", ".join(BLIND_REASONS))


class AuditSerializer(serializers.ModelSerializer[Audit]):
    blind = BlindSerializer(many=True)

    class Meta:
        model = Audit
        exclude = ("identity",)


class ReviewSerializer(serializers.Serializer[Any]):
    status = serializers.ChoiceField([Status.CONFIRMED.value, Status.DISMISSED.value])
    reason = serializers.ChoiceField(Reason.choices, default="", help_text="Needed to dismiss.")
    note = serializers.CharField(default="", allow_blank=True, max_length=services.LONGEST_NOTE)
    version = serializers.IntegerField(required=False, help_text="The violation's; needed to change a review.")


class TotalsSerializer(serializers.Serializer[Any]):
    unconfirmed = serializers.IntegerField()
    confirmed = serializers.IntegerField()
    dismissed = serializers.IntegerField()
    audited_s = serializers.FloatField()
    blind_s = serializers.FloatField()


class Scoped(viewsets.ReadOnlyModelViewSet[Any]):
    power = Can.VIEW

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        """Lists leave out what is superseded; asked for by its id, it is still there."""
        return queryset if self.detail else super().filter_queryset(queryset)


class Violations(Scoped):
    queryset = Violation.objects.none()
    serializer_class = ViolationSerializer
    filterset_class = ViolationFilter

    def get_queryset(self) -> QuerySet[Violation]:
        return visible_violations(access_of(self.request)).prefetch_related(None)

    @extend_schema(request=ReviewSerializer, parameters=[OpenApiParameter("Idempotency-Key", location="header")])
    @action(detail=True, methods=["post"])
    def review(self, request: Request, pk: str) -> Response:
        access, violation = access_of(request), self.get_object()
        access.require(Can.REVIEW, violation.site_id)
        values, key = validated(ReviewSerializer, request.data), request.headers.get("Idempotency-Key")
        return Response(
            ViolationSerializer(services.review(violation=violation, actor=access.person, key=key, **values)).data
        )

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    @action(detail=True, url_path="evidence/(?P<role>[a-z-]+)", content_negotiation_class=WhateverIsAccepted)
    def evidence(self, request: Request, pk: str, role: str) -> HttpResponse:
        for item in self.get_object().evidence:
            if item["role"] == role:
                return evidence_response(item, request.headers.get("Range", ""))
        raise Http404

    @extend_schema(responses=TotalsSerializer)
    @action(detail=False)
    def totals(self, request: Request) -> Response:
        return Response(totals(access_of(request)))


class Audits(Scoped):
    queryset = Audit.objects.none()
    serializer_class = AuditSerializer
    filterset_class = AuditFilter

    def get_queryset(self) -> QuerySet[Audit]:
        return visible_audits(access_of(self.request)).prefetch_related(None)
