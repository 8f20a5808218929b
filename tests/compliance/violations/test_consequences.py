import pytest

from compliance.ledger.selectors import ledger_size
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, photo, refused


def report(depot, severity="severe", **values):
    values = {"kind": "smoking", "description": "Secret words", "place": depot.pumps} | values
    return depot.add("violations/report", "mate", severity=severity, **values)["id"]


@pytest.mark.storage
def test_a_severe_finding_flags_the_permit_and_confirming_suspends_it(depot):
    permit, elsewhere = depot.at_work(), depot.at_work(place=depot.workshop)
    depot.post("issuer", f"violations/{report(depot, 'major')}/review", status="confirmed")
    assert (depot.get(f"permits/{permit}")["flags"], depot.state(permit)) == ([], "active")
    mistaken, real = report(depot), report(depot)
    assert (depot.get(f"permits/{permit}")["flags"], depot.state(permit)) == ([mistaken, real], "active")
    depot.post("issuer", f"violations/{mistaken}/review", status="dismissed", reason="duplicate")
    assert (depot.get(f"permits/{permit}")["flags"], depot.state(permit)) == ([real], "active")
    depot.post("issuer", f"violations/{real}/review", status="confirmed")
    assert (depot.state(permit), depot.state(elsewhere)) == ("suspended", "active")
    assert [alert["topic"] for alert in depot.rows("alerts", open="true")] == ["permit_suspended"]
    assert "Stop work" in records.signed_in(depot.people["mate"]).get("/").text
    assert_rebuilds_the_same()


def test_a_kind_can_leave_suspending_to_people(depot):
    depot.kinds["Hot work"].edit(suspends=False)
    permit = depot.at_work()
    depot.post("issuer", f"violations/{report(depot)}/review", status="confirmed")
    assert depot.state(permit) == "active"


def test_workers_see_that_there_was_a_finding_but_not_who_said_what(depot):
    permit = depot.at_work(crew=[])
    report(depot, photo=photo())
    full, bare = (depot.get(f"permits/{permit}/timeline", by=by)[-1] for by in ("tester", "holder"))
    assert (full["about"], full["actor"], len(full["files"])) == ("Secret words", depot.id("mate"), 1)
    assert (bare["title"], bare["about"], bare["actor"], bare["files"]) == ("Smoking", "", None, [])
    assert depot.client("holder").get(full["files"][0]).status_code == 404
    assert "Secret" not in str(depot.rows("alerts", by="holder"))


def test_bulk_review_is_all_or_none(depot, other_site):
    ids = [str(records.violation(depot.site).id) for _ in range(3)]
    depot.post("admin", f"violations/{ids[2]}/review", status="confirmed")
    foreign, size = records.violation(other_site), ledger_size()
    assert "Admin has already" in refused(
        depot.send("issuer", "violations/review", violations=ids, status="confirmed"), 409
    )
    refused(depot.send("issuer", "violations/review", violations=[ids[0], foreign], status="confirmed"), 404)
    refused(depot.send("tester", "violations/review", violations=ids[:1], status="confirmed"), 403)
    assert ledger_size() == size
    for _ in range(2):
        reviewed = depot.post(
            "issuer", "violations/review", key="k", violations=ids[:2], status="dismissed", reason="worn"
        )
        assert ([one["status"] for one in reviewed], ledger_size()) == (["dismissed"] * 2, size + 2)
