"""What a kind of tool learns from, and what it has learnt."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.errors import Conflict, Refused
from compliance.evidence.photos import Files
from compliance.jobs import State
from compliance.ledger.events import EventType, NewEvent, plain
from compliance.ledger.writer import writing
from compliance.tools import events
from compliance.tools.models import Example, Lesson, ToolKind
from compliance.tools.selectors import examples_of

FEWEST_GOOD, MOST_GOOD = 5, 40
FEWEST_DAMAGED, MOST_DAMAGED = 12, 1000


def add_examples(*, kind: ToolKind, photos: Sequence[Files], damaged: bool, actor: UUID | None = None) -> ToolKind:
    """A photo that the kind already has is left out: it would pass for proof that two good tools look the same."""
    with writing() as ledger:
        known = Example.objects.filter(kind=kind, withdrawn=False).values_list("picture_sha256", flat=True)
        new = {files[0]["sha256"]: files for files in photos if files[0]["sha256"] not in known}
        if not new:
            raise Conflict(_("This kind already has that photo."))
        if examples_of(kind, damaged=damaged).count() + len(new) > (most := MOST_DAMAGED if damaged else MOST_GOOD):
            raise Refused(_("A kind takes at most %(most)d such photos. Withdraw some first.") % {"most": most})
        bodies = (plain({"kind": kind, "damaged": damaged, "evidence": files}) for files in new.values())
        ledger.extend(
            [NewEvent(events.EXAMPLE_ADDED, uuid4(), body, None, kind.site_id, actor=actor) for body in bodies]
        )
        if not damaged:
            _ask(kind, None, actor)
        return kind.reread()


def mark(*, example: Example, shapes: Sequence[Any], actor: UUID | None = None) -> Example:
    if not example.damaged:
        raise Refused(_("This is a photo of a good tool."))
    with writing() as ledger:
        ledger.append(
            NewEvent(events.EXAMPLE_MARKED, example.id, {"shapes": shapes}, None, example.site_id, actor=actor)
        )
        return example.reread()


def withdraw(*, example: Example, actor: UUID | None = None) -> Example:
    with writing() as ledger:
        if not example.reread().withdrawn:
            ledger.append(NewEvent(events.EXAMPLE_WITHDRAWN, example.id, site=example.site_id, actor=actor))
            if not example.damaged:
                _ask(example.kind, None, actor)
        return example.reread()


def learn_again(*, kind: ToolKind, actor: UUID | None = None) -> ToolKind:
    with writing():
        _ask(kind, None, actor)
        return kind


def against_training(kind: ToolKind) -> str:
    if examples_of(kind, damaged=True).exclude(shapes=[]).count() < FEWEST_DAMAGED:
        return _("Training needs %(fewest)d photos with their damage marked.") % {"fewest": FEWEST_DAMAGED}
    return "" if kind.references or kind.wire_rope else _("Add good photos first: they show where the tool is.")


def train(*, kind: ToolKind, minutes: float, actor: UUID | None = None) -> ToolKind:
    with writing():
        if cause := against_training(kind := kind.reread()):
            raise Refused(cause)
        _ask(kind, minutes, actor)
        return kind


def _ask(kind: ToolKind, minutes: float | None, actor: UUID | None) -> None:
    if not Lesson.objects.filter(kind=kind, state=State.WAITING, minutes__isnull=minutes is None).exists():
        Lesson.objects.create(kind=kind, minutes=minutes, actor=actor, due_at=timezone.now()).announce()


def record(what: EventType, kind: ToolKind, body: Mapping[str, Any], actor: UUID | None) -> ToolKind:
    with writing() as ledger:
        ledger.append(NewEvent(what, kind.id, plain(body), None, kind.site_id, actor=actor))
        return kind.reread()


def choose_detector(*, kind: ToolKind, model_sha256: str, actor: UUID | None = None) -> ToolKind:
    """The one trained last, named by its hash. With no hash, none."""
    with writing():
        if model_sha256 and model_sha256 != (kind.reread().candidate or {}).get("model_sha256"):
            raise Conflict(_("That is not the detector that was trained last."))
        return record(events.DETECTOR_CHOSEN, kind, {"model_sha256": model_sha256}, actor)
