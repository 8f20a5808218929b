"""What a question is, and what an answer to it comes to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.commands import fields

MOST_QUESTIONS = 300
Question = dict[str, Any]


class Type(models.TextChoices):
    YES_NO = "yes_no", _("Yes or no")
    NUMBER = "number", _("Number")
    TEXT = "text", _("Text")
    PHOTO = "photo", _("Photo")
    SIGNATURE = "signature", _("Signature")


class Answer(models.TextChoices):
    YES = "yes", _("Yes")
    NO = "no", _("No")
    NOT_APPLICABLE = "na", _("Not applicable")


class Outcome(models.TextChoices):
    """What one question can wait for from an earlier one."""

    YES = "yes", _("Yes")
    NO = "no", _("No")
    FAILED = "failed", _("Failed")


class QuestionForm(forms.Form):
    key = forms.RegexField(
        re.compile(r"^[a-z0-9]{1,12}\Z"), label=_("Key"), required=False, help_text="By default, its number."
    )
    text = fields.Text(_("Question"))
    type = forms.ChoiceField(label=_("Type"), choices=Type.choices, initial=Type.YES_NO.value)
    required = fields.Tick(_("Required"), initial=True)
    passes_on = forms.ChoiceField(
        label=_("Passes on"), choices=[*Answer.choices[:2], ("either", _("Either"))], initial="yes"
    )
    may_not_apply = fields.Tick(_("Allow “Not applicable”"))
    least = fields.Number(_("Lower limit"), required=False)
    most = fields.Number(_("Upper limit"), required=False)
    unit = fields.Name(_("Unit"), required=False)
    points = fields.Whole(_("Points"), 0, 1000, initial=1)
    critical = fields.Tick(_("Critical"))
    only_if = forms.CharField(label=_("Only if question"), required=False, help_text="The key of an earlier one.")
    only_if_is = forms.ChoiceField(label=_("Only if answer"), choices=Outcome.choices, required=False)

    def clean(self) -> None:
        values = self.cleaned_data
        if self.errors:
            return
        if values["type"] != Type.NUMBER and (values["least"], values["most"]) != (None, None):
            self.add_error("type", _("Only a number can have limits."))
        elif None not in (values["least"], values["most"]) and values["least"] > values["most"]:
            self.add_error(None, _("The upper limit is below the lower."))
        elif bool(values["only_if"]) != bool(values["only_if_is"]):
            self.add_error(None, _("A condition needs both a question and an answer."))


def faults_between(questions: Sequence[Question]) -> Iterator[tuple[int, Any]]:
    """By index."""
    earlier: dict[str, Question] = {}
    for index, question in enumerate(questions):
        if question["key"] in earlier:
            yield index, _("Another question has the same key.")
        if question["only_if"]:
            if not (parent := earlier.get(question["only_if"])):
                yield index, _("Its condition has to name an earlier question.")
            elif not (is_judged(parent) if question["only_if_is"] == Outcome.FAILED else parent["type"] == Type.YES_NO):
                yield index, _("The question that its condition names cannot give that answer.")
        earlier[question["key"]] = question


class Questions(fields.Records):
    item, most, fault = QuestionForm, MOST_QUESTIONS, _("Question %(number)d: %(cause)s")

    def item_form(self, values: dict[str, Any], number: int) -> forms.Form:
        return super().item_form(values | {"key": values.get("key") or str(number)}, number)

    def clean(self, value: Any) -> list[Question]:
        questions = super().clean(value)
        if faults := [self.fault % {"number": index + 1, "cause": cause} for index, cause in faults_between(questions)]:
            raise forms.ValidationError(faults)
        return questions


def is_judged(question: Question) -> bool:
    if question["type"] == Type.NUMBER:
        return (question["least"], question["most"]) != (None, None)
    return bool(question["type"] == Type.YES_NO and question["passes_on"] != "either")


def passes(question: Question, answer: Any) -> bool | None:
    """None where there is nothing to judge."""
    if answer in (None, "", Answer.NOT_APPLICABLE) or not is_judged(question):
        return None
    if question["type"] == Type.YES_NO:
        return bool(answer == question["passes_on"])
    return (question["least"] is None or answer >= question["least"]) and (
        question["most"] is None or answer <= question["most"]
    )


def asked(questions: Sequence[Question], answers: Mapping[str, Any]) -> list[Question]:
    """Those whose conditions these answers meet."""
    found: dict[str, Question] = {}
    for question in questions:
        parent, wanted = found.get(question["only_if"]), question["only_if_is"]
        given = answers.get(question["only_if"])
        if not wanted or (parent and (passes(parent, given) is False if wanted == Outcome.FAILED else given == wanted)):
            found[question["key"]] = question
    return list(found.values())
