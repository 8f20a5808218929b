"""Who signs a step, and how they proved it."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from hashlib import sha256
from uuid import UUID

from django.contrib.auth.hashers import check_password, make_password
from django.db.models import F, TextChoices
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from compliance.accounts.access import Access, Can
from compliance.accounts.events import PIN_SET
from compliance.accounts.models import Account, Attempts, Duty, Person
from compliance.accounts.selectors import authorised
from compliance.errors import Refused
from compliance.ledger.events import Body, NewEvent, plain
from compliance.ledger.projection import Projection
from compliance.ledger.selectors import history
from compliance.ledger.writer import writing
from compliance.sites.models import Site

MOST_ATTEMPTS = 5
LOCKED_FOR = timedelta(minutes=15)


class Method(TextChoices):
    PIN = "pin", gettext_lazy("Signed with a PIN")
    PASSWORD = "password", gettext_lazy("Signed with a password")
    TOKEN = "token", gettext_lazy("Signed with an API token")
    PHONE = "phone", gettext_lazy("Sent from their own sign-in, without a PIN")
    WITNESSED = "witnessed", gettext_lazy("Signed by hand, before a witness")


@dataclass(frozen=True)
class Signature:
    person: Person
    role: str
    method: str
    device: UUID | None = None  # whose sign-in was used, where that is someone else's; they are the witness
    drawn: str = ""

    def on(self, event: NewEvent, seen: Projection | None = None, version: int | None = None) -> NewEvent:
        """`seen` is the record that was in front of them, at that version."""
        signed: Body = {"role": self.role, "method": self.method, "device": self.device, "shown": None}
        if seen:
            version = seen.version if version is None else min(version, seen.version)
            signed |= {"shown": shown_hash(seen.stream, version), "shown_stream": seen.stream, "shown_version": version}
        details = {**(event.details or {}), **({"drawn": self.drawn} if self.drawn else {})}
        return replace(event, body=event.body | {"signature": plain(signed)}, details=details, actor=self.person.id)

    def require(self, power: Can, site: UUID) -> None:
        if not Access(self.person.id).at(power, site):
            raise Refused(_("%(name)s has no role that may sign this.") % {"name": self.person})

    def require_duty(self, duty: Duty, site: Site, moment: datetime) -> None:
        if not authorised(site, duty, moment).contains(self.person):
            values = {"name": self.person, "duty": duty.label}
            raise Refused(_("%(name)s has no authorisation today for: %(duty)s.") % values)


def shown_hash(stream: str, version: int) -> str:
    """From headers alone, so that an outsider can recompute it, also after an erasure."""
    return sha256("".join(event.header["body_sha256"] for event in history(stream)[: version + 1]).encode()).hexdigest()


def sign(*, access: Access, site: Site, signer: Person, pin: str, drawn: str, by_token: bool) -> Signature:
    """Call it before taking the ledger lock: it is slow, and a wrong PIN has to count even though the step fails."""
    device = None if signer.id == access.person else access.person
    if signer.outsider:
        if not drawn:
            raise Refused(_("%(name)s has no account, and signs by hand.") % {"name": signer})
        return Signature(signer, signer.outsider, Method.WITNESSED, device, drawn)
    role = (Access(signer.id) if device else access).role_at(site.id)
    if by_token and not device and not pin:
        return Signature(signer, role, Method.TOKEN)
    return Signature(signer, role, prove(signer, pin, borrowed=bool(device)), device)


def _peppered(pin: str) -> str:
    """A million guesses are quick, so the database alone must not be enough to make them."""
    return salted_hmac("sitewarden.pin", pin, algorithm="sha256").hexdigest()


def hashed_pin(pin: str) -> str:
    if not re.fullmatch(r"[0-9]{6,12}", pin):
        raise Refused(_("A PIN has 6 to 12 digits."))
    if len(set(pin)) == 1 or pin in "0123456789012" or pin in "2109876543210":
        raise Refused(_("That PIN is too easy to guess."))
    return make_password(_peppered(pin))


def prove(person: Person, secret: str, *, borrowed: bool = False, or_password: bool = False) -> Method:
    """By their PIN or, until they have one, their password."""
    account, now = Account.objects.get(id=person.id), timezone.now()
    values = {"name": person, "minutes": LOCKED_FOR.seconds // 60}
    if not account.pin and not account.has_usable_password():
        raise Refused(_("%(name)s has no PIN yet. A supervisor can show them an enrolment code.") % values)
    if not secret:
        raise Refused(
            (
                _("Enter the PIN of %(name)s.")
                if account.pin
                else _("Enter the password of %(name)s, who has no PIN yet.")
            )
            % values
        )
    Attempts.objects.bulk_create([Attempts(account=account, borrowed=borrowed, last_at=now)], ignore_conflicts=True)
    attempts = Attempts.objects.filter(account=account, borrowed=borrowed)
    attempts.filter(last_at__lt=now - LOCKED_FOR).update(count=0)
    # Counted before it is checked, so that guesses sent together cannot slip past the limit.
    if not attempts.filter(count__lt=MOST_ATTEMPTS).update(count=F("count") + 1, last_at=now):
        raise Refused(_("Too many wrong tries for %(name)s. Wait %(minutes)d minutes, or enrol again.") % values)
    by_pin = bool(account.pin) and check_password(_peppered(secret), account.pin)
    if not by_pin and not ((or_password or not account.pin) and account.check_password(secret)):
        raise Refused(
            (
                _("That is not the PIN of %(name)s.")
                if account.pin
                else _("That is not the password of %(name)s, who has no PIN yet.")
            )
            % values
        )
    attempts.update(count=0)
    return Method.PIN if by_pin else Method.PASSWORD


def set_pin(*, account: Account, pin: str) -> None:
    hashed = hashed_pin(pin)
    with writing() as ledger:
        Account.objects.filter(id=account.id).update(pin=hashed)
        account.attempts.all().delete()
        ledger.append(NewEvent(PIN_SET, account.id, actor=account.id))
