from typing import Any

from django.db.models import QuerySet
from rest_framework import mixins, serializers, viewsets

from compliance.accounts.access import Can, access_of
from compliance.sites.filters import visible_sites
from compliance.sites.models import Site
from compliance.sites.services import change_site, create_site


class SiteSerializer(serializers.ModelSerializer[Site]):
    class Meta:
        model = Site
        fields = ("id", "name", "time_zone")
        read_only_fields = ("id",)


class Sites(mixins.CreateModelMixin, mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet[Site]):
    power = Can.SEE_BAYS
    queryset = Site.objects.none()
    serializer_class = SiteSerializer

    def get_queryset(self) -> QuerySet[Site]:
        return visible_sites(self.request)

    def perform_create(self, serializer: Any) -> None:
        access = access_of(self.request)
        access.require(Can.ADMINISTER, None)
        serializer.instance = create_site(**serializer.validated_data, actor=access.person)

    def perform_update(self, serializer: Any) -> None:
        access, site = access_of(self.request), serializer.instance
        access.require(Can.ADMINISTER, site.id)
        values = {"name": site.name, "time_zone": site.time_zone} | serializer.validated_data
        serializer.instance = change_site(site=site, **values, actor=access.person)
