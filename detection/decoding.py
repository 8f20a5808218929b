"""Decodes on demand. Each keyframe starts a run of packets, which is decoded only as far as anyone asks."""

import heapq
import io
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import av
import cv2
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter

TICK = Fraction(1, 90_000)
MOST_PIXELS = 8192 * 4320
UNCONVERTIBLE = {3, 8, *range(10, 18)}  # colour matrices that swscale refuses
TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
MOST_KEPT_PACKETS = 600  # of one run; a longer one yields no clip
MOST_DELAY = 17  # packets that a decoder may hold back
PREVIEWED_PACKETS = 3


class Codec:
    """How a stream is encoded. It outlives the stream's connection."""

    def __init__(self, stream: av.VideoStream, *, in_decoding_order: bool = False) -> None:
        """AVI stamps its packets `in_decoding_order`, so a frame's own stamp is not its time."""
        self.template, self.in_decoding_order = _copy(stream), in_decoding_order
        self.name, self.size = stream.codec_context.name, (stream.width, stream.height)
        self.aspect = min(4.0, max(0.25, float(stream.sample_aspect_ratio or 1)))
        self.interval = 1 / float(stream.average_rate or stream.guessed_rate or 25)
        # Whether it can be decoded afresh from any keyframe.
        self.restarts = not (in_decoding_order and stream.codec_context.has_b_frames)
        self.idle: list[av.VideoStream] = []
        self._reformatter = VideoReformatter()

    def decoder(self) -> av.VideoStream:
        if self.idle:
            (stream := self.idle.pop()).codec_context.flush_buffers()
            return stream
        stream = _copy(self.template)
        stream.codec_context.options = {"max_pixels": str(MOST_PIXELS + 2**20)}
        stream.codec_context.thread_count = 1  # more would each hold a frame back, and cost more in all
        return stream

    def with_extradata(self, extradata: bytes) -> "Codec":
        changed = Codec(self.template, in_decoding_order=self.in_decoding_order)
        changed.template.codec_context.extradata = extradata
        changed.aspect, changed.interval = self.aspect, self.interval
        return changed

    def upright(self, frame: av.VideoFrame) -> np.ndarray:
        # Many recorders store half-width pictures and say so in the pixel's aspect.
        width = round(frame.width * self.aspect)
        if frame.colorspace in UNCONVERTIBLE:
            frame.colorspace = 1  # BT.709: slightly wrong colours beat an unread file
        pixels = self._reformatter.reformat(frame, width, frame.height, "rgb24", threads=1).to_ndarray()
        turn = TURNS.get(round(frame.rotation / 90) * 90 % 360)
        return np.ascontiguousarray(pixels) if turn is None else cv2.rotate(pixels, turn)


def _copy(stream: av.VideoStream) -> av.VideoStream:
    """The one way that PyAV has to copy all of a decoder's parameters."""
    return av.open(io.BytesIO(), "w", format="null").add_stream_from_template(stream, opaque=True)


def stamped(packet: av.Packet, shown_at: float, decoded_at: float | None) -> av.Packet:
    packet.pts, packet.time_base = round(shown_at * TICK.denominator), TICK
    packet.dts = None if decoded_at is None else round(decoded_at * TICK.denominator)
    return packet


def time_of(one: av.Packet | av.VideoFrame) -> float:
    return (one.pts or 0) / TICK.denominator


@dataclass(eq=False)
class Shot:
    """A frame that may be asked for."""

    time: float
    run: "Run"
    key: bool
    decoded: av.VideoFrame | None = None
    reached: bool = False

    def pixels(self) -> np.ndarray | None:
        """None where it is damaged. It can be had once."""
        self.run.reach(self)
        frame, self.decoded = self.decoded, None
        return None if frame is None else self.run.codec.upright(frame)


