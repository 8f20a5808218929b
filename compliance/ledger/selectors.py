"""Reads of the ledger."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

import orjson
from django.db import connection
from django.db.models import Q

from compliance.errors import Refused
from compliance.ledger.events import Body, Event
from compliance.ledger.models import Attachment, Entry, Head
from verifier import merkle

BATCH = SCANNED_AT_ONCE = 900
T = TypeVar("T")


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(islice(iterator, BATCH)):
        yield batch


def ledger_size() -> int:
    return Head.objects.values_list("size", flat=True).get()


def scan(columns: str, size: int, condition: str = "1 = 1", *values: Any) -> Iterator[list[Any]]:
    """Rows of the position and `columns`, a batch at a time. For whole ledgers, where models cost too much."""
    query = (
        f"SELECT position, {columns} FROM ledger_entry WHERE position >= %s AND position < %s AND "
        f"({condition}) ORDER BY position"
    )
    for start in range(0, size, SCANNED_AT_ONCE):
        with connection.cursor() as cursor:
            cursor.execute(query, [start, min(size, start + SCANNED_AT_ONCE), *values])
            rows = cursor.fetchall()
        yield rows


def headers_before(size: int) -> Iterator[Body]:
    return (orjson.loads(header) for rows in scan("header", size) for _, header in rows)


def all_entries() -> Iterator[Entry]:
    """In short queries, so that a slow reader holds no snapshot open."""
    entries = Entry.objects.order_by("position")
    batch = list(entries[:BATCH])
    while batch:
        yield from batch
        batch = list(entries.filter(position__gt=batch[-1].position)[:BATCH])


def as_events(entries: Sequence[Entry]) -> list[Event]:
    hashes = [entry.attachment_hash for entry in entries]
    contents = dict(Attachment.objects.filter(sha256__in=set(filter(None, hashes))).values_list("sha256", "content"))
    return [
        Event.read(json.loads(entry.header), entry.body, json.loads(contents.get(attachment or "", "{}")))
        for entry, attachment in zip(entries, hashes, strict=True)
    ]


def history(stream: str) -> list[Event]:
    entries = Entry.objects.filter(stream=stream).order_by("version")
    return [event for batch in batches(entries) for event in as_events(batch)]


def histories(streams: Iterable[str]) -> list[Event]:
    entries = (entry for some in batches(streams) for entry in Entry.objects.filter(stream__in=some))
    return [event for batch in batches(entries) for event in as_events(batch)]


def events_of_kind(kind: str) -> Iterator[Event]:
    """Stream by stream."""
    entries = Entry.objects.filter(stream__startswith=f"{kind}/").order_by("stream", "version")
    batch = list(entries.filter(stream__gte=kind)[:BATCH])
    while batch:
        yield from as_events(batch)
        last = batch[-1]
        later = Q(stream__gt=last.stream) | Q(version__gt=last.version)
        batch = list(entries.filter(later, stream__gte=last.stream)[:BATCH])


def _nodes(spans: Sequence[merkle.Span]) -> list[bytes]:
    pieces = [merkle.complete_subtrees(span) for span in spans]
    leaves = {leaf for piece in pieces for leaf, _ in piece}
    stored = dict(Entry.objects.filter(position__in=leaves).values_list("position", "subtrees"))
    if missing := leaves - stored.keys():
        raise Refused(f"the ledger has no entry at position {min(missing)}; run `sitewarden ledger verify`")
    size = merkle.HASH_SIZE
    return [merkle.fold([bytes(stored[leaf][height * size :][:size]) for leaf, height in piece]) for piece in pieces]


def inclusion_proof(position: int, size: int) -> list[bytes]:
    if not 0 <= position < size <= ledger_size():
        raise Refused(f"a tree of size {size} does not hold position {position} of this ledger")
    return _nodes(merkle.inclusion_spans(position, size))


def consistency_proof(old_size: int, size: int) -> list[bytes]:
    if not 0 < old_size <= size <= ledger_size():
        raise Refused(f"the ledger has {ledger_size()} entries, so it never grew from {old_size} to {size}")
    return _nodes(merkle.consistency_spans(old_size, size))
