"""Sorts a stream's packets into runs, and offers its frames in order of time without decoding any."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count
from math import inf

import av

from detection.decoding import MOST_DELAY, TICK, Codec, Run, Shot, time_of
from detection.frames import Blind, Frame

KEYFRAME_WEIGHT = 1.5  # of the packets before it; one that is no heavier refreshes the picture only in part


class Reel:
    """Takes packets stamped in TICKs from 0. It offers every frame, or every keyframe and `per_second` in all."""

    def __init__(self, codec: Codec, packets: Iterable[av.Packet | Blind], per_second: float | None) -> None:
        self.codec, self._packets, self._per_second = codec, iter(packets), per_second
        self.end = 0.0  # of what has been offered
        self.seen_until: float | None = None  # of what could be decoded
        self.damaged = False  # since then
        self.keyframes_apart = 0.0  # lately
        self._runs: deque[Run] = deque()
        self._unsorted: list[tuple[float, int, av.Packet, Run]] = []
        self._ready: deque[Shot | Blind] = deque()
        self._order, self._due = count(), 0.0
        self._run_bytes = self._run_packets = 0
        self._passed: deque[Run] = deque(maxlen=100)
        self._gap: Blind | None = None
        self._last: Shot | None = None  # passed over, and offered after all if nothing follows it

    def __iter__(self) -> Iterator[Shot | Blind]:
        while self._ready or self._read_on():
            while self._ready:
                yield self._ready.popleft()

    def shown(self, shot: Shot, pixels: object) -> Iterator[Blind]:
        """To be told of the shots that were asked for, in order, with None for a damaged one."""
        while self._runs[0] is not shot.run:
            self._runs[0].let_go()
            self._passed.append(self._runs.popleft())
        if pixels is None:
            self.damaged = True
            return
        if self.damaged and shot.time - (since := self.seen_until or 0) > 0.2:
            yield Blind(since, shot.time, "undecodable")
        self.damaged, self.seen_until = False, shot.time + self.codec.interval

    def runs_to(self, shot: Shot) -> list[Run]:
        """Those since this was last asked."""
        runs = [*self._passed, shot.run]
        self._passed.clear()
        return runs

    def frames(self, *, on_time: bool = False) -> Iterator[Frame | Blind]:
        """Decodes all that it offers or, `on_time`, all but the keyframes that fall between."""
        keyframe, due = False, 0.0
        for shot in self:
            if isinstance(shot, Blind):
                yield shot
                continue
            pixels, keyframe = shot.pixels(), keyframe or shot.key
            yield from self.shown(shot, pixels)
            if pixels is not None and not (on_time and shot.time < due - 0.005):
                yield Frame(shot.time, pixels, keyframe, self.runs_to(shot))
                keyframe, due = False, self._after(shot.time)

    def _after(self, time: float) -> float:
        return (int((time + 0.005) * self._per_second) + 1) / self._per_second if self._per_second else 0

    def _read_on(self) -> bool:
        packet = next(self._packets, None)
        if isinstance(packet, Blind):  # it names the cause of the gap that follows
            self._offer(inf)
            self._gap = packet
        elif packet is not None:
            self._take(packet)
        else:
            self._offer(inf)
            self._offer_last()
            for run in self._runs:
                run.complete = True
        return packet is not None or bool(self._ready)

    def _take(self, packet: av.Packet) -> None:
        time = time_of(packet)
        if packet.has_sidedata("new_extradata"):
            self.codec = self.codec.with_extradata(bytes(packet.get_sidedata("new_extradata")))
        if not self._runs or self._starts_a_run(packet):
            self._offer(time - 1e-4)
            if self._runs:
                self._runs[-1].complete, self.keyframes_apart = True, time - self._runs[-1].start
            self._runs.append(Run(self.codec, time, self._read_on))
            self._run_bytes = self._run_packets = 0
        elif not packet.is_keyframe:
            self._run_bytes, self._run_packets = self._run_bytes + packet.size, self._run_packets + 1
        run = self._runs[-1]
        if time >= run.start or not run.packets[0].is_keyframe:  # or else it is built on the run before
            run.add(packet)
            heapq.heappush(self._unsorted, (time, next(self._order), packet, run))
        self._offer(-inf if packet.dts is None else float(packet.dts * TICK))

    def _starts_a_run(self, packet: av.Packet) -> bool:
        if self.codec is not self._runs[-1].codec or self._gap:
            return True
        whole = packet.size * self._run_packets >= KEYFRAME_WEIGHT * self._run_bytes
        # Outside H.264 a fresh start often loses a few frames, which matters only where every one is wanted.
        harmless = self._per_second is not None or not self._run_packets or self.codec.name == "h264"
        return packet.is_keyframe and whole and harmless and self.codec.restarts

    def _offer(self, until: float) -> None:
        """No packet that is still to come can be shown before `until`."""
        while self._unsorted and (self._unsorted[0][0] <= until + 1e-5 or len(self._unsorted) > MOST_DELAY):
            time, _, packet, run = heapq.heappop(self._unsorted)
            if packet.is_discard or time < max(-0.005, self.end - self.codec.interval - 1e-5):
                continue
            if time - self.end > (0.2 if self._gap else max(2.0, 2 * self.codec.interval)):
                self._offer_last()
                self._ready.append(Blind(self.end, time, self._gap.reason if self._gap else "missing"))
            self._gap = None
            self.end, self._last = time + self.codec.interval, Shot(time, run, packet.is_keyframe)
            if time >= self._due - 0.005 or (packet.is_keyframe and self.keyframes_apart > 0.3):
                self._offer_last()

    def _offer_last(self) -> None:
        if shot := self._last:
            shot.run.waiting.append(shot)
            self._ready.append(shot)
            self._last, self._due = None, self._after(shot.time)