class Run:
    def __init__(self, codec: Codec, start: float, read_on: Callable[[], bool]) -> None:
        self.codec, self.start, self._read_on = codec, start, read_on
        self.packets: list[av.Packet] = []
        self.complete = False
        self.waiting: deque[Shot] = deque()
        self._unfed: deque[av.Packet] = deque()
        self._stamps: list[float] = []
        self._keyframe_stamps: deque[int | None] = deque(maxlen=4)
        self._early: deque[tuple[float, av.VideoFrame]] = deque(maxlen=MOST_DELAY)
        self._decoder: av.VideoStream | None = None
        self._spoilt = self._previewed = False
        self._keyframe: av.VideoFrame | None = None

    def add(self, packet: av.Packet) -> None:
        self._unfed.append(packet)
        self._keyframe_stamps += [packet.pts] if packet.is_keyframe else []
        if len(self.packets) < MOST_KEPT_PACKETS or self._previewed:
            self.packets.append(packet)

    def reach(self, shot: Shot) -> None:
        """Keeps the frames of the earlier shots too, in case those are asked for afterwards."""
        if self._previewed and not shot.reached:
            self._give_back_decoder()
            self._unfed, self._previewed = deque(self.packets), False
        fed_beyond = 0
        self._hand_out()
        while not shot.reached:
            if self._unfed and fed_beyond <= MOST_DELAY:
                fed_beyond += time_of(packet := self._unfed.popleft()) > shot.time
                self._feed(packet)
            elif fed_beyond > MOST_DELAY or (self.complete and not self._decoder):
                self._settle(shot.time + 1e-3, None)
            elif self.complete:
                self._feed(None)
            else:
                self._read_on()
            self._hand_out()

    def preview(self, time: float) -> list[av.VideoFrame]:
        """The keyframe, and what the packets up to `time` make of it when all before them are left out.

        Empty where that cannot be had. Only H.264's decoder stands the keyframe in for frames that are missing.
        """
        latest = [packet for packet in self._unfed if time_of(packet) <= time + 1e-4 and not packet.is_disposable]
        keyframe, latest = self._keyframe, latest[-PREVIEWED_PACKETS:]
        usable = self.codec.name == "h264" and self._decoder and len(self.packets) < MOST_KEPT_PACKETS
        if not (usable and latest and keyframe and keyframe.format.name in ("yuv420p", "yuvj420p")):
            return []
        assert self._decoder
        context, self._previewed = self._decoder.codec_context, True
        try:
            frames = [frame for packet in latest for frame in context.decode(packet)]
            if context.has_b_frames:
                frames += context.decode(None)
                self._give_back_decoder()
        except av.FFmpegError:
            return []
        frames = [frame for frame in frames if time_of(frame) >= min(map(time_of, latest))]
        return [keyframe, max(frames, key=time_of)] if frames else []

    def _give_back_decoder(self) -> None:
        self.codec.idle += [self._decoder] if self._decoder else []
        self._decoder = None

    def let_go(self) -> None:
        """Nothing more will be asked of it."""
        self._give_back_decoder()
        self._keyframe = None
        for kept in (self.waiting, self._unfed, self._early):
            kept.clear()

    def _feed(self, packet: av.Packet | None) -> None:
        self._decoder = decoder = self._decoder or self.codec.decoder()
        if packet is None:
            self._give_back_decoder()
        elif self.codec.in_decoding_order:
            heapq.heappush(self._stamps, time_of(packet))
        try:
            frames = decoder.codec_context.decode(packet)
        except av.FFmpegError:
            frames, self._spoilt = [], True
            self._stamps.clear()
        for frame in frames:
            # Frames are built on earlier ones, so damage lasts until the next keyframe.
            self._spoilt = frame.is_corrupt or (self._spoilt and not frame.key_frame)
            time = heapq.heappop(self._stamps) if self._stamps else time_of(frame)
            if frame.pts in self._keyframe_stamps and frame.pict_type != PictureType.I and not self._stamps:
                self.codec.restarts = False  # it refreshes its picture by degrees
            if not self._spoilt:
                self._early.append((time, frame))
                self._keyframe = frame if frame.key_frame else self._keyframe

    def _hand_out(self) -> None:
        while self._early and self.waiting:
            time, frame = self._early.popleft()
            self._settle(time - 1e-4, None)
            self._settle(time + 1e-4, frame)

    def _settle(self, until: float, frame: av.VideoFrame | None) -> None:
        while self.waiting and self.waiting[0].time < until:
            shot = self.waiting.popleft()
            shot.decoded, shot.reached = frame, True
