"""A pre-check: made by a worker, judged by a model, and in doubt decided by a supervisor."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from compliance.accounts.access import Can
from compliance.accounts.signing import Signature
from compliance.alerts.models import Topic
from compliance.commands.base import AHEAD_AT_MOST
from compliance.errors import Conflict
from compliance.evidence.photos import Files
from compliance.ledger.writer import writing
from compliance.tools import events, register
from compliance.tools.models import Judging, Precheck, SeenPhoto, Tool, ToolKind
from compliance.tools.selectors import tools_with_ids, waiting
from compliance.tools.telling import tell_supervisors
from compliance.tools.vocabulary import BARS, DEFECTS, Standing, Verdict
from compliance.tools.weighing import ONE_SITTING, Outcome, by_photos, outcome, passing


def check_tool(
    *,
    tool: Tool,
    actor: UUID,
    answers: Sequence[bool | None] = (),
    photos: Mapping[int, Files] | None = None,
    asked: ToolKind | None = None,
    failed: bool = False,
    note: str = "",
    at: datetime | None = None,
    after: Precheck | None = None,
) -> Precheck:
    """`asked` is the kind as the phone knew it. A failure holds at once; the photos are judged afterwards."""
    with writing() as ledger:
        (tool,), photos = tools_with_ids([tool.id]), photos or {}
        dated = not at or at < ledger.moment + AHEAD_AT_MOST
        asked, at = asked or tool.kind, min(at or ledger.moment, ledger.moment)
        given = [*answers, *[None] * len(asked.questions)][: len(asked.questions)]
        evidence = [file for files in photos.values() for file in files]
        body = {"tool": tool, "kind": asked, "edition": asked.edition, "answers": given, "views": len(asked.views)}
        body |= {"evidence": evidence, "kept": _kept(after, tool, asked, actor, at, photos)}
        body |= _by_answers(tool, asked, given, failed, ledger.moment, dated)
        details = {f"question-{number}": text for number, text in enumerate(asked.questions, 1)}
        details |= {f"view-{number}": text for number, text in enumerate(asked.views, 1)}
        draft = Precheck(id=uuid4(), site_id=tool.site_id, tool=tool)
        ledger.append(draft.event(events.CHECKED, body, details | {"note": note}, actor=actor, occurred_at=at))
        check = draft.reread()
        if check.verdict == Verdict.DO_NOT_USE:
            # A defect dates from when it was seen. A test may have run out only while the check was on its way.
            _take_out(check, tool, actor, at if DEFECTS.keys() & check.reasons else None)
        if evidence:
            seen = [SeenPhoto(file["sha256"], check.id) for file in evidence]
            SeenPhoto.objects.bulk_create(seen, ignore_conflicts=True)
            Judging.objects.create(id=check.id, due_at=timezone.now()).announce()
        elif check.verdict == Verdict.PENDING:
            return record_readings(check, {})
        return check


def _by_answers(
    tool: Tool, asked: ToolKind, given: Sequence[bool | None], failed: bool, now: datetime, dated: bool
) -> Outcome:
    defects = [code for code, found in (("answer", False in given), ("worker", failed)) if found]
    if reasons := defects + tool.bars_at(now):
        return outcome(Verdict.DO_NOT_USE, *reasons, caught=tool.state == Standing.IN_SERVICE)
    if not dated:
        return outcome(Verdict.RETAKE, "clock")
    if (asked.id, asked.questions, asked.views) != (tool.kind_id, tool.kind.questions, tool.kind.views):
        return outcome(Verdict.RETAKE, "outdated")
    return outcome(Verdict.RETAKE, "incomplete") if None in given else outcome(Verdict.PENDING)


def _kept(
    after: Precheck | None, tool: Tool, asked: ToolKind, actor: UUID, at: datetime, photos: Mapping[int, Files]
) -> dict[str, Any]:
    """A retake needs only the photos that were sent back."""
    if not after or (after.tool_id, after.checker_id, after.verdict) != (tool.id, actor, Verdict.RETAKE):
        return {}
    if abs(at - after.occurred_at) > ONE_SITTING or not {"photo", "suspect"} & {*after.reasons}:
        return {}
    return {
        str(number): {name: photo[name] for name in ("picture", "picture_sha256", "judged")}
        for number, (photo, view) in enumerate(zip(after.photos, asked.views, strict=False), 1)
        if number not in photos and photo["view"] == view and not (photo["fault"] or photo["damage"])
    }


def _take_out(check: Precheck, tool: Tool, actor: UUID | None, at: datetime | None = None) -> None:
    causes = [code for code in check.reasons if code not in ("quarantined", "scrapped")]
    news = tool.state == Standing.IN_SERVICE or any(code not in BARS for code in causes)
    if news and tool.state != Standing.SCRAPPED:
        note = " ".join(check.why[len(check.reasons) :])
        register.quarantine(tool, causes, note=note, check=check, actor=actor, at=at)


def record_readings(
    check: Precheck, readings: Mapping[str, Any] | None, evidence: Files | None = None, **models: str | None
) -> Precheck:
    """With no readings, the photos could not be judged."""
    with writing() as ledger:
        check, (tool,) = check.reread(), tools_with_ids([check.tool_id])
        result = {name: getattr(check, name) for name in ("verdict", "reasons", "valid_until", "caught")}
        if undecided := check.verdict == Verdict.PENDING:
            read = deepcopy(check)
            for view, reading in (readings or {}).items():
                read.photos[int(view) - 1] |= reading
            result = by_photos(read, tool, ledger.moment, readable=readings is not None)
        ledger.append(
            check.event(events.JUDGED, result | models | {"readings": readings or {}, "evidence": evidence or []})
        )
        check = check.reread()
        if undecided and check.verdict == Verdict.DO_NOT_USE:
            _take_out(check, tool, None)
        elif undecided and check.verdict == Verdict.WAIT and "undecided" not in check.reasons:
            tell_supervisors(check, Topic.TOOL_WAITING, " ".join([f"{tool.title}:", *check.why]))
        return check


def decide(*, check: Precheck, use: bool, signature: Signature, note: str = "") -> Precheck:
    """Settles every check that waits on its tool. Passing one needs no release, since nothing had failed."""
    signature.require(Can.SUPERVISE, check.site_id)
    with writing() as ledger:
        check, (tool,) = check.reread(), tools_with_ids([check.tool_id])
        if check.verdict != Verdict.WAIT:
            raise Conflict(
                _("This check is not waiting any more. Its answer is “%(verdict)s”.")
                % {"verdict": check.get_verdict_display()}
            )
        if use and (bars := tool.bars_at(ledger.moment)):
            raise Conflict(str(BARS[bars[0]]))
        for one in list(waiting().filter(tool=tool)):
            failing = outcome(Verdict.DO_NOT_USE, "supervisor", caught=one == check)
            result = passing(tool, one.occurred_at, "approved") if use else failing
            ledger.append(signature.on(one.event(events.DECIDED, result, {"note": note} if note else None), check))
        if not use:
            _take_out(check.reread(), tool, signature.person.id)
        return check.reread()
