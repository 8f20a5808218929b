class StreamClock:
    """Puts a camera's stamps on our own clock. They give the spacing of frames, and are believed no further."""

    JUMP_S, LATE_S = 1.0, 0.5

    def __init__(self) -> None:
        self._stamp: float | None = None
        self._time: float | None = None

    def time_of(self, stamp: float | None, arrived: float) -> float:
        """Always later than the last, and soon back to within a moment of when packets arrive."""
        before, step = self._time, None if stamp is None or self._stamp is None else stamp - self._stamp
        if before is None:
            time = arrived
        elif step is None or step < -self.JUMP_S or before + step > arrived + self.JUMP_S:
            time = max(arrived, before + 0.001)
        elif (late := arrived - before - step) < 0:
            time = before + max(step / 2, step + late, 0.001)
        else:  # by degrees, since a hold-up on the network is followed by a burst
            time = before + max(0.001, step + 0.05 * max(0, late - self.LATE_S))
        self._stamp, self._time = stamp, time
        return time
