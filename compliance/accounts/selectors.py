from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q, QuerySet

from compliance.accounts.access import POWERS, Access, Can
from compliance.accounts.models import Account, Authorisation, Grant, Outsider, Person, Role
from compliance.sites.models import Site
from compliance.sites.periods import day_of


def administered_grants(access: Access) -> QuerySet[Grant]:
    return access.scope(Grant.objects.filter(active=True), Can.ADMINISTER).select_related("site").order_by("position")


def administered_people(access: Access) -> QuerySet[Person]:
    """Everyone who has, or had, a role at a site that they administer."""
    return Person.objects.filter(id__in=access.scope(Grant.objects.all(), Can.ADMINISTER).values("person"))


def may_reset_password(access: Access, account: Account) -> bool:
    """Only for someone whose every role they could have granted, since a reset hands over the account."""
    sites = Grant.objects.filter(person=account.id).values_list("site", flat=True)
    return all(access.at(Can.ADMINISTER, site) for site in sites)


def _holders(sites: Iterable[Site], power: Can) -> Q:
    roles = [role for role, powers in POWERS.items() if power in powers]
    return Q(
        id__in=Grant.objects.filter(Q(site__in=sites) | Q(site=None), role__in=roles, active=True).values("person")
    )


def staff_at(site: Site, power: Can = Can.WORK) -> QuerySet[Person]:
    """Those with an account who work there."""
    return Person.objects.filter(_holders([site], power))


def crew_of(sites: Iterable[Site]) -> QuerySet[Person]:
    """Staff, drivers and contractors."""
    return Person.objects.filter(
        _holders(sites, Can.WORK) | Q(site__in=sites, outsider__in=Outsider.values, left=False)
    )


def crew_at(site: Site) -> QuerySet[Person]:
    return crew_of([site])


def authorised(site: Site, duty: str, moment: datetime) -> QuerySet[Person]:
    day = day_of(moment, site.zone)
    held = Authorisation.objects.filter(site=site, duty=duty, first_day__lte=day, last_day__gte=day)
    return Person.objects.filter(id__in=held.exclude(revoked_at__lte=moment).values("person"))


def looks_after(access: Access, person: Person) -> bool:
    """Whether they may change or enrol this person. Enrolling hands over the account, and all it can sign for."""
    if person.outsider:
        return access.at(Can.SUPERVISE, person.site_id)
    needed = [
        (Can.SUPERVISE if grant.role == Role.WORKER else Can.ADMINISTER, grant.site_id)
        for grant in Grant.objects.filter(person=person, active=True)
    ]
    duties = Authorisation.objects.filter(person=person, revoked_at=None).select_related("site")
    needed += [(Can.CONFIGURE, duty.site_id) for duty in duties if duty.last_day >= duty.site.today]
    return bool(needed) and all(access.at(power, site) for power, site in needed)
