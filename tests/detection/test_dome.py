import json
import logging
import socket
import time
import traceback
from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from detection.checks import get_check
from detection.dome import calibration, onvif
from detection.dome.calibration import calibrate
from detection.dome.close_up import BEYOND_TRAVEL, close_up, target_among
from detection.dome.linkage import Linkage
from detection.dome.onvif import Dome, Position
from detection.errors import BadInput
from detection.findings import Subject, Verdict
from detection.runtime.model import load_model
from detection.scene import Scene
from tests.support.dome import PASSWORD, Handler, Rig, painted_world, served, simulated_dome

# It counts pan backwards, its seam runs through the wide picture, and its clock is a day slow.
AWKWARD = Rig(heading=150, pan_degrees=-180, clock_off_s=-86400)
SMALL = Rig(dome_size=(320, 180))
THERE = Position(0.6, 0.4, 0.1)


@pytest.fixture(scope="module")
def calibrated():
    with simulated_dome(AWKWARD) as simulated:
        dome, shares = Dome(simulated.url), []
        yield simulated, dome, calibrate(dome, simulated.wide(), shares.append), shares


@pytest.fixture
def linked(calibrated):
    calibrated[0].people.clear()
    return calibrated[:3]


def refusal(work, *arguments):
    with pytest.raises(BadInput) as raised:
        work(*arguments)
    return str(raised.value)


def answering(status, body=b"", **headers):
    """A handler that notes each request in `asked`."""

    class Fixed(Handler):
        asked = []

        def do_POST(self):
            self.asked.append(self.body())
            self.reply(status, body, **headers)

        do_GET = do_POST

    return Fixed


def test_the_dome_centres_targets_within_three_hundredths_of_its_width(linked):
    simulated, dome, linkage = linked
    zoom, pans = linkage.zoom_for(4 * linkage.focals[0]), []
    for target in product((0.04, 0.3, 0.7, 0.96), (0.15, 0.55, 0.95)):
        dome.move(position := linkage.aim(linkage.directions(np.array(target)), zoom))
        assert simulated.miss(*target) < 0.03
        pans.append(position.pan)
    assert min(pans) < -0.8 and max(pans) > 0.8


def test_a_linkage_survives_json_and_progress_only_rises(calibrated):
    *_, linkage, shares = calibrated
    assert Linkage.of(json.loads(json.dumps(linkage.described(), allow_nan=False))) == linkage
    assert 0 < linkage.described()["error"] < 0.03
    assert (shares, shares[0], shares[-1]) == (sorted(shares), 0, 1)


def test_someone_too_small_for_the_wide_picture_is_judged_close_up(linked):
    simulated, dome, linkage = linked
    box = simulated.add_person(0.85, 0.3, 0.045)
    assert get_check("helmet").judge(Scene(load_model(), simulated.wide())).verdict in ("empty", "cannot_see")
    seen = close_up(dome, linkage, box, "helmet", load_model())
    assert seen.subject.verdict == "violation"
    assert 0.4 < (seen.subject.box[3] - seen.subject.box[1]) / len(seen.pixels) < 0.7
    assert simulated.miss(0.85, 0.3) < 0.03


def test_the_dome_follows_someone_who_took_a_step(linked):
    simulated, dome, linkage = linked
    box = simulated.add_person(0.4, 0.5, 0.08) + [0.013, 0, 0.013, 0]
    assert close_up(dome, linkage, box, "vest", load_model()).subject.verdict == "violation"
    assert simulated.miss(0.4, 0.5) < 0.03


@pytest.mark.parametrize("others", [[], [0.435], [0.4, 0.425]], ids=["gone", "bystander", "pair"])
def test_a_close_up_names_nobody_when_in_doubt(linked, others):
    simulated, dome, linkage = linked
    box = simulated.add_person(0.4, 0.5, 0.08)
    simulated.people.clear()
    for x in others:
        simulated.add_person(x, 0.5, 0.08)
    seen = close_up(dome, linkage, box, "helmet", load_model())
    assert seen.subject is None
    assert len(get_check("helmet").judge(Scene(load_model(), seen.pixels)).subjects) >= len(others)


@pytest.mark.parametrize(
    ("people", "expected"),
    [([(500, 300)], 0), ([(900, 300), (520, 280)], 1), ([(500, 120)], None), ([(500, 500)], None)],
)
def test_the_target_is_central_and_of_the_expected_size(people, expected):
    boxes = [np.array([x - 40, 300 - tall / 2, x + 40, 300 + tall / 2]) for x, tall in people]
    subjects = [Subject(Verdict.VIOLATION, 1, box, box) for box in boxes]
    assert target_among(subjects, np.zeros((600, 1000, 3)), 0.3) is (None if expected is None else subjects[expected])


