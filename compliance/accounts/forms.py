from typing import Any

from django import forms
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can
from compliance.accounts.models import Account, Person, Role
from compliance.accounts.services import limits_from, setup_code
from compliance.accounts.signing import prove
from compliance.commands.fields import Day, Tick, as_invalid
from compliance.sites.forms import zone_field
from compliance.sites.models import Site
from compliance.text import LONGEST_NAME


class NamesForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    username = forms.CharField(label=_("User name"), max_length=150)


class SetupForm(NamesForm):
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 10 characters."),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    site_name = forms.CharField(label=_("First site"), max_length=LONGEST_NAME)
    time_zone = zone_field()
    code = forms.CharField(label=_("Setup code"), help_text=_("It is in the link that the server printed on starting."))

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if Site.objects.exists():
            del self.fields["site_name"], self.fields["time_zone"]

    def clean_code(self) -> None:
        if not constant_time_compare(self.cleaned_data["code"], setup_code()):
            raise forms.ValidationError(_("That is not the code that the server printed."))


class GrantForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=Role.choices,
        initial=Role.WORKER,
        help_text=_(
            "Workers sign permits and record steps. Supervisors also upload and keep the crew. "
            "Managers also review and set the rules. Equipment is for a ground monitor or terminal system."
        ),
    )
    site = forms.ModelChoiceField(Site.objects.none(), label=_("Site"))
    first_day = Day(_("Reports from"), required=False)
    last_day = Day(_("Reports to"), required=False)
    until = Day(_("Access ends after"), required=False)
    originals = Tick(_("May ask for pictures without blurring"))

    def __init__(self, access: Access, data: Any) -> None:
        super().__init__(data)
        sites, everywhere = access.sites(Can.ADMINISTER), access.at(Can.ADMINISTER, None)
        self.fields["site"] = forms.ModelChoiceField(
            sites,
            label=_("Site"),
            required=not everywhere,
            empty_label=_("All sites") if everywhere else None,
            initial=sites.first(),
        )

    def clean(self) -> None:
        if self.cleaned_data.get("role") == Role.REGULATOR and not self.errors and not self.cleaned_data["until"]:
            self.add_error("until", _("A regulator's access needs its days and its end."))
        if not self.errors:
            with as_invalid():
                self.cleaned_data["limits"] = limits_from(self.cleaned_data, self.cleaned_data["site"])


class PersonForm(GrantForm, NamesForm):
    field_order = ("name", "username", "role", "site")


class ProvenForm(forms.Form):
    """For what would let whoever picks up a signed-in phone sign as its owner."""

    proof = forms.CharField(label=_("Your password, or your present PIN"), strip=False, widget=forms.PasswordInput)

    def __init__(self, account: Account, data: Any = None, **options: Any) -> None:
        super().__init__(data, auto_id=f"{type(self).__name__}_%s", **options)
        self.account = account

    def clean_proof(self) -> None:
        with as_invalid():
            prove(Person.objects.get(id=self.account.id), self.cleaned_data["proof"], or_password=True)


class TokenForm(ProvenForm):
    field_order = ("name",)

    name = forms.CharField(label=_("What it is for"), max_length=LONGEST_NAME)


def _pin_field(label: Any, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"inputmode": "numeric", "autocomplete": "one-time-code"})
    return forms.CharField(label=label, help_text=help_text, widget=widget)


class NewPinForm(forms.Form):
    pin = _pin_field(_("New PIN"), _("6 to 12 digits. You sign with it, so tell nobody."))
    again = _pin_field(_("The PIN again"))

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.cleaned_data.get("pin"):
            raise forms.ValidationError(_("The two PINs differ."))


class ChangePinForm(ProvenForm, NewPinForm):
    field_order = ("proof",)
