"""Decodes footage into upright frames at their true times, and says which stretches it could not decode."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from detection.errors import BadInput, gettext_noop

# Containers only. Playlists and the like would make the decoder open other files or addresses.
CONTAINERS = "mov,matroska,avi,mpegts,mpeg,asf,flv,dhav"
MOST_PIXELS = 8192 * 4320
LONGEST_S = 48 * 3600
UNCONVERTIBLE = {3, 8, *range(10, 18)}  # colour matrices that swscale refuses
TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}


@dataclass(frozen=True)
class Frame:
    time: float  # seconds from the start of the footage
    pixels: np.ndarray
    keyframe: bool = False  # whether there was one since the previous Frame


@dataclass(frozen=True)
class Blind:
    start: float
    end: float
    reason: str


@contextmanager
def open_video(path: Path) -> Iterator["Video"]:
    options = {"format_whitelist": CONTAINERS, "protocol_whitelist": "file"}
    try:
        container = av.open(f"file:{path.absolute()}", container_options=options, metadata_errors="replace")
    except av.FFmpegError:
        raise BadInput(_why_unreadable(path)) from None
    with container:
        yield Video(container)


def _why_unreadable(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(12)
    if not start:
        return gettext_noop("the file is empty")
    if start[4:8] == b"ftyp":
        return gettext_noop("the recording was never finished, so its index is missing")
    if start.startswith((b"\0\0\0\1", b"\0\0\1", b"\xff\xd8")):
        return gettext_noop("a raw video stream has no timestamps; export it as MP4, MKV or AVI")
    return gettext_noop("not a picture, nor a video in MP4, MOV, MKV, AVI or TS")


class Video:
    def __init__(self, container: InputContainer) -> None:
        streams = [s for s in container.streams.video if not s.disposition & av.stream.Disposition.attached_pic]
        if not streams:
            raise BadInput(gettext_noop("it has no video track; it may be sound only"))
        if not (decodable := [stream for stream in streams if stream.codec_context]):
            raise BadInput(gettext_noop("its video is in an encoding that cannot be decoded"))
        self._container, self._stream = container, max(decodable, key=lambda stream: stream.width * stream.height)
        stream = self._stream
        if stream.width * stream.height > MOST_PIXELS:
            raise BadInput(f"{stream.width} × {stream.height} is over the limit of 8192 × 4320")
        stream.codec_context.options = {"max_pixels": str(MOST_PIXELS + 2**20)}
        stream.thread_type = "AUTO"
        self._interval = 1 / float(stream.average_rate or stream.guessed_rate or 25)
        self._clock_may_jump = container.format.name in ("mpegts", "mpeg", "dhav")
        self._clock_was_reset = False
        self._reformatter = VideoReformatter()
        self.duration = self._declared_duration()
        self.started_at = _start_time(container.metadata)

    def _declared_duration(self) -> float:
        stream = self._stream
        if self._container.format.name == "avi" and stream.frames and stream.time_base:
            return float(stream.frames * stream.time_base)  # the header's; FFmpeg scales its own to a cut file
        if stream.duration and stream.time_base:
            return float(stream.duration * stream.time_base)
        # Matroska states where it ends, not how long it lasts.
        return max(0, (self._container.duration or 0) - (self._container.start_time or 0)) / av.time_base

    def frames(self, per_second: float | None) -> Iterator[Frame | Blind]:
        """At most `per_second` frames a second, or all. Afterwards `duration` is the measured one."""
        last, due, keyframe, damaged, time = None, 0.0, False, False, 0.0
        for time, frame in self._timed():
            if frame is None:
                damaged = True
                continue
            covered = 0.0 if last is None else min(time, last + self._interval)
            if time - covered > (0.2 if damaged else max(2.0, 2 * self._interval)):
                yield Blind(covered, time, "undecodable" if damaged else "missing")
            last, damaged, keyframe = time, False, keyframe or frame.key_frame
            if per_second is None or time >= due - 0.005:
                due = (int((time + 0.005) * per_second) + 1) / per_second if per_second else 0
                yield Frame(time, self._upright(frame), keyframe)
                keyframe = False
        if last is None:
            raise BadInput(gettext_noop("none of its frames can be decoded"))
        end = last + self._interval
        reached = time + self._interval if damaged else end
        declared = self.duration if not self._clock_was_reset and self.duration < LONGEST_S else 0
        self.duration = declared if declared - reached > max(1.0, 2 * self._interval) else reached
        if self.duration > end:
            yield Blind(end, self.duration, "undecodable")

    def _timed(self) -> Iterator[tuple[float, av.VideoFrame | None]]:
        """Frames on a clock that starts at 0 and never runs back; None for each that is damaged."""
        stream = self._stream
        origin = float(stream.start_time * stream.time_base) if stream.start_time and stream.time_base else 0.0
        time, latest, spoilt = -self._interval, 0.0, False
        for frame, stamp in self._decoded():
            stated = None if stamp is None else float(stamp * (stream.time_base or 0)) - origin
            if frame is None:
                latest = max(latest, stated if stated and stated < time + 3600 else 0)
            else:
                if stated is not None and (stated < time - 1 or (self._clock_may_jump and stated > LONGEST_S)):
                    origin += stated - time - self._interval  # recordings were joined, or the clock was reset
                    stated, self._clock_was_reset = None, True
                time = max(0.0, time + self._interval if stated is None else max(time, stated))
                if time > LONGEST_S:
                    raise BadInput(f"it is longer than the limit of {LONGEST_S // 3600} hours")
            # Frames are built on earlier ones, so damage lasts until the next keyframe.
            spoilt = frame is None or frame.is_corrupt or (spoilt and not frame.key_frame)
            yield (max(time, latest), None) if spoilt else (time, frame)

    def _decoded(self) -> Iterator[tuple[av.VideoFrame | None, int | None]]:
        try:
            for packet in self._container.demux(self._stream):
                try:
                    yield from ((frame, frame.best_effort_timestamp) for frame in self._stream.decode(packet))
                except av.FFmpegError:
                    yield None, packet.pts
        except av.FFmpegError:
            yield None, None

    def _upright(self, frame: av.VideoFrame) -> np.ndarray:
        # Many recorders store half-width pictures and say so in the pixel's aspect.
        width = round(frame.width * min(4.0, max(0.25, float(self._stream.sample_aspect_ratio or 1))))
        if frame.colorspace in UNCONVERTIBLE:
            frame.colorspace = 1  # BT.709: slightly wrong colours beat an unread file
        pixels = self._reformatter.reformat(frame, width, frame.height, "rgb24", threads=1).to_ndarray()
        turn = TURNS.get(round(frame.rotation / 90) * 90 % 360)
        return np.ascontiguousarray(pixels) if turn is None else cv2.rotate(pixels, turn)


def _start_time(metadata: dict[str, str]) -> datetime | None:
    tags = {name.lower(): value for name, value in metadata.items()}
    for name in ("com.apple.quicktime.creationdate", "creation_time"):
        with suppress(KeyError, ValueError):
            return datetime.fromisoformat(tags[name])
    return None
