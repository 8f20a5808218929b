"""Puts an account on a phone through a one-time code. Recovering a lost phone or PIN is the same step."""

import secrets
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.access import Access
from compliance.accounts.events import CODE_ISSUED, ENROLLED
from compliance.accounts.models import Account, EnrolmentCode, Person
from compliance.accounts.selectors import looks_after
from compliance.accounts.services import token_hash
from compliance.accounts.signing import hashed_pin
from compliance.errors import Refused
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing

CODE_LASTS = timedelta(minutes=15)
PHONE_STAYS_SIGNED_IN = timedelta(days=180)


def issue_code(*, person: Person, access: Access) -> str:
    """Replaces any earlier code."""
    secret = secrets.token_urlsafe(24)
    with writing() as ledger:
        if person.outsider:
            raise Refused(_("Drivers and contractors have no account to enrol."))
        values = {"sha256": token_hash(secret), "issuer_id": access.person, "expires_at": ledger.moment + CODE_LASTS}
        EnrolmentCode.objects.update_or_create(values, account_id=person.id)
        ledger.append(NewEvent(CODE_ISSUED, person.id, site=person.site_id, actor=access.person))
    return secret


def person_to_enrol(secret: str) -> Person | None:
    code = EnrolmentCode.objects.filter(sha256=token_hash(secret), expires_at__gt=timezone.now()).first()
    if code is None:
        return None
    person = Person.objects.get(id=code.account_id)
    return person if looks_after(Access(code.issuer_id), person) else None  # either's roles may have changed


def enrol(*, secret: str, pin: str) -> Account:
    """Ends the account's password, tokens and other sessions."""
    hashed = hashed_pin(pin)
    with writing() as ledger:
        if not (person := person_to_enrol(secret)):
            raise Refused(_("This code has been used or has run out. Ask your supervisor for a new one."))
        EnrolmentCode.objects.filter(account=person.id).delete()
        Account.objects.filter(id=person.id).update(pin=hashed, password=make_password(None))
        account = Account.objects.get(id=person.id)
        account.tokens.all().delete()
        account.attempts.all().delete()
        ledger.append(NewEvent(ENROLLED, person.id, site=person.site_id, actor=person.id))
        return account
