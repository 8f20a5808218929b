import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection

logger = logging.getLogger(__name__)


@contextmanager
def repeating(action: Callable[[], object], every_s: float, sooner: threading.Event | None = None) -> Iterator[None]:
    """Calls `action` from a thread for as long as the block runs, whatever it raises; at once, when `sooner` is set."""
    stop, wake = threading.Event(), sooner or threading.Event()

    def wait() -> bool:
        if not stop.is_set() and wake.wait(every_s):
            wake.clear()
        return not stop.is_set()

    def repeat() -> None:
        while wait():
            try:
                action()
            except Exception as error:
                logger.warning("Will try again: %r", error)
                connection.close()
        connection.close()

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        wake.set()
        thread.join()
