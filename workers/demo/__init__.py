"""Fills the demo by running the real services and the real pipeline."""

from pathlib import Path

from compliance.accounts.models import Account, Role
from compliance.accounts.services import add_person, new_password, reset_password
from compliance.places.models import Place
from compliance.sites.services import site_called
from workers.demo.day import WorkingDay
from workers.demo.depot import set_up_depot
from workers.demo.machines import add_machines
from workers.demo.media import render
from workers.demo.tools import add_tools

ROLES = [role for role in Role if role is not Role.EQUIPMENT]


def fill_demo(samples: Path) -> dict[str, str]:
    """Returns the sign-ins. A demo that is already filled keeps its records and gets new passwords."""
    site, sign_ins = site_called("Demo depot"), {}
    for role in ROLES:
        if account := Account.objects.filter(username=role.value).first():
            sign_ins[role.value] = reset_password(account=account)
        else:
            sign_ins[role.value] = password = new_password()
            scope = None if role is Role.ADMINISTRATOR else site
            add_person(username=role.value, name=f"Demo {role.value}", password=password, role=role, site=scope)
    if not Place.objects.exists():
        render(samples)
        WorkingDay(depot := set_up_depot(site), samples).play()
        add_machines(depot, samples)
        add_tools(depot, samples)
    return sign_ins
