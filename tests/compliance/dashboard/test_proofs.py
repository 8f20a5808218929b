from base64 import b64decode

import pytest
import rfc8785

from compliance.ledger.models import Attachment, Entry
from tests.support import records
from verifier import merkle, notes

pytestmark = pytest.mark.storage


@pytest.fixture
def regulator(site):
    return records.signed_in(records.person("regulator", site))


def test_the_apis_proofs_can_be_checked_outside(site, regulator):
    held = regulator.get("/api/v1/ledger/checkpoint/").json()
    old, violation = notes.open_note(held["checkpoint"], held["key"]), records.violation(site)

    proof = regulator.get(f"/api/v1/events/{violation.position}/proof/").json()
    new, leaf = (
        notes.open_note(proof["checkpoint"], held["key"]),
        merkle.leaf_hash(rfc8785.dumps(proof["entry"]["header"])),
    )
    assert merkle.proves_inclusion(violation.position, new.size, leaf, list(map(b64decode, proof["path"])), new.root)

    growth = regulator.get("/api/v1/ledger/consistency/", {"old_size": old.size}).json()
    assert merkle.proves_consistency(old.size, new.size, old.root, new.root, list(map(b64decode, growth["path"])))
    assert regulator.get("/api/v1/ledger/consistency/", {"old_size": 999}).status_code == 400


@pytest.mark.parametrize("column", ["body", "header"])
def test_the_proof_page_fails_for_a_changed_event(site, regulator, column):
    entry = Entry.objects.get(position=records.violation(site).position)
    assert "The proof holds" in regulator.get(f"/trail/{entry.position}/").text
    records.drop_triggers()
    changed = getattr(entry, column).replace("no_helmet", "no_vest").replace('"version":0', '"version":1')
    assert changed != getattr(entry, column)
    Entry.objects.filter(pk=entry.pk).update(**{column: changed})
    assert "The proof fails" in regulator.get(f"/trail/{entry.position}/").text


def test_the_proof_page_fails_for_changed_text(site, regulator):
    position = records.violation(site).position
    Attachment.objects.update(content='{"source":"other.mp4"}')
    assert "The proof fails" in regulator.get(f"/trail/{position}/").text
