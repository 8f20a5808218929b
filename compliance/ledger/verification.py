"""Recomputes the ledger from its stored bytes, trusting nothing that a writer cached."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any
from uuid import UUID

import rfc8785
from django.db import transaction
from django.db.models import Max

from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.store import evidence_store
from compliance.ledger import notes
from compliance.ledger.checkpoints import kept_path, read_kept
from compliance.ledger.events import (
    ATTACHMENT_ERASED,
    EVENT_TYPES,
    FORMAT,
    LEDGER_CREATED,
    SALT_SIZE,
    Body,
    optional_text,
    salted_hash,
    timestamp,
)
from compliance.ledger.merkle import Frontier
from compliance.ledger.models import Attachment, Entry, Head, IssuedCheckpoint
from compliance.ledger.projection import Projection, projections
from compliance.ledger.selectors import all_entries, batches, history
from compliance.ledger.writer import writing

MOST_FAULTS = 100


@dataclass(frozen=True, order=True)
class Fault:
    position: int
    problem: str


@dataclass
class Report:
    entries: int = 0
    unsigned: int = 0  # entries after the newest checkpoint
    checkpoints: int = 0
    projections: int = 0
    evidence: int = 0
    faults: list[Fault] = field(default_factory=list)  # the first bad position first


class _Broken(Exception):
    pass


def verify(held_notes: Sequence[str] = (), *, entries_only: bool = False) -> Report:
    """`held_notes` are checkpoints that someone kept elsewhere. Writers may carry on meanwhile."""
    report = Report()
    signed = [("a checkpoint that you supplied", note) for note in held_notes]
    signed += [("an issued checkpoint", note) for note in IssuedCheckpoint.objects.values_list("note", flat=True)]
    if kept := read_kept():
        signed.append((f"the checkpoint in {kept_path()}", kept))
    else:
        report.faults.append(Fault(0, f"{kept_path()} is missing, so a cut tail would not show"))
    with transaction.atomic():  # the writers' own lock, for an instant
        head = Head.objects.select_for_update().first() or Head()
        last = Entry.objects.aggregate(last=Max("position", default=-1))["last"]
    chain = _Chain(report, signed, with_evidence=not entries_only)
    try:
        for entries in batches(takewhile(lambda entry: entry.position <= last, all_entries())):
            chain.follow(entries)
        chain.finish(head)
        for model in [] if entries_only else projections():
            report.faults += _projection_faults(model, report)
    except _Broken as error:
        report.faults.append(Fault(*error.args))
    except (ValueError, TypeError, AttributeError) as error:  # SQLite lets any column hold anything
        report.faults.append(Fault(report.entries, f"a stored value cannot be read: {error}"))
    report.faults = sorted(report.faults)[:MOST_FAULTS]
    return report


class _Chain:
    def __init__(self, report: Report, signed: list[tuple[str, str]], with_evidence: bool) -> None:
        self.report, self.signed, self.with_evidence = report, signed, with_evidence
        self.frontier = Frontier()
        self.versions: Counter[str] = Counter()
        self.recorded_at = self.origin = ""
        self.roots: dict[int, list[tuple[str, bytes]]] = defaultdict(list)
        self.signed_up_to = 0
        self.evidence_seen: set[str] = set()
        self.lost_attachments: dict[str, int] = {}

    def follow(self, entries: list[Entry]) -> None:
        named = {}
        try:
            for entry in entries:
                body = self._entry(entry)
                if self.with_evidence:
                    self._evidence(entry.position, body)
                if "attachment" in body:
                    named[body["attachment"]] = entry.position
        finally:
            for attachment in Attachment.objects.filter(sha256__in=named):
                position = named.pop(attachment.sha256)
                if salted_hash(bytes(attachment.salt), attachment.content) != attachment.sha256:
                    self.report.faults.append(Fault(position, "its names or free text were changed"))
            self.lost_attachments |= named

    def _entry(self, entry: Entry) -> Body:
        position = self.frontier.size
        if entry.position != position:
            raise _Broken(position, "the entry is missing")
        try:
            header, body = json.loads(entry.header), json.loads(entry.body)
            problem = next(self._problems(entry, header, body), None)
            if position == 0 and not problem:
                self._open_checkpoints(body)
        except (ValueError, KeyError, TypeError, AttributeError):
            problem = "the entry is malformed"
        if problem:
            raise _Broken(position, problem)
        self.versions[entry.stream] += 1
        self.recorded_at = header["recorded_at"]
        self._compare_roots()
        self.report.entries += 1
        return dict(body)

    def _problems(self, entry: Entry, header: Body, body: Body) -> Iterator[str]:
        if header["format"] != FORMAT:
            yield f"format {header['format']} is unknown to this version"
        if header["position"] != entry.position:
            yield f"the entry belongs at position {header['position']}"
        if len(entry.salt) != SALT_SIZE or salted_hash(bytes(entry.salt), entry.body) != header["body_sha256"]:
            yield "the body does not match its header"
        if self.frontier.append(entry.header.encode()) != bytes(entry.subtrees):
            yield "the header does not match the Merkle tree"
        if rfc8785.dumps(header).decode() != entry.header or rfc8785.dumps(body).decode() != entry.body:
            yield "the entry is not in RFC 8785 form"
        if (header["type"] == LEDGER_CREATED.name) != (entry.position == 0):
            yield "a ledger is created at position 0 and nowhere else"
        if header["type"] not in EVENT_TYPES or header["schema"] > EVENT_TYPES[header["type"]].schema:
            yield f"{header['type']} in schema {header['schema']} is unknown to this version"
        if header["version"] != self.versions[header["stream"]]:
            yield f"version {self.versions[header['stream']]} of {header['stream']} was due"
        if header["recorded_at"] < self.recorded_at:
            yield "recorded_at decreases"
        indexed = entry.stream, entry.version, entry.type, optional_text(entry.site), optional_text(entry.actor)
        names = "stream", "version", "type", "site", "actor", "occurred_at"
        if (*indexed, timestamp(entry.occurred_at)) != tuple(header[name] for name in names):
            yield "its index columns do not match its header"

    def _open_checkpoints(self, creation: Body) -> None:
        self.origin = creation["origin"]
        for name, note in self.signed:
            try:
                checkpoint = notes.open_note(note, creation["key"])
                self.roots[checkpoint.size].append((name, checkpoint.root))
            except notes.BadNote as error:
                self.report.faults.append(Fault(0, f"{name}: {error}"))

    def _compare_roots(self) -> None:
        for name, root in self.roots.pop(self.frontier.size, ()):
            if root != self.frontier.root:
                problem = f"history was rewritten between here and position {self.frontier.size - 1}: {name} differs"
                raise _Broken(self.signed_up_to, problem)
            self.report.checkpoints += 1
            self.signed_up_to = self.frontier.size

    def _evidence(self, position: int, body: Body) -> None:
        named = {item["sha256"] for item in body.get("evidence", ())}
        if body.get("source_stored"):
            named.add(body["source_sha256"])
        for sha256 in named - self.evidence_seen:
            self.evidence_seen.add(sha256)
            self.report.evidence += 1
            try:
                evidence_store().check(sha256)
            except EvidenceDamaged as error:
                self.report.faults.append(Fault(position, str(error)))

    def finish(self, head: Head) -> None:
        size = self.frontier.size
        self.report.unsigned = size - self.signed_up_to
        if (reached := max([head.size, *self.roots])) > size:
            raise _Broken(size, f"the tail was cut: the ledger had {reached} entries and has {size}")
        if (head.size, bytes(head.frontier), head.origin) != (size, self.frontier.packed, self.origin):
            raise _Broken(min(head.size, size), "the ledger's head does not match its entries")
        for body in Entry.objects.filter(type=ATTACHMENT_ERASED.name).values_list("body", flat=True):
            self.lost_attachments.pop(json.loads(body).get("erased"), None)
        for position in self.lost_attachments.values():
            self.report.faults.append(Fault(position, "its names or free text were removed without an event"))


def _projection_faults(model: type[Projection], report: Report) -> Iterator[Fault]:
    rows = model._default_manager
    unexplained = set(rows.values_list("id", flat=True))
    suspects = []
    for batch in batches(model.replayed()):
        stored = rows.in_bulk([row.id for row in batch])
        unexplained -= stored.keys()
        suspects += [row.id for row in batch if _values(row) != _values(stored.get(row.id))]
        report.projections += len(batch)
    for subject in [*suspects, *unexplained]:
        if fault := _recheck(model, subject, report.entries):
            yield fault


def _recheck(model: type[Projection], subject: UUID, end: int) -> Fault | None:
    """Under the lock, since a row may differ only because someone has just written to it."""
    with writing():
        events, stored = history(f"{model.STREAM}/{subject}"), model._default_manager.filter(id=subject).first()
    expected, actual = _values(model.fold(events) if events else None), _values(stored)
    if expected == actual:
        return None
    if expected and actual:
        problem = f"differs from its events in {', '.join(name for name in expected if expected[name] != actual[name])}"
    else:
        problem = "is missing" if expected else "has no events"
    text = f"the projection of {model.STREAM} {subject} {problem}; `sitewarden ledger rebuild` restores it"
    return Fault(events[0].position if events else end, text)


def _values(row: Projection | None) -> dict[str, Any]:
    return {column.attname: getattr(row, column.attname) for column in row._meta.fields} if row else {}
