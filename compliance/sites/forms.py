from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.sites.clock import machine_zone, zone_names
from compliance.text import LONGEST_NAME


def zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Time zone"), choices=lambda: [(z, z) for z in zone_names()], initial=machine_zone)


class SiteForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    time_zone = zone_field()
