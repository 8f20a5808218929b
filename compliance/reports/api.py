from dataclasses import asdict
from typing import Any

from django.http import HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, views
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.commands.api import Records, serializer_of
from compliance.errors import Conflict
from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.responses import download_response
from compliance.reports.commands import EXPORTS, SCHEDULES, Choice
from compliance.reports.insight import Insight
from compliance.reports.models import Export, Schedule
from compliance.reports.report import Report
from compliance.reports.subjects import KINDS
from compliance.reports.views import Days
from compliance.rest import WhateverIsAccepted, invalid
from compliance.sites.filters import ByName, SiteAndDays
from compliance.sites.models import Site

DAYS = [
    OpenApiParameter("site", OpenApiTypes.UUID),
    *(OpenApiParameter(name, OpenApiTypes.DATE) for name in Days.base_fields),
]


class JobSerializer(serializers.Serializer[Any]):
    state = serializers.CharField()
    progress = serializers.FloatField()
    error = serializers.CharField()
    kept_until = serializers.DateTimeField(allow_null=True)


class ExportSerializer(serializers.ModelSerializer[Export]):
    job = JobSerializer(allow_null=True, help_text="null for one made on the server's console")

    class Meta:
        model = Export
        fields = "__all__"


class Exports(Records):
    resource, serializer_class, filterset_class = EXPORTS, ExportSerializer, SiteAndDays

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    @action(detail=True, content_negotiation_class=WhateverIsAccepted)
    def file(self, request: Request, pk: str) -> HttpResponseBase:
        export = self.get_object()
        if (job := export.job) and job.pending:
            raise Conflict(_("It is not ready yet."))
        if not (job and job.kept_until and timezone.now() < job.kept_until):
            raise EvidenceDamaged(_("The file is not kept here. Export it again."))
        return download_response(job.sha256, job.size, export.file_name)


class Schedules(Records):
    resource, serializer_class, filterset_class = SCHEDULES, serializer_of(Schedule), ByName


def _site(request: Request, power: Can) -> Site:
    sites = access_of(request).sites(power)
    if "site" not in request.query_params and len(sites) != 1:
        raise serializers.ValidationError({"site": [_("Give the site's id.")]})
    return get_object_or_404(sites, id=request.query_params.get("site") or sites[0].id)


class Figures(views.APIView):
    power = Can.EXPORT

    @extend_schema(
        parameters=[*DAYS, *(OpenApiParameter(kind, OpenApiTypes.UUID) for kind in KINDS)],
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request) -> Response:
        """A report's figures, each with what it is a share of."""
        form = Choice(access_of(request), _site(request, self.power), None, request.query_params)
        if not form.is_valid():
            raise invalid(form)
        report = Report(form.cleaned_data["scope"])
        lines = [asdict(line) for line in (*report.summary, *report.by_kind, *report.by_time)]
        return Response({"scope": report.scope.body, "size": report.size, "figures": report.figures, "lines": lines})


class Charts(views.APIView):
    power = Can.VIEW

    @extend_schema(parameters=DAYS, responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """Each bar has the positions of its violations' first events."""
        site = _site(request, self.power)
        if not (form := Days(site, request.query_params)).is_valid():
            raise invalid(form)
        charts = Insight(site, *form.cleaned_data.values()).charts
        return Response({key: {"title": one.title, "bars": [*map(asdict, one.bars)]} for key, one in charts.items()})
