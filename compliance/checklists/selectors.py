from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from compliance.checklists.models import Checklist, Inspection
from compliance.sites.periods import FOREVER


def gate_fault(checklist: UUID | None, by: datetime = FOREVER, **of: Any) -> str:
    """Why a permit or session has not passed its checklist. The latest inspection decides."""
    if not checklist:
        return ""
    latest = Inspection.objects.filter(**of).order_by("-occurred_at", "-position")  # a phone may send one late
    passed = next((one.passed for one in latest if one.checklist_id == checklist and one.occurred_at <= by), None)
    if passed:
        return ""
    values = {"name": Checklist.objects.get(id=checklist)}
    return (
        _("The checklist “%(name)s” has not been filled in.")
        if passed is None
        else _("The checklist “%(name)s” failed.")
    ) % values


def sessions_through_gate(sessions: Sequence[Any]) -> set[UUID]:
    made = (
        Inspection.objects.filter(session__in=sessions)
        .order_by("occurred_at", "position")
        .values_list("session", "checklist", "passed")
    )
    latest = {(session, checklist): passed for session, checklist, passed in made}
    return {one.id for one in sessions if not one.checklist or latest.get((one.id, one.checklist))}
