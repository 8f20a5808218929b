import time
import traceback
from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detection.aim import AimWatch
from detection.errors import BadInput
from detection.frames import Blind
from detection.sample_media import street_photo
from detection.streams import faults, feed
from detection.streams.clock import StreamClock
from detection.streams.feed import Feed, first_picture
from tests.support.cameras import LOGIN, RtspCamera, film_of, http_camera, wall, with_person
from tests.support.services import free_port


@pytest.fixture(scope="module")
def urls(tmp_path_factory):
    with (
        RtspCamera(film_of(tmp_path_factory.mktemp("film") / "a.mp4", wall(), keyint=5)) as rtsp,
        http_camera(wall()) as http,
    ):
        yield {"rtsp": rtsp.url, "mjpeg": f"{http.url}/mjpeg", "snapshot": f"{http.url}/snapshot", "http": http.url}


@pytest.mark.parametrize("kind", ["rtsp", "mjpeg", "snapshot"])
def test_each_kind_of_camera_gives_its_picture(urls, kind):
    assert np.abs(first_picture(urls[kind]).astype(int) - wall()).mean() < 12


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        ("rtsp", "s3cr", "s3cr0", faults.WRONG_PASSWORD),
        ("mjpeg", "s3cr", "s3cr0", faults.WRONG_PASSWORD),
        ("snapshot", "s3cr", "s3cr0", faults.WRONG_PASSWORD),
        ("rtsp", "gate", "yard", faults.NO_SUCH_PATH),
        ("snapshot", "snapshot", "still", faults.NO_SUCH_PATH),
        ("snapshot", "snapshot", "moved", faults.REDIRECTED),
        ("http", "", "", faults.NO_PICTURE),
    ],
)
def test_a_fault_is_named_and_the_password_is_not(urls, kind, old, new, cause, capfd):
    with pytest.raises(BadInput, match=cause) as raised:
        first_picture(urls[kind].replace(old, new))
    assert "s3cr" not in "".join([*traceback.format_exception(raised.value), *capfd.readouterr()])


@pytest.mark.parametrize("scheme", ["rtsp", "http"])
def test_nobody_at_the_address(scheme):
    with pytest.raises(BadInput, match=faults.NO_ANSWER):
        first_picture(f"{scheme}://{LOGIN}@127.0.0.1:{free_port()}/gate")


def test_what_nobody_got_round_to_is_dropped_and_blind(urls, monkeypatch):
    monkeypatch.setattr(feed, "LONGEST_WAIT_S", 1)
    with Feed(urls["rtsp"]) as camera:
        frames = camera.take(camera.next_start(), 5).frames()
        next(frames)
        time.sleep(3)
        assert camera.behind_s < 2
        gap = next(one for one in islice(frames, 5) if isinstance(one, Blind))
        assert (gap.reason, gap.end - gap.start > 1, next(frames).time) == ("overloaded", True, gap.end)


@given(st.floats(-1e6, 1e6), st.floats(0.5, 2), st.floats(-1e5, 1e5), st.integers(1, 400))
def test_a_wrong_camera_clock_changes_nothing(start, speed, jump, jumps_at):
    clock = StreamClock()
    times = [clock.time_of(start + speed * n / 25 + jump * (n >= jumps_at), 100 + n / 25) for n in range(600)]
    assert all(earlier < later for earlier, later in pairwise(times))
    assert all(-2 < moment - (100 + n / 25) < 1.1 for n, moment in enumerate(times))


def test_a_burst_after_a_hold_up_keeps_its_spacing():
    clock = StreamClock()
    times = [clock.time_of(n / 25, max(n / 25, 2.4 * (n >= 50))) for n in range(100)]
    assert times == pytest.approx([n / 25 for n in range(100)])


@pytest.mark.parametrize(
    ("view", "obstacle"),
    [
        (with_person(), None),
        (wall() // 5, None),
        (255 - wall(), None),
        (np.roll(wall(), 2, 1), None),
        (np.roll(wall(), 30, 1), "moved"),
        (street_photo()[500:860, 100:740], "moved"),
    ],
    ids=["someone in view", "dusk", "other light", "swaying", "nudged", "turned away"],
)
def test_a_turned_camera_is_told_from_a_changed_scene(view, obstacle):
    watch = AimWatch(wall())
    assert (AimWatch(wall()).obstacle(0, view), watch.obstacle(0, wall())) == (obstacle, None)
    assert [watch.obstacle(moment, view) for moment in (10, 12, 14)] == [None, None, obstacle]
    assert watch.obstacle(30, wall()) is None
