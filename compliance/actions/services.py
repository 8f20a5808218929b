from datetime import date
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.models import Person
from compliance.accounts.signing import Signature
from compliance.actions import models
from compliance.actions.models import Action, State
from compliance.alerts.models import Alert, Topic
from compliance.alerts.services import alert_about
from compliance.checklists.models import Inspection
from compliance.errors import Conflict, Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import EventType, NewEvent, plain
from compliance.ledger.selectors import history
from compliance.ledger.writer import writing
from compliance.places.checks import Severity
from compliance.places.models import Place
from compliance.sites.models import Site
from compliance.sites.periods import DAY
from compliance.violations.models import Violation


def open_action(
    *,
    site: Site,
    task: str,
    owner: Person,
    due: date,
    place: Place | None = None,
    violation: Violation | None = None,
    inspection: Inspection | None = None,
    actor: UUID | None = None,
) -> Action:
    cause = violation or inspection
    place_id = place.id if place else cause and cause.place_id
    body = plain({"people": [owner], "due": due, "place": place_id, "violation": violation, "inspection": inspection})
    refs = violation.refs if violation else [inspection.permit_id, inspection.session_id] if inspection else []
    with writing() as ledger:
        event = NewEvent(
            models.OPENED,
            uuid4(),
            body,
            {"task": task},
            site.id,
            [id for id in (*refs, place_id, cause and cause.id) if id],
            actor,
        )
        return Action.objects.get(id=ledger.append(event).subject)


def _record(
    kind: EventType,
    action: Action,
    states: tuple[State, ...],
    note: str,
    body: dict[str, Any] | None = None,
    actor: UUID | None = None,
    signature: Signature | None = None,
    version: int | None = None,
) -> Action:
    with writing() as ledger:
        if (action := action.reread()).state not in states:
            raise Conflict(
                _("This cannot be done now. The action's state is “%(state)s”.") % {"state": action.get_state_display()}
            )
        if version not in (None, action.version):
            raise Conflict(_("The action has changed. Read it again, then sign."))
        event = NewEvent(
            kind, action.id, plain(body or {}), {"note": note} if note else None, action.site_id, actor=actor
        )
        ledger.append(signature.on(event, action) if signature else event)
        return action.reread()


def reassign(*, action: Action, owner: Person, due: date, note: str = "", actor: UUID | None = None) -> Action:
    return _record(models.REASSIGNED, action, (State.OPEN,), note, {"people": [owner], "due": due}, actor)


def complete(*, action: Action, note: str, signature: Signature, photo: Files | None = None) -> Action:
    with writing():
        if signature.person.id != action.reread().owner_id:
            signature.require(Can.SUPERVISE, action.site_id)
        return _record(models.DONE, action, (State.OPEN,), note, {"evidence": photo or []}, signature=signature)


def sign_off(*, action: Action, signature: Signature, note: str = "", version: int | None = None) -> Action:
    with writing():
        if signature.person.id in ((action := action.reread()).owner_id, action.doer_id):
            raise Refused(_("A second person has to sign it off: not its owner, and not whoever did it."))
        signature.require(Can.SUPERVISE, action.site_id)
        return _record(models.SIGNED_OFF, action, (State.DONE,), note, signature=signature, version=version)


def send_back(*, action: Action, note: str, actor: UUID | None = None) -> Action:
    return _record(models.SENT_BACK, action, (State.DONE,), note, actor=actor)


def cancel(*, action: Action, note: str, actor: UUID | None = None) -> Action:
    with writing():
        if any(str(actor) in event.body.get("people", ()) for event in history(action.stream)):
            raise Refused(_("Nobody who has owned an action can cancel it."))
        return _record(models.CANCELLED, action, (State.OPEN, State.DONE), note, actor=actor)


def note_overdue() -> None:
    """Once for each due date."""
    near = Action.objects.filter(state=State.OPEN, due__lte=timezone.now().date() + DAY).select_related("site")
    overdue = {uuid5(action.id, str(action.due)): action for action in near if action.overdue}
    known = Alert.objects.in_bulk(overdue)
    for id, action in overdue.items():
        if id not in known:
            alert_about(action, Topic.ACTION_OVERDUE, Severity.MINOR, id=id, text=str(action), people=[action.owner_id])
