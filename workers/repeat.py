import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection

logger = logging.getLogger(__name__)


@contextmanager
def repeating(action: Callable[[], object], every_s: float) -> Iterator[None]:
    """Calls `action` from a thread for as long as the block runs, whatever it raises."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.wait(every_s):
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
        thread.join()
