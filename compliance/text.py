import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from compliance.errors import Refused

LONGEST_NAME = 120
LONGEST_NOTE = 2000


def storable(text: str) -> str:
    """Without what PostgreSQL or RFC 8785 refuse: NUL, and the stray bytes of a file name in another encoding."""
    return text.replace("\0", "").encode(errors="replace").decode()


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", storable(name)).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(_("A name needs between 1 and %(longest)d characters.") % {"longest": LONGEST_NAME})
    return name


def listed(names: Iterable[object]) -> str:
    return ", ".join(str(name) for name in names)
