from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.sites.clock import machine_zone, zone_names
from compliance.sites.models import Site
from compliance.text import LONGEST_NAME

REGIONS = {"Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"}


def _zones() -> list[tuple[str, str]]:
    """Without the old aliases, unless a site or this machine uses one."""
    in_use = {"UTC", machine_zone(), *Site.objects.values_list("time_zone", flat=True)}
    return [(name, name) for name in zone_names() if name in in_use or name.partition("/")[0] in REGIONS]


def _usual_zone() -> str:
    return Site.objects.values_list("time_zone", flat=True).first() or machine_zone()


def zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Time zone"), choices=_zones, initial=_usual_zone)


class SiteForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    time_zone = zone_field()
