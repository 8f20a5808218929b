import secrets
from base64 import b64encode
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.models import Person
from compliance.alerts import models
from compliance.alerts.models import Address, Alert, Delivery, Route, Shelf, Topic
from compliance.errors import Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.projection import Projection
from compliance.ledger.writer import writing
from compliance.places.checks import Severity
from compliance.sites.models import Camera
from verifier.scope import LONGEST_SHELVING

PERSONAL_MAIL = UUID(int=0)  # one lane, since it all goes through one mail server


def routes_for(site: UUID, severity: str) -> QuerySet[Route]:
    return Route.in_use(site).filter(least_severity__in=Severity.values[: Severity.values.index(severity) + 1])


def worth_an_alert(site: UUID, severity: str) -> bool:
    """A severe one always has the screens to go to."""
    return severity == Severity.SEVERE or routes_for(site, severity).exists()


def raise_alert(
    *,
    site: UUID,
    topic: str,
    severity: str,
    id: UUID | None = None,
    subject: Projection | None = None,
    text: str = "",
    place: UUID | None = None,
    camera: UUID | None = None,
    occurred_at: datetime | None = None,
    picture: Files | None = None,
    people: Iterable[UUID | str] = (),
    routes: Sequence[Route] | None = None,
) -> Alert:
    """Queues its deliveries in the same transaction. Raising an `id` again does nothing."""
    with writing() as ledger:
        if id and (earlier := Alert.objects.filter(id=id).first()):
            return earlier
        id, now = id or uuid4(), timezone.now()
        body = {"topic": topic, "severity": severity, "subject": subject.stream if subject else ""}
        body = plain(body | {"place": place, "camera": camera, "evidence": picture or []})
        refs = [ref for ref in (subject and subject.id, place, camera) if ref]
        ledger.append(
            NewEvent(models.RAISED, id, body, {"text": text} if text else None, site, refs, None, occurred_at)
        )
        deliveries = [
            Delivery(
                alert_id=id,
                route=route,
                lane=route.id,
                urgent=severity == Severity.SEVERE or routes is not None,
                escalation=routes is None and route.after_minutes > 0,
                due_at=now + timedelta(minutes=route.after_minutes if routes is None else 0),
            )
            for route in (routes_for(site, severity) if routes is None else routes)
        ]
        told = Person.objects.filter(id__in=people if settings.EMAIL_HOST else ()).exclude(email="")
        deliveries += [Delivery(alert_id=id, person=one, lane=PERSONAL_MAIL, urgent=True, due_at=now) for one in told]
        Delivery.objects.bulk_create(deliveries)
        return Alert.objects.get(id=id)


def alert_about(record: Any, topic: str, severity: str, **more: Any) -> Alert:
    """At the record's own site and place."""
    return raise_alert(
        site=record.site_id, place=record.place_id, subject=record, topic=topic, severity=severity, **more
    )


def acknowledge(*, alert: Alert, actor: UUID | None) -> Alert:
    """Calls off its escalation. What was due at once is still sent."""
    with writing() as ledger:
        if not alert.reread().acknowledged_at:
            ledger.append(NewEvent(models.ACKNOWLEDGED, alert.id, site=alert.site_id, actor=actor))
            Delivery.objects.filter(alert=alert, escalation=True, message=None).update(due_at=None)
        return alert.reread()


def keep_address(id: UUID, address: str) -> bool:
    """Whether it is new. An empty one keeps the present one."""
    present = Address.objects.filter(route=id).first()
    if is_new := bool(address) and not (present and present.target == address):
        secret = present.signing_secret if present else f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
        Address(id, address, secret).save()
    return is_new


def save_route(*, route: Route, address: str = "", actor: UUID | None = None, **changes: Any) -> Route:
    with writing():
        if keep_address(route.id, address):
            changes["address_changes"] = route.address_changes + 1
            Delivery.objects.filter(lane=route.id, due_at__isnull=False).exclude(error="").update(due_at=timezone.now())
        route = route.edit(**changes, actor=actor)
        if route.retired:
            Delivery.objects.filter(lane=route.id, due_at__isnull=False).update(due_at=None)
        return route


def send_test(*, route: Route, actor: UUID | None) -> Alert:
    if route.retired:
        raise Refused(_("No longer in use"))
    with writing():
        alert = raise_alert(
            site=route.site_id, topic=Topic.TEST, severity=Severity.MINOR, text=route.name, routes=[route]
        )
        return acknowledge(alert=alert, actor=actor)


def shelve(*, camera: Camera, check_name: str, reason: str, until: datetime, actor: UUID | None) -> Shelf:
    with writing() as ledger:
        if not ledger.moment < until <= ledger.moment + LONGEST_SHELVING:
            raise Refused(_("Shelving has to end within the next %(days)d days.") % {"days": LONGEST_SHELVING.days})
        body = plain({"camera": camera, "check": check_name, "until": until})
        event = ledger.append(
            NewEvent(models.SHELVED, uuid4(), body, {"reason": reason}, camera.site_id, [camera.id], actor)
        )
        return Shelf.objects.get(id=event.subject)


def unshelve(*, shelf: Shelf, actor: UUID | None) -> Shelf:
    with writing() as ledger:
        if shelf.reread().until > ledger.moment:
            ledger.append(NewEvent(models.UNSHELVED, shelf.id, site=shelf.site_id, refs=[shelf.camera_id], actor=actor))
        return shelf.reread()


def shelf_over(camera: Camera | None, check_name: str, moment: datetime) -> UUID | None:
    """The shelving that held at that moment, or that holds now that the alert would go out."""
    held = Q(occurred_at__lte=moment, until__gt=moment) | Q(until__gt=timezone.now())
    shelves = Shelf.objects.filter(held, camera=camera, check_name=check_name)
    return shelves.values_list("id", flat=True).first() if camera else None