def test_no_close_up_is_taken_beyond_the_domes_travel(linked):
    _, dome, linkage = linked
    stiff = replace(linkage, gears=(linkage.gears[0], linkage.gears[1] / 10, *linkage.gears[2:]))
    assert refusal(close_up, dome, stiff, np.array([0.5, 0.1, 0.52, 0.2]), "helmet", load_model()) == BEYOND_TRAVEL


def test_calibration_refuses_a_dome_that_looks_at_another_place(linked):
    wide = linked[0].wide()
    with simulated_dome(SMALL, painted_world(1)) as elsewhere:
        assert refusal(calibrate, elsewhere, wide, lambda _: None) == calibration.NO_OVERLAP
        assert refusal(calibrate, elsewhere, np.zeros_like(wide), lambda _: None) == calibration.FEATURELESS


def test_calibration_refuses_a_dome_with_loose_gears():
    with simulated_dome(slack=1.2, dome_size=(640, 360)) as loose:
        assert refusal(calibrate, loose, loose.wide(), lambda _: None) == calibration.POOR_FIT


@pytest.mark.parametrize(
    "firmware",
    [{"status": "hasty"}, {"status": "vague"}, {"status": "restless"}, {"snapshot_auth": "basic", "clock_off_s": 900}],
    ids=str,
)
def test_the_picture_is_taken_at_rest(firmware, monkeypatch):
    monkeypatch.setattr(onvif, "STALLED_S", 0.2)
    with simulated_dome(SMALL, units_per_s=1.5, **firmware) as simulated:
        pixels = Dome(simulated.url).look(THERE)
        assert np.abs(pixels.astype(int) - simulated.look(THERE)).mean() < 5


def test_a_dome_that_stops_short_says_so(monkeypatch):
    monkeypatch.setattr(onvif, "STALLED_S", 0.2)
    with simulated_dome(SMALL, pan_limit=0.3) as simulated:
        assert refusal(Dome(simulated.url).look, THERE) == onvif.NOT_REACHED


def test_a_wrong_password_is_named_and_never_shown(caplog):
    caplog.set_level(logging.DEBUG)
    with simulated_dome(SMALL) as simulated:
        wrong = simulated.url.replace("%23", "secret")
        with pytest.raises(BadInput, match=onvif.REFUSED) as raised:
            Dome(wrong)
        shown = "".join(traceback.format_exception(raised.value)) + repr(Dome(simulated.url)) + caplog.text
    assert not [secret for secret in ("secret", PASSWORD, "p%40ss", "127.0.0.1") if secret in shown]


def test_a_camera_without_absolute_moves_is_refused():
    with simulated_dome(SMALL, absolute=False) as simulated:
        assert refusal(Dome, simulated.url) == onvif.NO_ABSOLUTE_MOVES


@pytest.mark.parametrize("url", ["", "rtsp://127.0.0.1", "http://a:b@", "http://a:b@127.0.0.1:port", "http://[1"])
def test_a_malformed_address_is_refused(url):
    assert refusal(Dome, url) == onvif.BAD_ADDRESS


@pytest.mark.parametrize("handler", [answering(200, b"<html>Router</html>"), answering(404), answering(500, b"\xff")])
def test_a_server_that_is_no_dome_is_refused(handler):
    with served(handler) as server:
        assert refusal(Dome, f"http://a:b@127.0.0.1:{server.server_port}") == onvif.NOT_ONVIF


def test_silence_and_a_trickle_both_end(monkeypatch):
    class Trickling(Handler):
        def do_POST(self):
            self.reply(200, Content_Length=500)
            with suppress(OSError):
                for _ in range(500):
                    self.wfile.write(b" ")
                    time.sleep(0.02)

    monkeypatch.setattr(onvif, "SILENT_S", 0.2)
    monkeypatch.setattr(onvif, "EXCHANGE_S", 0.4)
    with socket.create_server(("127.0.0.1", 0)) as silent, served(Trickling) as trickling:
        for port in (silent.getsockname()[1], trickling.server_port):
            began = time.monotonic()
            assert refusal(Dome, f"http://a:b@127.0.0.1:{port}") == onvif.NO_ANSWER
            assert time.monotonic() - began < 3


def test_only_the_configured_host_is_contacted(monkeypatch):
    with served(bystander := answering(200), "127.0.0.2") as other:
        address = f"127.0.0.2:{other.server_port}"
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://{address}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        with simulated_dome(SMALL, advertised=address) as simulated:
            assert Dome(simulated.url).look(THERE).shape == (180, 320, 3)
        with served(answering(307, Location=f"http://{address}/")) as redirecting:
            assert refusal(Dome, f"http://a:b@127.0.0.1:{redirecting.server_port}") == onvif.NOT_ONVIF
    assert bystander.asked == []
