from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse
from rest_framework.generics import get_object_or_404

from compliance.accounts.access import Access, Can
from compliance.commands.base import Command
from compliance.ledger.projection import Projection
from compliance.sites.models import Site


@dataclass(frozen=True)
class Resource:
    """One kind of record: who sees it, and the commands that make and change it."""

    name: str
    path: str
    model: type[Projection]
    power: Can
    creating: Sequence[type[Command]] = ()  # each for a site; one with the slug "new" or "edit" is the plain POST
    changing: Sequence[type[Command]] = ()
    related: Sequence[str] = ("site",)

    def rows(self) -> QuerySet[Any]:
        return self.model._default_manager.all()

    def visible(self, access: Access) -> QuerySet[Any]:
        return access.scope(self.rows(), self.power).prefetch_related(*self.related)

    def find(self, access: Access, command: type[Command], id: Any) -> tuple[Site, Any]:
        subject = get_object_or_404(self.rows(), id=id)
        if not (access.at(self.power, subject.site_id) or access.at(command.power, subject.site_id)):
            raise Http404
        return subject.site, subject

    def form(
        self, access: Access, command: type[Command], site: Site, subject: Any, *data: Any, **options: Any
    ) -> Command:
        form = command(access, site, subject, *data, **options)
        if not form.permitted():
            raise PermissionDenied
        return form

    def buttons(self, access: Access, subject: Any) -> list[dict[str, Any]]:
        return [
            {"url": reverse(f"{self.name}-{command.slug}", args=[subject.id])}
            | {"slug": command.slug, "title": command.title, "drastic": command.drastic}
            | {"own": command.is_for(access.person, subject)}
            for command in self.changing
            if command.has_page and access.at(command.power, subject.site_id) and command.offered(subject)
        ]


def creation_slug(command: type[Command]) -> str:
    return "new" if command.slug == "edit" else command.slug
