import os
import shutil
import stat
import subprocess
import sys

import pytest
from PIL import Image

from compliance.ledger.selectors import ledger_size
from compliance.ledger.verification import verify
from compliance.sites.models import Site
from compliance.violations.models import Audit, Violation
from compliance.violations.services import review
from detection.sample_media import filmed, write_video
from detection.video import open_video
from tests.support.product import lines, sitewarden, started
from tests.support.services import wait_for


@pytest.fixture
def photos(tmp_path, passer_by):
    (folder := tmp_path / "photos").mkdir()
    Image.fromarray(passer_by).save(folder / "装卸区 3号.JPG")
    (folder / "Thumbs.db").write_bytes(b"x"), (folder / "._a.jpg").write_bytes(b"x")
    return folder


def test_detect_reports_each_picture_and_each_bad_file(photos, tmp_path, monkeypatch):
    monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "untouched"))
    (photos / "empty.jpg").touch()
    result = sitewarden("detect", "--check", "Helmet", photos, "missing.jpg", "--json", expect=2)
    (line,) = lines(result)
    assert (line["width"], line["height"], line["verdict"]) == (192, 560, "violation")
    assert sorted(found["label"] for found in line["detections"]) == ["head", "person"]
    assert "empty.jpg: the file is empty" in result.stderr and "missing.jpg: no such file" in result.stderr
    assert not (tmp_path / "untouched").exists()


def test_detect_loads_no_torch_django_or_telemetry(photos):
    script = (
        "import atexit, sys; from sitewarden.cli import main;"
        "atexit.register(lambda: print([n for n in ('torch', 'django', 'openvino_telemetry') if sys.modules.get(n)]));"
        "main()"
    )
    command = [sys.executable, "-c", script, "detect", "--check", "vest", photos]
    assert subprocess.check_output(command, text=True, env=os.environ | {"SITEWARDEN_ENGINE": "openvino"}).endswith(
        "[]\n"
    )


@pytest.mark.storage
def test_audit_records_once_with_evidence(home, clip):
    command = "audit", clip, "--checks", "helmet,vest", "--json", "--camera", "Gate", "--start", "2026-03-04 14:05"
    found, size = lines(sitewarden(*command)), ledger_size()
    assert sorted((line["kind"], line["start_s"], line["end_s"]) for line in found) == [
        (kind, pytest.approx(2, abs=0.3), pytest.approx(5, abs=0.3)) for kind in ("no_helmet", "no_vest")
    ]
    assert Violation.objects.first().occurred_at.isoformat().startswith("2026-03-04T14:05:02")
    annotated, _, original, short = (home / "evidence" / name[:2] / name for name in found[0]["evidence"])
    assert (Image.open(annotated).format, Image.open(original).size) == ("JPEG", (192, 560))
    with open_video(short) as video:
        assert len(list(video.frames(None))) > 10
    assert (lines(sitewarden(*command)), ledger_size()) == (found, size)
    assert verify().faults == []


def test_another_audit_keeps_the_review(home, clip):
    sitewarden("audit", clip, "--checks", "helmet")
    review(violation=Violation.objects.get(), status="dismissed", reason="not_required", actor=None)
    (again,) = lines(sitewarden("audit", clip, "--checks", "helmet", "--json", "--every-frame"))
    assert (again["status"], Violation.objects.filter(superseded=True).count()) == ("dismissed", 1)


def test_a_photo_is_its_own_untouched_evidence(home, photos):
    shutil.copy(photo := photos / "装卸区 3号.JPG", os.fsencode(photos) + b"/\xd7\xb0\xd0\xb6.jpg")
    first, second = lines(sitewarden("audit", photos, "--checks", "helmet", "--json"))
    assert (first["id"], first["time_known"]) == (second["id"], False)
    original = first["evidence"][2]
    assert (home / "evidence" / original[:2] / original).read_bytes() == photo.read_bytes()


def test_lost_signal_is_blind_and_the_summary_says_so(home, tmp_path, passer_by):
    frames = list(filmed(passer_by, 5))
    write_video(path := tmp_path / "lost.mp4", frames[:20] + [frame * 0 for frame in frames[20:]])
    assert "blind from 2.0 s to 5.0 s" in sitewarden("audit", path, "--checks", "helmet", "--json").stderr


@pytest.mark.parametrize("flags", [("--checks", "hat"), ("--start", "01/02/2026 8:00"), ("--model", "nowhere")])
def test_bad_usage_records_nothing(home, clip, flags):
    assert "error: " in sitewarden("audit", clip, "--site", "New", *flags, expect=2).stderr
    assert not Site.objects.exists()


@pytest.mark.storage
def test_killed_in_mid_audit_and_rerun_equals_a_clean_run(home, tmp_path, passer_by, monkeypatch):
    visit = list(filmed(passer_by, 2))
    write_video(path := tmp_path / "long.mp4", (visit + [visit[0] * 0] * 220) * 2 + list(filmed(passer_by, 20)))
    command = "audit", path, "--checks", "helmet", "--json"
    with started(*command) as process:
        wait_for(lambda: (home / "evidence").exists())
        process.kill()
    assert (process.returncode, Audit.objects.count()) == (-9, 0)
    rerun = lines(sitewarden(*command))
    assert (len(rerun), Violation.objects.count(), verify().faults) == (3, 3, [])

    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "clean"))
    varying = dict.fromkeys(["id", "occurred_at"])
    assert [line | varying for line in lines(sitewarden(*command))] == [line | varying for line in rerun]


def test_a_new_home_is_private_even_when_several_commands_create_it_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("SITEWARDEN_HOME", str(home := tmp_path / "new"))
    with started("ledger", "key") as first, started("ledger", "key") as second, started("ledger", "key") as third:
        (key,) = {process.communicate()[0] for process in (first, second, third)}
    assert key.startswith("sitewarden/")
    modes = [
        stat.S_IMODE((home / name).stat().st_mode) for name in ("", "ledger.key", "secret.key", "sitewarden.sqlite3")
    ]
    assert modes == [0o700, 0o600, 0o600, 0o600]


def test_a_bad_setting_is_named_without_its_password(tmp_path):
    environment = os.environ | {"DATABASE_URL": "mysql://user:hunter2@127.0.0.1/db"}
    complaint = sitewarden("ledger", "key", expect=2, env=environment).stderr
    assert "DATABASE_URL" in complaint and "hunter2" not in complaint
