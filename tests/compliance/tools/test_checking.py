import io
from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone
from PIL import ExifTags, Image

from compliance.evidence import folder
from compliance.jobs import DOORBELLS
from compliance.ledger.models import Entry
from compliance.ledger.selectors import as_events
from compliance.tools import api
from compliance.tools.models import Judging, Precheck
from detection.sample_media import street_photo
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, at_once, refused
from tests.support.kit import answer, as_file, picture
from workers.tasks import audit_upload, judge_tool


@pytest.fixture
def no_worker(kit, monkeypatch):
    DOORBELLS.clear()
    monkeypatch.setattr(api, "LONGEST_WAIT_S", 0)


@pytest.mark.storage
def test_a_failed_answer_quarantines_until_an_authorised_supervisor_releases(kit, depot):
    hook = kit.add("K-1")
    assert answer(passed := kit.check(hook)) == ("use", "not_judged") and passed["holds"]
    failed = kit.check(hook, no=[2], note="The gate sticks")
    assert answer(failed) == ("do_not_use", "answer") and failed["caught"]
    assert depot.get(f"prechecks/{failed['id']}")["photos"][0]["picture"]
    assert (kit.tool(hook)["state"], kit.topics(), depot.kinds_found()) == ("quarantined", ["tool_failed"], [])
    assert answer(again := kit.check(hook, by="mate")) == ("do_not_use", "quarantined") and not again["caught"]
    assert kit.topics() == ["tool_failed"]

    refused(kit.release(hook, by="holder"), 403)
    assert "no authorisation" in refused(kit.release(hook, by="issuer"))
    seen = kit.tool(hook)["version"]
    depot.post("mate", f"tools/{hook}/fail", note="Cracked too")
    assert "has changed" in refused(kit.release(hook, version=seen), 409)
    assert kit.release(hook).json()["state"] == "in_service"
    assert answer(kit.check(hook))[0] == "use"
    assert depot.get("phone", by="holder")["caught"] == 1
    assert_rebuilds_the_same()


def test_an_overdue_or_missing_test_fails_whatever_the_photo_shows(kit, depot, clock):
    glove = kit.add("G-1", "glove", due=depot.site.today)
    check = kit.check(glove)
    assert check["verdict"] == "use" and Precheck.objects.get().valid_until <= Precheck.objects.get().tool.lapses_at
    clock.move_to(Precheck.objects.get().tool.lapses_at)
    assert answer(kit.check(glove)) == ("do_not_use", "overdue")
    assert "Record a passed test first" in refused(kit.release(glove))
    depot.post("tester", f"tools/{glove}/test", result="passed")
    assert kit.tool(glove)["bars"] == ["quarantined"] and kit.release(glove).status_code == 200

    untested = depot.add("tools", name="G-2", kind=kit.kinds["glove"])["id"]
    assert answer(depot.post("holder", f"tools/{untested}/check")) == ("do_not_use", "untested")


def test_a_suspicion_asks_for_a_retake_and_then_a_supervisor(compared_kit, depot):
    kit = compared_kit
    glove = kit.add("G-1", "glove")
    first = kit.check(glove, photo_2=kit.photo("glove", harm="cut"))
    assert answer(first) == ("retake", "suspect") and [one["retake"] for one in first["photos"]] == [False, True]
    assert depot.client("holder").get(first["photos"][1]["marked"])["Content-Type"] == "image/jpeg"
    assert (kit.tool(glove)["state"], kit.topics()) == ("in_service", [])
    assert answer(kit.check(glove, after=first["id"], photo_1=None)) == ("use", "sound")

    kit.check(glove, photo_1=kit.photo("glove", harm="burn"), photo_2=None)
    second = kit.check(glove, by="mate", photo_1=kit.photo("glove", harm="burn"), photo_2=None)
    assert answer(second) == ("wait", "suspect_again") and kit.topics() == ["tool_waiting"]
    assert answer(kit.check(glove)) == ("wait", "undecided")
    refused(depot.send("holder", f"prechecks/{second['id']}/approve"), 403)
    assert answer(rejected := depot.post("tester", f"prechecks/{second['id']}/reject")) == ("do_not_use", "supervisor")
    assert (
        rejected["caught"] and kit.tool(glove)["state"] == "quarantined" and not depot.rows("prechecks", verdict="wait")
    )
    refused(depot.send("tester", f"prechecks/{second['id']}/approve"), 409)
    assert_rebuilds_the_same()


