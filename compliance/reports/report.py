"""A report as the ledger stood at one size. Every format is made from this."""

from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import orjson
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from compliance.display import spelt
from compliance.ledger.models import Entry, Head
from compliance.places.checks import KINDS
from compliance.reports.subjects import subject_of
from compliance.sites.models import Camera, Site
from verifier.figures import COUNTED, TOOL_EVENTS, Tally
from verifier.merkle import Frontier
from verifier.scope import LONGEST_FOOTAGE, LONGEST_SHELVING, Scope

# Each figure, and the one that it is a share of.
LINES: dict[str, tuple[Any, str | None]] = {
    "violations": (gettext_lazy("Violations recorded"), None),
    "violations_confirmed": (gettext_lazy("Confirmed"), "violations"),
    "violations_dismissed": (gettext_lazy("Dismissed"), "violations"),
    "violations_unconfirmed": (gettext_lazy("Waiting for review"), "violations"),
    "violations_shelved": (gettext_lazy("Found while their check was shelved"), "violations"),
    "findings_on_trial": (gettext_lazy("Further findings, by checks on trial"), None),
    "shelvings": (gettext_lazy("Checks shelved"), None),
    "audits": (gettext_lazy("Audits of footage and photos"), None),
    "seconds_audited": (gettext_lazy("Seconds audited, counted for each check"), None),
    "seconds_blind": (gettext_lazy("Seconds that the camera was blind"), "seconds_audited"),
    "loadings": (gettext_lazy("Tanker visits"), None),
    "loadings_started": (gettext_lazy("Loading started"), "loadings"),
    "loadings_ground_fault": (gettext_lazy("With a grounding violation"), "loadings"),
    "loadings_ground_unverified": (gettext_lazy("Started on an unverified ground"), "loadings"),
    "loadings_flagged": (gettext_lazy("With anything irregular"), "loadings"),
    "permits": (gettext_lazy("Permits requested or entered"), None),
    "permits_issued": (gettext_lazy("Issued"), "permits"),
    "permits_suspended": (gettext_lazy("Suspended at some time"), "permits"),
    "permits_on_paper": (gettext_lazy("Entered late, from paper"), "permits"),
    "inspections": (gettext_lazy("Inspections"), None),
    "inspections_failed": (gettext_lazy("Failed"), "inspections"),
    "prechecks": (gettext_lazy("Pre-checks of tools, retakes included"), None),
    "prechecks_passed": (gettext_lazy("Passed"), "prechecks"),
    "prechecks_failed": (gettext_lazy("Failed"), "prechecks"),
    "defects_caught": (gettext_lazy("Defects caught"), "prechecks"),
    "tool_tests": (gettext_lazy("Tool tests recorded"), None),
    "tools_quarantined": (gettext_lazy("Quarantines of tools"), None),
    "tools_released": (gettext_lazy("Releases of tools"), None),
    "actions": (gettext_lazy("Corrective actions opened"), None),
    "actions_closed": (gettext_lazy("Signed off as done"), "actions"),
    "alerts": (gettext_lazy("Alerts raised"), None),
    "alerts_delivered": (gettext_lazy("Delivered by mail, chat or webhook"), "alerts"),
    "alerts_acknowledged": (gettext_lazy("Acknowledged"), "alerts"),
}


@dataclass(frozen=True)
class Line:
    key: str
    label: str
    value: int
    out_of: int | None = None

    @property
    def share(self) -> str:
        if self.out_of is None:
            return ""
        percent = f" ({self.value / self.out_of:.1%})" if self.out_of else ""
        return _("of %(whole)d") % {"whole": self.out_of} + percent


class Report:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.as_of, head = scope, timezone.now(), Head.objects.get()
        self.size, self.root = head.size, b64encode(Frontier(head.size, bytes(head.frontier)).root).decode()
        self.site, self.subject = Site.objects.get(id=scope.site), subject_of(scope)
        self.start, self.end = (datetime.fromisoformat(edge) for edge in (scope.start, scope.end))

    @cached_property
    def tally(self) -> Tally:
        """From every stream that could count. The verifier finds its own among the headers."""
        scope, tally = self.scope, Tally(self.scope)
        near = Entry.objects.filter(site=scope.site, occurred_at__range=(self.start - LONGEST_SHELVING, self.end))
        since = self.start - LONGEST_FOOTAGE if scope.incident else self.start
        begun = near.filter(Q(version=0) | Q(type__in=TOOL_EVENTS), Q(occurred_at__gte=since) | Q(type="shelf.started"))
        own = Entry.objects.filter(stream__in=[f"{kind}/{id}" for kind in COUNTED for id in scope.about], version=0)
        streams = begun.values("stream").union(own.values("stream")) if scope.about else begun.values("stream")
        entries = Entry.objects.filter(stream__in=streams).order_by("position")
        for position, header, body in entries.values_list("position", "header", "body").iterator():
            if position < self.size:
                tally.add(orjson.loads(header), orjson.loads(body))
        return tally

    @cached_property
    def figures(self) -> dict[str, int]:
        return self.tally.figures()

    @property
    def title(self) -> str:
        subject = getattr(self.subject, "title", self.subject)
        return " · ".join(str(part) for part in (_("Safety report"), self.site, subject) if part)

    @property
    def facts(self) -> list[tuple[str, str]]:
        scope, incident = self.scope, self.subject if self.scope.incident else None
        window = f"{spelt(self.start, self.site)} – {spelt(self.end, self.site)}"
        facts = {
            _("Period"): window if incident else f"{scope.first_day} – {scope.last_day} ({scope.time_zone})",
            _("Place"): incident and incident.place,
            _("What happened"): incident and incident.description,
            _("Cameras"): "audits" not in self.figures
            and _("Blind time and shelved checks are in the site's report of these days."),
            _("Live cameras"): "audits" in self.figures
            and self.end > self.as_of - timedelta(hours=1)
            and Camera.objects.filter(site=self.site, live=True).exists()
            and _("Up to their last hour may not be in the totals yet. Their blind periods are all listed."),
            _("As recorded by"): spelt(self.as_of, self.site, "%Y-%m-%d %H:%M:%S"),
            _("Ledger"): _("%(size)d events, with the root %(root)s") % {"size": self.size, "root": self.root},
        }
        return [(label, str(value)) for label, value in facts.items() if value]

    @property
    def summary(self) -> list[Line]:
        figures = self.figures
        return [
            Line(key, str(label), figures[key], figures[of] if of else None)
            for key, (label, of) in LINES.items()
            if key in figures
        ]

    @property
    def standing(self) -> int:
        return self.figures["violations"] - self.figures["violations_dismissed"]

    @property
    def by_time(self) -> list[Line]:
        return [
            Line(f"during:{name}", name, self.figures.get(f"during:{name}", 0), self.standing)
            for name, _ in self.scope.buckets
        ]

    @property
    def by_kind(self) -> list[Line]:
        found = ((key, count) for key, count in self.figures.items() if key.startswith("kind:"))
        lines = (Line(key, str(KINDS.get(key[5:], key[5:])), count, self.standing) for key, count in found)
        return sorted(lines, key=lambda line: -line.value)
