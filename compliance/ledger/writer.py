"""Appends. Every change of state happens inside `with writing() as ledger:`."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from functools import partial
from hashlib import sha256
from typing import Any

import rfc8785
from django.db import connection, transaction
from django.utils import timezone

from compliance.errors import Conflict
from compliance.ledger import feed
from compliance.ledger.checkpoints import keep_after_write
from compliance.ledger.events import FORMAT, SALT_SIZE, Event, NewEvent, optional_text, salted_hash, timestamp
from compliance.ledger.models import Attachment, Entry, Receipt
from compliance.ledger.projection import projections
from compliance.ledger.selectors import as_events, batches
from verifier.merkle import Frontier
from verifier.notes import Checkpoint

# Plain SQL here: building these statements through the ORM costs more than running them.
_INSERT = (
    "INSERT INTO ledger_entry (position, header, salt, body, subtrees, stream, version, type, site, actor, occurred_at)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)"
)


class Writer:
    """Holds the ledger lock."""

    def __init__(self, cursor: Any) -> None:
        self._cursor = cursor
        # SQLite's lock is already taken: its transactions begin IMMEDIATE.
        lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
        cursor.execute("SELECT size, frontier, recorded_at, origin FROM ledger_head" + lock)
        size, frontier, recorded_at, self.origin = cursor.fetchone()
        self.frontier = Frontier(size, bytes(frontier))
        self.now = max(timestamp(timezone.now()), recorded_at)

    @property
    def state(self) -> Checkpoint:
        return Checkpoint(self.origin, self.frontier.size, self.frontier.root)

    @property
    def moment(self) -> datetime:
        """When what is being recorded happens, and so the time to decide by."""
        return _happening.get() or datetime.fromisoformat(self.now)

    def append(self, new: NewEvent, *, key: str | None = None) -> Event:
        """With `key`, a retry returns the first event and records nothing."""
        if key is None:
            return self.extend([new])[0]
        if event := self.earlier(new, key):
            return event
        event = self.extend([new])[0]
        Receipt.objects.create(key=key, fingerprint=_fingerprint(new), position=event.position)
        return event

    def earlier(self, new: NewEvent, key: str) -> Event | None:
        receipt = Receipt.objects.filter(key=key).first()
        if receipt is None:
            return None
        event = as_events([Entry.objects.get(position=receipt.position)])[0]
        erased = "attachment" in event.body and not event.details
        if receipt.fingerprint != _fingerprint(new) or not (erased or event.details == (new.details or {})):
            raise Conflict("this idempotency key was already used for a different request")
        return event

    def extend(self, news: Sequence[NewEvent]) -> list[Event]:
        recorded = []
        for batch in batches(news):
            versions = self._next_versions({new.stream for new in batch})
            attachments: list[Attachment] = []
            events, rows = [], []
            for new in batch:
                event, row = self._seal(new, versions[new.stream], attachments)
                versions[new.stream] += 1
                events.append(event)
                rows.append(row)
            self._cursor.executemany(_INSERT, rows)
            if attachments:
                Attachment.objects.bulk_create(attachments)
            _project(events)
            recorded += events
        return recorded

    def _next_versions(self, streams: set[str]) -> dict[str, int]:
        # A subquery per stream is one index probe; GROUP BY would read each stream whole.
        self._cursor.execute(
            "SELECT column1, (SELECT MAX(version) FROM ledger_entry WHERE stream = column1) "
            f"FROM (VALUES {', '.join(['(%s)'] * len(streams))}) AS streams",
            list(streams),
        )
        return {stream: 0 if last is None else last + 1 for stream, last in self._cursor.fetchall()}

    def _seal(self, new: NewEvent, version: int, attachments: list[Attachment]) -> tuple[Event, list[Any]]:
        body = new.body
        if new.details:
            salt, content = os.urandom(SALT_SIZE), rfc8785.dumps(dict(new.details)).decode()
            attachments.append(Attachment(sha256=salted_hash(salt, content), salt=salt, content=content))
            body = body | {"attachment": attachments[-1].sha256}
        salt, stored_body = os.urandom(SALT_SIZE), rfc8785.dumps(body).decode()
        header: dict[str, Any] = {
            "format": FORMAT,
            "position": self.frontier.size,
            "stream": new.stream,
            "version": version,
            "type": new.type.name,
            "schema": new.type.schema,
            "site": optional_text(new.site),
            "refs": sorted({str(ref) for ref in new.refs}),
            "actor": optional_text(new.actor),
            "occurred_at": timestamp(moment) if (moment := new.occurred_at or _happening.get()) else self.now,
            "recorded_at": self.now,
            "body_sha256": salted_hash(salt, stored_body),
        }
        leaf = canonical_header(header)
        event = Event.read(header, stored_body, new.details or {})
        row = [header["position"], leaf, salt, stored_body, self.frontier.append(leaf.encode())]
        row += [header["stream"], version, new.type.name, *(id and id.hex for id in (new.site, new.actor))]
        return event, [*row, self._cursor.db.ops.adapt_datetimefield_value(event.occurred_at)]

    def finish(self, before: Checkpoint) -> None:
        if self.frontier.size > before.size:
            self._cursor.execute(
                "UPDATE ledger_head SET size = %s, frontier = %s, recorded_at = %s, origin = %s",
                [self.frontier.size, self.frontier.packed, self.now, self.origin],
            )
            transaction.on_commit(partial(keep_after_write, self.state, before))
            transaction.on_commit(feed.announce, robust=True)


def canonical_header(header: dict[str, Any]) -> str:
    """RFC 8785 for what a header holds (ASCII keys, strings, small integers), at a fifth of the library's cost."""
    return json.dumps(header, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def _fingerprint(new: NewEvent) -> str:
    """Leaves out the details, which would otherwise be guessable after their erasure."""
    occurred_at = new.occurred_at and timestamp(new.occurred_at)
    parts = [new.type.name, new.stream, new.body, new.site, sorted(new.refs), new.actor, occurred_at]
    return sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def _project(events: Sequence[Event]) -> None:
    by_kind: dict[str, dict[Any, list[Event]]] = defaultdict(lambda: defaultdict(list))
    for event in events:
        by_kind[event.type.kind][event.subject].append(event)
    for kind, streams in by_kind.items():
        for model in projections(kind):
            rows = model._default_manager
            fresh = []
            for subject, stream in streams.items():
                if stream[0].header["version"] == 0:
                    fresh.append(model.fold(stream))
                else:
                    model.fold(stream, rows.get(id=subject)).save(force_update=True)
            rows.bulk_create(fresh)


_current: ContextVar[Writer | None] = ContextVar("writer", default=None)
_happening: ContextVar[datetime | None] = ContextVar("happening", default=None)


@contextmanager
def happening_at(moment: datetime) -> Iterator[None]:
    """Dates what is written inside to an earlier moment. `recorded_at` stays true."""
    token = _happening.set(moment)
    try:
        yield
    finally:
        _happening.reset(token)


@contextmanager
def writing() -> Iterator[Writer]:
    """One transaction under the ledger lock. Read what you decide on inside it; do nothing slow there.

    A nested use joins the outer one, and an error in it fails the whole transaction.
    """
    if writer := _current.get():
        with transaction.atomic(savepoint=False):
            yield writer
        return
    with transaction.atomic(durable=True), connection.cursor() as cursor:
        writer = Writer(cursor)
        before, token = writer.state, _current.set(writer)
        try:
            yield writer
            writer.finish(before)
        finally:
            _current.reset(token)
