import json
import sqlite3
import subprocess
import sys
from datetime import timedelta

import pytest
import rfc8785
from django.db import IntegrityError, connection
from django.db.models.signals import post_migrate
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from compliance.errors import Conflict, Refused
from compliance.ledger import selectors
from compliance.ledger.events import EVENT_TYPES, Event, EventType, NewEvent
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.services import erase_attachment, rebuild
from compliance.ledger.verification import verify
from compliance.ledger.writer import writing
from compliance.sites.events import SITE_CHANGED
from compliance.sites.models import Site
from compliance.violations.models import Violation
from tests.support import records
from tests.support.product import COMMAND
from verifier import merkle

pytestmark = pytest.mark.storage


def renaming(site, name="Quay", **body):
    return NewEvent(SITE_CHANGED, site.id, {"time_zone": "UTC", **body}, {"name": name}, site=site.id)


def append(event, **options):
    with writing() as ledger:
        return ledger.append(event, **options)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53) + 1, 2**53 - 1) | st.floats(-1e15, 1e15) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(value=JSON, refs=st.lists(st.uuids(), max_size=3))
def test_what_is_stored_is_what_was_hashed(site, value, refs):
    event = append(NewEvent(SITE_CHANGED, site.id, {"time_zone": "UTC", "value": value}, site=site.id, refs=refs))
    entry = Entry.objects.get(position=event.position)
    assert json.loads(entry.body)["value"] == value
    assert entry.header.encode() == rfc8785.dumps(event.header)
    assert verify().faults == []


def test_stored_proofs_hold_at_every_size(site):
    with writing() as ledger:
        ledger.extend([renaming(site) for _ in range(11)])
    leaves = [merkle.leaf_hash(entry.header.encode()) for entry in selectors.all_entries()]
    frontier, roots = merkle.Frontier(), [None]
    for entry in selectors.all_entries():
        frontier.append(entry.header.encode())
        roots.append(frontier.root)
    for size in range(1, 14):
        for index in range(size):
            assert merkle.proves_inclusion(
                index, size, leaves[index], selectors.inclusion_proof(index, size), roots[size]
            )
            proof = selectors.consistency_proof(index + 1, size)
            assert merkle.proves_consistency(index + 1, size, roots[index + 1], roots[size], proof)
    with pytest.raises(Refused):
        selectors.inclusion_proof(0, 14)


def test_streams_longer_than_a_batch_replay_whole(site, other_site):
    with writing() as ledger:
        ledger.extend([renaming(one, f"{one.name} {n}") for n in range(selectors.BATCH) for one in (site, other_site)])
    assert verify().faults == []
    assert rebuild() == 2
    assert {one.name for one in Site.objects.all()} == {
        f"Depot {selectors.BATCH - 1}",
        f"Elsewhere {selectors.BATCH - 1}",
    }


def test_a_retry_is_harmless_and_a_reused_key_is_an_error(site):
    first = append(renaming(site), key="one")
    assert append(renaming(site), key="one") == first
    for other in (renaming(site, "Other"), renaming(site, extra=1)):
        with pytest.raises(Conflict):
            append(other, key="one")
    assert selectors.ledger_size() == first.position + 1


def test_a_failed_write_leaves_nothing(site, home):
    checkpoint = (home / "checkpoint").read_text()
    with pytest.raises(ZeroDivisionError), writing() as ledger:
        ledger.append(renaming(site))
        raise ZeroDivisionError
    assert (selectors.ledger_size(), Site.objects.get().name, (home / "checkpoint").read_text()) == (
        2,
        "Depot",
        checkpoint,
    )


def test_recorded_at_does_not_follow_a_clock_that_goes_back(site, monkeypatch):
    first, yesterday = append(renaming(site)), timezone.now() - timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: yesterday)
    assert append(renaming(site)).recorded_at == first.recorded_at


def test_old_bodies_are_upgraded_on_reading(monkeypatch):
    monkeypatch.setitem(EVENT_TYPES, "test.made", None)
    EventType("test.made", "", [lambda body: {"metres": body["cm"] / 100}])
    assert Event.read({"type": "test.made", "schema": 1}, '{"cm": 250}', {}).body == {"metres": 2.5}
    assert Event.read({"type": "test.made", "schema": 2}, '{"metres": 3}', {}).body == {"metres": 3}


def test_the_database_refuses_to_change_the_ledger(site, home, database):
    attempts = ["UPDATE ledger_entry SET body = '{}'", "DELETE FROM ledger_entry WHERE position = 1"]
    for statement in attempts + ["TRUNCATE ledger_entry"] * (database == "postgresql"):
        with pytest.raises(IntegrityError, match="append-only"):
            records.sql(statement)
    if database == "sqlite":
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sqlite3.connect(home / "sitewarden.sqlite3").execute("REPLACE INTO ledger_entry SELECT * FROM ledger_entry")


def test_migrating_restores_the_triggers(site):
    records.drop_triggers()
    post_migrate.send(sender=(app := Entry._meta.app_config), app_config=app, verbosity=0, using=connection.alias)
    with pytest.raises(IntegrityError, match="append-only"):
        records.sql("DELETE FROM ledger_entry")


def test_names_stay_out_of_entries_and_can_be_erased(site):
    violation = records.violation(site, name="J. Doe at the gate.mp4")
    assert not any("Doe" in entry.as_json() for entry in selectors.all_entries())
    erase_attachment(position=violation.position)
    erase_attachment(position=violation.audit.position)
    assert not Attachment.objects.filter(content__contains="Doe").exists()
    assert Violation.objects.get().source == ""
    assert verify().faults == []
    rebuild()
    assert verify().faults == []
    with pytest.raises(Refused):
        erase_attachment(position=violation.position)


WRITER = """
import sys, uuid
from sitewarden.home import open_home
open_home()
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.sites.events import SITE_CHANGED
print(flush=True); input()
site = uuid.UUID(sys.argv[1])
for count in range(40):
    with writing() as ledger:
        ledger.append(NewEvent(SITE_CHANGED, site, {"time_zone": "UTC", "by": [sys.argv[2], count]}, site=site))
"""


def test_eight_processes_leave_no_gap_or_duplicate(site, home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, str(site.id), str(n)], **pipes) for n in range(8)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    assert verify().faults == []  # while they write
    assert [(writer.communicate()[1], writer.returncode) for writer in writers] == [(b"", 0)] * 8
    events = selectors.history(site.stream)[1:]
    assert [event.position for event in events] == list(range(2, 322))
    assert sorted(event.body["by"] for event in events) == [[str(n), count] for n in range(8) for count in range(40)]
    assert (home / "checkpoint").read_text().split("\n")[1] == "322"
    assert verify().faults == []


def test_an_independent_reader_accepts_the_ledger(site, shared):
    records.violation(site, name="装卸区.mp4")
    checked = subprocess.check_output([sys.executable, shared / "tools/check_ledger.py", COMMAND], text=True)
    assert checked.startswith("5 events match")
