from collections.abc import Iterable
from typing import TypeVar
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.sites.clock import known_zone, machine_zone
from compliance.sites.events import CAMERA_ADDED, SITE_CHANGED, SITE_CREATED
from compliance.sites.models import Camera, Named, Site
from compliance.text import clean_name

DEFAULT_SITE_NAME = "Main site"
N = TypeVar("N", bound=Named)


def _named(rows: Iterable[N], name: str) -> N | None:
    return next((row for row in rows if name.casefold() in (row.name.casefold(), str(row.id))), None)


def _free_name(name: str, others: Iterable[Site]) -> str:
    if _named(others, name := clean_name(name)):
        raise Refused(_("There is already a site named %(name)s.") % {"name": name})
    return name


def create_site(*, name: str, time_zone: str, is_default: bool = False, actor: UUID | None = None) -> Site:
    with writing() as ledger:
        site_id, details = uuid4(), {"name": _free_name(name, Site.objects.all())}
        body = {"time_zone": known_zone(time_zone), "default": is_default}
        ledger.append(NewEvent(SITE_CREATED, site_id, body, details, site=site_id, actor=actor))
        return Site.objects.get(id=site_id)


def change_site(*, site: Site, name: str, time_zone: str, actor: UUID | None = None) -> Site:
    with writing() as ledger:
        details, body = (
            {"name": _free_name(name, Site.objects.exclude(id=site.id))},
            {"time_zone": known_zone(time_zone)},
        )
        if not Site.objects.filter(id=site.id, **details, **body).exists():
            ledger.append(NewEvent(SITE_CHANGED, site.id, body, details, site=site.id, actor=actor))
        return Site.objects.get(id=site.id)


def existing_site(name: str) -> Site:
    if site := _named(Site.objects.all(), clean_name(name)):
        return site
    raise Refused(_("There is no site named %(name)s.") % {"name": name})


def site_called(name: str | None) -> Site:
    """By name or id, or the default site. One that is new is created in this machine's time zone."""
    with writing():
        site = None if name else Site.objects.filter(is_default=True).first()
        wanted = clean_name(name or DEFAULT_SITE_NAME)
        site = site or _named(Site.objects.all(), wanted)
        return site or create_site(name=wanted, time_zone=machine_zone(), is_default=not name)


def camera_called(*, site: Site, name: str | None, actor: UUID | None = None) -> Camera | None:
    """By name or id; one that is new is added."""
    if not name:
        return None
    with writing() as ledger:
        cameras, name = Camera.objects.filter(site=site), clean_name(name)
        respaced = (one for one in cameras if one.name.replace(" ", "").casefold() == name.replace(" ", "").casefold())
        if camera := _named(cameras, name) or next(
            (one for one in respaced if one.zones), None
        ):  # or it would escape its rules
            return camera
        event = ledger.append(NewEvent(CAMERA_ADDED, uuid4(), details={"name": name}, site=site.id, actor=actor))
        return Camera.objects.get(id=event.subject)
