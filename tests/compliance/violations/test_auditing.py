from datetime import timedelta

import pytest

from compliance.accounts.access import Access
from compliance.ledger.selectors import ledger_size
from compliance.ledger.verification import verify
from compliance.violations.models import Audit, Violation
from compliance.violations.selectors import totals
from compliance.violations.services import review
from tests.support import records
from tests.support.records import NOON, finding

pytestmark = pytest.mark.storage
SAME = {"sha256": "f" * 64}


def standing():
    return list(Violation.objects.filter(superseded=False).order_by("box").values_list("box", "status", "note"))


def test_the_same_audit_again_records_nothing(site):
    first, size = records.audit(site, **SAME), ledger_size()
    assert (records.audit(site, name="renamed.mp4", **SAME), ledger_size()) == (first, size)


def test_times_follow_the_start_or_are_marked_unknown(site):
    known, unknown = records.violation(site), records.violation(site, started_at=None)
    assert (known.occurred_at, known.time_known) == (NOON + timedelta(seconds=6), True)
    assert (unknown.occurred_at > NOON + timedelta(days=1), unknown.time_known) == (True, False)


def test_another_audit_supersedes_keeps_reviews_and_counts_once(site):
    manager = records.person("manager", site)
    records.audit(site, [finding(left=left) for left in (100, 200, 300, 400)], **SAME)
    dismissed, confirmed, missed_later, _ = Violation.objects.order_by("position")
    review(violation=dismissed, status="dismissed", reason="worn", note="white helmet", actor=manager.id)
    for violation in (confirmed, missed_later):
        review(violation=violation, status="confirmed", actor=manager.id)

    for model in "bc":
        records.audit(site, [finding(left=left) for left in (200, 100, 500)], model=model * 64, **SAME)
        assert sorted((box[0], status, note) for box, status, note in standing()) == [
            (100, "dismissed", "white helmet"),
            (200, "confirmed", ""),
            (300, "confirmed", ""),
            (500, "unconfirmed", ""),
        ]
    assert Violation.objects.get(superseded=False, status="dismissed").reviewer_id == manager.id
    assert totals(Access(manager.id)) == {
        "unconfirmed": 1,
        "confirmed": 2,
        "dismissed": 1,
        "audited_s": 60,
        "blind_s": 0,
    }
    assert verify().faults == []


def test_a_dismissal_is_not_carried_to_someone_else_in_the_same_spot_later(site):
    earlier = records.violation(site, **SAME)
    review(violation=earlier, status="dismissed", reason="worn", actor=records.person("manager").id)
    assert records.violation(site, findings=[finding(start=40)], model="b" * 64, **SAME).status == "unconfirmed"


def test_one_site_cannot_supersede_another(site, other_site):
    records.audit(site, **SAME), records.audit(other_site, [], **SAME)
    assert not Audit.objects.filter(superseded=True).exists()


def test_a_duplicates_dismissal_does_not_swallow_the_violation_that_it_repeated(site):
    records.audit(site, [finding(start=6), finding(start=9)], **SAME)
    review(violation=Violation.objects.get(start_s=9), status="dismissed", reason="duplicate", actor=None)
    assert records.violation(site, model="b" * 64, **SAME).status == "unconfirmed"
    assert len(standing()) == 1


def test_a_review_outlives_an_audit_that_missed_the_person(site):
    review(violation=records.violation(site, **SAME), status="dismissed", reason="worn", actor=None)
    records.audit(site, [], model="b" * 64, **SAME)
    assert records.violation(site, model="c" * 64, **SAME).status == "dismissed"
