"""Records made through the product's own services, without running detection."""

from datetime import UTC, datetime
from uuid import uuid4

import numpy as np
from django.db import connection
from django.test import Client

from compliance.accounts.services import add_person
from compliance.places.checks import CHECKS
from compliance.violations.auditing import Finding, Outcome, Source, record_audits, store_evidence
from compliance.violations.models import Violation
from compliance.violations.requirements import Requirement, Sight, briefs_for
from detection.illustration import jpeg
from tests.support.product import PASSWORD

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def finding(start=6.0, left=100.0):
    box = [left, 50.0, left + 80, 300.0]
    picture = jpeg(np.full((90, 160, 3), (int(start) % 255, int(left) % 255, 90), np.uint8))
    evidence = store_evidence({"annotated": (picture, "image/jpeg")})
    return Finding(
        start,
        start + 5,
        start + 1,
        0.9,
        box,
        evidence,
        lambda time, other: float(other == box),
        Requirement("helmet", []),
    )


def audit(
    site,
    findings=None,
    *,
    name="gate.mp4",
    sha256=None,
    started_at=NOON,
    model="a" * 64,
    camera=None,
    blind=(),
    seconds=60.0,
):
    source = Source(site, camera, name, sha256 or uuid4().hex * 2, started_at, False, False, None)
    outcome = Outcome(
        briefs_for(None, started_at, 60, [CHECKS["helmet"]], lambda check: Sight(model))[0],
        [finding()] if findings is None else findings,
        seconds,
        list(blind),
        "ok",
    )
    return record_audits(source=source, outcomes=[outcome])[0]


def violation(site, **options):
    return Violation.objects.get(audit=audit(site, **options))


def person(role, site=None, username=None, **options):
    return add_person(
        username=username or f"{role}-{uuid4().hex[:6]}", password=PASSWORD, role=role, site=site, **options
    )


def signed_in(account, **options):
    client = Client(**options)
    client.force_login(account)
    return client


def sql(*statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


def drop_triggers():
    if connection.vendor == "postgresql":
        sql("DROP FUNCTION ledger_refuse CASCADE")
    else:
        with connection.cursor() as cursor:
            names = cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall()
        sql(*(f"DROP TRIGGER {name}" for (name,) in names))
