"""A report's tables. Each row is folded from its events up to the report's size, so it agrees with the figures."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from compliance.accounts.models import Person
from compliance.actions.models import Action
from compliance.alerts.models import Alert, Channel, Shelf
from compliance.bays.models import Session, Vehicle
from compliance.bays.progress import GROUND_STEPS, Source, Step
from compliance.cameras.models import Outage
from compliance.checklists.models import Inspection
from compliance.display import clock, spelt
from compliance.ledger.events import Event
from compliance.ledger.selectors import batches, histories
from compliance.permits.models import Permit
from compliance.places.models import Place, Rule
from compliance.reports.report import Report
from compliance.reports.tool_history import particulars, tool_events
from compliance.sites.models import Camera
from compliance.sites.periods import FOREVER
from compliance.tools.models import Precheck, Tool
from compliance.violations.models import Audit, Violation
from verifier.figures import TOOL_EVENTS

HEADINGS = [
    gettext_lazy("When"),
    gettext_lazy("What"),
    gettext_lazy("Where"),
    gettext_lazy("Who"),
    gettext_lazy("State"),
    gettext_lazy("Details"),
]


class Row(NamedTuple):
    when: str
    what: str
    where: str
    who: str
    state: str
    details: str
    id: str
    picture: str = ""  # the hash of its evidence


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    count: int
    rows: Callable[[int | None], Iterator[Row]]  # up to so many


def _joined(*parts: object, by: str = " · ") -> str:
    return by.join(str(part) for part in parts if part)


class Tables:
    def __init__(self, report: Report) -> None:
        self.report, self.name = report, cache(self._name)
        self._actions: dict[UUID | None, list[Action]] = {}

    def sections(self) -> list[Section]:
        kinds: list[tuple[str, str, Any, Callable[..., Any]]] = [
            ("violations", _("Violations"), Violation, self._violation),
            ("loadings", _("Loadings and their grounding"), Session, self._loading),
            ("permits", _("Permits"), Permit, self._permit),
            ("inspections", _("Inspections"), Inspection, self._inspection),
            ("tools", _("Pre-checks of tools"), Precheck, self._precheck),
            ("actions", _("Corrective actions"), Action, self._action),
            ("alerts", _("Alerts and their delivery"), Alert, self._alert),
            ("shelved", _("Shelved checks"), Shelf, self._shelf),
            ("footage", _("Footage, and when it was blind"), Audit, self._audit),
        ]
        rules = list(self._rules())
        sections = [self._section(*kind) for kind in kinds]
        count = sum(self.report.figures[name] for name in TOOL_EVENTS.values())
        sections.insert(
            5, Section("tool-history", _("Tools tested, quarantined and released"), count, self._tool_history)
        )
        if outages := self._outages():
            sections.append(self._section("blind", _("Blind periods"), Outage, self._outage, outages))
        return [*sections, Section("rules", _("Rules in force"), len(rules), lambda most: iter(rules[:most]))]

    def _section(
        self, key: str, title: str, model: Any, describe: Callable[..., Any], ids: Sequence[str] = ()
    ) -> Section:
        ids = ids or self.report.tally.ids(model.STREAM)

        def rows(most: int | None) -> Iterator[Row]:
            for some in batches(ids[:most]):
                self._actions = self._actions_for(some) if model is Violation else {}
                for record, events in self._folded(model, some):
                    what, where, who, state, details, *picture = describe(record, events)
                    texts = (str(part or "") for part in (what, where, who, state, details))
                    yield Row(self._time(events[0].occurred_at), *texts, str(record.id), *picture)  # type: ignore[call-arg]

        return Section(key, title, len(ids), rows)

    def _folded(self, model: Any, ids: Sequence[object]) -> Iterator[tuple[Any, list[Event]]]:
        streams: dict[str, list[Event]] = {str(id): [] for id in ids}
        for event in sorted(histories(f"{model.STREAM}/{id}" for id in ids), key=lambda event: event.position):
            if event.position < self.report.size:
                streams[event.header["stream"][-36:]].append(event)
        return ((model.fold(events), events) for events in streams.values() if events)

    def _actions_for(self, violations: Sequence[str]) -> dict[UUID | None, list[Action]]:
        found = defaultdict(list)
        for action, _events in self._folded(
            Action, list(Action.objects.filter(violation__in=map(UUID, violations)).values_list("id", flat=True))
        ):
            found[action.violation_id].append(action)
        return found

    def _name(self, model: Any, id: UUID | str | None) -> str:
        record = model.objects.filter(id=id).first() if id else None
        return str(record.title if isinstance(record, Tool) else record or "")

    def _time(self, moment: datetime) -> str:
        return spelt(moment, self.report.site, "%Y-%m-%d %H:%M:%S")

    def _violation(self, one: Violation, events: list[Event]) -> tuple[Any, ...]:
        review = one.reviewed_at and _("Reviewed by %(name)s, %(time)s.") % {
            "name": self.name(Person, one.reviewer_id) or "Sitewarden",
            "time": self._time(one.reviewed_at),
        }
        lasted = (
            one.end_s and not one.is_picture and _("It lasted %(time)s.") % {"time": clock(one.end_s - one.start_s)}
        )
        actions = (
            _joined(_("Action"), action, self.name(Person, action.owner_id), action.get_state_display())
            for action in self._actions.get(one.id, ())
        )
        late = events[0].recorded_at - one.occurred_at > timedelta(hours=1) and _joined(
            _("Recorded"), self._time(events[0].recorded_at), by=" "
        )
        details = [
            one.description,
            _joined(one.source_label, lasted, late),
            not one.time_known and _("Its time is unknown; this is when it was audited."),
        ]
        details += [_joined(review, one.get_reason_display(), one.note), *actions]
        pictures = {file["role"]: file["sha256"] for file in one.evidence}
        return (
            _joined(one.get_kind_display(), one.get_severity_display()),
            _joined(
                self.name(Place, one.place_id),
                self.name(Camera, one.camera_id),
                self.name(Session, one.session_id),
                *(self.name(Permit, id) for id in one.permits),
            ),
            one.reporter_id and _joined(one.get_origin_display(), self.name(Person, one.reporter_id)),
            _joined(one.get_status_display(), one.trial and _("On trial"), one.shelf_id and _("Shelved")),
            _joined(*details, by="\n"),
            pictures.get("annotated") or pictures.get("photo", ""),
        )

    def _loading(self, one: Session, events: list[Event]) -> tuple[Any, ...]:
        shown = (*GROUND_STEPS, Step.LOADING_STARTED, Step.LOADING_STOPPED)
        sources = dict(Source.choices)
        steps = (
            _joined(
                f"{step.at.astimezone(self.report.site.zone):%H:%M:%S} {Step(step.step).label}",
                sources.get(step.source),
            )
            for step in sorted(one.taken, key=lambda step: step.at)
            if step.step in shown
        )
        breaches = (Violation(kind=breach.kind) for breach in one.progress.breaches)
        what = _joined(one, self.name(Vehicle, one.vehicle_id), one.product)
        state = _joined(one.get_stage_display(), *breaches)
        return (
            what,
            self.name(Place, one.place_id),
            self.name(Person, one.driver_id),
            state,
            _joined(*steps, *one.flag_labels, by="\n"),
        )

    def _permit(self, one: Permit, events: list[Event]) -> tuple[Any, ...]:
        who = (
            f"{label}: {name}"
            for label, id in ((_("Holder"), one.holder_id), (_("Issuer"), one.issuer_id))
            if (name := self.name(Person, id))
        )
        steps = (
            f"{event.occurred_at.astimezone(self.report.site.zone):%m-%d %H:%M} {event.type.label}"
            for event in events[1:]
            if "people" not in event.body
        )
        valid = f"{spelt(one.valid_from, self.report.site)} – {spelt(one.valid_until, self.report.site)}"
        details = _joined(
            one.work,
            valid,
            *(self.name(Tool, id) for id in one.tagged_tools),
            *one.irregularities,
            _joined(*steps),
            by="\n",
        )
        return (
            one,
            self.name(Place, one.place_id),
            _joined(*who, by="\n"),
            one.state_at(self.report.as_of).label,
            details,
        )

    def _inspection(self, one: Inspection, events: list[Event]) -> tuple[Any, ...]:
        failed = (_joined(f"✗ {item['text']}", item["note"]) for item in one.items if item["passed"] is False)
        state = _joined(_("Passed") if one.passed else _("Failed"), one.score is not None and f"{one.score:g}%")
        return (
            one,
            self.name(Place, one.place_id),
            self.name(Person, one.inspector_id),
            state,
            _joined(*failed, by="\n"),
        )

    def _precheck(self, one: Precheck, events: list[Event]) -> tuple[Any, ...]:
        received = one.sent_late and _joined(_("Received"), self._time(one.received_at), by=" ")
        who = _joined(self.name(Person, one.checker_id), self.name(Person, one.decider_id))
        return self.name(Tool, one.tool_id), "", who, one.get_verdict_display(), _joined(*one.why, received, by=" ")

    def _tool_history(self, most: int | None) -> Iterator[Row]:
        for event in islice(tool_events(self.report), most):
            tool, who = self.name(Tool, event.subject), self.name(Person, event.actor)
            details = _joined(*particulars(event))
            yield Row(self._time(event.occurred_at), tool, "", who, str(event.type.label), details, str(event.subject))

    def _action(self, one: Action, events: list[Event]) -> tuple[Any, ...]:
        due = _("due %(day)s") % {"day": one.due}
        details = _joined(due, one.proof, one.remark, one.closed_at and self._time(one.closed_at))
        return (
            one.task,
            self.name(Place, one.place_id),
            self.name(Person, one.owner_id),
            one.get_state_display(),
            details,
        )

    def _alert(self, one: Alert, events: list[Event]) -> tuple[Any, ...]:
        after = (
            _joined(
                self._time(event.occurred_at),
                event.type.label,
                "channel" in event.body and Channel(event.body["channel"]).label,
            )
            for event in events[1:]
        )
        what, state = (
            _joined(one.get_topic_display(), one.get_severity_display()),
            _("Acknowledged") if one.acknowledged_at else _("Not acknowledged"),
        )
        return (
            what,
            self.name(Place, one.place_id),
            self.name(Person, one.acknowledger_id),
            state,
            _joined(one.text, *after, by="\n"),
        )

    def _shelf(self, one: Shelf, events: list[Event]) -> tuple[Any, ...]:
        until = _joined(_("Until"), self._time(one.until), by=" ")
        return (
            one.get_check_name_display(),
            self.name(Camera, one.camera_id),
            self.name(Person, one.shelver_id),
            until,
            one.reason,
        )

    def _audit(self, one: Audit, events: list[Event]) -> tuple[Any, ...]:
        blind = (
            f"{clock(period['start_s'])}–{clock(period['end_s'])} {period['label']}" for period in one.blind_periods
        )
        seen = _("Blind for %(blind)s of %(whole)s.") % {"blind": clock(one.blind_s), "whole": clock(one.duration_s)}
        thinned = _("Looking less often")
        what, who = _joined(one.source_label, one.get_check_name_display()), self.name(Person, events[0].actor)
        return (
            what,
            self.name(Camera, one.camera_id),
            who,
            one.get_verdict_display(),
            _joined(
                not one.is_picture and seen, one.thinned_s and f"{thinned}: {clock(one.thinned_s)}", *blind, by="\n"
            ),
        )

    def _outages(self) -> list[str]:
        """Of live cameras. They are known at once, whereas the audits that count their time may be an hour behind."""
        report = self.report
        found = Outage.objects.filter(site=report.site, occurred_at__lt=report.end, position__lt=report.size)
        found = found.filter(camera__in=map(UUID, report.scope.about)) if report.scope.about else found
        return [
            str(id)
            for id in found.exclude(ended_at__lte=report.start).order_by("position").values_list("id", flat=True)
        ]

    def _outage(self, one: Outage, events: list[Event]) -> tuple[Any, ...]:
        until = _joined(_("Until"), self._time(one.ended_at), by=" ") if one.ended_at else _("Going on")
        return one.label, self.name(Camera, one.camera_id), "", until, ""

    def _rules(self) -> Iterator[Row]:
        report, rules = self.report, Rule.objects.filter(site=self.report.site)
        if report.scope.about:
            rules = rules.filter(place=getattr(report.subject, "place_id", None))
        for rule, events in self._folded(Rule, list(rules.values_list("id", flat=True))):
            for event, until in zip(events, [*(one.occurred_at for one in events[1:]), FOREVER], strict=True):
                then = Rule.fold([event])
                if not then.retired and event.occurred_at < report.end and until > report.start:
                    ended = until != FOREVER and _joined(_("Until"), self._time(until), by=" ")
                    details = _joined(then.get_severity_display(), f"{then.hold_s:g} s", *then.spelt_limits, ended)
                    texts = (
                        then.get_check_name_display(),
                        self.name(Place, then.place_id),
                        self.name(Person, event.actor),
                        then.get_mode_display(),
                    )
                    yield Row(self._time(event.occurred_at), *map(str, texts), details, str(rule.id))  # type: ignore[call-arg]
