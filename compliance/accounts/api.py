from datetime import date
from typing import Any

from django.core.validators import MaxValueValidator
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts import services
from compliance.accounts.access import Access, Can, access_of
from compliance.accounts.commands import AUTHORISATIONS, CREW
from compliance.accounts.crew_views import enrolment_link
from compliance.accounts.filters import AuthorisationFilter, CrewFilter
from compliance.accounts.models import Authorisation, Grant, Person, Role
from compliance.accounts.selectors import administered_grants, administered_people
from compliance.commands.api import Records, serializer_of
from compliance.rest import validated
from compliance.sites.models import Site


class PersonSerializer(serializers.ModelSerializer[Person]):
    class Meta:
        model = Person
        fields = read_only_fields = ("id", "name")


class RoleAtSite(serializers.Serializer[Any]):
    role = serializers.ChoiceField(Role.choices)
    site = serializers.UUIDField(source="site_id", allow_null=True, help_text="null for all sites")
    first_day = serializers.DateField(required=False, help_text="With the next two, limits a regulator to reports.")
    last_day = serializers.DateField(required=False)
    until = serializers.DateField(required=False, write_only=True, validators=[MaxValueValidator(date(2999, 1, 1))])
    originals = serializers.BooleanField(required=False)


class NewPersonSerializer(RoleAtSite):
    username = serializers.CharField()
    password = serializers.CharField(trim_whitespace=False)
    name = serializers.CharField(default="")


class GrantSerializer(RoleAtSite):
    id = serializers.UUIDField(read_only=True)
    person = serializers.UUIDField(source="person_id")
    expires_at = serializers.DateTimeField(read_only=True, allow_null=True)


def _administered_site(access: Access, values: dict[str, Any]) -> Site | None:
    access.require(Can.ADMINISTER, site := values.pop("site_id"))
    return get_object_or_404(Site, id=site) if site else None


class People(viewsets.ReadOnlyModelViewSet[Person]):
    power = Can.ADMINISTER
    queryset = Person.objects.none()
    serializer_class = PersonSerializer

    def get_queryset(self) -> QuerySet[Person]:
        return administered_people(access_of(self.request))

    @extend_schema(request=NewPersonSerializer, responses={201: PersonSerializer})
    def create(self, request: Request) -> Response:
        access, values = access_of(request), validated(NewPersonSerializer, request.data)
        site = _administered_site(access, values)
        limits = services.limits_from(values, site)
        account = services.add_person(**values, limits=limits, site=site, actor=access.person)
        return Response(PersonSerializer(Person.objects.get(id=account.id)).data, 201)


class Grants(mixins.CreateModelMixin, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Grant]):
    power = Can.ADMINISTER
    queryset = Grant.objects.none()
    serializer_class = GrantSerializer

    def get_queryset(self) -> QuerySet[Grant]:
        return administered_grants(access_of(self.request))

    def perform_create(self, serializer: Any) -> None:
        access, values = access_of(self.request), dict(serializer.validated_data)
        site = _administered_site(access, values)
        person = get_object_or_404(administered_people(access), id=values["person_id"])
        given = {"role": values["role"], "site": site, "limits": services.limits_from(values, site)}
        serializer.instance = services.grant_role(person=person.id, **given, actor=access.person)

    def perform_destroy(self, instance: Any) -> None:
        services.revoke_role(grant=instance, actor=access_of(self.request).person)


class MemberSerializer(serializers.ModelSerializer[Person]):
    """Without the email address, since every worker can read this list."""

    class Meta:
        model = Person
        fields = ("id", "name", "reference", "company", "outsider", "left")


class EnrolmentSerializer(serializers.Serializer[Any]):
    url = serializers.CharField()


class Members(Records):
    resource, serializer_class, filterset_class = CREW, MemberSerializer, CrewFilter

    @extend_schema(request=None, responses=EnrolmentSerializer)
    @action(detail=True, methods=["post"], power=Can.SUPERVISE)
    def enrol(self, request: Request, pk: str) -> Response:
        """A one-time link, to be shown as a QR code. Each call ends the link before."""
        return Response({"url": enrolment_link(request, self.get_object())})


class Authorisations(Records):
    resource, serializer_class, filterset_class = AUTHORISATIONS, serializer_of(Authorisation), AuthorisationFilter
