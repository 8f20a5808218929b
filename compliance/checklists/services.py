from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from math import floor
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

from compliance.accounts.selectors import staff_at
from compliance.accounts.signing import Signature
from compliance.actions.services import open_action
from compliance.alerts.models import Topic
from compliance.alerts.services import alert_about, worth_an_alert
from compliance.bays.models import Session
from compliance.checklists.models import INSPECTED, Checklist, Inspection
from compliance.checklists.questions import Answer, Question, Type, asked, passes
from compliance.display import bounds
from compliance.errors import Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.permits.models import Permit
from compliance.permits.stopping import suspend_for
from compliance.places.checks import Severity
from compliance.places.models import Place
from compliance.sites.periods import FOREVER, day_of

OLD_EDITION_HOLDS_FOR = timedelta(hours=12)  # so that an edit does not throw away an inspection under way


def edition_of(checklist: Checklist, edition: int) -> tuple[Checklist, datetime]:
    """And until when it could be filled in."""
    if edition == checklist.edition:
        return checklist, FOREVER
    editions = checklist.editions()
    if not 0 < edition < len(editions):
        return checklist, datetime.min.replace(tzinfo=UTC)
    return editions[edition - 1][1], editions[edition][0] + OLD_EDITION_HOLDS_FOR


def inspect(
    *,
    checklist: Checklist,
    answers: Mapping[str, Any],
    signature: Signature,
    notes: Mapping[str, str] | None = None,
    photos: Mapping[str, Files] | None = None,
    place: Place | None = None,
    permit: Permit | None = None,
    session: Session | None = None,
    at: datetime | None = None,
) -> Inspection:
    """`checklist` is the edition that was asked. Answers to questions whose condition is not met are dropped."""
    questions, notes, photos = asked(checklist.questions, answers), notes or {}, photos or {}
    for question in questions:
        given = (photos if question["type"] == Type.PHOTO else answers).get(question["key"])
        if question["required"] and given in (None, "", []):
            raise Refused(_("“%(question)s” needs an answer.") % {"question": question["text"]})
    items = [_item(question, answers.get(question["key"])) for question in questions]
    judged = [item for item in items if item["passed"] is not None]
    possible, earned = (sum(item["points"] for item in judged if item["passed"] or every) for every in (True, False))
    vetoed = any(not item["passed"] and (item["critical"] or checklist.pass_mark == 100) for item in judged)
    place = job.place if (job := permit or session) else place
    body = {"checklist": checklist, "edition": checklist.edition, "place": place, "permit": permit, "session": session}
    body |= {
        "items": items,
        "score": floor(1000 * earned / possible) / 10 if possible else None,
        "pass_mark": checklist.pass_mark,
    }
    body |= {"passed": not vetoed and 100 * earned >= checklist.pass_mark * possible}
    body["evidence"] = [file for question in questions for file in photos.get(question["key"]) or ()]
    details = {"name": checklist.name}
    for question in questions:
        key, is_text = question["key"], question["type"] in (Type.TEXT, Type.SIGNATURE)
        parts = {
            "text": question["text"],
            "unit": question["unit"],
            "note": notes.get(key),
            "answer": is_text and answers.get(key),
        }
        details |= {f"{part}-{key}": text for part, text in parts.items() if text}
    refs = [one.id for one in (place, permit, session) if one]
    with writing() as ledger:
        made = NewEvent(
            INSPECTED, uuid4(), plain(body), details, checklist.site_id, refs, None, at and min(at, ledger.moment)
        )
        event = ledger.append(signature.on(made, checklist))
        inspection = Inspection.objects.get(id=event.subject)
        _follow_up(inspection, checklist, signature)
        return inspection


def _item(question: Question, answer: Any) -> dict[str, Any]:
    kept = {name: question[name] for name in ("key", "type", "passes_on", "least", "most", "points", "critical")}
    coded = answer if question["type"] in (Type.YES_NO, Type.NUMBER) and answer != "" else None
    return kept | {"answer": coded, "passed": passes(question, answer)}


def _follow_up(inspection: Inspection, checklist: Checklist, signature: Signature) -> None:
    site = inspection.site
    candidates = [checklist.owner_id, signature.person.id, signature.device]
    staff = staff_at(site).in_bulk([id for id in candidates if id])
    due = day_of(inspection.occurred_at, site.zone) + timedelta(days=checklist.fix_within_days)
    for item in inspection.items:
        if item["passed"] is False:
            found = (
                f"{item['answer']:.12g} {item['unit']}".strip()
                if item["type"] == Type.NUMBER
                else Answer(item["answer"]).label
            )
            limits = f" ({within})" if (within := bounds(item["least"], item["most"])) else ""
            task = f"{inspection}: {item['text']} → {found}{limits}\n{item['note']}".strip()
            open_action(
                site=site,
                task=task,
                owner=next(staff[id] for id in candidates if id in staff),
                due=due,
                inspection=inspection,
            )
    if not inspection.passed:
        if worth_an_alert(site.id, Severity.MAJOR):
            alert_about(inspection, Topic.INSPECTION_FAILED, Severity.MAJOR, text=inspection.name)
        if (permit := inspection.permit) and permit.accepted_at and permit.checklist == checklist.id:
            suspend_for(permit, "inspection", inspection=inspection)
