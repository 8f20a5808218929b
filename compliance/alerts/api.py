from rest_framework import serializers

from compliance.alerts.commands import ALERTS, ROUTES, SHELVES, SendTest
from compliance.alerts.filters import AlertFilter
from compliance.alerts.models import Address, Alert, Channel, Route, Shelf
from compliance.commands.api import Records, serializer_of
from compliance.sites.filters import ByName, SiteAndDays

AlertSerializer = serializer_of(Alert)


class RouteSerializer(serializers.ModelSerializer[Route]):
    signing_secret = serializers.SerializerMethodField()

    class Meta:
        model = Route
        fields = "__all__"

    def get_signing_secret(self, route: Route) -> str | None:
        return Address.objects.get(route=route.id).signing_secret if route.channel == Channel.WEBHOOK else None


class Alerts(Records):
    resource, serializer_class, filterset_class = ALERTS, AlertSerializer, AlertFilter


class Routes(Records):
    resource, serializer_class, filterset_class = ROUTES, RouteSerializer, ByName
    answers = {SendTest: AlertSerializer}


class Shelves(Records):
    resource, serializer_class, filterset_class = SHELVES, serializer_of(Shelf), SiteAndDays
