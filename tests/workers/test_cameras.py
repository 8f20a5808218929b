"""A worker's shift in this process, watching cameras on loopback with the shipped model."""

import re
import time
from contextlib import ExitStack
from datetime import timedelta
from uuid import uuid4

import numpy as np
import pytest
from django.utils import timezone

from compliance.alerts.models import Alert
from compliance.bays.models import Session
from compliance.cameras import leases
from compliance.cameras.addresses import address_from
from compliance.cameras.models import Outage, Post, Pulse, Trial
from compliance.errors import Refused
from compliance.ledger.writer import writing
from compliance.sites.models import Camera
from compliance.violations.models import Audit, Violation
from detection import aim, visibility
from detection.rendering.bay import Wire
from detection.rendering.sample_sites import LOADING
from detection.sample_media import street_photo
from detection.streams import feed
from tests.support import teachings
from tests.support.bundles import exported
from tests.support.cameras import PASSWORD, USER, RtspCamera, film_of, http_camera, wall, with_person
from tests.support.depot import Depot, assert_rebuilds_the_same, refused
from tests.support.dome import simulated_dome
from tests.support.services import wait_for
from workers.cameras import shift, watch
from workers.cameras.shift import on_watch
from workers.tasks import try_camera

WHOLE = [[0, 0], [1, 0], [1, 1], [0, 1]]


class Gate:
    def __init__(self, depot, camera=None):
        self.depot, self.id = depot, camera or depot.add("cameras", name=f"Gate {uuid4()}")["id"]

    def ask(self, command, **values):
        self.depot.post("issuer", f"cameras/{self.id}/{command}", **values)
        for trial in Trial.undone():
            try_camera(str(trial.id))
        return self

    def connect(self, address, checks=("helmet",)):
        return self.ask("connect", address=address, checks=checks)

    @property
    def standing(self):
        return self.depot.get(f"cameras/{self.id}/standing")

    def becomes(self, **wanted):
        return wait_for(lambda: wanted.items() <= (standing := self.standing).items() and standing, 60)


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """However busy the machine is."""
    monkeypatch.setattr(watch, "HURRIED_FROM_S", 60)
    monkeypatch.setattr(feed, "LONGEST_WAIT_S", 20)
    monkeypatch.setattr(shift, "SILENT_FOR", timedelta(seconds=60))


@pytest.fixture
def camera():
    with http_camera(wall()) as camera:
        yield camera


@pytest.fixture
def gate(depot, camera):
    return Gate(depot).connect(f"{camera.url}/mjpeg")


def outages():
    return [(one.reason, bool(one.ended_at)) for one in Outage.objects.order_by("position")]


@pytest.mark.storage
def test_a_violation_is_recorded_as_it_begins_and_the_time_is_audited(depot, gate, camera, home):
    with on_watch():
        gate.becomes(state="watching", verdicts={"helmet": "empty"})
        came, camera.pixels = timezone.now(), with_person()
        violation = wait_for(Violation.objects.first)
        assert (violation.kind, violation.live, violation.end_s) == ("no_helmet", True, None)
        assert abs(violation.occurred_at - came) < timedelta(seconds=1.5)
        assert [*violation.evidence_urls] == ["annotated", "close-up", "original", "clip"]
        gate.becomes(violations=[str(violation.id)], verdicts={"helmet": "violation"})
        assert depot.client("issuer").get(f"/api/v1/cameras/{gate.id}/latest/").content.startswith(b"\xff\xd8")
        camera.pixels = wall().repeat(2, 0).repeat(2, 1)  # and at another resolution
        wait_for(lambda: violation.reread().end_s)
    watched = Audit.objects.get(verdict="violation")
    assert (Violation.objects.get().audit, watched.live, watched.blind, outages()) == (watched, True, [], [])
    gate.ask("disconnect")
    assert (Post.objects.count(), gate.standing["state"]) == (0, "not_live")
    assert_rebuilds_the_same()


