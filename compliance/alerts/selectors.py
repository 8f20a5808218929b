from django.db.models import Count, Max, QuerySet

from compliance.accounts.access import Access
from compliance.alerts.commands import ALERTS
from compliance.alerts.models import Alert, Delivery, Route
from compliance.places.checks import Severity


def sounding(access: Access) -> QuerySet[Alert]:
    return ALERTS.visible(access).filter(severity=Severity.SEVERE, acknowledged_at=None).order_by("-position")


def failing_routes() -> dict[str, dict[str, object]]:
    """For each: how many alerts wait, and why."""
    stuck = Delivery.objects.filter(due_at__isnull=False, route__isnull=False).exclude(error="")
    return {str(row["lane"]): dict(row) for row in stuck.values("lane").annotate(count=Count("id"), cause=Max("error"))}


def refused_addresses(route: Route) -> str | None:
    """By its latest message."""
    sent = Delivery.objects.filter(lane=route.id, sent_at__isnull=False).order_by("-sent_at")
    return sent.values_list("refused", flat=True).first()
