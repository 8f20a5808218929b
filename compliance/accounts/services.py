import re
import secrets
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from compliance.accounts.events import PASSWORD_RESET, PERSON_ADDED, ROLE_GRANTED, ROLE_REVOKED
from compliance.accounts.models import Account, EnrolmentCode, Grant, Role, Token
from compliance.errors import Refused
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.sites.models import Site
from compliance.sites.periods import whole_days
from compliance.sites.services import create_site
from compliance.text import clean_name

Limits = dict[str, Any] | None


def new_password() -> str:
    """Easy to read aloud and to type on a phone; 79 bits."""
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(4)) for _ in range(4))


def setup_code() -> str:
    """Shown on the server's console, so that only its owner can claim a new installation."""
    return salted_hmac("sitewarden.setup", "", algorithm="sha256").hexdigest()[:16]


def _new_account(username: str, password: str) -> Account:
    account = Account(username=Account.normalize_username(username))
    if not re.fullmatch(r"[\w.@+-]{1,150}", account.username):
        raise Refused(_("A user name takes letters, digits and . @ + - _ only."))
    try:
        validate_password(password, account)
    except ValidationError as error:
        raise Refused(" ".join(error.messages)) from None
    account.set_password(password)
    return account


def _enrol(
    account: Account, name: str, role: str, site: Site | None, actor: UUID | None, limits: Limits = None
) -> None:
    with writing() as ledger:
        if Account.objects.filter(username=account.username).exists():
            raise Refused(_("The user name %(name)s is taken.") % {"name": account.username})
        account.save(force_insert=True)
        details = {"name": clean_name(name or account.username)}
        ledger.append(NewEvent(PERSON_ADDED, account.id, {"outsider": ""}, details, actor=actor))
        grant_role(person=account.id, role=role, site=site, actor=actor, limits=limits)


def add_person(
    *,
    username: str,
    password: str,
    role: str,
    site: Site | None,
    name: str = "",
    actor: UUID | None = None,
    limits: Limits = None,
) -> Account:
    account = _new_account(username, password)
    _enrol(account, name, role, site, actor, limits)
    return account


def set_up(*, username: str, password: str, name: str, site_name: str = "", time_zone: str = "") -> Account:
    """Creates the first account, and the first site if there is none."""
    account = _new_account(username, password)
    with writing():
        if Account.objects.exists():
            raise Refused(_("This installation already has its first account."))
        _enrol(account, name, Role.ADMINISTRATOR, None, account.id)
        if not Site.objects.exists():
            create_site(name=site_name, time_zone=time_zone, is_default=True, actor=account.id)
    return account


def limits_from(values: dict[str, Any], site: Site | None) -> Limits:
    """Takes a regulator's days out of `values`. `until` is the last on which they can sign in to any effect."""
    first_day, last_day, until = days = [values.pop(name, None) for name in ("first_day", "last_day", "until")]
    originals = values.pop("originals", False)
    if values["role"] != Role.REGULATOR or not (any(days) or originals):
        return None
    if not all(days):
        raise Refused(_("Give a regulator's first day, last day and end of access together."))
    expires_at = whole_days(until, until, site.zone if site else ZoneInfo("UTC"))[1]
    if last_day < first_day or expires_at < timezone.now():
        raise Refused(_("The last day comes before the first.") if last_day < first_day else _("That day has passed."))
    return dict(plain({"first_day": first_day, "last_day": last_day, "expires_at": expires_at, "originals": originals}))


def grant_role(
    *, person: UUID, role: str, site: Site | None, actor: UUID | None = None, limits: Limits = None
) -> Grant:
    """New limits replace the old, so that nobody keeps more than was last granted."""
    with writing() as ledger:
        held = Grant.objects.filter(person=person, role=Role(role), site=site, active=True)
        if limits:
            for earlier in held.all():
                revoke_role(grant=earlier, actor=actor)
        elif held.exclude(expires_at=None).exists():
            raise Refused(_("A regulator's access needs its days and its end."))
        if not held.exists():
            body = {"person": str(person), "role": str(role), "limits": limits}
            ledger.append(NewEvent(ROLE_GRANTED, uuid4(), body, site=site.id if site else None, actor=actor))
        return held.get()


def revoke_role(*, grant: Grant, actor: UUID | None = None) -> None:
    with writing() as ledger:
        owners = Grant.objects.filter(role=Role.ADMINISTRATOR, site=None, active=True)
        if list(owners) == [grant]:
            raise Refused(_("This is the last administrator of all sites. Name another first."))
        if Grant.objects.filter(id=grant.id, active=True).exists():
            body = {"person": str(grant.person_id), "role": grant.role}
            ledger.append(NewEvent(ROLE_REVOKED, grant.id, body, site=grant.site_id, actor=actor))


def reset_password(*, account: Account, actor: UUID | None = None) -> str:
    """Ends the account's sessions, tokens and PIN, and returns its new password."""
    password = new_password()
    hashed = make_password(password)
    with writing() as ledger:
        Account.objects.filter(id=account.id).update(password=hashed, pin="")
        account.attempts.all().delete()
        EnrolmentCode.objects.filter(account=account).delete()
        account.tokens.all().delete()
        ledger.append(NewEvent(PASSWORD_RESET, account.id, actor=actor))
    return password


def token_hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def create_token(*, account: Account, name: str) -> str:
    secret = f"sw_{secrets.token_urlsafe(32)}"
    Token.objects.create(account=account, name=clean_name(name), sha256=token_hash(secret))
    return secret
