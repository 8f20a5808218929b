"""A tool's tests, quarantine, release and end."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from dateutil.relativedelta import relativedelta
from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.models import Duty
from compliance.accounts.signing import Signature
from compliance.alerts.models import Topic
from compliance.errors import Conflict, Refused
from compliance.evidence.photos import Files
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.tools import events, misuse
from compliance.tools.models import Precheck, Tool
from compliance.tools.selectors import waiting
from compliance.tools.telling import tell_supervisors
from compliance.tools.vocabulary import BARS, REASONS, Standing, Verdict
from compliance.tools.weighing import outcome

SLACK = relativedelta(months=1)  # laboratories round to the end of a month


def testing(
    tool: Tool,
    *,
    today: date,
    tested_on: date | None,
    passed: bool,
    due: date | None = None,
    certificate: str = "",
    scan: Files | None = None,
    actor: UUID | None = None,
) -> NewEvent:
    """A mistyped year must not keep a tool in date, so the due day is held against its kind's interval."""
    if tested_on and tested_on > today:
        raise Refused(_("The day of the test is in the future."))
    if passed and tool.test_failed and (not tested_on or (tool.tested_on and tested_on < tool.tested_on)):
        raise Refused(
            _("It failed a test on %(day)s, and only a later test can replace that.") % {"day": tool.tested_on}
        )
    usual = (tested_on or today) + relativedelta(months=tool.kind.test_months) if tool.kind.test_months else None
    if passed and due and usual and due > usual + SLACK:
        raise Refused(_("For this kind of tool, the next test is due by %(day)s.") % {"day": usual})
    if passed and due and tested_on and due < tested_on:
        raise Refused(_("The next test cannot be due before this one."))
    body = {"tested_on": tested_on or (None if passed else today), "passed": passed, "evidence": scan or []}
    body["due"] = (due or usual) if passed else None
    return tool.event(events.TESTED, body, {"certificate": certificate}, actor=actor)


def record_test(*, tool: Tool, signature: Signature, passed: bool, **facts: object) -> Tool:
    signature.require(Can.SUPERVISE, tool.site_id)
    with writing() as ledger:
        tool = _not_scrapped(tool)
        ledger.append(signature.on(testing(tool, today=tool.site.today, passed=passed, **facts), tool))  # type: ignore[arg-type]
        if not passed:
            quarantine(tool, ["test_failed"], actor=signature.person.id)
        return tool.reread()


def quarantine(
    tool: Tool,
    causes: Sequence[str],
    *,
    note: str = "",
    check: Precheck | None = None,
    actor: UUID | None = None,
    at: datetime | None = None,
    tell: bool = True,
) -> None:
    with writing() as ledger:
        body = {"causes": causes, "precheck": check}
        event = ledger.append(tool.event(events.QUARANTINED, body, {"note": note}, actor=actor, occurred_at=at))
        _out_of_use(tool, "quarantined", event.occurred_at)
        if tell:
            text = " ".join([f"{tool.title}:", *(str(REASONS[code]) for code in causes), note]).strip()
            tell_supervisors(check or tool, Topic.TOOL_FAILED, text)


def _out_of_use(tool: Tool, reason: str, since: datetime) -> None:
    with writing() as ledger:
        undecided = waiting().filter(tool=tool)
        ledger.extend([check.event(events.DECIDED, outcome(Verdict.DO_NOT_USE, reason)) for check in undecided])
        misuse.stop_work_with(tool, since)


def release(*, tool: Tool, signature: Signature, version: int, note: str) -> Tool:
    """`version` is the tool's as the signer saw it, so that a defect reported meanwhile is not released unread."""
    signature.require(Can.SUPERVISE, tool.site_id)
    with writing() as ledger:
        signature.require_duty(Duty.RELEASE_TOOLS, tool.site, ledger.moment)
        if (tool := _not_scrapped(tool)).state != Standing.QUARANTINED:
            raise Conflict(_("It is not in quarantine."))
        if version != tool.version:
            raise Conflict(_("Its record has changed since you opened it. Read it again, then sign."))
        if bars := [code for code in tool.bars_at(ledger.moment) if code != "quarantined"]:
            raise Conflict(" ".join([str(BARS[bars[0]]), _("Record a passed test first.")]))
        ledger.append(signature.on(tool.event(events.RELEASED, {}, {"note": note}), tool))
        return tool.reread()


def scrap(*, tool: Tool, note: str, signature: Signature | None = None, actor: UUID | None = None) -> Tool:
    if signature:
        signature.require(Can.SUPERVISE, tool.site_id)
    with writing() as ledger:
        event = (tool := _not_scrapped(tool)).event(events.SCRAPPED, {}, {"note": note}, actor=actor)
        ledger.append(signature.on(event, tool) if signature else event)
        _out_of_use(tool, "scrapped", ledger.moment)
        return tool.reread()


def _not_scrapped(tool: Tool) -> Tool:
    if (tool := tool.reread()).state == Standing.SCRAPPED:
        raise Conflict(str(BARS["scrapped"]))
    return tool
