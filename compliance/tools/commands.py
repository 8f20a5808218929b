from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from compliance.accounts.access import Can
from compliance.accounts.models import Duty, Person
from compliance.accounts.selectors import authorised, crew_at, staff_at
from compliance.commands import fields
from compliance.commands.base import Edit, Signed
from compliance.commands.resource import Resource
from compliance.tools import register
from compliance.tools.check_commands import Check, Fail
from compliance.tools.models import Tool, ToolKind
from compliance.tools.tags import Tag
from compliance.tools.vocabulary import Standing


class ToolDetails(forms.Form):
    name = Tag(_("Tag"), help_text=_("Short, since workers may type it. Case, spaces and dashes do not matter."))
    serial = fields.Name(_("Serial number"), required=False)
    voltage_class = fields.Name(_("Voltage class"), required=False)


class EditTool(Edit, ToolDetails):
    model, title, power = Tool, _("Tool"), Can.SUPERVISE
    field_order = ["name", "kind"]

    kind = fields.Pick(_("Kind"), ToolKind.in_use)
    holder = fields.Pick(pgettext_lazy("of a tool", "Holder"), crew_at, required=False)

    @classmethod
    def offered(cls, subject: Tool) -> bool:
        return False  # its page has a button of its own

    def prepare(self) -> None:
        super().prepare()
        self.fields.pop("retired", None)  # a tool ends by being scrapped, which is signed
        if self.subject:
            field: Any = self.fields["kind"]
            field.rows = lambda site: ToolKind.in_use(site) | ToolKind.objects.filter(id=self.subject.kind_id)


class Supervised(Signed):
    power, subject_template = Can.SUPERVISE, "tools/summary.html"

    @classmethod
    def offered(cls, subject: Tool) -> bool:
        return subject.state != Standing.SCRAPPED

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, Can.SUPERVISE)


class RecordTest(Supervised):
    slug, title = "test", _("Record a test")
    explanation = _("A failed test quarantines the tool. A passed one does not release it.")

    result = forms.ChoiceField(
        label=_("Result"), choices=[("passed", _("Passed")), ("failed", _("Failed"))], widget=forms.RadioSelect
    )
    tested_on = fields.Day(_("Tested on"))
    due = fields.Day(_("Next test due"), required=False, help_text=_("Empty means after its kind's interval."))
    certificate = fields.Name(_("Certificate number"), required=False)
    scan = fields.PhotoField(_("Certificate"), or_pdf=True, required=False)

    def prepare(self) -> None:
        self.initial["tested_on"] = self.site.today

    def doubts(self, values: dict[str, Any]) -> Any:
        if self.subject.tested_on and values["tested_on"] < self.subject.tested_on:
            yield _("It replaces the later test of %(day)s.") % {"day": self.subject.tested_on}

    def run(self, **values: Any) -> Tool:
        return register.record_test(passed=values.pop("result") == "passed", tool=self.subject, **values)


class Release(Supervised):
    slug, title = "release", _("Release")
    explanation = _("I have examined this tool, and it is fit for use. It needs a new pre-check before work.")

    version = fields.Version()
    note = fields.Text(_("What was found or done"))

    @classmethod
    def offered(cls, subject: Tool) -> bool:
        return subject.state == Standing.QUARANTINED

    def prepare(self) -> None:
        self.initial["version"] = self.subject.version

    def likely_signers(self) -> QuerySet[Person]:
        return super().likely_signers() & authorised(self.site, Duty.RELEASE_TOOLS, timezone.now())

    def run(self, **values: Any) -> Tool:
        return register.release(**values, tool=self.subject)


class Scrap(Supervised):
    slug, title, drastic = "scrap", _("Scrap"), True
    explanation = _("This cannot be undone, and its tag is never used again.")

    note = fields.Text(_("Reason"))

    def run(self, **values: Any) -> Tool:
        return register.scrap(**values, tool=self.subject)


_CHANGING: list[Any] = [Check, Release, RecordTest, EditTool, Fail, Scrap]
TOOLS = Resource("tool", "tools", Tool, Can.SEE_WORK, [EditTool], _CHANGING, ("site", "kind", "holder"))
