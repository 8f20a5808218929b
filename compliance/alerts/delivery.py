"""Sends what is due, at least once: a delivery is marked sent only after its receiver has taken it."""

import logging
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import F, Max, QuerySet
from django.utils import timezone, translation

from compliance.alerts.channels import SENDERS, NotDelivered
from compliance.alerts.messages import Message
from compliance.alerts.models import DELIVERED, ESCALATED, Address, Channel, Delivery
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing

logger = logging.getLogger(__name__)
GROUPED_OVER = timedelta(seconds=60)
MOST_IN_A_GROUP = 50
LEASE = timedelta(seconds=45)
LONGEST_WAIT_S = 60


def _due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__isnull=False, due_at__lte=timezone.now())


def due_lanes() -> set[UUID]:
    return set(_due().values_list("lane", flat=True).distinct())


def send_due(lane: UUID) -> None:
    """Until nothing is due on it, or its receiver fails."""
    while (deliveries := _claim(lane)) and _send(deliveries):
        pass


def _claim(lane: UUID) -> list[Delivery]:
    """One message's worth: an urgent alert alone, or the others that came since the last group."""
    now, due = timezone.now(), _due().filter(lane=lane)
    if not (first := due.order_by("-urgent", "attempts", "id").first()):
        return []
    if first.message:
        chosen = due.filter(message=first.message)
    elif first.urgent:
        chosen = due.filter(id=first.id, message=None)
    else:
        waiting = due.filter(message=None, urgent=False)
        recent = Delivery.objects.filter(lane=lane, urgent=False, sent_at__gt=now - GROUPED_OVER)
        if last := recent.aggregate(last=Max("sent_at"))["last"]:
            waiting.update(due_at=last + GROUPED_OVER)
            return _claim(lane) if due.exclude(message=None).exists() else []
        group = waiting.filter(escalation=first.escalation).order_by("id")[:MOST_IN_A_GROUP]
        chosen = waiting.filter(id__in=list(group.values_list("id", flat=True)))
    message = first.message or uuid4()
    if not chosen.update(message=message, due_at=now + LEASE, attempts=F("attempts") + 1):
        return []  # another server took it
    related = "route", "person", "alert__site", "alert__place", "alert__camera"
    return list(Delivery.objects.filter(message=message).select_related(*related).order_by("id"))


def _send(deliveries: list[Delivery]) -> bool:
    first = deliveries[0]
    assert first.message
    route, rows = first.route, Delivery.objects.filter(message=first.message, due_at__isnull=False)
    channel = route.channel if route else Channel.EMAIL
    try:
        address = Address.objects.get(route=route.id) if route else Address(target=first.person.email)
        with translation.override(route.language if route else None):
            refused = SENDERS[channel](
                Message(first.message, [one.alert for one in deliveries], first.escalation), address
            )
    except Exception as error:
        if not isinstance(error, NotDelivered):
            logger.exception("Alert message %s was not sent", first.message)
        cause = str(error) if isinstance(error, NotDelivered) else type(error).__name__
        wait = timedelta(seconds=min(2 ** min(first.attempts, 10), LONGEST_WAIT_S))
        rows.update(due_at=timezone.now() + wait, error=cause)
        return False
    body = plain({"message": first.message, "route": first.route_id, "channel": channel})
    body["people"] = plain([first.person_id] if first.person_id else [])
    with writing() as ledger:
        rows.update(due_at=None, sent_at=timezone.now(), error="", refused=refused or "")
        kind = ESCALATED if first.escalation else DELIVERED
        ledger.extend([NewEvent(kind, one.alert_id, body, site=one.alert.site_id) for one in deliveries])
    return True
