import pytest

from compliance.ledger.selectors import ledger_size
from tests.support import records

pytestmark = pytest.mark.storage


@pytest.fixture
def manager(site):
    return records.signed_in(records.person("manager", site, name="First manager"))


def post(client, violation, key="", **data):
    url = f"/api/v1/violations/{violation.id}/review/"
    return client.post(url, data, "application/json", headers={"Idempotency-Key": key})


@pytest.mark.parametrize("data", [{}, {"reason": "other"}, {"reason": "whim"}, {"reason": "worn", "note": "x" * 2001}])
def test_dismissing_needs_a_reason(site, manager, data):
    violation, size = records.violation(site), ledger_size()
    assert post(manager, violation, status="dismissed", **data).status_code == 400
    assert "notice error" in manager.post(violation.get_absolute_url(), data | {"version": 1}).text
    assert ledger_size() == size


def test_the_second_reviewer_is_told_and_may_then_correct(site, manager):
    violation, second = records.violation(site), records.signed_in(records.person("manager", site))
    confirmed = post(manager, violation, status="confirmed").json()
    late = second.post(violation.get_absolute_url(), {"reason": "worn", "version": violation.version, "note": "typed"})
    assert "First manager has already reviewed this: Confirmed" in late.text
    assert ">typed</textarea>" in late.text
    assert post(second, violation, status="dismissed", reason="worn").status_code == 409
    corrected = post(second, violation, status="dismissed", reason="worn", version=confirmed["version"])
    assert corrected.json()["status"] == "dismissed"


def test_a_retry_with_its_key_records_once(site, manager):
    violation = records.violation(site)
    first, size = post(manager, violation, "k", status="confirmed").json(), ledger_size()
    assert (post(manager, violation, "k", status="confirmed").json(), ledger_size()) == (first, size)
    assert post(manager, violation, "k", status="dismissed", reason="worn").status_code == 409


def test_a_superseded_finding_stays_readable_but_not_reviewable(site, manager):
    old = records.violation(site, sha256="f" * 64)
    new = records.violation(site, sha256="f" * 64, model="b" * 64)
    assert post(manager, old, status="confirmed").status_code == 409
    assert manager.get(f"/api/v1/violations/{old.id}/").json()["successor"] == str(new.id)
    for query, wanted in (("", new), ("?superseded=true", old), (f"?audit={old.audit_id}", old)):
        assert [row["id"] for row in manager.get(f"/api/v1/violations/{query}").json()["results"]] == [str(wanted.id)]


def test_the_queue_goes_oldest_first_and_comes_round(site, manager):
    first, second = records.violation(site), records.violation(site)
    assert manager.get("/review/").context["violation"] == first
    after = manager.post(second.get_absolute_url(), {"confirm": 1, "version": 1, "queued": ""}, follow=True)
    assert (after.context["violation"], after.context["just_reviewed"]) == (first, second)


def test_users_text_stays_text(site, manager):
    violation = records.violation(site, name="<script>alert(1)</script>.mp4")
    post(manager, violation, status="confirmed", note="<img src=x onerror=alert(1)>")
    for url in (
        "/",
        "/violations/",
        "/footage/",
        "/trail/",
        f"/trail/{ledger_size() - 1}/",
        violation.get_absolute_url(),
    ):
        page = manager.get(url).text
        assert "&lt;script&gt;" in page
        assert "<script>alert" not in page and "<img src=x" not in page
