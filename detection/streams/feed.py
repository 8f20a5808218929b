"""Reads a camera in a thread of its own, and drops what nobody got round to."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import av
import numpy as np

from detection.decoding import Codec, stamped
from detection.errors import BadInput
from detection.frames import Blind, Frame
from detection.reel import Reel
from detection.streams import faults
from detection.streams.clock import StreamClock
from detection.streams.connection import connected

LONGEST_WAIT_S = 5.0  # of a packet; then it is dropped
FIRST_PICTURE_WITHIN_S = 20


class Arrival(NamedTuple):
    packet: av.Packet
    time: float  # when it is decoded, on time.monotonic's clock
    delay: float  # from then until it is shown
    arrived: float
    after_a_drop: bool = False


class Feed:
    """One connection. It is read in takes, each like a file that starts on a keyframe."""

    def __init__(self, url: str, stop: threading.Event | None = None) -> None:
        self.fault: str | None = None
        self._queue: deque[Arrival] = deque()
        self._changed, self._closed, self._stop = threading.Condition(), False, stop or threading.Event()
        self._dropping = False
        threading.Thread(target=self._read, args=[url], daemon=True).start()

    def __enter__(self) -> "Feed":
        return self

    def __exit__(self, *error: object) -> None:
        self._closed = True

    @property
    def behind_s(self) -> float:
        with self._changed:
            return time.monotonic() - self._queue[0].arrived if self._queue else 0

    def next_start(self) -> float:
        """When the next take starts. Raises why there is none."""
        deadline = time.monotonic() + FIRST_PICTURE_WITHIN_S
        with self._changed:
            while self._wait() and not self._queue[0].packet.is_keyframe and time.monotonic() < deadline:
                self._queue.popleft()
            if self._wait() and self._queue[0].packet.is_keyframe:
                return self._queue[0].time + self._queue[0].delay
        raise BadInput(self.fault or faults.NO_KEYFRAME)

    def take(self, start: float, per_second: float, is_over: Callable[[], bool] = bool) -> Reel:
        """It ends with the connection, or before the first keyframe at which it `is_over`."""
        return Reel(self.codec, self._packets(start, is_over), per_second)

    def _packets(self, start: float, is_over: Callable[[], bool]) -> Iterator[av.Packet | Blind]:
        begun = False
        while True:
            with self._changed:
                if not self._wait() or (begun and self._queue[0].packet.is_keyframe and is_over()):
                    return
                packet, at, delay, _, after_a_drop = self._queue.popleft()
            if after_a_drop:
                yield Blind(0, 0, "overloaded")
            begun = True
            yield stamped(packet, at - start + delay, at - start)

    def _wait(self) -> bool:
        while not (self._queue or self.fault or self._stop.is_set()):
            self._changed.wait(0.25)
        return bool(self._queue) and not self._stop.is_set()

    def _read(self, url: str) -> None:
        fault, clock = faults.BROKE_OFF, StreamClock()
        try:
            with connected(url) as (codec, packets):
                self.codec: Codec = codec
                for packet in packets:
                    if self._closed:
                        break
                    self._add(_arrival(packet, clock))
        except BadInput as error:
            fault = faults.BROKE_OFF if hasattr(self, "codec") else str(error)
        except Exception as error:  # only its kind: the text may hold the address
            fault = f"{faults.BROKE_OFF} ({type(error).__name__})"
        with self._changed:
            self.fault = fault
            self._changed.notify()

    def _add(self, new: Arrival) -> None:
        with self._changed:
            if self._queue and new.arrived - self._queue[0].arrived > LONGEST_WAIT_S:
                self._queue.clear()
                self._dropping = True
            if new.packet.is_keyframe or not self._dropping:
                self._queue.append(new._replace(after_a_drop=self._dropping))
                self._dropping = False
                self._changed.notify()


def _arrival(packet: av.Packet, clock: StreamClock) -> Arrival:
    unit, now = float(packet.time_base or 0), time.monotonic()
    pts, dts = packet.pts, packet.pts if packet.dts is None else packet.dts
    delay = 0 if pts is None or dts is None else min(1.0, max(0, (pts - dts) * unit))
    return Arrival(packet, clock.time_of(None if dts is None else dts * unit, now), delay, now)


def first_picture(url: str) -> np.ndarray:
    with Feed(url) as feed:
        start = feed.next_start()
        for frame in feed.take(start, 5, lambda: time.monotonic() > start + LONGEST_WAIT_S).frames():
            if isinstance(frame, Frame):
                return frame.pixels
    raise BadInput(faults.UNDECODABLE)
