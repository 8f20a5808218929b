"""Erases names and free text. The events stay, so the ledger still verifies."""

import json
from uuid import UUID

from django.apps import apps
from django.db.models import Q
from django.utils import timezone

from compliance.accounts.crew import remove_member
from compliance.accounts.models import Account, Person
from compliance.custody.holds import Holds
from compliance.jobs import State
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.selectors import as_events, batches, history
from compliance.ledger.services import erase_attachment

MOST_MENTIONS = 50


def _end_stored_exports() -> None:
    """They hold what was just erased, so those being made start again. By name: reports build on this package."""
    jobs = apps.get_model("reports.Exporting").objects
    jobs.exclude(kept_until=None).update(kept_until=timezone.now())
    jobs.filter(state=State.RUNNING).update(state=State.WAITING, attempts=0, due_at=timezone.now())


def erase_texts(*, position: int, actor: UUID | None = None) -> None:
    holds = Holds()
    for entry in Entry.objects.filter(position=position):
        holds.refuse_for(entry.stream)
    with holds.writing():
        erase_attachment(position=position, actor=actor)
        _end_stored_exports()


def erase_person(*, person: Person, actor: UUID | None = None) -> Person:
    """Their details, their account, and each step that holds their drawn signature."""
    holds = Holds()
    holds.refuse_for(person.stream)
    by_hand = Entry.objects.filter(actor=person.id, body__contains='"witnessed"')
    with holds.writing():
        remove_member(person=person, actor=actor)
        Account.objects.filter(id=person.id).delete()
        signed = [event for batch in batches(by_hand) for event in as_events(batch) if "drawn" in event.details]
        for event in [*history(person.stream), *signed]:
            if event.details:
                erase_attachment(position=event.position, actor=actor)
        _end_stored_exports()
        return person.reread()


def mentions_of(person: Person) -> list[int]:
    """Other events whose free text holds their name or address. Those are for a person to judge."""
    spelt = (json.dumps(text, ensure_ascii=False)[1:-1] for text in (person.name, person.email) if text)
    found = Attachment.objects.filter(Q(pk=None) | Q(*(Q(content__icontains=text) for text in spelt), _connector=Q.OR))
    own = {event.body.get("attachment") for event in history(person.stream)}
    hashes = [one for one in found.values_list("sha256", flat=True)[: MOST_MENTIONS + len(own)] if one not in own]
    naming = Q(pk=None) | Q(*(Q(body__contains=sha256) for sha256 in hashes), _connector=Q.OR)
    return list(Entry.objects.filter(naming).order_by("position").values_list("position", flat=True))