def test_poor_photos_are_sent_back_and_the_third_try_goes_to_a_supervisor(kit, depot):
    hook = kit.add("K-1")
    tries = [kit.check(hook, photo_1=one) for one in (kit.photo("hook", blur=13), io.BytesIO(b"<html>"), None)]
    assert [one["photos"][0]["fault"] for one in tries] == ["blurred", "unreadable", "missing"]
    assert [answer(one) for one in tries] == [("retake", "photo")] * 2 + [("wait", "no_good_photo")]
    assert depot.post("tester", f"prechecks/{tries[2]['id']}/approve")["holds"]
    assert kit.check(kit.add("W-1", "wire_rope"), photo_1=kit.photo("glove"))["photos"][0]["fault"] == "wrong_tool"
    assert answer(kit.check(hook, answer_2=None)) == ("retake", "incomplete")


def test_a_photo_counts_once(kit):
    first, second, harness, pixels = kit.add("K-1"), kit.add("K-2"), kit.add("H-1", "harness"), picture("hook", 1)
    passed = kit.check(first, photo_1=as_file(pixels))
    copies = {second: as_file(np.rot90(pixels), "PNG"), first: as_file(pixels, quality=60), harness: as_file(pixels)}
    for tool, copy in copies.items():
        assert kit.check(tool, photo_1=copy)["photos"][0]["fault"] == "reused"
    twice = {name: as_file(picture("harness", 2)) for name in ("photo_1", "photo_2")}
    assert [one["fault"] for one in kit.check(harness, **twice)["photos"]] == ["", "reused"]
    assert kit.check(first, after=passed["id"], photo_1=None)["photos"][0]["fault"] == "missing"


@pytest.mark.parametrize("format", ["JPEG", "HEIF"])
def test_what_is_served_is_upright_and_says_nothing_of_where_the_phone_was(kit, depot, format):
    def located(seed, pixels=None):
        (exif := Image.Exif()).get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (51.0, 28.0, 40.0), 18: "WGS-84"})
        exif[ExifTags.Base.Orientation] = 6
        file = as_file(
            np.ascontiguousarray(np.rot90(picture("hook", seed) if pixels is None else pixels)),
            format,
            exif=exif.tobytes(),
        )
        assert b"WGS-84" in file.getvalue()
        return file

    check = kit.check(hook := kit.add("K-1"), photo_1=located(1))
    assert check["verdict"] == "use"
    depot.post("tester", f"tools/{hook}/test", result="passed", scan=located(2))
    depot.post("tester", f"tool-kinds/{kit.kinds['hook'].id}/good-photos", photos=located(3))
    upload = depot.send("admin", "uploads", site=depot.site, file=located(4, street_photo()), checks="helmet").json()
    audit_upload(upload["id"])
    shown = depot.client("admin").get(f"/api/v1/violations/{depot.rows('violations')[0]['id']}/evidence/original/")
    assert shown["Content-Type"] == "image/jpeg" and b"WGS-84" not in shown.content
    admin, served = records.signed_in(depot.people["admin"]), [f"/prechecks/{check['id']}/photos/1/"]
    for event in as_events(Entry.objects.exclude(type="violation.opened")):
        served += [f"/api/v1/files/{event.position}/{file['role']}/" for file in event.body.get("evidence", ())]
    pictures = [response.content for response in map(admin.get, served) if response.status_code == 200]
    assert (len(served), len(pictures)) == (7, 4)
    for content in pictures:
        assert b"WGS-84" not in content and not (image := Image.open(io.BytesIO(content))).getexif()
        assert image.size == (640, 480)


