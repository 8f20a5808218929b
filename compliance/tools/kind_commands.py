from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.commands import fields
from compliance.commands.base import Command, Edit
from compliance.commands.resource import Resource
from compliance.teaching.shape_fields import Shapes
from compliance.tools import examples
from compliance.tools.models import Example, ToolKind
from compliance.tools.selectors import examples_of
from compliance.tools.starting_kinds import add_starting_kinds
from compliance.tools.vocabulary import MARKERS

MOST_VIEWS, MOST_QUESTIONS = 6, 30


class EditToolKind(Edit):
    model, title = ToolKind, _("Kind of tool")
    explanation = _(
        "What a pre-check asks for, and how often the tool is tested. Check the starting values against your own rules."
    )

    name = fields.Name(_("Name"))
    views = fields.Lines(_("Photos to take"), required=False, most=MOST_VIEWS, help_text=_("One on each line."))
    questions = fields.Lines(
        _("Checklist"),
        most=MOST_QUESTIONS,
        help_text=_("One question on each line, put so that a good tool gets “yes”."),
    )
    test_months = fields.Whole(_("Months between tests"), 0, 120, help_text=_("With 0, it needs no test."))
    remind_days = fields.Whole(_("Days of notice before a test falls due"), 0, 366)
    fresh_hours = fields.Whole(_("Hours that a passed pre-check holds"), 1, 7 * 24)
    wire_rope = fields.Tick(_("It is steel wire rope: look for broken wires and burns"))

    def doubts(self, values: dict[str, Any]) -> Any:
        for question in values["questions"] if self.subject else ():
            if question not in self.subject.questions:
                yield _("A good tool gets “yes” to: %(question)s") % {"question": question}


class AddStartingKinds(Command):
    slug, title, power = "starting-set", _("Add the starting kinds"), Can.CONFIGURE
    explanation = _(
        "Insulating gloves and boots, harnesses, ropes and hooks, with values from common practice for you to edit."
    )

    def run(self, **values: Any) -> ToolKind:
        return add_starting_kinds(site=self.site, actor=self.actor)["glove"]

    def next_url(self, result: ToolKind) -> str:
        return reverse("toolkind-list")


class AddGood(Command):
    slug, title, power = "good-photos", _("Add good photos"), Can.SUPERVISE
    explanation = _(
        "Take ten or more, as workers will: each view that the pre-check asks for, each make, in the usual light, "
        "with the tool filling the frame on a plain surface. None may show damage."
    )
    damaged = False

    photos = fields.PhotosField(_("Photos"), most=examples.MOST_GOOD)

    def run(self, **values: Any) -> ToolKind:
        return examples.add_examples(**values, kind=self.subject, damaged=self.damaged, actor=self.actor)


class AddDamaged(AddGood):
    slug, title, damaged = "damaged-photos", _("Add photos of damage"), True
    explanation = _("You then draw a box around the damage in each.")

    def next_url(self, result: ToolKind) -> str:
        return _next_to_mark(result)


def _next_to_mark(kind: ToolKind) -> str:
    example = examples_of(kind, damaged=True).filter(shapes=[]).first()
    return reverse("example-mark", args=[example.id]) if example else kind.get_absolute_url()


class LearnAgain(Command):
    slug, title, power = "learn", _("Try again"), Can.SUPERVISE
    explanation = _("Learns the good photos anew.")

    def run(self, **values: Any) -> ToolKind:
        return examples.learn_again(kind=self.subject, actor=self.actor)


class Train(Command):
    slug, title, power = "train", _("Train a detector"), Can.CONFIGURE
    explanation = _(
        "The latest quarter of the photos is held out to measure it. Nothing changes until you put it to use."
    )

    minutes = fields.Number(_("Minutes to train for"), 0.05, 240, initial=6)

    def run(self, **values: Any) -> ToolKind:
        return examples.train(**values, kind=self.subject, actor=self.actor)


class ChooseDetector(Command):
    slug, title, power = "detector", _("Change the detector"), Can.CONFIGURE
    explanation = _(
        "A detector that you taught takes the place of the shipped one. The comparison with good photos stays."
    )

    model_sha256 = forms.CharField(
        required=False, widget=forms.HiddenInput, help_text="The candidate's. Empty for none."
    )

    def run(self, **values: Any) -> ToolKind:
        return examples.choose_detector(**values, kind=self.subject, actor=self.actor)


class Mark(Command):
    slug, title, power, template, quiet = "mark", _("Mark the damage"), Can.SUPERVISE, "tools/mark.html", True
    tools = MARKERS

    shapes = Shapes(error_messages={"required": _("Draw a box around the damage, or withdraw the photo.")})

    def prepare(self) -> None:
        field: Any = self.fields["shapes"]
        field.tools, self.initial["shapes"] = MARKERS, self.subject.shapes

    def run(self, **values: Any) -> Example:
        return examples.mark(**values, example=self.subject, actor=self.actor)

    def next_url(self, result: Example) -> str:
        return _next_to_mark(result.kind)


class Withdraw(Command):
    slug, title, power, drastic = "withdraw", _("Withdraw"), Can.SUPERVISE, True

    def run(self, **values: Any) -> Example:
        return examples.withdraw(example=self.subject, actor=self.actor)


_CHANGING = [EditToolKind, AddGood, AddDamaged, LearnAgain, Train, ChooseDetector]
TOOL_KINDS = Resource("toolkind", "tool-kinds", ToolKind, Can.SEE_WORK, [EditToolKind, AddStartingKinds], _CHANGING)
EXAMPLES = Resource("example", "tool-examples", Example, Can.SEE_WORK, changing=[Mark, Withdraw])
