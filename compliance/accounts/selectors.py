from django.db.models import QuerySet

from compliance.accounts.access import Access, Can
from compliance.accounts.models import Account, Grant, Person


def administered_grants(access: Access) -> QuerySet[Grant]:
    return access.scope(Grant.objects.filter(active=True), Can.ADMINISTER).select_related("site").order_by("position")


def administered_people(access: Access) -> QuerySet[Person]:
    """Everyone who has, or had, a role at a site that they administer."""
    return Person.objects.filter(id__in=access.scope(Grant.objects.all(), Can.ADMINISTER).values("person"))


def may_reset_password(access: Access, account: Account) -> bool:
    """Only for someone whose every role they could have granted, since a reset hands over the account."""
    sites = Grant.objects.filter(person=account.id).values_list("site", flat=True)
    return all(access.at(Can.ADMINISTER, site) for site in sites)
