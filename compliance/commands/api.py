"""An API route for each command, described from the command's own form."""

from collections.abc import Callable
from typing import Any, ClassVar

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.accounts.models import Token
from compliance.commands import fields
from compliance.commands.base import Command, Edit, once_for
from compliance.commands.resource import Resource, creation_slug
from compliance.ledger.projection import Projection
from compliance.rest import invalid

TYPES: dict[type[forms.Field], dict[str, Any]] = {
    forms.BooleanField: {"type": "boolean"},
    forms.FloatField: {"type": "number"},
    forms.IntegerField: {"type": "integer"},
    forms.FileField: {"type": "string", "format": "binary"},
    forms.DateField: {"type": "string", "format": "date"},
    forms.ModelChoiceField: {"type": "string", "format": "uuid"},
    fields.Moment: {"type": "string", "format": "date-time"},
    forms.JSONField: {"type": "array", "items": {"type": "number"}},
    forms.Field: {"type": "string"},
}


def serializer_of(record: type[Projection], *left_out: str) -> Any:
    meta = type(
        "Meta", (), {"model": record, "exclude": left_out} if left_out else {"model": record, "fields": "__all__"}
    )
    return type(f"{record.__name__}Serializer", (serializers.ModelSerializer,), {"Meta": meta})


# Lists and reads a resource, and takes its commands. A docstring would describe each of them in the schema.
class Records(viewsets.ReadOnlyModelViewSet[Any]):
    resource: ClassVar[Resource]
    answers: ClassVar[dict[type[Command], Any]] = {}  # serializers, for commands that give another kind of record
    power = Can.ADMINISTER

    def __init_subclass__(cls) -> None:
        resource = cls.resource
        cls.queryset, cls.power = resource.rows().none(), resource.power
        for detail, commands in ((False, resource.creating), (True, resource.changing)):
            for command in commands:
                slug = command.slug if detail else creation_slug(command)
                name = "create" if slug == "new" else slug.replace("-", "_") + ("_it" if hasattr(cls, slug) else "")
                serializer = cls.answers.get(command, cls.serializer_class)
                view = _view(name, command, serializer, detail)
                if slug != "new":
                    view = action(detail=detail, methods=["post"], url_path=slug, url_name=slug)(view)
                setattr(cls, name, _described(command, serializer, detail)(view))

    def initial(self, request: Request, *arguments: Any, **options: Any) -> None:
        if command := getattr(getattr(self, self.action or "", None), "command", None):
            self.power = command.power
        super().initial(request, *arguments, **options)

    def get_queryset(self) -> QuerySet[Any]:
        return self.resource.visible(access_of(self.request)).prefetch_related(None)

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        """Lists leave some records out unless asked; asked for by its id, each is still there."""
        return queryset if self.detail else super().filter_queryset(queryset)

    def carry_out(self, command: type[Command], id: str | None) -> Projection:
        request, access = self.request, access_of(self.request)
        if not isinstance(request.data, dict):
            raise serializers.ValidationError({"detail": _("Send an object.")})
        given = {name: request.data[name] for name in request.data if name not in request.FILES}
        if id:
            site, subject = self.resource.find(access, command, id)
        elif isinstance(named := given.pop("site", None), str):
            site, subject = get_object_or_404(access.sites(Can.SEE_BAYS) | access.sites(command.power), id=named), None
        else:
            raise serializers.ValidationError({"site": [_("Give the site's id.")]})
        values = dict(given)
        form = self.resource.form(
            access, command, site, subject, values, request.FILES, by_token=isinstance(request.auth, Token)
        )
        if isinstance(request.data, QueryDict):
            lists = (name for name in given if isinstance(form.fields.get(name), fields.Ticks | fields.PickMany))
            given |= {name: request.data.getlist(name) for name in lists}
        if misfits := fields.misfits(form, given | dict.fromkeys(request.FILES)):
            raise serializers.ValidationError({name: [cause] for name, cause in misfits.items()})
        values |= _defaults(form) | given
        key = request.headers.get("Idempotency-Key")
        once = once_for(access.person, key, f"{site.id}{request.path}", given, request.FILES) if key else None
        if result := form.carry_out(once):
            return result
        raise invalid(form)


def _defaults(form: Command) -> dict[str, Any]:
    """What a page would have filled in. Not the version, which only the caller can vouch for."""
    first = {name: form.get_initial_for_field(field, name) for name, field in form.fields.items() if name != "version"}
    return {name: value for name, value in first.items() if value is not None}


def _view(name: str, command: type[Command], serializer: Any, detail: bool) -> Callable[..., Any]:
    status = 200 if detail else 201

    def view(self: Records, request: Request, pk: str | None = None) -> Response:
        return Response(serializer(self.carry_out(command, pk), context={"request": request}).data, status)

    view.__name__ = name
    view.command = command  # type: ignore[attr-defined]
    return view


def _described(command: type[Command], serializer: Any, detail: bool) -> Callable[..., Any]:
    body = _object(command, partial=detail and issubclass(command, Edit))
    if not detail:
        body["properties"]["site"] = TYPES[forms.ModelChoiceField]
        body["required"] = ["site", *body.get("required", [])]
    return extend_schema(
        summary=command.title,
        description=command.explanation or command.title,
        request={"application/json": body, "multipart/form-data": body},
        responses={200 if detail else 201: serializer},
        parameters=[OpenApiParameter("Idempotency-Key", location="header")],
        filters=False,
    )


def _object(form: type[forms.Form], partial: bool = False) -> dict[str, Any]:
    declared = form.base_fields | ({"retired": fields.Tick(""), "version": fields.Version()} if partial else {})
    filled = (
        {field.name for field in form.model.edited_fields() if field.has_default()} if issubclass(form, Edit) else set()
    )
    required = [name for name, one in declared.items() if one.required and one.initial is None and name not in filled]
    schema = {"type": "object", "properties": {name: _property(field) for name, field in declared.items()}}
    return schema | ({"required": required} if required and not partial else {})


def _property(field: Any) -> dict[str, Any]:
    schema: dict[str, Any] = dict(next(TYPES[kind] for kind in type(field).__mro__ if kind in TYPES))
    if isinstance(field, fields.Records):
        schema = _object(field.item)
    elif (
        isinstance(field, forms.ChoiceField) and not isinstance(field, forms.ModelChoiceField) and field.widget.choices
    ):
        schema["enum"] = [value for value, _label in field.widget.choices if value != "" or not field.required]
    schema = {"type": "array", "items": schema} if getattr(field, "many", False) else schema
    return schema | {"title": field.label or "", "description": field.help_text}
