"""Who may do what, and where. Pages, the API and the live feed all ask here."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum, auto
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponseBase

from compliance.accounts.models import Grant, Role
from compliance.ledger.selectors import ledger_size
from compliance.sites.models import Site

M = TypeVar("M", bound=Model)
View = Callable[..., HttpResponseBase]


class Can(StrEnum):
    VIEW = auto()
    UPLOAD = auto()
    REVIEW = auto()
    READ_TRAIL = auto()
    ADMINISTER = auto()
    SEE_BAYS = auto()
    SEE_WORK = auto()  # permits, checklists, actions and alerts
    WORK = auto()
    SUPERVISE = auto()
    CONFIGURE = auto()
    SIGNAL = auto()  # speak as a ground monitor, terminal system or camera
    RECORD_STEPS = auto()
    EXPORT = auto()


_WORKING = {Can.SEE_BAYS, Can.SEE_WORK, Can.WORK, Can.RECORD_STEPS}
_SUPERVISING = _WORKING | {Can.VIEW, Can.UPLOAD, Can.SUPERVISE}
POWERS: dict[str, set[Can]] = {
    Role.ADMINISTRATOR: set(Can),
    Role.MANAGER: _SUPERVISING | {Can.REVIEW, Can.READ_TRAIL, Can.CONFIGURE, Can.EXPORT},
    Role.SUPERVISOR: _SUPERVISING,
    Role.WORKER: _WORKING,
    Role.REGULATOR: {Can.VIEW, Can.READ_TRAIL, Can.SEE_BAYS, Can.SEE_WORK, Can.EXPORT},
    Role.EQUIPMENT: {Can.SEE_BAYS, Can.SIGNAL, Can.RECORD_STEPS},
}


class Access:
    def __init__(self, person: UUID | None) -> None:
        self.person = person
        self.as_of = ledger_size() if person else 0  # read before a page's data, so its live feed leaves no gap
        held = Grant.objects.filter(person=person, active=True).select_related("site", "person") if person else ()
        self.grants = [grant for grant in held if not grant.expired]

    def _giving(self, power: Can) -> list[Grant]:
        return [grant for grant in self.grants if power in ({Can.EXPORT} if grant.expires_at else POWERS[grant.role])]

    def export_grants(self, site: UUID) -> list[Grant]:
        return [grant for grant in self._giving(Can.EXPORT) if grant.site_id in (site, None)]

    def may_export(self, site: UUID, first_day: date, last_day: date, *, originals: bool = False) -> bool:
        return any(
            grant.covers(first_day, last_day) and (not originals or grant.originals or grant.role != Role.REGULATOR)
            for grant in self.export_grants(site)
        )

    def _places(self, power: Can) -> set[UUID | None]:
        return {grant.site_id for grant in self._giving(power)}

    def anywhere(self, power: Can) -> bool:
        return bool(self._places(power))

    def at(self, power: Can, site: UUID | None) -> bool:
        """With no site: whether they may do it for the whole installation."""
        return bool(self._places(power) & {site, None})

    def role_at(self, site: UUID) -> str:
        """The highest that they hold there."""
        return min((grant.role for grant in self.grants if grant.site_id in (site, None)), key=Role.values.index)

    def powers_at(self, site: UUID) -> dict[str, bool]:
        return {power: self.at(power, site) for power in Can}

    def require(self, power: Can, site: UUID | None) -> None:
        if not self.at(power, site):
            raise PermissionDenied

    def scope(self, rows: QuerySet[M], power: Can, field: str = "site") -> QuerySet[M]:
        places = self._places(power)
        return rows.all() if None in places else rows.filter(**{f"{field}__in": places})

    def sites(self, power: Can) -> QuerySet[Site]:
        return self.scope(Site.objects.all(), power, "id")


def access_of(request: Any) -> Access:
    """Read once for each request, so a revoked role ends with the next one."""
    if not hasattr(request, "access") or request.access.person != request.user.pk:
        request.access = Access(request.user.pk)
    access: Access = request.access
    return access


def requires(power: Can) -> Callable[[View], View]:
    """For a view that needs the power somewhere. It still has to scope what it shows."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            if not access_of(request).anywhere(power):
                raise PermissionDenied
            return view(request, **arguments)

        return guarded

    return decorate


def powers(request: HttpRequest) -> dict[str, Any]:
    """For templates: `can.review`, and so on."""
    return {"can": {power: access_of(request).anywhere(power) for power in Can}} if hasattr(request, "user") else {}
