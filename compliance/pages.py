"""What all pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.forms import BaseForm
from django.http import HttpRequest

from compliance.errors import Refused

PAGE_SIZE = 48


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    newer: int | None  # the `after` of the page before this one
    older: int | None  # the `before` of the next


def position_in(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 18 else None


def time_order_of(rows: QuerySet[Any]) -> str | None:
    """The field that comes before the position, in rows that a filter has put in order of time."""
    match rows.query.order_by:
        case (str(time), "-position"):
            return time.removeprefix("-")
    return None


def _beyond(rows: QuerySet[Any], position: int | None, side: str) -> list[Any]:
    """A page and one more, from a row outwards. `side` is "lt" or "gt"."""
    keys = [*filter(None, [time := time_order_of(rows)]), "position"]
    if position is not None:
        every, further = rows.model._default_manager, Q(**{f"position__{side}": position})
        if time and (moment := every.filter(position=position).values_list(time, flat=True).first()):
            further = Q(**{f"{time}__{side}e": moment}) & (~Q(**{time: moment}) | further)
        rows = rows.filter(further)
    return list(rows.order_by(*(key if side == "gt" else f"-{key}" for key in keys))[: PAGE_SIZE + 1])


def page_of(rows: QuerySet[Any], request: HttpRequest) -> Page:
    """Newest first, from a row's position: a deep page costs the same as the first, and new rows do not shift it."""
    before, after = position_in(request, "before"), position_in(request, "after")
    if "oldest" in request.GET and len(found := _beyond(rows, None, "gt")) > PAGE_SIZE:
        return Page(found[:PAGE_SIZE][::-1], found[PAGE_SIZE - 1].position, None)
    if after is not None and len(found := _beyond(rows, after, "gt")) > PAGE_SIZE:
        return Page(found[:PAGE_SIZE][::-1], found[PAGE_SIZE - 1].position, found[0].position)
    found = _beyond(rows, before, "lt")
    newer = None if before is None else found[0].position if found else before
    return Page(found[:PAGE_SIZE], newer, found[PAGE_SIZE - 1].position if len(found) > PAGE_SIZE else None)


@contextmanager
def refusal_shown_on(form: BaseForm) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        form.add_error(None, str(error))


def full_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
