"""What all pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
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


def page_of(rows: QuerySet[Any], request: HttpRequest) -> Page:
    """Newest first, by ledger position: a deep page costs the same as the first, and new rows do not shift it."""
    before, after = position_in(request, "before"), position_in(request, "after")
    if after is not None:
        found = list(rows.filter(position__gt=after).order_by("position")[: PAGE_SIZE + 1])
        if len(found) > PAGE_SIZE:
            return Page(found[:PAGE_SIZE][::-1], found[PAGE_SIZE - 1].position, found[0].position)
    found = list((rows if before is None else rows.filter(position__lt=before)).order_by("-position")[: PAGE_SIZE + 1])
    newer = None if before is None else before - 1
    return Page(found[:PAGE_SIZE], newer, found[PAGE_SIZE - 1].position if len(found) > PAGE_SIZE else None)


@contextmanager
def refusal_shown_on(form: BaseForm) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        form.add_error(None, str(error))


def full_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
