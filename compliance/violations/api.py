from typing import Any

from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.commands.api import Records
from compliance.commands.base import once_for
from compliance.commands.resource import Resource
from compliance.evidence.responses import evidence_response, redrawn_response
from compliance.ledger.events import plain
from compliance.rest import WhateverIsAccepted, validated
from compliance.text import LONGEST_NOTE
from compliance.violations import services
from compliance.violations.commands import VIOLATIONS
from compliance.violations.filters import AuditFilter, ViolationFilter
from compliance.violations.models import BLIND_REASONS, Audit, Reason, Status, Violation
from compliance.violations.selectors import reviewable, totals


class EvidenceSerializer(serializers.Serializer[Any]):
    role = serializers.CharField()
    sha256 = serializers.CharField()
    media_type = serializers.CharField()
    url = serializers.CharField()


class ViolationSerializer(serializers.ModelSerializer[Violation]):
    stream = serializers.CharField()
    evidence = serializers.SerializerMethodField()
    box = serializers.ListField(child=serializers.FloatField(), allow_null=True)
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


class VerdictSerializer(serializers.Serializer[Any]):
    status = serializers.ChoiceField([Status.CONFIRMED.value, Status.DISMISSED.value])
    reason = serializers.ChoiceField(Reason.choices, default="", help_text="Needed to dismiss.")
    note = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_NOTE)


class BulkReviewSerializer(VerdictSerializer):
    violations = serializers.ListField(child=serializers.UUIDField(), min_length=1, max_length=500)


class ReviewSerializer(VerdictSerializer):
    version = serializers.IntegerField(required=False, help_text="The violation's; needed to change a review.")


class TotalsSerializer(serializers.Serializer[Any]):
    unconfirmed = serializers.IntegerField()
    confirmed = serializers.IntegerField()
    dismissed = serializers.IntegerField()
    audited_s = serializers.FloatField()
    blind_s = serializers.FloatField()


class Violations(Records):
    resource, serializer_class, filterset_class = VIOLATIONS, ViolationSerializer, ViolationFilter

    @extend_schema(
        operation_id="violations_review_many",
        request=BulkReviewSerializer,
        responses=ViolationSerializer(many=True),
        parameters=[OpenApiParameter("Idempotency-Key", location="header")],
        filters=False,
    )
    @action(detail=False, methods=["post"], url_path="review", power=Can.REVIEW, pagination_class=None)
    def review_many(self, request: Request) -> Response:
        """All or none."""
        access, values = access_of(request), validated(BulkReviewSerializer, request.data)
        key = request.headers.get("Idempotency-Key")
        once = once_for(access.person, key, request.path, plain(values), {}) if key else None
        chosen = reviewable(access, values.pop("violations"))

        def review() -> Violation:
            return services.review_many(violations=chosen, actor=access.person, **values)[0]

        once.run(review) if once else review()
        return Response(ViolationSerializer(reviewable(access, [one.id for one in chosen]), many=True).data)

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
        violation = self.get_object()
        for item in violation.evidence:
            if item["role"] == role == "original" and violation.is_picture:  # it can tell where a phone was
                return redrawn_response(item["sha256"])
            if item["role"] == role:
                return evidence_response(item, request.headers.get("Range", ""))
        raise Http404

    @extend_schema(responses=TotalsSerializer)
    @action(detail=False)
    def totals(self, request: Request) -> Response:
        return Response(totals(access_of(request)))


class Audits(Records):
    resource = Resource("audit", "audits", Audit, Can.VIEW)
    serializer_class, filterset_class = AuditSerializer, AuditFilter
