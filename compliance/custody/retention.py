"""Removes pictures and footage once a site's retention time has passed. Their hashes stay on the record."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4, uuid5

import orjson
from django.utils import timezone

from compliance.custody.holds import Holds
from compliance.custody.models import Copy, Retention
from compliance.evidence.store import evidence_store
from compliance.ledger.contents import files_named
from compliance.ledger.events import EVIDENCE_REMOVED, NewEvent, timestamp
from compliance.ledger.models import Entry, Removal
from compliance.ledger.selectors import batches, scan
from compliance.sites.models import Site
from compliance.uploads.models import Upload

# Not what is still in use: certificates, and the pictures that zones are drawn on and models learn from.
REMOVED_FROM = ("violation", "audit", "session", "permit", "inspection", "action", "alert", "precheck")
MOST_AT_ONCE = 100_000
NAMES_FILES = "body LIKE %s OR body LIKE %s", '%"evidence":[{%', '%"source_stored":true%'


def retention_of(site: Site) -> Retention:
    id = uuid5(site.id, "retention")
    return Retention.objects.filter(id=id).first() or Retention(id=id, site=site)


def _naming(size: int) -> Iterator[list[tuple[int, Any, set[str]]]]:
    for rows in scan("header, body", size, *NAMES_FILES):
        yield [(position, orjson.loads(header), files_named(orjson.loads(body))) for position, header, body in rows]


def apply_retention() -> int:
    """Time counts from when a picture was recorded. A file stays while any event that names it has to keep it."""
    _finish_removals()
    kept = Retention.objects.exclude(keep_days=None).values_list("site", "keep_days")
    if not (cutoffs := {str(site): timestamp(timezone.now() - timedelta(days or 0)) for site, days in kept}):
        return 0
    holds = Holds()

    def may_go(header: Any) -> bool:
        kind, _, id = header["stream"].partition("/")
        return (
            kind in REMOVED_FROM
            and header["recorded_at"] < cutoffs.get(header["site"], "")
            and id not in holds.by_stream
        )

    due: dict[str, str] = {}
    for rows in _naming(holds.size):
        old = {
            sha256: (position, header["site"]) for position, header, files in rows if may_go(header) for sha256 in files
        }
        gone = {
            sha256: at
            for some in batches(old)
            for sha256, at in Removal.objects.filter(sha256__in=some).values_list("sha256", "position")
        }
        due |= {sha256: site for sha256, (position, site) in old.items() if gone.get(sha256, -1) < position}
        if len(due) >= MOST_AT_ONCE:
            break
    for rows in _naming(holds.size) if due else ():
        for sha256 in (sha256 for _, header, files in rows if not may_go(header) for sha256 in files):
            due.pop(sha256, None)
    return _remove(due, holds)


def _remove(due: dict[str, str], holds: Holds) -> int:
    by_site, count = defaultdict(list), 0
    for sha256, site in due.items():
        by_site[site].append(sha256)
    for site, hashes in ((site, some) for site, every in by_site.items() for some in batches(every)):
        with holds.writing() as ledger:
            since = Entry.objects.filter(position__gte=holds.size).exclude(type=EVIDENCE_REMOVED.name)
            wanted = {
                sha256 for body in since.values_list("body", flat=True) for sha256 in files_named(orjson.loads(body))
            }
            if removed := sorted({*hashes} - wanted - {*Upload.undone().values_list("sha256", flat=True)}):
                position = ledger.append(
                    NewEvent(EVIDENCE_REMOVED, uuid4(), {"removed": removed}, site=UUID(site))
                ).position
                rows = [Removal(sha256, position) for sha256 in removed]
                Removal.objects.bulk_create(
                    rows, update_conflicts=True, update_fields=["position", "done"], unique_fields=["sha256"]
                )
        count += len(removed)
        _finish_removals()
    return count


def _finish_removals() -> None:
    """After their event has committed, and again after a crash."""
    for hashes in batches(list(Removal.objects.filter(done=False).values_list("sha256", flat=True))):
        copies = Copy.objects.filter(original__in=hashes)
        for sha256 in (*hashes, *copies.values_list("sha256", flat=True)):
            evidence_store().remove(sha256)
        copies.delete()
        Removal.objects.filter(sha256__in=hashes).update(done=True)
