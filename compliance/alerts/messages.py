"""What one message says, in the present language."""

from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils.translation import gettext as _

from compliance.alerts.models import Alert
from compliance.display import spelt
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.ledger.events import plain

MOST_PICTURES = 4


@dataclass(frozen=True)
class Letter:
    """Anything other than alerts, for the same channels."""

    id: UUID
    title: str
    text: str
    attachments: list[tuple[str, bytes, str]]
    payload: dict[str, Any]


@dataclass(frozen=True)
class Message:
    id: UUID
    alerts: list[Alert]
    escalation: bool

    @property
    def title(self) -> str:
        first = self.alerts[0]
        what = f"{first.get_severity_display()}: {first}"
        if len(self.alerts) > 1:
            what = _("%(count)d alerts") % {"count": len(self.alerts)}
        return " · ".join([*([_("Not acknowledged")] if self.escalation else []), what, str(first.site)])

    @property
    def text(self) -> str:
        def lines(alert: Alert) -> list[object]:
            when = spelt(alert.occurred_at, alert.site, "%Y-%m-%d %H:%M:%S")
            return [f"{alert.get_severity_display()}: {alert}", alert.text, alert.camera, when, _url(alert) or alert.id]

        return "\n\n".join("\n".join(str(line) for line in lines(alert) if line) for alert in self.alerts)

    @cached_property
    def pictures(self) -> dict[UUID, bytes]:
        """A failing store costs the pictures, never the alert."""
        found = {}
        for alert in [alert for alert in self.alerts if alert.picture_sha256][:MOST_PICTURES]:
            with suppress(StoreUnavailable, EvidenceDamaged):
                found[alert.id] = evidence_store().read(alert.picture_sha256)
        return found

    @property
    def attachments(self) -> list[tuple[str, bytes, str]]:
        return [(f"{alert}.jpg", picture, "image/jpeg") for alert, picture in self.pictures.items()]

    @property
    def payload(self) -> dict[str, Any]:
        pictures = {alert: b64encode(picture).decode() for alert, picture in self.pictures.items()}
        alerts = [self.facts(alert) | {"picture_jpeg": pictures.get(alert.id)} for alert in self.alerts]
        return {"escalation": self.escalation, "alerts": alerts}

    def facts(self, alert: Alert) -> dict[str, Any]:
        named = {name: getattr(alert, name) for name in ("site", "place", "camera")}
        own = {
            name: getattr(alert, name)
            for name in ("id", "topic", "severity", "subject", "text", "occurred_at", "raised_at")
        }
        own |= {name: row and {"id": row.id, "name": row.name} for name, row in named.items()}
        return dict(plain(own | {"title": str(alert), "url": _url(alert)}))


def _url(alert: Alert) -> str | None:
    return settings.PUBLIC_URL + alert.get_absolute_url() if settings.PUBLIC_URL else None
