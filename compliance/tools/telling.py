from collections.abc import Iterable
from uuid import UUID

from compliance.accounts.access import Can
from compliance.accounts.models import Grant, Role
from compliance.accounts.selectors import staff_at
from compliance.alerts.services import raise_alert
from compliance.places.checks import Severity
from compliance.sites.models import Site
from compliance.tools.models import Precheck, Tool


def supervisors_of(site: Site) -> Iterable[UUID]:
    """At a site with none, whoever else may supervise there."""
    able = staff_at(site, Can.SUPERVISE).values_list("id", flat=True)
    own = Grant.objects.filter(person__in=able, role=Role.SUPERVISOR, active=True).values_list("person", flat=True)
    return list(own) or list(able)


def tell_supervisors(subject: Tool | Precheck, topic: str, text: str) -> None:
    people = supervisors_of(subject.site)
    raise_alert(site=subject.site_id, topic=topic, severity=Severity.MAJOR, subject=subject, text=text, people=people)