@pytest.mark.storage
def test_a_check_sent_late_and_twice_counts_once_with_both_times(kit, depot):
    hook, then = kit.add("K-1"), timezone.now() - timedelta(hours=3)

    def send():
        form = kit.form(hook, at=then, photo_1=as_file(picture("hook", 1)))
        return depot.post("holder", f"tools/{hook}/check", key="one", **form)["id"]

    assert len({*at_once(send, send), send()}) == 1
    check = Precheck.objects.get()
    assert (check.occurred_at, check.valid_until, check.sent_late) == (then, then + timedelta(hours=12), True)
    assert not kit.check(hook, at=then - timedelta(days=1))["holds"]
    assert depot.get(f"prechecks/{check.id}")["holds"]
    assert answer(kit.check(hook, at=then + timedelta(days=900))) == ("retake", "clock")
    assert not depot.get(f"prechecks/{check.id}")["holds"]
    refused(depot.send("mate", f"tools/{hook}/check", **kit.form(hook) | {"person": depot.id("holder")}), 403)


def test_a_late_pass_never_covers_what_happened_since(kit, depot):
    hook, then = kit.add("K-1"), timezone.now() - timedelta(hours=1)
    kit.check(hook, no=[1])
    kit.release(hook)
    assert answer(kit.check(hook, at=then)) == ("retake", "outdated")

    asked = {"kind": kit.kinds["hook"], "edition": kit.kinds["hook"].edition}
    depot.post("admin", f"tool-kinds/{kit.kinds['hook'].id}/edit", questions=["Is it new?"])
    assert answer(kit.check(hook, **asked)) == ("retake", "outdated")
    assert "✗ Is it free of cracks, bending and corrosion?" in kit.check(hook, no=[2], **asked)["why"]


def test_without_a_worker_nothing_passes_and_a_failure_still_holds(kit, depot, no_worker):
    hook = kit.add("K-1")
    pending = kit.check(hook)
    assert answer(pending) == ("pending",) and not pending["holds"]
    assert answer(kit.check(hook, fail="true")) == ("do_not_use", "worker")
    for _ in range(2):
        judge_tool(pending["id"])
    assert answer(judged := depot.get(f"prechecks/{pending['id']}")) == ("do_not_use", "quarantined")
    assert judged["version"] == 1


def test_photos_that_kill_the_worker_go_to_a_supervisor(kit, depot, no_worker):
    pending = kit.check(kit.add("K-1"))
    Judging.objects.update(attempts=3)
    judge_tool(pending["id"])
    assert answer(depot.get(f"prechecks/{pending['id']}")) == ("wait", "judging_failed")


def test_a_full_disk_keeps_no_defect_off_the_record(kit, depot, monkeypatch):
    hook = kit.add("K-1")
    monkeypatch.setattr(folder, "RESERVED_BYTES", 2**62)
    refused(depot.send("holder", f"tools/{hook}/check", **kit.form(hook)), 503)
    slips = {"after": hook, "at": "some time", "note": "x" * 3000}
    assert answer(kit.check(hook, no=[1], **slips)) == ("do_not_use", "answer")


def test_a_doubt_that_is_judged_after_a_later_pass_goes_to_a_supervisor(compared_kit, depot, no_worker):
    kit = compared_kit
    first, second = (
        kit.check(glove := kit.add("G-1", "glove"), photo_1=kit.photo("glove", harm="cut")),
        kit.check(glove),
    )
    judge_tool(second["id"]), judge_tool(first["id"])
    assert answer(depot.get(f"prechecks/{first['id']}")) == ("wait", "suspect_late")
    assert answer(passed := depot.get(f"prechecks/{second['id']}"))[0] == "use" and not passed["holds"]