def test_what_blinds_a_camera_is_recorded_and_alerts(gate, camera, monkeypatch):
    monkeypatch.setattr(aim, "LOOK_EVERY_S", 1)
    monkeypatch.setattr(aim, "AGAIN_AFTER_S", 0.5)
    monkeypatch.setattr(visibility, "FROZEN_AFTER_S", 2.5)
    views = {"dark": wall() // 30, "covered": np.full_like(wall(), 90), "moved": street_photo()[500:860, 100:740]}
    with on_watch():
        gate.becomes(state="watching")
        for reason, view in (views | {"frozen": wall()}).items():
            camera.pixels, camera.frozen = view, reason == "frozen"
            wait_for(Outage.objects.filter(reason=reason).exists, 40)
            assert gate.standing["verdicts"] == {}
        camera.frozen = False
        gate.becomes(state="watching")
    assert [reason for reason, ended in outages() if ended] == [*views, "frozen"]
    topics = Alert.objects.order_by("position").values_list("topic", flat=True)
    assert list(topics) == ["camera_dark", "camera_covered", "camera_turned", "camera_frozen"]
    assert {one.verdict for one in Audit.objects.all()} == {"cannot_see"}


def test_a_turned_camera_sees_again_once_its_view_is_accepted(gate, camera, monkeypatch):
    monkeypatch.setattr(aim, "AGAIN_AFTER_S", 0.5)
    camera.pixels = np.roll(wall(), 60, 1)
    with on_watch():
        gate.becomes(reason="moved")
        gate.ask("present-view").becomes(state="watching")


def test_an_outage_is_one_blind_period_and_does_not_repeat_a_violation(depot, tmp_path):
    rtsp = RtspCamera(film_of(tmp_path / "a.mp4", with_person(), 4, keyint=10))
    with ExitStack() as serving, on_watch():
        serving.enter_context(rtsp)
        gate, violation = Gate(depot).connect(rtsp.url), wait_for(Violation.objects.first)
        time.sleep(2)
        serving.close()
        assert "camera" in wait_for(lambda: gate.becomes(reason="offline")["health"].get("fault"))
        assert violation.reread().end_s
        time.sleep(2)
        serving.enter_context(rtsp)
        gate.becomes(state="watching", violations=[str(violation.id)])
    assert (Violation.objects.count(), outages(), Alert.objects.get().topic) == (
        1,
        [("offline", True)],
        "camera_offline",
    )
    audits = list(Audit.objects.filter(duration_s__gt=1).order_by("position"))[-3:]
    assert [(one.verdict, one.violation_count) for one in audits] == [
        ("violation", 1),
        ("cannot_see", 0),
        ("violation", 0),
    ]
    assert audits[1].blind_s == pytest.approx(audits[1].duration_s, abs=0.05)


def test_a_rule_holds_from_when_it_is_set(depot, gate, camera):
    camera.pixels = with_person()
    gate.ask("zones", zones=[{"kind": "place", "place": depot.pumps, "points": WHOLE}])
    with on_watch():
        gate.becomes(state="watching", verdicts={})
        set_at, _ = timezone.now(), depot.add("rules", place=depot.pumps, check_name="vest", severity="severe")
        violation = wait_for(Violation.objects.first)
    assert (violation.kind, violation.place, violation.occurred_at > set_at) == ("no_vest", depot.pumps, True)
    assert (Alert.objects.get().id, bool(Alert.objects.get().picture), outages()) == (violation.alert_id, True, [])


def test_an_overloaded_worker_looks_less_often_and_says_so(gate, monkeypatch):
    monkeypatch.setattr(watch, "HURRIED_FROM_S", -1)
    with on_watch():
        gate.becomes(state="thinned")
    assert (Alert.objects.get().topic, Audit.objects.latest("position").thinned_s > 2) == ("overloaded", True)


def test_workers_share_the_cameras(depot, gate, camera):
    gates = gate, Gate(depot).connect(f"{camera.url}/snapshot")

    def holders():
        return {post.holder for post in Post.objects.all() if post.is_held and "verdicts" in post.health}

    with on_watch():
        for one in gates:
            one.becomes(state="watching")
        with on_watch():
            wait_for(lambda: len(holders()) == 2)
        wait_for(lambda: len(holders()) == 1 and all(one.standing["state"] == "watching" for one in gates))
    assert outages() == []


@pytest.mark.storage
def test_downtime_is_blind_and_interrupts_the_open_session(depot, gate, clock, home):
    gate.ask("zones", zones=[{"kind": "place", "place": depot.bay, "points": WHOLE}])
    depot.add("rules", place=depot.bay, check_name="helmet")
    session, (post,) = depot.arrive(), leases.claim(worker := uuid4(), 1)
    assert leases.claim(uuid4(), 1) == []
    clock.shift(timedelta(days=2))
    assert gate.standing["reason"] == "unwatched"
    assert len(leases.claim(uuid4(), 1)) == 1
    with pytest.raises(leases.LeaseLost), leases.holding(post.camera_id, worker):
        pass
    leases.audit_gaps()
    audits = Audit.objects.filter(check_name="helmet")
    assert (len(audits), sum(one.blind_s for one in audits)) == (3, pytest.approx(2 * 86400, abs=30))
    assert (outages(), Alert.objects.get().topic) == ([("unwatched", False)], "camera_unwatched")
    assert Session.objects.get(id=session).flags == ["interrupted"]
    exported(depot, home / "report.csv", first_day=depot.site.today, last_day=depot.site.today)
    assert re.search('"blind".*was not watching.*Gate.*Going on', (home / "report.csv").read_text())
    assert_rebuilds_the_same()


def test_the_servers_own_downtime_interrupts_a_session_without_a_camera(depot, clock):
    depot.arrive()
    for seconds, flags in ((0, []), (5, []), (60, ["interrupted"])):
        clock.shift(seconds)
        leases.beat_for_server()
        assert Session.objects.get().flags == flags
    assert Pulse.objects.count() == 1


def test_a_failed_test_changes_nothing_and_no_password_is_kept_in_the_clear(depot, gate, camera, home, caplog):
    sealed = Post.objects.get().address
    gate.ask("connect", address=f"http://127.0.0.1:{camera.server_port}/mjpeg", user=USER, password=f"{PASSWORD}x")
    assert gate.standing["trial"]["error"] == "the camera refused the user name or password"
    assert (Post.objects.get().address, Trial.objects.get().address) == (sealed, "")
    said = [refused(depot.send("issuer", f"cameras/{gate.id}/connect", address=f"ftp://u:{PASSWORD}@gate"))]
    browser = depot.client("issuer")
    browser.force_login(depot.people["issuer"])
    for address in (f"rtsp://u:{PASSWORD}@gate:x/", f"gate/?password={PASSWORD}"):
        said.append(browser.post(f"/cameras/{gate.id}/connect/", {"address": address, "password": PASSWORD}).text)
    said += [browser.get(path).text for path in (f"/cameras/{gate.id}/", "/wall/", "/trail/", "/api/v1/cameras/")]
    stored = [path.read_bytes().decode("latin-1") for path in home.rglob("*") if path.is_file()]
    assert not [text for text in (*said, *stored, caplog.text) if "s3cr" in text]


@pytest.mark.parametrize(
    ("typed", "login", "address"),
    [
        (" RTSP://gate:554/a?b=1 ", ("", ""), "rtsp://gate:554/a?b=1"),
        ("rtsp://u:p@ss#x@gate/a", ("", ""), "rtsp://u:p%40ss%23x@gate/a"),
        ("rtsp://gate:80/a?user=b@elsewhere", ("u", "p"), "rtsp://u:p@gate:80/a?user=b@elsewhere"),
        ("rtsp://u:p%40ss@[fe80::1]:554", ("", ""), "rtsp://u:p%40ss@[fe80::1]:554"),
        ("rtsp://old:old@gate", ("new", "100%40"), "rtsp://new:100%2540@gate"),
    ],
)
def test_an_address_as_people_type_it(typed, login, address):
    assert address_from(typed, *login, ("rtsp",)) == address


@pytest.mark.parametrize("typed", ["gate/a", "file:///etc/passwd", "rtsp://", "rtsp://gate:99999", "rtsp://gate/a b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Refused, match="starts with"):
        address_from(typed, "", "", ("rtsp",))


def test_an_address_with_two_readings_is_refused():
    with pytest.raises(Refused, match="two ways"):
        address_from("rtsp://gate:80/a?user=b@elsewhere", "", "", ("rtsp",))


def test_new_takes_repeat_neither_violations_nor_a_freeze(gate, camera, monkeypatch):
    monkeypatch.setattr(watch, "LONGEST_S", 4)
    camera.pixels = with_person(60, behind=with_person(450, 200))
    with on_watch():
        wait_for(lambda: Audit.objects.filter(verdict="violation").count() >= 2)
        camera.frozen = True
        gate.becomes(reason="frozen")
        takes = Audit.objects.count()
        wait_for(lambda: Audit.objects.count() >= takes + 2)
    assert (Violation.objects.count(), outages()) == (2, [("frozen", False)])


def test_a_worker_that_was_given_up_on_does_not_audit_that_time_again(gate):
    with on_watch():
        gate.becomes(state="watching")
        with writing():
            Post.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
            leases.note_unwatched()
        wait_for(lambda: outages() == [("unwatched", True)])
    assert {one.version for one in Audit.objects.all()} == {0}


def test_a_dome_adds_its_close_up_to_the_violation(depot):
    with simulated_dome() as dome, http_camera(dome.wide()) as camera:
        gate = Gate(depot).connect(f"{camera.url}/snapshot").ask("dome", address=dome.url)
        assert Camera.objects.get().dome["error"] < 0.03, gate.standing
        dome.add_person(0.4, 0.5, 0.3)
        camera.pixels = dome.wide()
        with on_watch():
            violation = wait_for(Violation.objects.exclude(zoomed="").first)
    assert (violation.zoomed, Violation.objects.count()) == ("violation", 1)
    assert depot.client("issuer").get(violation.evidence_urls["dome"]).status_code == 200
    assert_rebuilds_the_same()


def test_a_loading_seen_live_is_one_session_and_one_violation(site, bay_scene, tmp_path):
    (scene, *_), visit = bay_scene
    with teachings.long_ago():
        depot = Depot(site)
    teachings.rule(depot.bay, "grounding")
    teaching = teachings.watching(depot.bay, "grounding", scene.marks)
    teachings.passed(teaching, visit.picture(scene.yard, Wire.SLACK)[0])
    frames = list(scene.loading(visit, LOADING, rate=2))
    with RtspCamera(film_of(tmp_path / "yard.mp4", frames[0], rate=2)) as rtsp, on_watch():
        Gate(depot, teaching.camera_id).connect(rtsp.url).becomes(state="watching")
        rtsp.film = film_of(tmp_path / "loading.mp4", lambda at: frames[min(round(2 * at), len(frames) - 1)], 50, 2)
        session = wait_for(Session.objects.exclude(departed_at=None).first)
    steps = ["arrived", "grounded", "ground_removed", "grounded", "ground_removed", "departed"]
    assert [one.step for one in session.taken] == steps
    violation = Violation.objects.get()
    assert (violation.kind, violation.session, violation.end_s) == ("not_grounded", session, pytest.approx(6, abs=2))
