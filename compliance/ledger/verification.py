"""Recomputes the ledger from its stored bytes, trusting nothing that a writer cached."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Max

from compliance.ledger.chain import Broken, Chain
from compliance.ledger.checkpoints import kept_path, read_kept
from compliance.ledger.contents import Contents
from compliance.ledger.models import Entry, Head, IssuedCheckpoint
from compliance.ledger.projection import Projection, projections
from compliance.ledger.selectors import batches, history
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
    seconds: dict[str, float] = field(default_factory=dict)  # that each pass took


@contextmanager
def _timed(report: Report, name: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    report.seconds[name] = round(time.perf_counter() - began, 3)


def verify(held_notes: Sequence[str] = (), *, entries_only: bool = False) -> Report:
    """`held_notes` are checkpoints that someone kept elsewhere. Writers may carry on meanwhile."""
    report, broken = Report(), None
    signed = [("a checkpoint that you supplied", note) for note in held_notes]
    signed += [("an issued checkpoint", note) for note in IssuedCheckpoint.objects.values_list("note", flat=True)]
    if kept := read_kept():
        signed.append((f"the checkpoint in {kept_path()}", kept))
    else:
        report.faults.append(Fault(0, f"{kept_path()} is missing, so a cut tail would not show"))
    with transaction.atomic():  # the writers' own lock, for an instant
        head = Head.objects.select_for_update().first() or Head()
        last = Entry.objects.aggregate(last=Max("position", default=-1))["last"]
    chain, contents = Chain(signed), Contents(with_evidence=not entries_only)
    report.faults += [Fault(0, problem) for problem in chain.refused]
    try:
        with _timed(report, "tree_and_bodies"):
            try:
                chain.follow(last + 1)
                chain.finish(head)
            except Broken as error:
                report.faults.append(broken := Fault(*error.args))
        report.entries, report.checkpoints = chain.frontier.size, chain.checkpoints
        report.unsigned = report.entries - chain.signed_up_to
        with _timed(report, "texts_and_evidence"):
            report.faults += [Fault(*one) for one in islice(contents.problems(report.entries), MOST_FAULTS)]
        report.evidence = len(contents.evidence_seen)
        with _timed(report, "projections"):
            for model in [] if entries_only or broken else projections():
                report.faults += _projection_faults(model, report)
    except (ValueError, LookupError, TypeError, AttributeError) as error:  # SQLite lets any column hold anything
        report.faults.append(Fault(report.entries, f"a stored value cannot be read: {error}"))
    report.faults = sorted(report.faults)[:MOST_FAULTS]
    return report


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
