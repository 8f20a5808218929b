"""A projection is a row folded from one stream, so it can be checked and rebuilt without touching any other."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import Any, ClassVar, Self

from django.apps import apps
from django.db import models

from compliance.ledger.events import Event
from compliance.ledger.selectors import events_of_kind, history


class Projection(models.Model):
    STREAM: ClassVar[str]
    MENTIONS: ClassVar[tuple[str, ...]] = ()  # the links that `about` follows

    id = models.UUIDField(primary_key=True)
    position = models.BigIntegerField()  # of the stream's first event
    version = models.IntegerField()  # of its last

    class Meta:
        abstract = True

    def apply(self, event: Event) -> None:
        """Changes this row alone. Reads no clock and no table, makes no ids and sends nothing."""
        raise NotImplementedError

    def title_of(self, event: Event) -> object:
        return event.type.label

    def about(self, event: Event) -> list[object]:
        """What a reader of the trail needs beside the event's name."""
        return [self]

    @property
    def stream(self) -> str:
        return f"{self.STREAM}/{self.id}"

    def reread(self) -> Self:
        """Under the ledger lock, this is what to decide on."""
        return type(self)._default_manager.get(id=self.id)

    def editions(self) -> list[tuple[datetime, Self]]:
        """This row as it stood after each of its events, and since when."""
        found: list[tuple[datetime, Self]] = []
        for event in history(self.stream):
            found.append((event.occurred_at, self.fold([event], deepcopy(found[-1][1]) if found else None)))
        return found

    @classmethod
    def fold(cls, events: Iterable[Event], row: Self | None = None) -> Self:
        for event in events:
            row = row or cls(id=event.subject, position=event.position)
            row.version = event.header["version"]
            row.apply(event)
        assert row is not None
        return row

    @classmethod
    def replayed(cls) -> Iterator[Self]:
        for _, events in groupby(events_of_kind(cls.STREAM), lambda event: event.header["stream"]):
            yield cls.fold(events)


@cache
def projections(kind: str | None = None) -> list[type[Projection]]:
    found = [model for model in apps.get_models() if issubclass(model, Projection)]
    return [model for model in found if kind in (None, model.STREAM)]


def list_indexes(time: str, *links: str) -> list[models.Index]:
    """For lists in either order, whole or by one of `links`. Of two that tie, SQLite takes the later."""
    return [
        models.Index(fields=[*first, *order])
        for first in ((), *zip(links))
        for order in ([time, "position"], ["position"])
    ]


def few_indexes(name: str, condition: models.Q, *links: str) -> list[models.Index]:
    """For the few rows that meet a condition. Without statistics SQLite prefers any index that starts with the site."""
    return [
        models.Index(fields=[*first, "position"], condition=condition, name="_".join([name, *first]))
        for first in ((), *zip(links))
    ]


def link(to: str, *, null: bool = False, indexed: bool = True) -> Any:
    """A reference between projections. Unconstrained, because each is rebuilt on its own."""
    return models.ForeignKey(to, models.DO_NOTHING, db_constraint=False, db_index=indexed, null=null, related_name="+")
