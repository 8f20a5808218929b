"""The few seconds around a violation, as H.264 that any browser plays."""

import io
from collections.abc import Sequence
from fractions import Fraction

import av
import cv2

from detection.decoding import TICK, Run, time_of
from detection.episodes import CLIP_REACH_S, Episode
from detection.frames import Frame
from detection.illustration import clip_frame, outline
from detection.machine_pictures import WHITE
from detection.reel import Reel

LARGEST_CUT = 6 * 2**20
LONGEST_LEAD_S = 8  # from a keyframe to where the clip should start
RATE = 5


def clip(episode: Episode) -> bytes:
    """Cut from the camera's own packets where it can be. Otherwise it is encoded small, with its subject outlined."""
    start, end = episode.best.time - CLIP_REACH_S + 1, episode.best.time + CLIP_REACH_S
    if episode.clip[0].time < start - 1.1:  # a fall brings its own lead-in
        start = episode.clip[0].time
    runs = list(dict.fromkeys(run for frame in episode.clip for run in frame.runs))
    runs = [run for run, later in zip(runs, [*runs[1:], None], strict=False) if not later or later.start > start]
    packets = [packet for run in runs for packet in run.packets]
    packets = packets[: next((n for n, one in enumerate(packets) if (one.dts or 0) * TICK > end), None)]
    whole = packets and packets[0].is_keyframe and len({run.codec for run in runs}) == 1
    if not whole or start - runs[0].start > LONGEST_LEAD_S or max(map(time_of, packets)) < episode.best.time:
        return _outlined(episode, episode.clip)
    if _plays_as_it_is(runs[0], episode) and sum(packet.size for packet in packets) <= LARGEST_CUT:
        return _cut(runs[0], packets)
    again = Reel(runs[0].codec, packets, RATE).frames()
    frames = [clip_frame(frame) for frame in again if isinstance(frame, Frame) and frame.time >= start - 1]
    return _outlined(episode, frames or episode.clip)


def _plays_as_it_is(run: Run, episode: Episode) -> bool:
    codec = run.codec
    plain = codec.template.codec_context.pix_fmt in ("yuv420p", "yuvj420p") and codec.size == episode.frame.shape[1::-1]
    return (
        codec.name == "h264" and plain and not codec.in_decoding_order and bool(codec.template.codec_context.extradata)
    )


def _cut(run: Run, packets: Sequence[av.Packet]) -> bytes:
    shown = [(packet.pts or 0) - (packets[0].pts or 0) for packet in packets]
    delay = max(earliest - own for earliest, own in zip(sorted(shown), shown, strict=True))
    output, last = io.BytesIO(), -delay - 1
    with av.open(output, "w", format="mp4") as container:
        stream = container.add_stream_from_template(run.codec.template, opaque=True)
        stream.codec_context.codec_tag, stream.time_base = "avc1", TICK
        for packet, pts, dts in zip(packets, shown, sorted(shown), strict=True):
            copy, last = av.Packet(bytes(packet)), max(last + 1, dts - delay)
            copy.pts, copy.dts, copy.time_base = max(pts, last), last, TICK
            copy.is_keyframe, copy.stream = packet.is_keyframe, stream
            container.mux(copy)
    return output.getvalue()


def _outlined(episode: Episode, frames: Sequence[Frame]) -> bytes:
    (height, width), trail, drawn = frames[0].pixels.shape[:2], episode.trail(), []
    for frame in frames:
        pixels, nearest = cv2.resize(frame.pixels, (width, height)), trail.nearest(frame.time)
        if abs(nearest.time - frame.time) < 0.3:
            outline(pixels, nearest.subject.box * width / nearest.width, WHITE, 0.6)
        drawn.append(Frame(frame.time, pixels))
    return encoded(drawn)


def encoded(frames: list[Frame]) -> bytes:
    output, tick, stamp = io.BytesIO(), Fraction(1, 1000), -1
    with av.open(output, "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate=RATE, options={"preset": "superfast", "crf": "26", "bf": "0"})
        assert isinstance(stream, av.VideoStream)
        (stream.height, stream.width), stream.pix_fmt = frames[0].pixels.shape[:2], "yuv420p"
        stream.codec_context.time_base, stream.codec_context.thread_count = tick, 1
        for frame in frames:
            picture = av.VideoFrame.from_ndarray(frame.pixels, "rgb24")
            stamp = max(stamp + 1, round((frame.time - frames[0].time) / tick))
            picture.pts, picture.time_base = stamp, tick
            container.mux(stream.encode(picture))
        container.mux(stream.encode())
    return output.getvalue()
