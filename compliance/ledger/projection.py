"""A projection is a row folded from one stream, so it can be checked and rebuilt without touching any other."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Any, ClassVar, Self

from django.apps import apps
from django.db import models

from compliance.ledger.events import Event
from compliance.ledger.selectors import events_of_kind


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

    def about(self, event: Event) -> list[object]:
        """What a reader of the trail needs beside the event's name."""
        return [self]

    @property
    def stream(self) -> str:
        return f"{self.STREAM}/{self.id}"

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


def link(to: str, *, null: bool = False) -> Any:
    """A reference between projections. Unconstrained, because each is rebuilt on its own."""
    return models.ForeignKey(to, models.DO_NOTHING, db_constraint=False, null=null, related_name="+")
