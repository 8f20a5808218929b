"""The fast path, on footage as a camera encodes it."""

import io
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from detection.clips import clip
from detection.decoding import Run
from detection.demands import Demand
from detection.episodes import Episode
from detection.footage import open_footage
from detection.orders import Coverage, Order
from detection.passes import SIDE
from detection.runtime.detector import find_candidates
from detection.runtime.model import Model, load_model
from detection.scene import Scene
from detection.training.export import recording
from tests.support.cameras import film_of, wall, with_person

EMPTY = wall()


@pytest.fixture
def scan(monkeypatch):
    def scan(path, demand=None, every_frame=False):
        looks, decoded, feed, shipped = [], [], Run._feed, load_model()
        model = Model(shipped.thresholds, given={"detector": recording(shipped.detector, lambda _: looks.append(1))})
        with monkeypatch.context() as patch, open_footage(path) as footage:
            patch.setattr(Run, "_feed", lambda run, packet: (decoded.append(1), feed(run, packet)))
            results = [one for _, one in footage.scan({"helmet": Order(model, [demand or Demand()])}, every_frame, id)]
        scan.looks, scan.decoded = len(looks), len(decoded)
        scan.blind = next(one.blind for one in results if isinstance(one, Coverage))
        return [one for one in results if isinstance(one, Episode)]

    return scan


def visit(start, end, speed=0):
    return lambda time: with_person(round(100 + speed * (time - start))) if start <= time < end else EMPTY


def spans(episodes):
    return [(one.start, one.end) for one in episodes]


def test_an_empty_scene_costs_its_keyframes(scan, tmp_path):
    assert scan(film_of(tmp_path / "a.mp4", EMPTY, 40)) == []
    assert (scan.looks, scan.decoded < 400 / 4, scan.blind) == (2, True, [])


@pytest.mark.parametrize(
    "settings", [{}, {"bframes": 3}, {"keyint": 250}, {"keyint": 1}, {"intra-refresh": 1}], ids=str
)
def test_someone_who_stands_still_is_found_from_when_they_came(scan, tmp_path, settings):
    found = scan(film_of(tmp_path / "a.mp4", visit(4.7, 17), 20, **settings))
    assert spans(found) == [(pytest.approx(4.9, abs=0.3), pytest.approx(16.5, abs=0.6))]
    assert scan.blind == []
    assert scan.looks < 25  # of 100 at five a second


@pytest.mark.parametrize("settings", [{}, {"bframes": 3}, {"bitrate": 500}], ids=str)
def test_someone_who_passes_between_two_keyframes_is_found_as_in_every_frame(scan, tmp_path, settings):
    path = film_of(tmp_path / "a.mp4", visit(6.2, 7.9, speed=200), 9, **settings)
    np.testing.assert_allclose(spans(scan(path)), spans(scan(path, every_frame=True)), atol=0.45)
    assert len(scan(path)) == 1


@pytest.mark.parametrize(("hold", "lasts", "keyint"), [(0.5, 0.9, 20), (3, 3.7, 20), (5, 5.5, 20), (8, 9, 250)])
def test_a_breach_counts_just_if_it_outlasts_its_hold(scan, tmp_path, hold, lasts, keyint):
    path = film_of(tmp_path / "a.mp4", visit(2.3, 2.3 + lasts, speed=100 * (hold < 1)), lasts + 5, keyint=keyint)
    assert (len(scan(path, Demand(hold=hold))), scan(path, Demand(hold=lasts + 0.8))) == (1, [])


def test_a_still_person_outlasts_a_change_of_resolution(scan, tmp_path):
    views = with_person(480).repeat(2, 0).repeat(2, 1), with_person(480)
    parts = [film_of(tmp_path / f"{index}.ts", view, 4).read_bytes() for index, view in enumerate(views)]
    (path := tmp_path / "joined.ts").write_bytes(b"".join(parts))
    assert spans(scan(path)) == [(0, pytest.approx(7.9, abs=0.3))]


def test_an_avi_with_b_frames_is_not_taken_for_damaged(scan, tmp_path):
    found = scan(film_of(tmp_path / "a.avi", visit(5, 7.7), 10, bframes=2, **{"open-gop": 1, "b-adapt": 0}))
    assert (spans(found), scan.blind) == ([(pytest.approx(5, abs=0.45), pytest.approx(7.3, abs=0.7))], [])


def test_a_glimpse_between_two_keyframes_accuses_nobody(scan, tmp_path):
    assert scan(film_of(tmp_path / "a.mp4", visit(6.8, 7.3), 9)) == []


def test_movement_far_from_the_zone_is_not_judged(scan, tmp_path):
    path, right = film_of(tmp_path / "a.mp4", visit(1, 7, speed=15), 8), [(0.7, 0), (1, 0), (1, 1), (0.7, 1)]
    assert (scan(path, Demand(areas=[right])), scan.looks) == ([], 1)


def test_a_damaged_keyframe_is_blind_until_the_next(scan, tmp_path):
    with av.open(path := film_of(tmp_path / "a.mp4", EMPTY, 10)) as container:
        packet = [packet for packet in container.demux() if packet.is_keyframe][2]
    content = bytearray(path.read_bytes())
    content[packet.pos : packet.pos + packet.size] = bytes(packet.size)
    path.write_bytes(content)
    scan(path)
    assert [(round(one.start), round(one.end), one.reason) for one in scan.blind] == [(4, 6, "undecodable")]


def test_zoom_finds_someone_whom_the_first_pass_misses(scan, tmp_path):
    hall = cv2.resize(EMPTY, (1920, 1080))
    distant = with_person(900, 130, hall)
    assert not len(find_candidates(load_model().detector, distant, SIDE, 0.4)["head"].boxes)
    assert len(Scene(load_model(), distant).people.boxes) == 1
    (found,) = scan(film_of(tmp_path / "a.mp4", lambda time: distant if time >= 2.5 else hall, 5, rate=5))
    assert found.start == pytest.approx(2.6, abs=0.45)


@pytest.mark.parametrize("settings", [{}, {"bframes": 3}], ids=str)
def test_a_clip_holds_the_cameras_own_frames(scan, tmp_path, settings):
    (found,) = scan(path := film_of(tmp_path / "a.mp4", visit(6.5, 9), 16, **settings))
    with av.open(path) as whole, av.open(io.BytesIO(clip(found))) as cut:
        originals = {frame.to_ndarray().tobytes(): frame.time for frame in whole.decode(video=0)}
        times = [originals[frame.to_ndarray().tobytes()] for frame in cut.decode(video=0)]
    assert (times[0] <= found.best.time - 1.5, found.best.time + 1 < times[-1] < 12.5) == (True, True)


def test_a_clip_of_what_browsers_cannot_play_is_encoded_again(scan, tmp_path):
    with av.open(film_of(tmp_path / "a.mp4", visit(3, 6), 8)) as source, av.open(tmp_path / "b.mp4", "w") as output:
        stream = output.add_stream("mpeg4", rate=10, width=640, height=360, options={"g": "20", "b": "2M"})
        for index, frame in enumerate(source.decode(video=0)):
            frame.pts, frame.time_base, frame.pict_type = index, Fraction(1, 10), 0
            output.mux(stream.encode(frame))
    with av.open(io.BytesIO(clip(*scan(tmp_path / "b.mp4")))) as cut:
        assert (cut.streams.video[0].codec_context.name, len(list(cut.decode(video=0))) > 15) == ("h264", True)
