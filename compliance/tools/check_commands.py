from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Person
from compliance.accounts.selectors import staff_at
from compliance.checklists.questions import Answer
from compliance.commands import fields
from compliance.commands.base import Command, FromPhone, Signed
from compliance.commands.resource import Resource
from compliance.errors import Refused
from compliance.evidence.errors import StoreUnavailable
from compliance.evidence.photos import LARGEST_PHOTO, Files, store_unread
from compliance.text import LONGEST_NOTE, storable
from compliance.tools import checking, examples
from compliance.tools.models import Precheck, Tool, ToolKind
from compliance.tools.selectors import tries_before
from compliance.tools.vocabulary import Standing, Verdict


class UnreadPhoto(forms.FileField):
    """The worker decodes it, once. One that is no picture is sent back then, and a failure beside it still holds."""

    def __init__(self, label: Any) -> None:
        super().__init__(
            label=label, required=False, allow_empty_file=True, widget=forms.FileInput({"accept": "image/*"})
        )

    def validate(self, value: Any) -> None:
        if value and value.size > LARGEST_PHOTO:
            raise forms.ValidationError(_("Larger than the limit of %(limit)s.") % {"limit": "50 MiB"})


class WithPhotos(Command):
    power = Can.WORK

    def fails(self) -> bool:
        return True

    def stored(self, name: str, value: Any) -> Any:
        try:
            return store_unread(value, name) if isinstance(value, UploadedFile) else value
        except StoreUnavailable:
            if self.fails():  # a full disk must not keep a defect off the record
                return None
            raise


class Check(WithPhotos, FromPhone):
    slug, title, has_page = "check", _("Pre-check"), False
    explanation = _(
        "Send yes or no as answer-1, answer-2 and so on for the kind's questions, and a picture as photo-1 and so on "
        "for its views. The reply waits up to ten seconds for the photos to be judged."
    )

    kind = fields.Pick(_("Kind"), lambda site: ToolKind.objects.filter(site=site), required=False)
    edition = fields.Version(required=False, help_text="With `kind`: the edition whose questions were asked.")
    fail = fields.Tick(_("Fail this tool"))
    note = fields.Text(_("Note"), required=False)
    after = fields.Pick(
        _("Retake"),
        lambda site: Precheck.objects.filter(site=site),
        required=False,
        help_text="The check that this retakes. Its good photos need not be sent again.",
    )

    def prepare(self) -> None:
        self.asked: ToolKind = self.subject.kind
        try:
            if (named := self.data.get("kind")) and named != str(self.asked.id):
                self.asked = ToolKind.objects.filter(site=self.site, id=named).first() or self.asked
            edition = self.fields["edition"].clean(self.data.get("edition"))
        except forms.ValidationError:
            edition = None  # the field reports it
        if edition and edition < self.asked.edition:
            self.asked = self.asked.editions()[edition - 1][1]
        for number, question in enumerate(self.asked.questions, 1):
            self.fields[f"answer-{number}"] = forms.ChoiceField(
                label=question, choices=Answer.choices[:2], required=False
            )
        self.fields |= {f"photo-{number}": UnreadPhoto(view) for number, view in enumerate(self.asked.views, 1)}

    def clean(self) -> None:
        """Nothing else that is wrong with it keeps a failure off the record."""
        given = [self.cleaned_data.get(name) for name in self.fields if name.startswith("answer-")]
        if self.cleaned_data.get("fail") or Answer.NO in given:
            for name in list(self.errors):
                del self.errors[name]
                self.cleaned_data[name] = storable(str(self.data[name]))[:LONGEST_NOTE] if name == "note" else None

    def fails(self) -> bool:
        return bool(self.cleaned_data["fail"] or False in self._answers())

    def _answers(self) -> list[bool | None]:
        given = (self.cleaned_data[f"answer-{number + 1}"] for number in range(len(self.asked.questions)))
        return [answer == Answer.YES if answer else None for answer in given]

    def run(self, **values: Any) -> Precheck:
        photos = {int(name[6:]): files for name, files in values.items() if name.startswith("photo-") and files}
        assert self.actor
        return checking.check_tool(
            tool=self.subject,
            actor=self.actor,
            asked=self.asked,
            answers=self._answers(),
            photos=photos,
            failed=values["fail"],
            **{name: values[name] for name in ("note", "at", "after")},
        )


class Fail(WithPhotos):
    slug, title, drastic, subject_template = "fail", _("Fail this tool"), True, "tools/summary.html"
    explanation = _("It goes into quarantine, and the supervisor is told. A defect caught counts in your favour.")

    note = fields.Text(_("What is wrong"), required=False)

    @classmethod
    def offered(cls, subject: Tool) -> bool:
        return subject.state == Standing.IN_SERVICE

    def prepare(self) -> None:
        if self.subject.kind.views:
            self.fields["photo-1"] = UnreadPhoto(_("Photo"))

    def run(self, **values: Any) -> Precheck:
        photos: dict[int, Files] = {1: values["photo-1"]} if values.get("photo-1") else {}
        assert self.actor
        return checking.check_tool(tool=self.subject, actor=self.actor, failed=True, note=values["note"], photos=photos)


class Approve(Signed):
    slug, title, power, subject_template = "approve", _("Pass it"), Can.SUPERVISE, "tools/check_summary.html"
    explanation = _("I have looked at the photos or the tool, and it is fit for use.")
    use = True

    note = fields.Text(_("Note"), required=False)

    @classmethod
    def offered(cls, subject: Precheck) -> bool:
        return subject.verdict == Verdict.WAIT

    @property
    def before(self) -> list[Precheck]:
        return tries_before(self.subject)[:3]

    def likely_signers(self) -> QuerySet[Person]:
        return staff_at(self.site, Can.SUPERVISE)

    def run(self, **values: Any) -> Precheck:
        return checking.decide(**values, check=self.subject, use=self.use)


class Reject(Approve):
    slug, title, drastic, use = "reject", _("Fail it"), True, False
    explanation = _("It goes into quarantine.")


class LearnFrom(Command):
    slug, title, power, subject_template = "learn", _("Use as an example"), Can.SUPERVISE, "tools/check_summary.html"
    explanation = _(
        "It changes later answers: whatever a good photo shows will pass from then on. Add only what you are sure of."
    )

    photo = forms.TypedChoiceField(label=_("Photo"), coerce=int, help_text=_("Of this check."))
    shows = forms.ChoiceField(
        label=_("It shows"), choices=[("good", _("A good tool")), ("damage", _("Damage"))], widget=forms.RadioSelect
    )

    @classmethod
    def offered(cls, subject: Precheck) -> bool:
        return subject.verdict in (Verdict.USE, Verdict.DO_NOT_USE) and any(one["picture"] for one in subject.photos)

    def prepare(self) -> None:
        field: Any = self.fields["photo"]
        field.choices = [(one["number"], one["view"]) for one in self.subject.shown_photos if one["picture"]]

    def run(self, **values: Any) -> ToolKind:
        if values["shows"] == "good" and self.subject.verdict != Verdict.USE:
            raise Refused(_("Only a check that passed can show a good tool."))
        sha256 = self.subject.photos[values["photo"] - 1]["picture_sha256"]
        photos = [[{"role": "photo", "sha256": sha256, "media_type": "image/jpeg"}]]
        return examples.add_examples(
            kind=self.subject.kind, photos=photos, damaged=values["shows"] == "damage", actor=self.actor
        )


PRECHECKS = Resource(
    "precheck",
    "prechecks",
    Precheck,
    Can.SEE_WORK,
    changing=[Approve, Reject, LearnFrom],
    related=("site", "tool__kind", "checker"),
)
