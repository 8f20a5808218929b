import json
from uuid import uuid4

import pytest

from compliance.errors import Refused
from compliance.evidence.store import evidence_store
from compliance.ledger import checkpoints
from compliance.ledger.events import salted_hash
from compliance.ledger.models import Attachment, Entry, Head
from compliance.ledger.services import rebuild
from compliance.ledger.verification import verify
from compliance.ledger.writer import canonical_header
from compliance.violations.models import Violation
from tests.support import records
from tests.support.product import sitewarden
from verifier.merkle import Frontier

pytestmark = pytest.mark.storage


@pytest.fixture(autouse=True)
def tamperable(site):
    """Positions: 0 the ledger, 1 the site, 2 to 4 and 5 to 7 an audit with its violation's opening and end."""
    records.violation(site), records.violation(site, findings=[records.finding(20)])
    assert verify().faults == []
    records.drop_triggers()


def picture():
    path = evidence_store().path(Violation.objects.get(position=6).evidence[0]["sha256"])
    path.chmod(0o600)
    return path


def cover_tracks():
    """Everything that someone with the database, but not the key, can make agree."""
    frontier = Frontier()
    for entry in Entry.objects.order_by("position"):
        header = json.loads(entry.header) | {"body_sha256": salted_hash(bytes(entry.salt), entry.body)}
        entry.header = canonical_header(header)
        entry.subtrees = frontier.append(entry.header.encode())
        entry.save()
    Head.objects.update(size=frontier.size, frontier=frontier.packed)
    rebuild()


def change(column, old, new, position):
    records.sql(f"UPDATE ledger_entry SET {column} = REPLACE({column}, '{old}', '{new}') WHERE position = {position}")


def move(*moves):
    records.sql(*(f"UPDATE ledger_entry SET position = {to} WHERE position = {start}" for start, to in moves))


def cut(start):
    Entry.objects.filter(position__gte=start).delete()


def forge_row():
    row = Violation.objects.get(position=3)
    row.id = uuid4()
    row.save()


TAMPERINGS = {
    "body changed": (lambda: change("body", "no_helmet", "no_vest", 3), 3),
    "header changed": (lambda: change("header", "2026-03-02", "2026-03-03", 4), 4),
    "header garbled": (lambda: Entry.objects.filter(position=4).update(header="[]"), 4),
    "hidden from its site": (lambda: Entry.objects.filter(position=3).update(site=None), 3),
    "removed": (lambda: Entry.objects.filter(position=4).delete(), 4),
    "reordered": (lambda: move((3, 99), (6, 3), (99, 6)), 3),
    "tail cut": (lambda: cut(5), 5),
    "tail cut, tracks covered": (lambda: (cut(5), cover_tracks()), 5),
    "all cut": (lambda: cut(0), 0),
    "rewritten, tracks covered": (lambda: (change("body", "no_helmet", "no_vest", 3), cover_tracks()), 0),
    "projection edited": (lambda: Violation.objects.filter(position=6).update(status="dismissed"), 6),
    "projection removed": (lambda: Violation.objects.filter(position=3).delete(), 3),
    "projection forged": (forge_row, 8),
    "picture altered": (lambda: picture().write_bytes(b"other"), 6),
    "picture removed": (lambda: picture().unlink(), 6),
    "name changed": (lambda: Attachment.objects.filter(content__contains="Depot").update(content="{}"), 1),
    "name removed": (lambda: Attachment.objects.filter(content__contains="Depot").delete(), 1),
    "name garbled": (lambda: Attachment.objects.filter(content__contains="Depot").update(content="{"), 1),
    "head removed": (lambda: Head.objects.all().delete(), 0),
    "checkpoint removed": (lambda: checkpoints.kept_path().unlink(), 0),
    "checkpoint garbled": (lambda: checkpoints.kept_path().write_text("?"), 0),
}


@pytest.mark.parametrize("name", TAMPERINGS)
def test_tampering_is_found_at_its_position(name):
    tamper, position = TAMPERINGS[name]
    tamper()
    assert f"first bad position is {position}." in sitewarden("ledger", "verify", expect=1).stdout


def test_later_writes_do_not_bury_a_cut(site):
    cut(5), cover_tracks()
    for _ in range(3):
        records.violation(site)
    assert "rewritten" in verify().faults[0].problem
    with pytest.raises(Refused, match="contradicts"):
        checkpoints.issue()


def test_a_forged_head_does_not_get_signed(site):
    honest = dict(Entry.objects.values_list("position", "subtrees"))
    change("body", "no_helmet", "no_vest", 3), cover_tracks()
    for position, subtrees in honest.items():
        Entry.objects.filter(position=position).update(subtrees=subtrees)
    records.violation(site)
    cover_tracks()
    assert "rewritten" in verify().faults[0].problem


def test_a_write_does_not_replace_a_checkpoint_that_vanished(site):
    checkpoints.kept_path().unlink()
    records.violation(site)
    assert "is missing" in verify().faults[0].problem


def test_an_emptied_database_is_not_quietly_started_again():
    cut(0), Head.objects.update(size=0, frontier=b"")
    assert "belongs to a ledger" in sitewarden("ledger", "key", expect=2).stderr


def test_a_checkpoint_held_outside_exposes_even_the_keyholder(tmp_path):
    (held := tmp_path / "held.txt").write_text(checkpoints.sign_present(), "utf-8-sig", newline="\r\n")
    sitewarden("ledger", "verify", "--since", held)
    change("body", "no_helmet", "no_vest", 3), cover_tracks()
    checkpoints.kept_path().unlink(), checkpoints.issue()
    assert verify().faults == []
    assert "a checkpoint that you supplied differs" in sitewarden("ledger", "verify", "--since", held, expect=1).stdout


def test_rebuild_restores_edited_projections():
    before = list(Violation.objects.order_by("position").values())
    Violation.objects.update(status="dismissed"), forge_row()
    sitewarden("ledger", "rebuild")
    assert list(Violation.objects.order_by("position").values()) == before


def test_rebuild_refuses_a_ledger_that_was_tampered_with():
    change("body", "no_helmet", "no_vest", 3)
    assert "position 3" in sitewarden("ledger", "rebuild", expect=1).stdout
    assert Violation.objects.get(position=3).kind == "no_helmet"
