"""A report's figures, from events. Pages, files and the verifier all count here."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from verifier.scope import FOLLOWERS, Header, Scope

Body = Mapping[str, Any]
COUNTED = ("violation", "audit", "shelf", "session", "permit", "inspection", "precheck", "action", "alert")
TOOL_EVENTS = {"tool.tested": "tool_tests", "tool.quarantined": "tools_quarantined", "tool.released": "tools_released"}
# While one person or rule cannot be judged the others still are, so that time is listed but not counted.
PARTLY_SEEN = ("unclear", "time_unknown", "advisory")
GROUND_FAULTS = ("not_grounded", "ground_lost")
# A permit, session or tool has no cameras of its own, and a 0 would say that none was blind.
OF_CAMERAS = ("audits", "seconds_audited", "seconds_blind", "shelvings")
TOTALS = [
    "violations",
    "violations_confirmed",
    "violations_dismissed",
    "violations_unconfirmed",
    "violations_shelved",
    "findings_on_trial",
    "audits",
    "seconds_audited",
    "seconds_blind",
    "shelvings",
    "loadings",
    "loadings_started",
    "loadings_ground_fault",
    "loadings_ground_unverified",
    "loadings_flagged",
    "permits",
    "permits_issued",
    "permits_suspended",
    "permits_on_paper",
    "inspections",
    "inspections_failed",
    "prechecks",
    "prechecks_passed",
    "prechecks_failed",
    "defects_caught",
    "tool_tests",
    "tools_quarantined",
    "tools_released",
    "actions",
    "actions_closed",
    "alerts",
    "alerts_delivered",
    "alerts_acknowledged",
]
# An event of that type makes its record count once under that name.
MARKS = {
    "permit.issued": "permits_issued",
    "permit.suspended": "permits_suspended",
    "permit.entered_late": "permits_on_paper",
    "action.signed_off": "actions_closed",
    "alert.delivered": "alerts_delivered",
    "alert.escalated": "alerts_delivered",
    "alert.acknowledged": "alerts_acknowledged",
}


@dataclass(slots=True)
class Record:
    """What one stream has come to so far."""

    kind: str
    at: str
    facts: Any = None
    state: Any = None
    marks: frozenset[str] = frozenset()


class Tally:
    """Takes events in the ledger's order. A record counts where it began; events of others may be given too."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.records, self._events = scope, dict[str, Record](), Counter[str]()
        self._earlier: dict[str, Record] = {}
        self._ground_faults: dict[str, str] = {}
        self._shared: dict[Any, Any] = {}  # a million records hold few different values

    def add(self, header: Header, body: Body) -> None:
        kind, _, id = header["stream"].partition("/")
        if header["type"] in TOOL_EVENTS and self.scope.covers(header) and self.scope.concerns(header):
            self._events[TOOL_EVENTS[header["type"]]] += 1
        if header["version"] == 0 and kind in COUNTED and self._counts(kind, id, header):
            self.records[id] = Record(self._once(kind), header["occurred_at"])
        elif header["version"] == 0 and kind == "violation" and self._may_last_into_the_incident(header):
            self._earlier[id] = Record(self._once(kind), header["occurred_at"])
        if id in self._earlier and header["type"] == "violation.ended" and header["occurred_at"] >= self.scope.start:
            self.records[id] = self._earlier.pop(id)
        if record := self.records.get(id) or self._earlier.get(id):
            self._follow(id, record, header, body)

    def _may_last_into_the_incident(self, header: Header) -> bool:
        scope = self.scope
        begun = scope.earlier_starts.get("audit", scope.start) <= header["occurred_at"] < scope.start
        return begun and header["site"] == scope.site and scope.concerns(header)

    def _once(self, value: Any) -> Any:
        return self._shared.setdefault(value, value)

    def _counts(self, kind: str, id: str, header: Header) -> bool:
        scope = self.scope
        start = scope.earlier_starts.get(kind, scope.start)
        begun = header["site"] == scope.site and start <= header["occurred_at"] < scope.end
        follows = kind in FOLLOWERS and any(ref in self.records for ref in header["refs"])
        return id in scope.about or (begun and (scope.concerns(header) or follows))

    def _follow(self, id: str, record: Record, header: Header, body: Body) -> None:
        what, first = header["type"], header["version"] == 0
        if what in MARKS:
            record.marks = self._once(record.marks | {MARKS[what]})
        elif what.endswith(".superseded"):
            del (self.records if id in self.records else self._earlier)[id]
        elif record.kind == "violation" and first:
            record.facts = self._once((body["kind"], bool(body.get("trial")), bool(body.get("shelf"))))
            record.state = "unconfirmed"
            if body["kind"] in GROUND_FAULTS and body.get("session") and not body.get("trial"):
                self._ground_faults[id] = body["session"]
        elif record.kind == "violation":
            record.state = self._once(body.get("status", record.state))
        elif (
            record.kind == "audit"
            and record.at < self.scope.start
            and _seconds_between(record.at, self.scope.start) >= body["duration_s"]
        ):
            del self.records[id]
        elif record.kind == "audit":
            unseen = (one["end_s"] - one["start_s"] for one in body["blind"] if one["reason"] not in PARTLY_SEEN)
            record.facts = round(1000 * body["duration_s"]), round(1000 * sum(unseen))
        elif record.kind == "shelf" and body.get("until", header["occurred_at"]) <= self.scope.start:
            del self.records[id]
        elif record.kind == "session" and "flags" in body:
            steps = [*(record.facts or ()), body["step"] == "loading_started"] if "step" in body else list(record.facts)
            if "index" in body:  # taken back
                steps[body["index"]] = False
            record.facts = self._once(tuple(steps))
            record.state = self._once((bool(body["flags"] or body["breaches"]), "ground_unverified" in body["flags"]))
        elif record.kind == "inspection":
            record.state = body["passed"]
        elif record.kind == "precheck":
            record.state, record.facts = self._once(body["verdict"]), body["caught"]

    def ids(self, kind: str) -> list[str]:
        """In order of time."""
        return sorted((id for id, one in self.records.items() if one.kind == kind), key=lambda id: self.records[id].at)

    def figures(self) -> dict[str, int]:
        starts = [start for _, start in self.scope.buckets]
        standing = (id for id in self._ground_faults if id in self.records and self.records[id].state != "dismissed")
        faulty = {self._ground_faults[id] for id in standing}
        counts = Counter(dict.fromkeys(TOTALS, 0))
        counts.update(self._events)
        for id, record in self.records.items():
            counts.update(_names(record, id in faulty))
            if record.kind == "violation" and not record.facts[1] and record.state != "dismissed":
                bucket = self.scope.buckets[max(0, bisect_right(starts, record.at) - 1)][0]
                counts.update([f"kind:{record.facts[0]}", f"during:{bucket}"])
        audits = [record.facts for record in self.records.values() if record.kind == "audit"]
        seconds = [(sum(one[part] for one in audits) + 500) // 1000 for part in (0, 1)]
        figures = dict(counts) | dict(zip(("seconds_audited", "seconds_blind"), seconds, strict=True))
        of_one_record = self.scope.about and not self.scope.incident
        return {name: count for name, count in figures.items() if not (of_one_record and name in OF_CAMERAS)}


def _seconds_between(earlier: str, later: str) -> float:
    return (datetime.fromisoformat(later[:26]) - datetime.fromisoformat(earlier[:26])).total_seconds()


def _names(record: Record, ground_fault: bool) -> Iterator[str]:
    """The figures that it adds one to."""
    holds: dict[str, Any] = dict.fromkeys(record.marks, True)
    match record.kind:
        case "violation" if record.facts[1]:
            holds["findings_on_trial"] = True
        case "violation":
            holds |= {"violations": True, f"violations_{record.state}": True, "violations_shelved": record.facts[2]}
        case "session":
            started, (flagged, unverified) = any(record.facts or ()), record.state or (False, False)
            holds |= {"loadings": True, "loadings_started": started, "loadings_ground_fault": ground_fault}
            holds |= {"loadings_flagged": flagged, "loadings_ground_unverified": started and unverified}
        case "inspection":
            holds |= {"inspections": True, "inspections_failed": not record.state}
        case "precheck":
            holds |= {"prechecks": True, "prechecks_passed": record.state == "use", "defects_caught": record.facts}
            holds["prechecks_failed"] = record.state == "do_not_use"
        case "shelf":
            holds["shelvings"] = True
        case _:
            holds[f"{record.kind}s"] = True
    return (name for name, counts in holds.items() if counts)
