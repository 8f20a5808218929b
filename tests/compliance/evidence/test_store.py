import io
from hashlib import sha256

import pytest
from django.test import override_settings

from compliance.evidence import folder
from compliance.evidence.errors import EvidenceDamaged, StoreUnavailable
from compliance.evidence.store import evidence_store
from compliance.ledger.verification import verify
from compliance.violations.models import Violation
from tests.support import records
from tests.support.services import free_port


@pytest.fixture(params=["folder", "s3"])
def store(request, home):
    if request.param == "s3":
        request.getfixturevalue("s3")
    return evidence_store()


def overwrite(store, name, content):
    if isinstance(store, folder.FolderStore):
        store.path(name).unlink(), store.path(name).write_bytes(content)
    else:
        store.client.put_object(store.bucket, name, io.BytesIO(content), len(content))


@pytest.mark.parametrize("content", [b"picture", bytes(range(256)) * 30_000], ids=["small", "multipart"])
def test_content_comes_back_under_its_hash(store, content):
    name = store.put(content)
    assert name == store.put(io.BytesIO(content)) == sha256(content).hexdigest()
    assert store.read(name) == content
    with store.as_file(name) as path:
        assert path.read_bytes() == content


def test_missing_and_altered_evidence_is_named(store, site):
    with pytest.raises(EvidenceDamaged, match="missing"):
        store.read("0" * 64)
    with pytest.raises(EvidenceDamaged, match="missing"), store.as_file("0" * 64):
        pass
    violation = records.violation(site)
    assert verify().faults == []
    overwrite(store, violation.evidence[0]["sha256"], b"other")
    assert [(fault.position, "altered" in fault.problem) for fault in verify().faults] == [(violation.position, True)]


def test_a_store_that_is_down_costs_the_picture_until_the_next_audit(site):
    with override_settings(S3_ENDPOINT=f"http://127.0.0.1:{free_port()}", S3_ACCESS_KEY="a", S3_SECRET_KEY="b"):
        with pytest.raises(StoreUnavailable):
            evidence_store().read("0" * 64)
        blind = records.violation(site, sha256="f" * 64)
        assert records.violation(site, sha256="f" * 64) == blind
    assert (blind.evidence, blind.evidence_missing) == ([], ["annotated"])
    assert "Pictures are missing" in records.signed_in(records.person("manager")).get(blind.get_absolute_url()).text
    records.audit(site, sha256="f" * 64)
    assert Violation.objects.get(superseded=False).evidence_missing == []


def test_a_full_disk_keeps_room_for_the_ledger(site, monkeypatch):
    monkeypatch.setattr(folder, "RESERVED_BYTES", 2**62)
    assert records.violation(site).evidence_missing == ["annotated"]
    assert verify().faults == []
