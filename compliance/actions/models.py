from datetime import date
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import Event, EventType, optional_id
from compliance.ledger.projection import Projection, link, list_indexes

OPENED = EventType("action.opened", _("Action opened"))
REASSIGNED = EventType("action.reassigned", _("Action reassigned"))
DONE = EventType("action.done", _("Action done"))
SENT_BACK = EventType("action.sent_back", _("Action sent back"))
SIGNED_OFF = EventType("action.signed_off", _("Action signed off"))
CANCELLED = EventType("action.cancelled", _("Action cancelled"))


class State(models.TextChoices):
    OPEN = "open", _("To do")
    DONE = "done", _("Waiting for sign-off")
    CLOSED = "closed", _("Closed")
    CANCELLED = "cancelled", _("Cancelled")


LEADS_TO = {
    OPENED: State.OPEN,
    DONE: State.DONE,
    SENT_BACK: State.OPEN,
    SIGNED_OFF: State.CLOSED,
    CANCELLED: State.CANCELLED,
}


class Action(Projection):
    STREAM = "action"

    site = link("sites.Site", indexed=False)
    place = link("places.Place", null=True, indexed=False)
    violation = link("violations.Violation", null=True)
    inspection = link("checklists.Inspection", null=True)
    task = models.TextField()
    owner = link("accounts.Person", indexed=False)
    due = models.DateField()  # on the site's calendar; that day is still in time
    state = models.TextField(choices=State)
    doer = link("accounts.Person", null=True, indexed=False)
    proof = models.TextField(default="")
    proof_files = models.JSONField(default=list)
    remark = models.TextField(default="")  # from whoever sent it back, signed it off or cancelled it
    occurred_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            *list_indexes("occurred_at", "site", "place"),
            models.Index(fields=["owner", "state", "position"]),
            models.Index(fields=["state", "site", "position"]),
        )

    def apply(self, event: Event) -> None:
        body, note = event.body, event.details.get("note", "")
        self.state = str(LEADS_TO.get(event.type, self.state))
        if event.type is OPENED:
            self.site_id, self.task, self.occurred_at = event.own_site, event.details.get("task", ""), event.occurred_at
            self.place_id, self.violation_id, self.inspection_id = (
                optional_id(body[name]) for name in ("place", "violation", "inspection")
            )
        if event.type in (OPENED, REASSIGNED):
            self.owner_id, self.due = UUID(body["people"][0]), date.fromisoformat(body["due"])
        elif event.type is DONE:
            self.doer_id, self.proof, self.proof_files, self.remark = event.actor, note, event.files, ""
        else:
            self.remark, self.closed_at = note, None if event.type is SENT_BACK else event.occurred_at

    def __str__(self) -> str:
        return self.task.partition("\n")[0]

    def about(self, event: Event) -> list[object]:
        return [self, event.body.get("due"), event.details.get("note")]

    def get_absolute_url(self) -> str:
        return reverse("action", args=[self.id])

    @property
    def overdue(self) -> bool:
        return self.state == State.OPEN and self.due < self.site.today
