"""A camera's address holds its password, so the database has it only sealed, under a key that is kept elsewhere."""

import re
from base64 import urlsafe_b64encode
from urllib.parse import quote, unquote, urlsplit

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from redis import Redis

from compliance.errors import Refused
from compliance.secret_files import secret_file

SHARED_AS = "sitewarden:camera-key"
NO_KEY = gettext_noop("its address was sealed with a key that is not here; connect it again")


def address_from(typed: str, user: str, password: str, schemes: tuple[str, ...]) -> str:
    """The login may be typed apart, or in the address, where people seldom escape it."""
    if not (user or password) and re.search(r"://.*[/?].*@", typed):  # in the password, or in the path?
        raise Refused(_("That address could be read in two ways. Give the user name and password in their own fields."))
    parts = re.fullmatch(r"(\w+)://(?:([^:@/?]*)(?::([^/?]*))?@)?([^\s@/?#]+)([/?][^\s#]*)?", typed.strip())
    try:
        host = urlsplit(f"//{parts[4]}") if parts else None
        if not (
            parts and parts[1].lower() in schemes and host and host.hostname and host.port != 0 and typed.isprintable()
        ):
            raise ValueError
    except ValueError:
        starts = ", ".join(f"{scheme}://" for scheme in schemes)
        raise Refused(
            _("Give an address that starts with one of %(starts)s, then a host and maybe a port.") % {"starts": starts}
        ) from None
    user, password = user or unquote(parts[2] or ""), password or unquote(parts[3] or "")
    login = f"{quote(user, '')}:{quote(password, '')}@" if user or password else ""
    return f"{parts[1].lower()}://{login}{parts[4]}{parts[5] or ''}"


def _own_key() -> bytes:
    return urlsafe_b64encode(bytes.fromhex(secret_file(settings.HOME / "camera.key").read_text()))


def _redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_timeout=2)


def share_key() -> None:
    """The server gives it to workers on other machines through Redis, so that no copy of the database opens it."""
    with _redis() as redis:
        redis.set(SHARED_AS, _own_key())


def seal(address: str) -> str:
    return Fernet(_own_key()).encrypt(address.encode()).decode()


def unseal(sealed: str) -> str:
    if settings.REDIS_URL:
        with _redis() as redis:
            key = redis.get(SHARED_AS)
    else:
        key = _own_key()
    try:
        return Fernet(key if isinstance(key, bytes) else Fernet.generate_key()).decrypt(sealed).decode()
    except InvalidToken:
        raise Refused(NO_KEY) from None
