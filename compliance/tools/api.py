import time
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from compliance.commands.api import Records, serializer_of
from compliance.commands.base import Command
from compliance.ledger.projection import Projection
from compliance.sites.filters import ByName
from compliance.tools.check_commands import PRECHECKS, Check, Fail, LearnFrom
from compliance.tools.commands import TOOLS
from compliance.tools.filters import ExampleFilter, PrecheckFilter, ToolFilter
from compliance.tools.kind_commands import EXAMPLES, TOOL_KINDS
from compliance.tools.models import Example, Precheck, Tool, ToolKind
from compliance.tools.selectors import vouches
from compliance.tools.vocabulary import Verdict

LONGEST_WAIT_S = 10


class ToolKindSerializer(serializers.ModelSerializer[ToolKind]):
    edition = serializers.IntegerField()

    class Meta:
        model = ToolKind
        fields = "__all__"


class ToolSerializer(serializers.ModelSerializer[Tool]):
    bars = serializers.ListField(child=serializers.CharField(), help_text="What rules it out now.")

    class Meta:
        model = Tool
        exclude = ("key", "reminders", "retired")


class PrecheckSerializer(serializers.ModelSerializer[Precheck]):
    why = serializers.ListField(child=serializers.CharField())
    photos = serializers.ListField(child=serializers.DictField(), source="shown_photos")
    holds = serializers.SerializerMethodField()

    class Meta:
        model = Precheck
        exclude = ("originals", "fingerprints")

    def get_holds(self, check: Precheck) -> bool:
        """Whether it passed, has not run out, and nothing has overtaken it."""
        return vouches(check)


class ToolKinds(Records):
    resource, serializer_class, filterset_class = TOOL_KINDS, ToolKindSerializer, ByName


class Examples(Records):
    resource, serializer_class, filterset_class = EXAMPLES, serializer_of(Example), ExampleFilter


class Prechecks(Records):
    resource, serializer_class, filterset_class = PRECHECKS, PrecheckSerializer, PrecheckFilter
    answers = {LearnFrom: ToolKindSerializer}


class Tools(Records):
    resource, serializer_class, filterset_class = TOOLS, ToolSerializer, ToolFilter
    answers = {Check: PrecheckSerializer, Fail: PrecheckSerializer}

    def get_queryset(self) -> Any:
        return super().get_queryset().prefetch_related("site", "kind")

    def carry_out(self, command: type[Command], id: str | None) -> Projection:
        result = super().carry_out(command, id)
        return _once_judged(result) if isinstance(result, Precheck) and result.verdict == Verdict.PENDING else result


def _once_judged(check: Precheck) -> Precheck:
    pending = Precheck.objects.filter(id=check.id, verdict=Verdict.PENDING)
    while (waited := (timezone.now() - check.received_at).total_seconds()) < LONGEST_WAIT_S and pending.exists():
        time.sleep(max(0.006, waited / 50))
    return check.reread()
