"""What a site sets up for itself. Each change is one event that holds the whole new edition."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self
from uuid import UUID, uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.errors import Conflict, Refused
from compliance.ledger.events import Event, EventType, NewEvent, plain
from compliance.ledger.projection import link
from compliance.ledger.writer import writing
from compliance.sites.models import Named, Site


class Editable(Named):
    SAVED: ClassVar[EventType]
    TEXTS: ClassVar[tuple[str, ...]] = ("name",)  # kept in the erasable attachment

    site = link("sites.Site")
    retired = models.BooleanField(default=False)

    class Meta(Named.Meta):
        abstract = True

    @classmethod
    @cache
    def edited_fields(cls) -> list[Any]:
        fixed = ("id", "position", "version", "site")
        return [field for field in cls._meta.fields if field.editable and field.name not in fixed]

    @classmethod
    def in_use(cls, site: Site | UUID) -> models.QuerySet[Self]:
        return cls._default_manager.filter(site=site, retired=False)

    @property
    def values(self) -> dict[str, Any]:
        return {field.name: plain(getattr(self, field.attname)) for field in self.edited_fields()}

    def apply(self, event: Event) -> None:
        self.site_id = event.own_site
        for field in self.edited_fields():
            if field.name not in self.TEXTS:
                value = field.to_python(event.body[field.name])
            elif isinstance(field, models.JSONField):
                value = json.loads(event.details.get(field.name, "[]"))
            else:
                value = event.details.get(field.name, "")
            setattr(self, field.attname, value)

    def get_absolute_url(self) -> str:
        return reverse(f"{self.STREAM}-list")

    def namesakes(self, name: str) -> bool:
        names = self.in_use(self.site_id).exclude(id=self.id).values_list("name", flat=True)
        return name.casefold() in {other.casefold() for other in names}

    @classmethod
    def blank(cls, site: Site) -> Self:
        return cls(id=uuid4(), site=site)

    def change(self, changes: Mapping[str, Any], actor: UUID | None) -> NewEvent | None:
        """None where nothing would change."""
        body = self.values | plain(changes)
        if body == self.values and not self._state.adding:
            return None
        texts = {name: body.pop(name) for name in self.TEXTS}
        details = {name: text if isinstance(text, str) else json.dumps(text) for name, text in texts.items() if text}
        return NewEvent(self.SAVED, self.id, body, details, self.site_id, actor=actor)

    def edit(self, *, actor: UUID | None = None, version: int | None = None, **changes: Any) -> Self:
        """Records a first or a new edition. `version` is the one that its editor was looking at."""
        with writing() as ledger:
            present = self if self._state.adding else self.reread()
            if version is not None and version != present.version:
                raise Conflict(_("Someone else changed this while you were editing it. Saving again replaces that."))
            name = changes.get("name", present.name)
            if name and not changes.get("retired", present.retired) and present.namesakes(name):
                raise Refused(_("%(name)s is already in use at this site.") % {"name": name})
            if event := present.change(changes, actor):
                ledger.append(event)
            return self.reread()
