"""From a check's answers and photos to its verdict."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q

from compliance.tools.models import Precheck, Tool
from compliance.tools.selectors import tries_before, waiting
from compliance.tools.vocabulary import Verdict

MOST_TRIES = 3
ONE_SITTING = timedelta(minutes=30)
Outcome = dict[str, Any]


def outcome(verdict: Verdict, *reasons: str, caught: bool = False) -> Outcome:
    return {"verdict": verdict, "reasons": list(reasons), "valid_until": None, "caught": caught}


def passing(tool: Tool, checked_at: datetime, reason: str) -> Outcome:
    ends = [checked_at + timedelta(hours=tool.kind.fresh_hours), tool.lapses_at]
    return outcome(Verdict.USE, reason) | {"valid_until": min(end for end in ends if end)}


def by_photos(check: Precheck, tool: Tool, now: datetime, *, readable: bool = True) -> Outcome:
    """For a check whose answers passed. Starting afresh does not shake off a doubt: earlier checks count."""
    if bars := tool.bars_at(now):
        return outcome(Verdict.DO_NOT_USE, *bars)
    if waiting().filter(tool=tool).exists():
        return outcome(Verdict.WAIT, "undecided")
    if not readable:
        return outcome(Verdict.WAIT, "judging_failed")
    unsettled = tries_before(check)
    if check.suspect and any(one.suspect for one in unsettled):
        return outcome(Verdict.WAIT, "suspect_again")
    overtaken = Q(position__gt=check.position) | Q(occurred_at__gt=check.occurred_at)
    if check.suspect and Precheck.objects.filter(overtaken, tool=tool).exists():  # nobody is left to retake it
        return outcome(Verdict.WAIT, "suspect_late")
    if check.suspect or any(photo["fault"] for photo in check.photos):
        tries = 1 + sum(abs(check.occurred_at - one.occurred_at) < ONE_SITTING for one in unsettled)
        if tries >= MOST_TRIES:
            return outcome(Verdict.WAIT, "no_good_photo")
        return outcome(Verdict.RETAKE, "suspect" if check.suspect else "photo")
    # Sent late, it says nothing about what has happened to the tool since.
    since = [tool.cleared_at, *(one.occurred_at for one in unsettled)]
    if any(moment and check.occurred_at < moment for moment in since):
        return outcome(Verdict.RETAKE, "outdated")
    judged = all(photo["judged"] for photo in check.photos)
    return passing(tool, check.occurred_at, "no_photos" if not check.photos else "sound" if judged else "not_judged")
