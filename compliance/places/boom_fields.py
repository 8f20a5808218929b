from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.commands import fields
from compliance.places import boom


class BoomLimits(forms.Form):
    BOOM_TERMS = boom.TERMS

    lower_least = fields.Number(_("Lower arm: least elevation, °"), -90, 90, required=False)
    lower_most = fields.Number(_("Lower arm: most elevation, °"), -90, 90, required=False)
    upper_least = fields.Number(_("Upper arm: least elevation, °"), -90, 90, required=False)
    upper_most = fields.Number(_("Upper arm: most elevation, °"), -90, 90, required=False)
    between_least = fields.Number(_("Least angle between the arms, °"), 0, 180, required=False)
    between_most = fields.Number(_("Most angle between the arms, °"), 0, 180, required=False)
    warning_band = fields.Number(
        _("Warn this near a limit, °"), 0, 45, required=False, initial=boom.TOLERANCES["warning_band"]
    )
    hysteresis = fields.Number(
        _("A breach ends this far inside the limit, °"), 0, 20, required=False, initial=boom.TOLERANCES["hysteresis"]
    )

    def clean(self) -> Any:
        values = self.cleaned_data
        for angle in boom.ANGLES:
            least, most = values.get(f"{angle}_least"), values.get(f"{angle}_most")
            if least is not None and most is not None and least >= most:
                self.add_error(f"{angle}_most", _("The most has to be more than the least."))
        values |= {name: usual for name, usual in boom.TOLERANCES.items() if values.get(name) is None}
        return super().clean()
