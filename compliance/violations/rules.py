"""The built-in rules: what each check's findings count as."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from compliance.errors import Refused

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Rule:
    check: str
    label: "StrOrPromise"
    kind: str
    kind_label: "StrOrPromise"
    version: int = 1  # raise it when a change would judge the same footage differently
    hold_s: float = 1.0  # how long a breach has to last


RULES = {
    rule.check: rule
    for rule in (
        Rule("helmet", _("Helmets"), "no_helmet", _("No helmet")),
        Rule("vest", _("Vests"), "no_vest", _("No vest")),
    )
}


def check_choices() -> list[tuple[str, "StrOrPromise"]]:
    return [(rule.check, rule.label) for rule in RULES.values()]


def kind_choices() -> list[tuple[str, "StrOrPromise"]]:
    return [(rule.kind, rule.kind_label) for rule in RULES.values()]


def rules_for(checks: Iterable[str]) -> list[Rule]:
    names = dict.fromkeys(name.lower() for text in checks for name in re.findall(r"[^\s,;，]+", text))
    if not names or names.keys() - RULES.keys():
        values = {"given": ", ".join(names), "known": ", ".join(RULES)}
        raise Refused(_("Checks must be among %(known)s; got “%(given)s”.") % values)
    return [RULES[name] for name in names]
