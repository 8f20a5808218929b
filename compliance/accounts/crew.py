"""A site's crew list: workers, drivers and contractors, and what they are authorised to sign."""

import secrets
from datetime import date
from uuid import UUID, uuid4

from django.contrib.auth.hashers import make_password
from django.utils.translation import gettext as _

from compliance.accounts import events
from compliance.accounts.models import Account, Authorisation, Grant, Outsider, Person, Role
from compliance.accounts.selectors import crew_at, staff_at
from compliance.accounts.services import revoke_role
from compliance.errors import Refused
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.sites.models import Site
from compliance.text import clean_name

CREW_ROLES = [(Role.WORKER.value, Role.WORKER.label), *Outsider.choices]


def joining(site: Site, role: str, details: dict[str, str], actor: UUID | None) -> tuple[list[NewEvent], list[Account]]:
    """A worker gets an account without a password, to be opened by an enrolment code."""
    person, outsider = uuid4(), "" if role == Role.WORKER else str(role)
    added = NewEvent(events.PERSON_ADDED, person, {"outsider": outsider}, details, site.id, actor=actor)
    if outsider:
        return [added], []
    granted = NewEvent(
        events.ROLE_GRANTED,
        uuid4(),
        plain({"person": person, "role": role, "limits": None}),
        None,
        site.id,
        actor=actor,
    )
    return [added, granted], [
        Account(id=person, username=f"worker-{secrets.token_hex(5)}", password=make_password(None))
    ]


def changing(person: Person, changes: dict[str, str], actor: UUID | None) -> list[NewEvent]:
    present = {name: getattr(person, name) for name in Person.DETAILS}
    changed = NewEvent(events.PERSON_CHANGED, person.id, {}, present | changes, person.site_id, actor=actor)
    return [] if changed.details == present else [changed]


def _require_free(reference: str, site: Site, person: UUID | None = None) -> None:
    if reference and (
        other := crew_at(site).filter(reference__iexact=reference).exclude(id__in=[person] if person else []).first()
    ):
        raise Refused(_("%(name)s already has the number %(number)s.") % {"name": other, "number": reference})


def add_member(*, site: Site, role: str, name: str, actor: UUID | None = None, **details: str) -> Person:
    with writing() as ledger:
        _require_free(details.get("reference", ""), site)
        news, accounts = joining(site, role, details | {"name": clean_name(name)}, actor)
        Account.objects.bulk_create(accounts)
        return Person.objects.get(id=ledger.extend(news)[0].subject)


def change_member(*, person: Person, site: Site, actor: UUID | None = None, **details: str) -> Person:
    with writing() as ledger:
        _require_free(details.get("reference", ""), site, person.id)
        ledger.extend(changing(person.reread(), details, actor))
        return person.reread()


def remove_member(*, person: Person, actor: UUID | None = None) -> Person:
    with writing() as ledger:
        for grant in Grant.objects.filter(person=person, active=True):
            revoke_role(grant=grant, actor=actor)
        for authorisation in Authorisation.objects.filter(person=person, revoked_at=None):
            revoke_authorisation(authorisation=authorisation, actor=actor)
        if person.outsider:
            ledger.append(NewEvent(events.PERSON_LEFT, person.id, site=person.site_id, actor=actor))
        return person.reread()


def authorising(site: Site, person: UUID, duty: str, first_day: date, last_day: date, actor: UUID | None) -> NewEvent:
    body = plain({"person": person, "duty": duty, "first_day": first_day, "last_day": last_day})
    return NewEvent(events.AUTHORISED, uuid4(), body, site=site.id, actor=actor)


def authorise(
    *, site: Site, person: Person, duty: str, first_day: date, last_day: date, actor: UUID | None = None
) -> Authorisation:
    if last_day < first_day:
        raise Refused(_("The last day comes before the first."))
    with writing() as ledger:
        if not staff_at(site).filter(id=person.id).exists():
            raise Refused(_("Only someone with an account at this site can be authorised."))
        event = ledger.append(authorising(site, person.id, duty, first_day, last_day, actor))
        return Authorisation.objects.get(id=event.subject)


def revoking(authorisation: Authorisation, actor: UUID | None) -> NewEvent:
    return NewEvent(events.AUTHORISATION_REVOKED, authorisation.id, site=authorisation.site_id, actor=actor)


def revoke_authorisation(*, authorisation: Authorisation, actor: UUID | None = None) -> Authorisation:
    with writing() as ledger:
        if not authorisation.reread().revoked_at:
            ledger.append(revoking(authorisation, actor))
        return authorisation.reread()
