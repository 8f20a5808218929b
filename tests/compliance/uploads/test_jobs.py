import io

import pytest
from django.test import override_settings
from django.utils import timezone

from compliance.evidence.store import evidence_store
from compliance.ledger.verification import verify
from compliance.uploads import services
from compliance.uploads.models import Upload
from compliance.violations.models import Violation
from tests.support import records
from tests.support.services import free_port
from workers.tasks import audit_upload

pytestmark = pytest.mark.storage


def submit(site, content=b"<html>"):
    actor = records.person("supervisor", site).id
    return services.submit(file=io.BytesIO(content), name="gate.mp4", site=site, checks=["helmet"], actor=actor)


def lease_runs_out():
    Upload.objects.update(due_at=timezone.now())


def test_a_message_delivered_twice_runs_once(site, clip):
    upload = submit(site, clip.read_bytes())
    audit_upload(str(upload.id)), audit_upload(str(upload.id))
    upload.refresh_from_db()
    assert (upload.state, upload.attempts, upload.audits) == ("done", 1, [str(Violation.objects.get().audit_id)])


def test_a_lease_is_exclusive_until_it_runs_out(site):
    upload = submit(site)
    first = Upload.claim(upload.id)
    assert Upload.claim(upload.id) is None
    lease_runs_out()
    second = Upload.claim(upload.id)
    first.fail("too late")
    second.finish()
    assert Upload.objects.get().state == "done"


def test_a_file_that_keeps_killing_the_worker_fails(site):
    upload = submit(site)
    for _ in range(Upload.MOST_ATTEMPTS):
        assert Upload.claim(upload.id)
        lease_runs_out()
    assert Upload.claim(upload.id) is None
    assert "stopped three times" in Upload.objects.get(state="failed").error


def test_a_bad_file_fails_with_its_cause(site):
    audit_upload(str(submit(site).id))
    assert "not a picture, nor a video" in Upload.objects.get(state="failed").error


def test_a_store_outage_postpones_without_using_an_attempt(site):
    upload = submit(site)
    with override_settings(S3_ENDPOINT=f"http://127.0.0.1:{free_port()}", S3_ACCESS_KEY="a", S3_SECRET_KEY="b"):
        audit_upload(str(upload.id))
    assert list(Upload.objects.values_list("state", "attempts")) == [("waiting", 0)]


@pytest.mark.parametrize(
    ("fields", "cause"), [({"start": "01/02/2026 8:00"}, "not one clear"), ({"checks": "hat"}, "among")]
)
def test_a_bad_form_is_refused_before_anything_is_stored(site, home, fields, cause):
    client = records.signed_in(records.person("manager"))
    response = client.post("/api/v1/uploads/", {"site": site.id, "file": io.BytesIO(b"x"), **fields})
    assert (response.status_code, cause in response.text) == (400, True)
    assert not (home / "evidence").exists()


def test_altered_footage_is_neither_audited_nor_verified(site, clip):
    first, second = submit(site, clip.read_bytes()), submit(site, clip.read_bytes())
    audit_upload(str(first.id))
    (path := evidence_store().path(first.sha256)).unlink(), path.write_bytes(clip.read_bytes() + b" ")
    audit_upload(str(second.id))
    assert "altered" in Upload.objects.get(state="failed").error
    assert ["altered" in fault.problem for fault in verify().faults] == [True]
