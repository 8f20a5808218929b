import http.client
from pathlib import Path

import httpx
import pytest
from django.utils import timezone

from compliance.accounts.services import create_token
from compliance.ledger.verification import verify
from compliance.uploads.models import Upload
from compliance.violations.models import Violation
from detection.sample_media import filmed, write_video
from tests.support import records
from tests.support.product import serving, sitewarden, started
from tests.support.services import wait_for


def upload(server, site, path):
    token = create_token(account=records.person("manager", site), name="test")
    form = {"data": {"site": str(site.id), "checks": "helmet"}, "files": {"file": (path.name, path.read_bytes())}}
    response = httpx.post(f"{server.url}/api/v1/uploads/", headers={"Authorization": f"Bearer {token}"}, **form)
    assert response.status_code == 202, response.text


def reaches(state):
    return wait_for(Upload.objects.filter(state=state).exists)


def test_an_upload_survives_the_server_being_killed(site, tmp_path, passer_by):
    write_video(path := tmp_path / "long.mp4", filmed(passer_by, 30))
    with serving() as server:
        upload(server, site, path)
        reaches("running")
        (worker,) = "".join(file.read_text() for file in Path(f"/proc/{server.pid}/task").glob("*/children")).split()
    status = Path(f"/proc/{worker}/status")
    wait_for(lambda: not status.exists() or "zombie" in status.read_text())
    assert Upload.objects.filter(state="running").update(due_at=timezone.now())  # instead of waiting out the lease
    with serving():
        reaches("done")
    assert (Violation.objects.count(), Upload.objects.get().attempts, verify().faults) == (1, 2, [])


@pytest.mark.parametrize("database", ["postgresql"])
def test_postgresql_redis_and_minio_with_a_worker_that_has_only_the_urls(site, s3, redis, clip, tmp_path, monkeypatch):
    monkeypatch.setenv("REDIS_URL", redis)
    with serving() as server:
        upload(server, site, clip)
        monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "other machine"))
        with started("worker"):
            reaches("done")
        wait_for(lambda: (tmp_path / "home/checkpoint").read_text().split("\n")[1] == str(verify().entries))
    assert (len(Violation.objects.get().evidence), verify().faults) == (4, [])
    assert not list(tmp_path.glob("*/evidence"))


def test_limits_and_a_busy_port(home):
    with serving() as server:
        port = int(server.url.rpartition(":")[2])
        for path, size in (("/sign-in/", 2**21), ("/api/v1/uploads/", 2**40), ("/api/v1/uploads/", 2**30)):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
            connection.request("POST", path, headers={"Content-Length": str(size)})
            assert connection.getresponse().status == (401 if size == 2**30 else 413)
        assert "--port" in sitewarden("serve", "--port", port, expect=2).stderr
