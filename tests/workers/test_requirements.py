"""One clip of someone with neither helmet nor vest, from its second to its fifth second, under different rules."""

import io
from datetime import timedelta

import numpy as np
import pytest
from django.utils import timezone
from PIL import Image

from compliance.alerts.models import Alert
from compliance.places.checks import USUAL
from compliance.sites.services import camera_called
from compliance.uploads.services import submit
from compliance.violations.models import Violation
from detection.runtime.model import load_model
from detection.scene import Scene
from tests.support.depot import assert_rebuilds_the_same, photo
from workers.audit import Request, audit_file
from workers.tasks import audit_upload

WHOLE = [[0, 0], [1, 0], [1, 1], [0, 1]]
FEET, SKY = [[0, 0.7], [1, 0.7], [1, 1], [0, 1]], [[0, 0], [1, 0], [1, 0.3], [0, 0.3]]
HOUR = timedelta(hours=1)


@pytest.fixture
def draw(depot):
    def draw(*zones, camera="Gate"):
        found = camera_called(site=depot.site, name=camera)
        drawn = [{"kind": kind, "place": place, "points": points} for kind, place, points in zones]
        depot.post("issuer", f"cameras/{found.id}/zones", zones=drawn)

    draw(("place", depot.pumps, FEET))
    return draw


@pytest.fixture
def audit(depot, clip):
    def audit(start="now", camera="Gate", path=clip, progress=lambda done: None):
        request = Request(
            depot.site,
            USUAL,
            camera_called(site=depot.site, name=camera),
            timezone.now() if start == "now" else start,
        )
        audit.audits = {one.check_name: one for one in audit_file(path, "clip", request, progress)}
        audit.found = list(Violation.objects.filter(audit__in=audit.audits.values()))
        return sorted(violation.kind for violation in audit.found)

    return audit


def rule(depot, check="helmet", place=None, **values):
    return depot.add("rules", place=place or depot.pumps, check_name=check, **values)["id"]


@pytest.mark.storage
def test_a_permit_requires_vests_only_in_its_hours_and_at_its_place(depot, draw, audit, clock):
    draw(("place", depot.workshop, FEET), camera="Other")
    depot.kinds["Lifting"].edit(requires=["vest"])
    start = timezone.now() + HOUR
    permit = depot.issued("Lifting", valid_from=start, hours=3)
    clock.shift(timedelta(days=7))  # long after it expired
    assert audit(start + HOUR) == ["no_vest"]
    assert (audit.found[0].permits, audit.found[0].place, audit.audits["helmet"].required) == (
        [permit],
        depot.pumps,
        [],
    )
    assert "violation.opened" in [moment["type"] for moment in depot.get(f"permits/{permit}/timeline")]
    assert audit(start - HOUR / 2) == audit(start + 2.5 * HOUR) == audit(start + HOUR, camera="Other") == []
    assert audit(start - timedelta(seconds=3)) == ["no_vest"]
    assert 3 <= audit.found[0].start_s <= 3.3
    assert_rebuilds_the_same()


def test_footage_is_judged_by_the_rule_of_its_own_time(depot, draw, audit, clock):
    moments, made = [timezone.now() - HOUR], rule(depot, severity="minor")
    for change in ({"severity": "severe"}, {"retired": True}, {}):
        moments.append(timezone.now())
        clock.shift(HOUR)
        depot.post("issuer", f"rules/{made}/edit", **change)
    clock.shift(timedelta(days=7))
    assert audit(moments[0]) == ["no_helmet", "no_vest"]  # before any zone: the built-in rule
    for moment, expected in zip(moments[1:], ([("minor", 1)], [("severe", 2)], []), strict=True):
        audit(moment)
        assert [(one.severity, one.rule_version) for one in audit.found] == expected
    before = audit.audits
    rule(depot, "vest")
    audit(moments[-1])
    assert audit.audits == before


def test_shifts_and_an_unknown_time(depot, draw, audit):
    local = timezone.now().astimezone(depot.site.zone)
    shift = depot.add("shifts", name="Soon", start=f"{local + HOUR:%H:%M}", end=f"{local + 3 * HOUR:%H:%M}")["id"]
    rule(depot, shifts=[shift]), rule(depot, "vest")
    assert (audit(), audit(local + 2 * HOUR), audit(None)) == (["no_vest"], ["no_helmet", "no_vest"], ["no_vest"])
    assert (audit.audits["helmet"].verdict, audit.audits["helmet"].blind[-1]["reason"]) == (
        "cannot_see",
        "time_unknown",
    )


def test_zones_ignored_regions_and_cabs(depot, draw, audit):
    rule(depot, place=depot.bay)
    draw(("place", depot.bay, SKY))
    assert audit() == []
    draw(("place", depot.bay, WHOLE), ("ignored", None, FEET))
    assert audit() == []
    draw(("ignored", None, SKY))
    assert audit() == ["no_helmet", "no_vest"]
    draw(("place", depot.bay, WHOLE), ("cab", depot.bay, WHOLE))
    assert audit() == ["no_helmet"]  # no tanker is there
    session = depot.arrive()
    assert audit() == []
    draw(("place", depot.bay, WHOLE), ("cab", depot.bay, SKY))
    assert (audit(), str(audit.found[0].session_id)) == (["no_helmet"], session)  # standing in front of it


def test_one_breach_of_several_rules_counts_once_under_the_strictest(depot, draw, audit):
    (
        rule(depot, severity="minor"),
        rule(depot, severity="severe", hold_s=60),
        rule(depot, severity="severe", mode="trial"),
    )
    strictest = rule(depot, severity="major", hold_s=2)
    assert (audit(), str(audit.found[0].rule_id)) == (["no_helmet"], strictest)


