"""Scheduled reports, their mail, and the end of each export's file."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any
from uuid import uuid5

from dateutil.relativedelta import relativedelta
from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from compliance.alerts.channels import NotDelivered, send_email
from compliance.alerts.messages import Letter
from compliance.alerts.models import Address
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.ledger.writer import writing
from compliance.reports import exporting
from compliance.reports.models import Every, Export, Exporting, Schedule
from compliance.reports.subjects import scope_for
from compliance.sites.periods import DAY, day_of

KEPT_FOR, MAIL_AGAIN_AFTER = timedelta(days=7), timedelta(minutes=5)
LARGEST_MAILED, MOST_CAUGHT_UP = 15 * 2**20, 31
STEPS = {Every.DAY: relativedelta(days=1), Every.WEEK: relativedelta(weeks=1), Every.MONTH: relativedelta(months=1)}


def finished_periods(schedule: Schedule) -> Iterator[tuple[date, date]]:
    """Those that have ended since it was set up, latest first. Weeks start on Monday."""
    today, every = schedule.site.today, Every(schedule.every)
    start = {Every.DAY: today, Every.WEEK: today - DAY * today.weekday(), Every.MONTH: today.replace(day=1)}[every]
    for _number in range(MOST_CAUGHT_UP):
        if not schedule.since or start <= day_of(schedule.since, schedule.site.zone):
            return
        yield start - STEPS[every], start - DAY
        start -= STEPS[every]


def request_scheduled() -> None:
    for schedule in Schedule.objects.filter(retired=False).select_related("site"):
        due = {uuid5(schedule.id, f"{first}/{last}"): (first, last) for first, last in finished_periods(schedule)}
        for id in sorted(due.keys() - Export.objects.in_bulk(due), key=lambda id: due[id]):
            with writing():
                if not Export.objects.filter(id=id).exists():
                    scope = scope_for(schedule.site, *due[id])
                    exporting.request(
                        scope=scope, format=schedule.format, language=schedule.language, schedule=schedule.id, id=id
                    )


def mail_scheduled() -> None:
    due = Exporting.objects.filter(mail_at__lte=timezone.now())
    for job in due.all():
        if due.filter(id=job.id).update(mail_at=timezone.now() + MAIL_AGAIN_AFTER):
            export, outcome = Export.objects.get(id=job.id), dict[str, Any](mail_at=None, mail_error="")
            try:
                if export.schedule and export.schedule.recipients and not export.schedule.retired:
                    send_email(_letter(export, job), Address(target=export.schedule.recipients))
            except (NotDelivered, StoreUnavailable, EvidenceDamaged) as error:
                outcome["mail_error"] = str(error)
                if timezone.now() < job.created_at + KEPT_FOR:
                    del outcome["mail_at"]
            Exporting.objects.filter(id=job.id).update(**outcome)


def _letter(export: Export, job: Exporting) -> Letter:
    attached = bool(job.sha256) and job.size <= LARGEST_MAILED
    files = [(export.file_name, evidence_store().read(job.sha256), "application/octet-stream")] if attached else []
    with translation.override(export.language):
        title = " · ".join([_("Safety report"), str(export.site), str(export)])
        if job.error:
            said = _("The report could not be made: %(cause)s") % {"cause": _(job.error)}
        elif attached:
            said = _("The report is attached.")
        else:
            said = _("The report could not be attached. Fetch it under Reports.")
        link = settings.PUBLIC_URL and settings.PUBLIC_URL + export.get_absolute_url()
        return Letter(export.id, title, "\n\n".join(filter(None, [title, said, link])), files, {})


def drop_file(sha256: str) -> None:
    if not Exporting.objects.filter(sha256=sha256, kept_until__gt=timezone.now()).exists():
        evidence_store().remove(sha256)


def drop_old_files() -> None:
    """An export holds names and pictures, so it must not outlive them for long."""
    for job in Exporting.objects.filter(kept_until__lte=timezone.now()):
        drop_file(job.sha256)
        Exporting.objects.filter(id=job.id).update(sha256="", kept_until=None)
