from contextlib import suppress
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Person
from compliance.accounts.selectors import staff_at
from compliance.accounts.signing import Method, Signature
from compliance.bays.models import Session
from compliance.checklists import services
from compliance.checklists.models import Checklist, Every, Inspection
from compliance.checklists.questions import Answer, Question, QuestionForm, Questions, Type, asked, is_judged
from compliance.commands import fields
from compliance.commands.base import AHEAD_AT_MOST, Command, Edit, FromPhone, Signed
from compliance.commands.resource import Resource
from compliance.errors import Conflict
from compliance.ledger.writer import writing
from compliance.permits.models import Permit
from compliance.places.models import Place
from compliance.tools.vocabulary import REASONS

OUTDATED = _("This checklist has been edited since. Open it again.")


class EditChecklist(Edit):
    model, title, template = Checklist, _("Checklist"), "checklists/editor.html"
    explanation = _("Each save is a new edition. A past inspection keeps the questions as they were asked.")
    blank_question = QuestionForm(auto_id=False, use_required_attribute=False)

    name = fields.Name(_("Name"))
    questions = Questions(label=_("Questions"), error_messages={"required": _("Add at least one question.")})
    pass_mark = fields.Whole(
        _("Pass mark, in per cent of the points"),
        0,
        100,
        help_text=_("A failed critical question fails it whatever the score."),
    )
    every = forms.ChoiceField(label=_("Schedule"), choices=[("", _("When needed")), *Every.choices], required=False)
    places = fields.PickMany(
        _("Due at"), Place.in_use, required=False, help_text=_("With none ticked, once for the site.")
    )
    owner = fields.Pick(_("Failed items go to"), staff_at, required=False, empty_label=_("Whoever inspected"))
    fix_within_days = fields.Whole(_("Days to put them right"), 0, 366)


class Answering(Command):
    explanation = _("Send each answer as answer-KEY, a remark as note-KEY, and a picture as photo-KEY.")

    edition = fields.Version(required=False)
    place = fields.Pick(_("Place"), Place.in_use, required=False)
    permit = fields.Pick(
        _("Permit"), lambda site: Permit.objects.filter(site=site), required=False, widget=forms.HiddenInput
    )
    session = fields.Pick(
        _("Loading session"), lambda site: Session.objects.filter(site=site), required=False, widget=forms.HiddenInput
    )

    def prepare(self) -> None:
        self.initial["edition"] = edition = self.subject.edition
        with suppress(forms.ValidationError):  # the field reports it
            edition = self.fields["edition"].clean(self.data.get("edition")) or edition
        self.asked, self.holds_until = services.edition_of(self.subject, edition)
        if self.for_a_job:
            del self.fields["place"]
        elif self.subject.places:
            self.fields["place"].required = True
        for question in self.asked.questions:
            self.fields |= _fields_of(question)

    @property
    def for_a_job(self) -> bool:
        return any(self.data.get(name) or self.initial.get(name) for name in ("permit", "session"))

    def rows(self) -> list[dict[str, Any]]:
        named = [
            {part: f"{part}-{question['key']}" for part in ("answer", "note", "photo")}
            for question in self.asked.questions
        ]
        return [
            {"question": question, "main": self[names["photo" if question["type"] == Type.PHOTO else "answer"]]}
            | {part: self[name] for part, name in names.items() if name in self.fields}
            for question, names in zip(self.asked.questions, named, strict=True)
        ]

    def _part(self, values: dict[str, Any], part: str) -> dict[str, Any]:
        return {name.removeprefix(f"{part}-"): value for name, value in values.items() if name.startswith(f"{part}-")}

    def clean(self) -> dict[str, Any]:

        if self.cleaned_data.get("permit") and self.cleaned_data.get("session"):
            self.add_error(None, _("An inspection is for a permit or a session, not both."))
        for question in asked(self.asked.questions, self._part(self.cleaned_data, "answer")):
            name = f"{'photo' if question['type'] == Type.PHOTO else 'answer'}-{question['key']}"
            if question["required"] and name not in self.errors and self.cleaned_data[name] in (None, ""):
                self.add_error(name, _("This needs an answer."))
        super().clean()
        return self.cleaned_data

    def run(self, **values: Any) -> Inspection:
        return services.inspect(
            checklist=self.asked,
            signature=values["signature"],
            answers=self._part(values, "answer"),
            notes=self._part(values, "note"),
            photos=self._part(values, "photo"),
            place=values.get("place"),
            permit=values["permit"],
            session=values["session"],
            at=values.get("at"),
        )


class Fill(Answering, Signed):
    slug, title, template = "fill", _("Fill in"), "checklists/fill.html"

    def prepare(self) -> None:
        super().prepare()
        self.outdated = self.holds_until < timezone.now()

    def clean(self) -> dict[str, Any]:
        if self.outdated:
            self.add_error(None, OUTDATED)
        return super().clean()


class FillOnPhone(Answering, FromPhone):
    """No PIN, since a phone without signal could neither check one nor safely keep it."""

    slug, title = "send", _("Send from a phone")

    def run(self, **values: Any) -> Inspection:
        method = Method.TOKEN if self.by_token else Method.PHONE
        signature = Signature(Person.objects.get(id=self.actor or ""), self.access.role_at(self.site.id), method)
        with writing():
            inspection = super().run(**values, signature=signature)
            if inspection.passed and values["at"] and values["at"] > inspection.occurred_at + AHEAD_AT_MOST:
                raise Conflict(str(REASONS["clock"]))
            if inspection.passed and self.holds_until < inspection.occurred_at:  # a failure is always kept
                raise Conflict(str(OUTDATED))
            return inspection


def _fields_of(question: Question) -> dict[str, forms.Field]:
    label, key = question["text"], question["key"]
    if question["type"] == Type.PHOTO:
        return {f"photo-{key}": fields.PhotoField(label, required=False)}
    choices = Answer.choices[: 3 if question["may_not_apply"] else 2]
    answer = {
        Type.YES_NO: forms.ChoiceField(label=label, choices=choices, required=False, widget=forms.RadioSelect),
        Type.NUMBER: fields.Number(label, required=False),
        Type.TEXT: fields.Text(label, required=False),
        Type.SIGNATURE: fields.Drawn(label, required=False),
    }[question["type"]]
    extras = {
        f"note-{key}": fields.Text(_("Note"), required=False),
        f"photo-{key}": fields.PhotoField(_("Photo"), required=False),
    }
    return {f"answer-{key}": answer} | (extras if is_judged(question) else {})


CHECKLISTS = Resource(
    "checklist", "checklists", Checklist, Can.SEE_WORK, [EditChecklist], [Fill, FillOnPhone, EditChecklist]
)
INSPECTIONS = Resource("inspection", "inspections", Inspection, Can.SEE_WORK, related=("site", "place", "inspector"))
