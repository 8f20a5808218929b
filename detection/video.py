"""Reads a video file as packets at their true times."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import av
from av.container import InputContainer

from detection.decoding import MOST_PIXELS, Codec, stamped
from detection.errors import BadInput, gettext_noop
from detection.frames import Blind, Frame
from detection.reel import Reel

# Containers only. Playlists and the like would make the decoder open other files or addresses.
CONTAINERS = "mov,matroska,avi,mpegts,mpeg,asf,flv,dhav"
LONGEST_S = 48 * 3600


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


def video_stream(container: InputContainer) -> av.VideoStream:
    streams = [s for s in container.streams.video if not s.disposition & av.stream.Disposition.attached_pic]
    if not streams:
        raise BadInput(gettext_noop("it has no video track; it may be sound only"))
    if not (decodable := [stream for stream in streams if stream.codec_context]):
        raise BadInput(gettext_noop("its video is in an encoding that cannot be decoded"))
    stream = max(decodable, key=lambda stream: stream.width * stream.height)
    if stream.width * stream.height > MOST_PIXELS:
        raise BadInput(f"{stream.width} × {stream.height} is over the limit of 8192 × 4320")
    return stream


class Video:
    def __init__(self, container: InputContainer) -> None:
        self._container, self._stream = container, video_stream(container)
        self._codec = Codec(self._stream, in_decoding_order=container.format.name in ("avi", "asf"))
        self._clock_may_jump = container.format.name in ("mpegts", "mpeg", "dhav")
        self._clock_was_reset = False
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

    def reel(self, per_second: float | None) -> Reel:
        return Reel(self._codec, self._packets(), per_second)

    def frames(self, per_second: float | None) -> Iterator[Frame | Blind]:
        """At most `per_second` frames a second, or all."""
        reel = self.reel(per_second)
        yield from reel.frames(on_time=True)
        yield from self.ending(reel)

    def ending(self, reel: Reel) -> Iterator[Blind]:
        """Once the reel has been read. Afterwards `duration` is the measured one."""
        if reel.seen_until is None:
            raise BadInput(gettext_noop("none of its frames can be decoded"))
        declared = self.duration if not self._clock_was_reset and self.duration < LONGEST_S else 0
        self.duration = declared if declared - reel.end > max(1.0, 2 * self._codec.interval) else reel.end
        if self.duration > reel.seen_until + (0 if self.duration > reel.end else 0.2):
            yield Blind(reel.seen_until, self.duration, "undecodable")

    def _packets(self) -> Iterator[av.Packet]:
        """On a clock that starts at 0 and never runs back."""
        stream, interval = self._stream, self._codec.interval
        unit = float(stream.time_base or 0)
        origin, latest, decoded_at = (stream.start_time or 0) * unit, -interval, None
        with suppress(av.FFmpegError):  # what is left counts as damaged
            for packet in (packet for packet in self._container.demux(stream) if packet.size):
                dts = None if packet.dts is None else packet.dts * unit
                pts = dts if self._codec.in_decoding_order or packet.pts is None else packet.pts * unit
                if pts is None:
                    pts = dts = origin + latest + interval
                ran_back = dts is not None and decoded_at is not None and dts < decoded_at - 1
                if ran_back or (self._clock_may_jump and pts - origin > LONGEST_S):
                    # Recordings were joined, or the clock was reset.
                    origin, self._clock_was_reset = pts - latest - interval, True
                latest, decoded_at = max(latest, pts - origin), dts
                if latest > LONGEST_S:
                    raise BadInput(f"it is longer than the limit of {LONGEST_S // 3600} hours")
                yield stamped(packet, pts - origin, None if dts is None else dts - origin)


def _start_time(metadata: dict[str, str]) -> datetime | None:
    tags = {name.lower(): value for name, value in metadata.items()}
    for name in ("com.apple.quicktime.creationdate", "creation_time"):
        with suppress(KeyError, ValueError):
            return datetime.fromisoformat(tags[name])
    return None
