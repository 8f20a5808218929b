from fractions import Fraction

import av
import numpy as np
import pytest

from detection.errors import BadInput
from detection.frames import Blind, Frame
from detection.video import open_video

STEADY = [index / 10 for index in range(60)]


def picture(time, scale=1):
    """Its brightness tells its time; a white corner tells which way is up."""
    pixels = np.full((96 * scale, 128 * scale, 3), 20 + round(time * 30), np.uint8)
    pixels[: 24 * scale, : 32 * scale] = 255
    pixels[-16:] = np.random.default_rng(round(time * 10)).integers(0, 255, (16, 128 * scale, 3))
    return pixels


def record(path, times=STEADY, codec="libx264", offset=0, turn=0, scale=1, squeeze=1, tags=None, **options):
    with av.open(path, "w", options=options) as container:
        container.metadata.update(tags or {})
        stream = container.add_stream(codec, rate=10, options={"g": "10", "x265-params": "log-level=none"})
        stream.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        frames = [np.ascontiguousarray(np.rot90(picture(time, scale)[:, ::squeeze], -turn // 90)) for time in times]
        stream.height, stream.width = frames[0].shape[:2]
        stream.codec_context.sample_aspect_ratio = Fraction(squeeze)
        if turn:
            stream.set_display_rotation(turn)
        for time, pixels in zip(times, frames, strict=True):
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame.pts, frame.time_base = round((time + offset) * 10), Fraction(1, 10)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def read(path, per_second=None):
    with open_video(path) as video:
        items = list(video.frames(per_second))
    return [item for item in items if isinstance(item, Frame)], [item for item in items if isinstance(item, Blind)]


def assert_true_to_time(frames):
    for frame in frames:
        height, width = frame.pixels.shape[:2]
        assert (width / height, frame.pixels[5, 5, 1] > 240) == (4 / 3, True)
        assert (int(frame.pixels[height // 2, width // 2, 1]) - 20) / 30 == pytest.approx(frame.time, abs=0.21)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {}),
        ("a.mp4", {"codec": "libx265"}),
        ("a.avi", {"codec": "mjpeg"}),
        ("a.avi", {}),
        ("a.mov", {"turn": 90}),
        ("a.mov", {"turn": 180}),
        ("a.mp4", {"turn": -90}),
        ("a.mp4", {"squeeze": 2}),
        ("a.ts", {"offset": 5000}),
        ("a.mkv", {"offset": 5000}),
        ("a.mkv", {"times": STEADY[:10] + STEADY[10:50:5] + STEADY[50:]}),
    ],
)
def test_frames_come_upright_at_their_true_times(tmp_path, name, options):
    frames, blind = read(record(tmp_path / name, **options))
    assert (len(frames), blind) == (len(options.get("times", STEADY)), [])
    assert_true_to_time(frames)


def test_sampling_is_by_time(tmp_path):
    frames, _ = read(record(tmp_path / "a.mp4"), per_second=5)
    assert [frame.time for frame in frames] == pytest.approx(STEADY[::2])


@pytest.mark.parametrize("offset", [0, -3], ids=["clock runs on", "clock restarts"])
def test_joined_recordings_with_another_resolution(tmp_path, offset):
    parts = (
        record(tmp_path / "1.ts", STEADY[:30], offset=9),
        record(tmp_path / "2.ts", STEADY[30:], offset=9 + offset, scale=2),
    )
    (joined := tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    frames, _ = read(joined)
    assert (frames[0].pixels.shape[1], frames[-1].pixels.shape[1], len(frames) > 45) == (128, 256, True)
    assert_true_to_time(frames)


def test_a_gap_in_the_recording_is_blind(tmp_path):
    _, (gap,) = read(record(tmp_path / "a.mp4", STEADY[:10] + STEADY[50:]))
    assert (gap.start, gap.end, gap.reason) == (pytest.approx(1, abs=0.25), 5, "missing")


@pytest.mark.parametrize(
    ("name", "options"), [("a.mp4", {"movflags": "faststart"}), ("a.mkv", {}), ("a.avi", {"codec": "mjpeg"})]
)
def test_a_file_cut_short_is_blind_to_its_end(tmp_path, name, options):
    path = record(tmp_path / name, **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    _, (rest,) = read(path)
    assert (1.5 < rest.start < 3.5, rest.end, rest.reason) == (True, pytest.approx(6, abs=0.2), "undecodable")


def test_damage_in_the_middle_is_blind_until_the_next_keyframe(tmp_path):
    content = bytearray((path := record(tmp_path / "a.mp4")).read_bytes())
    start = len(content) * 2 // 5
    content[start : start + len(content) // 6] = bytes(len(content) // 6)
    path.write_bytes(content)
    frames, blind = read(path)
    assert [(period.reason, 1.5 < period.start < period.end < 5) for period in blind] == [("undecodable", True)]
    assert_true_to_time(frames)


def test_the_start_time_comes_from_the_metadata(tmp_path):
    with open_video(record(tmp_path / "a.mp4", tags={"creation_time": "2026-03-04T08:35:00Z"})) as video:
        assert video.started_at.isoformat() == "2026-03-04T08:35:00+00:00"


def test_unusable_files_name_their_cause(tmp_path):
    whole = record(tmp_path / "whole.mp4").read_bytes()
    with av.open(tmp_path / "sound.mp4", "w") as container:
        stream, silence = (
            container.add_stream("aac", rate=8000),
            av.AudioFrame.from_ndarray(np.zeros((2, 1024), "f"), "fltp"),
        )
        silence.sample_rate = 8000
        container.mux([*stream.encode(silence), *stream.encode()])
    causes = {
        b"": "empty",
        whole[: len(whole) // 2]: "never finished",
        (tmp_path / "sound.mp4").read_bytes(): "no video track",
        record(tmp_path / "raw.h264").read_bytes(): "no timestamps",
        b"ffconcat version 1.0\nfile whole.mp4\n": "nor a video",
    }
    for content, cause in causes.items():
        (path := tmp_path / "bad.mp4").write_bytes(content)
        with pytest.raises(BadInput, match=cause):
            read(path)


def test_a_long_outage_in_a_transport_stream_is_blind(tmp_path):
    parts = record(tmp_path / "1.ts", STEADY[:30]), record(tmp_path / "2.ts", STEADY[30:], offset=7200)
    (joined := tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    assert [round(period.end - period.start, -1) for period in read(joined)[1]] == [7200]


def test_the_damaged_end_of_a_transport_stream_is_blind(tmp_path):
    content = bytearray((path := record(tmp_path / "a.ts")).read_bytes())
    for packet in range(len(content) // 376 * 188, len(content), 188):
        content[packet + 40 : packet + 188] = bytes(range(107, 255))
    path.write_bytes(content)
    (*_, last) = read(path)[1]
    assert (last.reason, last.end) == ("undecodable", pytest.approx(6, abs=0.4))
