import pytest

from tests.support import records
from tests.support.depot import PIN, assert_rebuilds_the_same, photo, refused


@pytest.mark.storage
def test_proof_then_a_second_person(depot):
    found = records.violation(depot.site)
    action = f"actions/{depot.add('actions', 'issuer', task='Fix', owner=depot.id('tester'), violation=found)['id']}"
    assert "To do" in refused(depot.send("issuer", f"{action}/sign-off"), 409)
    assert "no role" in refused(depot.send("mate", f"{action}/complete", note="Not mine"))
    assert "note" in refused(depot.send("tester", f"{action}/complete"))
    done = depot.post("issuer", f"{action}/complete", note="Fixed", photo=photo())
    assert depot.client("mate").get(done["proof_files"][0]["url"]).status_code == 200
    for by in ("tester", "issuer"):
        assert "second person" in refused(depot.send(by, f"{action}/sign-off"))
    assert "no role" in refused(depot.send("admin", f"{action}/sign-off", signer=depot.id("mate"), pin=PIN))
    assert depot.post("admin", f"{action}/send-back", note="Still loose")["state"] == "open"
    depot.post("tester", f"{action}/complete", note="Tightened")
    assert "has changed" in refused(depot.send("issuer", f"{action}/sign-off", version=done["version"]), 409)
    assert depot.post("issuer", f"{action}/sign-off")["state"] == "closed"
    assert_rebuilds_the_same()


def test_its_owner_cannot_cancel_it(depot):
    action = f"actions/{depot.add('actions', task='Fix', owner=depot.id('issuer'))['id']}"
    depot.post("issuer", f"{action}/reassign", owner=depot.id("mate"))
    refused(depot.send("issuer", f"{action}/cancel", note="No"), 400)
    assert depot.post("admin", f"{action}/cancel", note="Duplicate")["state"] == "cancelled"