def test_a_trial_or_a_shelved_check_records_without_alerting_or_flagging(depot, draw, audit):
    depot.kinds["Hot work"].edit(requires=[])
    permit, camera = depot.at_work(), camera_called(site=depot.site, name="Gate")
    rule(depot, severity="severe", mode="trial"), rule(depot, "vest", severity="severe")
    shelf = depot.add("shelves", "tester", camera=camera, check_name="vest", reason="Glare")["id"]
    assert audit() == ["no_helmet", "no_vest"]
    assert (
        depot.rows("alerts"),
        depot.get(f"permits/{permit}")["flags"],
        depot.get("violations/totals")["unconfirmed"],
    ) == ([], [], 1)
    depot.post("tester", f"shelves/{shelf}/end")
    audit()
    assert ([alert["topic"] for alert in depot.rows("alerts")], len(depot.get(f"permits/{permit}")["flags"])) == (
        ["no_vest"],
        1,
    )


def test_a_severe_finding_alerts_at_its_onset_with_the_head_blurred(depot, draw, audit):
    rule(depot, severity="severe")
    alerted_by = []
    audit(progress=lambda done: Alert.objects.exists() and alerted_by.append(done))
    (found,), (alert,) = audit.found, depot.rows("alerts")
    assert alerted_by[0] < 0.75 and alert["id"] == str(found.alert_id)

    def detail_of_head(url):
        picture = Image.open(io.BytesIO(depot.client("admin").get(url).content)).convert("L")
        return np.abs(np.diff(np.asarray(picture.crop(tuple(head * picture.height / len(plain))), float))).mean()

    plain = np.asarray(Image.open(io.BytesIO(depot.client("admin").get(found.evidence_urls["original"]).content)))
    heads = Scene(load_model(), plain).parts("head")
    head = heads.boxes[heads.of_person[0]] + [10, 10, -10, -10]
    assert detail_of_head(alert["picture"]) < detail_of_head(found.picture) / 3


def test_a_closed_place_and_a_paper_permit_entered_later(depot, draw, clip, clock):
    rule(depot, "entry")
    start = timezone.now() + HOUR
    clock.shift(4 * HOUR)
    with clip.open("rb") as file:
        upload = submit(
            file=file,
            name="clip",
            site=depot.site,
            checks=["helmet"],
            actor=depot.id("tester"),
            camera="Gate",
            start=start.isoformat(),
        )
    audit_upload(str(upload.id))
    assert depot.kinds_found() == ["no_permit"]
    paper = {
        "kind": depot.kinds["Hot work"],
        "place": depot.pumps,
        "work": "Weld",
        "holder": depot.id("holder"),
        "issuer": depot.id("issuer"),
    }
    depot.add("permits/paper", "tester", **paper, valid_from=start - HOUR / 2, valid_until=start + HOUR, scan=photo())
    audit_upload(str(upload.id))
    assert depot.kinds_found() == ["no_helmet"]


def test_a_photo_follows_the_zones_too_and_gives_the_camera_its_picture(depot, draw, audit, passer_by, tmp_path):
    Image.fromarray(passer_by).save(path := tmp_path / "photo.jpg")
    rule(depot, "vest", hold_s=30)
    assert audit(path=path) == ["no_vest"]
    assert depot.client("issuer").get(depot.rows("cameras")[0]["picture"])["Content-Type"] == "image/jpeg"


def test_reviews_follow_a_change_of_requirement(depot, draw, audit, clock):
    rule(depot, severity="minor"), rule(depot, "vest", severity="minor")
    clock.shift(HOUR)
    start = timezone.now() - HOUR / 2
    audit(start)
    for found in audit.found:
        verdict = (
            {"status": "confirmed"} if found.kind == "no_helmet" else {"status": "dismissed", "reason": "not_required"}
        )
        depot.post("issuer", f"violations/{found.id}/review", **verdict)
    paper = {"kind": depot.kinds["Lifting"], "place": depot.pumps, "work": "Lift", "holder": depot.id("holder")}
    paper |= {"issuer": depot.id("issuer"), "valid_from": start - HOUR / 4, "valid_until": start + 2 * HOUR}
    permit = depot.add("permits/paper", "issuer", **paper, scan=photo())["id"]
    audit(start)
    assert {found.kind: found.status for found in audit.found} == {"no_helmet": "confirmed", "no_vest": "unconfirmed"}
    assert depot.state(permit) == "suspended"


def test_confirming_a_shelved_finding_still_suspends(depot, draw, audit):
    permit = depot.at_work()
    depot.add("shelves", camera=camera_called(site=depot.site, name="Gate"), check_name="helmet", reason="Glare")
    audit()
    depot.post("issuer", f"violations/{audit.found[0].id}/review", status="confirmed")
    assert depot.state(permit) == "suspended"


def test_a_permit_keeps_a_finding_that_a_later_audit_moved_away(depot, draw, audit):
    permit = depot.at_work()
    audit(), audit(timezone.now() - HOUR)
    shown = [moment["type"] for moment in depot.get(f"permits/{permit}/timeline")]
    assert {"violation.opened", "violation.superseded", "permit.flag_cleared"} <= set(shown)


def test_a_respaced_name_does_not_escape_a_cameras_zones(depot, draw):
    assert camera_called(site=depot.site, name="ga te").name == "Gate"
