"""Opens a camera by its address: RTSP, or over HTTP whichever of MJPEG and snapshots it turns out to send."""

import io
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

import av
from av.container import InputContainer

from detection.decoding import Codec
from detection.errors import BadInput
from detection.streams import faults
from detection.streams.http import TIMEOUT_S, HttpCamera, picture_in
from detection.video import video_stream

SNAPSHOT_EVERY_S = 0.5
RTSP_OPTIONS = {
    "rtsp_transport": "tcp",  # nothing is lost on the way, and no port is opened
    "allowed_media_types": "video",
    "protocol_whitelist": "tcp,tls,rtp",
    "fpsprobesize": "0",
}
RTSP_FAULTS = {
    av.error.HTTPUnauthorizedError: faults.WRONG_PASSWORD,
    av.error.HTTPForbiddenError: faults.WRONG_PASSWORD,
    av.error.HTTPNotFoundError: faults.NO_SUCH_PATH,
    av.error.HTTPBadRequestError: faults.NO_SUCH_PATH,
    av.error.InvalidDataError: faults.NO_PICTURE,
}

Connection = tuple[Codec, Iterator[av.Packet]]


@contextmanager
def connected(url: str) -> Iterator[Connection]:
    """A packet without a stamp was taken as it arrived."""
    try:
        with _rtsp(url) if urlsplit(url).scheme.startswith("rtsp") else _http(url) as connection:
            yield connection
    except av.FFmpegError as error:  # its own message holds the address
        raise BadInput(RTSP_FAULTS.get(type(error), faults.NO_ANSWER)) from None


def _demuxed(container: InputContainer, *, stamped: bool) -> Connection:
    codec = Codec(stream := video_stream(container))
    codec.interval = min(1.0, max(1 / 120, codec.interval))  # many cameras state no rate, or their clock's

    def packets() -> Iterator[av.Packet]:
        for packet in (packet for packet in container.demux(stream) if packet.size):
            packet.pts, packet.dts = (packet.pts, packet.dts) if stamped else (None, None)
            yield packet

    return codec, packets()


@contextmanager
def _rtsp(url: str) -> Iterator[Connection]:
    with av.open(url, format="rtsp", container_options=RTSP_OPTIONS, timeout=(3 * TIMEOUT_S, TIMEOUT_S)) as container:
        yield _demuxed(container, stamped=True)


@contextmanager
def _http(url: str) -> Iterator[Connection]:
    camera = HttpCamera(url)
    with camera.answer() as response:
        if response.headers.get("Content-Type", "").lower().startswith("multipart/"):
            options = {"fpsprobesize": "0", "probesize": "32"}
            as_it_comes: Any = SimpleNamespace(read=response.raw.read1)  # a full buffer would hold small pictures back
            with av.open(as_it_comes, "r", format="mpjpeg", container_options=options) as container:
                yield _demuxed(container, stamped=False)
            return
        first = picture_in(response)
    with av.open(io.BytesIO(first), "r", format="mjpeg") as container:
        codec = Codec(video_stream(container))
    codec.interval = SNAPSHOT_EVERY_S
    yield codec, _snapshots(camera, first)


def _snapshots(camera: HttpCamera, picture: bytes) -> Iterator[av.Packet]:
    asked_at = time.monotonic()
    while True:
        packet = av.Packet(picture)
        packet.is_keyframe = True
        yield packet
        time.sleep(max(0, asked_at + SNAPSHOT_EVERY_S - time.monotonic()))
        asked_at = time.monotonic()
        with camera.answer() as response:
            picture = picture_in(response)
