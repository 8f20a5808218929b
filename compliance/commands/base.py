import json
from collections.abc import Iterable, Mapping
from datetime import timedelta
from hashlib import sha256
from typing import Any, ClassVar
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can
from compliance.accounts.models import Person
from compliance.accounts.selectors import crew_at
from compliance.accounts.signing import sign
from compliance.commands import fields
from compliance.evidence.photos import Photo
from compliance.evidence.store import file_sha256
from compliance.ledger.projection import Projection
from compliance.ledger.receipts import Once
from compliance.sites.editable import Editable
from compliance.sites.models import Site

ANY_CLOCK = timedelta(days=36_500)  # a phone's may be far out, and a failure is kept all the same
AHEAD_AT_MOST = timedelta(minutes=5)  # for a pass, which could otherwise be of any age


class Command(forms.Form):
    slug: ClassVar[str]
    title: ClassVar[Any]
    power: ClassVar[Can]
    explanation: ClassVar[Any] = ""
    template: ClassVar[str] = "command.html"
    subject_template: ClassVar[str] = ""  # shows what is being acted on
    drastic: ClassVar[bool] = False
    has_page: ClassVar[bool] = True
    quiet: ClassVar[bool] = False  # one of many in a row, so no notice says that it was recorded

    def __init__(
        self, access: Access, site: Site, subject: Any, *arguments: Any, by_token: bool = False, **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.access, self.site, self.subject, self.by_token = access, site, subject, by_token
        self.prepare()
        for field in self.fields.values():
            if hasattr(field, "bind"):
                field.bind(site)

    @property
    def actor(self) -> UUID | None:
        return self.access.person

    @classmethod
    def offered(cls, subject: Any) -> bool:
        """Whether a page shows its button. The service has the last word."""
        return True

    @classmethod
    def is_for(cls, person: UUID | None, subject: Any) -> bool:
        """Whether they would take it themselves, rather than lend their phone for it."""
        return True

    def permitted(self) -> bool:
        return self.access.at(self.power, self.site.id)

    def prepare(self) -> None:
        """Fits the fields and their first values to the subject."""

    def doubts(self, values: dict[str, Any]) -> Iterable[Any]:
        """What is allowed but looks like a slip. A page asks about it once; a program is taken at its word."""
        return ()

    def run(self, **values: Any) -> Projection:
        raise NotImplementedError

    def next_url(self, result: Any) -> str:
        return str(result.get_absolute_url())

    def stored(self, name: str, value: Any) -> Any:
        """Photos are stored first, since nothing slow happens under the ledger lock."""
        if isinstance(self.fields.get(name), fields.PhotosField):
            return [photo.store("photo") for photo in value]
        return value.store(name) if isinstance(value, Photo) else value

    def carry_out(self, once: Once | None) -> Projection | None:
        """None where the form has errors. Raises what the service refuses."""
        if once and (earlier := once.earlier()):
            return earlier
        if not self.is_valid():
            return None
        values = {name: self.stored(name, value) for name, value in self.cleaned_data.items()}
        return once.run(lambda: self.run(**values)) if once else self.run(**values)


def once_for(actor: UUID | None, key: str, path: str, data: Mapping[str, Any], files: Mapping[str, Any]) -> Once:
    """The fingerprint is keyed with what is not stored, so that it gives no hold on text that is later erased."""
    given = {name: value for name, value in data.items() if name not in ("pin", "csrfmiddlewaretoken", *files)}
    content = json.dumps([path, given, {name: file_sha256(file) for name, file in files.items()}], sort_keys=True)
    fingerprint = salted_hmac(f"sitewarden.once/{key}", content, algorithm="sha256").hexdigest()
    return Once(sha256(f"{actor}/{key}".encode()).hexdigest(), fingerprint)


class Signed(Command):
    """Whoever is signed in lends the phone; the signer's own roles decide. `run` is given the `signature`."""

    power = Can.WORK

    signer = fields.Pick(_("Signed by"), crew_at, required=False, empty_label=None)
    pin = forms.CharField(
        label=_("PIN"),
        help_text=_("Until you have set one, use your password."),
        required=False,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "one-time-code"}),
    )
    drawn = fields.Drawn(_("Signature"), required=False)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.order_fields([name for name in self.fields if name not in Signed.base_fields])

    def likely_signers(self) -> QuerySet[Person]:
        return crew_at(self.site)

    def offer_signers(self) -> list[Person]:
        """For the page, whose script shows a keypad or a signature pad to suit whoever is chosen."""
        people = list(self.likely_signers())
        self.fields["signer"].widget.choices = [(person.id, person.told_apart) for person in people]
        self.initial.setdefault("signer", self.actor)
        return people

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if not self.errors:
            signer = values.pop("signer") or Person.objects.get(id=self.actor or "")
            proof = {"pin": values.pop("pin"), "drawn": values.pop("drawn"), "by_token": self.by_token}
            try:
                with fields.as_invalid():
                    values["signature"] = sign(access=self.access, site=self.site, signer=signer, **proof)
            except forms.ValidationError as error:
                self.add_error("drawn" if signer.outsider else "pin", error)
        return values


class FromPhone(Command):
    """What a phone may keep while it has no signal. It can arrive days later, when someone else is signed in."""

    power, has_page = Can.WORK, False

    at = fields.Moment(_("When"), ahead=ANY_CLOCK, required=False, help_text=_("Empty means now."))
    person = forms.UUIDField(required=False, help_text="Who filled it in. Refused unless that is the caller.")

    def permitted(self) -> bool:
        return super().permitted() and self.data.get("person") in (None, "", str(self.actor))


class Edit(Command):
    """Adds one of the things that a site sets up or, given one, changes it."""

    slug = "edit"
    power = Can.CONFIGURE
    model: ClassVar[type[Editable]]

    def prepare(self) -> None:
        if self.subject:
            self.fields["retired"] = fields.Tick(_("No longer in use"))
            self.fields["version"] = fields.Version(required=False)
        self.edited: Any = self.subject or self.model.blank(self.site)
        present = {name: value for name, value in self.edited.values.items() if value not in ("", None)}
        self.initial = present | {"version": self.edited.version} | ({} if self.subject else dict(self.initial))

    def run(self, **values: Any) -> Projection:
        edited: Editable = self.edited.edit(**values, actor=self.actor)
        return edited
