from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import parsers, serializers, views
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from compliance.accounts.access import Can, access_of
from compliance.imports.importer import Effect, Importer
from compliance.imports.tables import ENCODINGS, LARGEST_FILE
from compliance.rest import invalid, validated


class ImportSerializer(serializers.Serializer[Any]):
    site = serializers.UUIDField()
    file = serializers.FileField()
    preview = serializers.BooleanField(default=False, help_text="Reports the same, and changes nothing.")
    encoding = serializers.ChoiceField(list(ENCODINGS), default="", help_text="For CSV that is not in Unicode.")
    name = serializers.CharField(required=False, help_text="For questions: the checklist.")
    role = serializers.CharField(required=False, help_text="For people, where the file has no column for it.")


class RowSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    effect = serializers.ChoiceField(Effect.choices, allow_null=True)
    values = serializers.DictField()
    faults = serializers.ListField(child=serializers.CharField())


class ReportSerializer(serializers.Serializer[Any]):
    faults = serializers.ListField(child=serializers.CharField())
    counts = serializers.DictField(child=serializers.IntegerField())
    ignored_columns = serializers.ListField(child=serializers.CharField(), source="table.ignored")
    rows = RowSerializer(many=True)


class Import(views.APIView):
    importer: type[Importer] = Importer
    parser_classes = (parsers.MultiPartParser,)

    @property
    def power(self) -> Can:
        return self.importer.power

    @extend_schema(request=ImportSerializer, responses={200: ReportSerializer, 400: ReportSerializer})
    def post(self, request: Request) -> Response:
        """All rows or none. The same file again changes nothing."""
        access, values = access_of(request), validated(ImportSerializer, request.data)
        site, options = get_object_or_404(access.sites(self.power), id=values["site"]), self.importer.options(values)
        if not options.is_valid():
            raise invalid(options)
        work = self.importer(
            access,
            site,
            self.importer.table_in(values["file"].read(LARGEST_FILE + 1), values["encoding"]),
            **options.cleaned_data,
        )
        work.preview() if values["preview"] else work.commit()
        return Response(ReportSerializer(work).data, 400 if work.faults else 200)
