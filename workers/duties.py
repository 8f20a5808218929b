"""What has to happen on time with nobody asking. It runs beside the pages, so it never waits behind footage."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from uuid import UUID

from django.db import connection

from compliance.actions.services import note_overdue
from compliance.alerts.delivery import due_lanes, send_due
from compliance.bays.watching import note_overruns, note_silent_monitors
from compliance.cameras.leases import SERVER_BEATS_EVERY_S, audit_gaps, beat_for_server, note_unwatched
from compliance.checklists.schedule import note_missed
from compliance.custody.retention import apply_retention
from compliance.custody.witnesses import send_checkpoints
from compliance.permits.stopping import expire_due
from compliance.reports.duties import drop_old_files, mail_scheduled, request_scheduled
from compliance.tools.misuse import note_lapses
from compliance.tools.reminders import remind_of_tests
from workers.repeat import repeating

logger = logging.getLogger(__name__)
SENDERS = 64  # threads start only as they are needed


def _send(lane: UUID) -> None:
    try:
        send_due(lane)
    except Exception as error:
        logger.warning("Will try again: %r", error)
    finally:
        connection.close()


@contextmanager
def on_duty() -> Iterator[None]:
    """Each receiver has a thread of its own, so that one which hangs holds up no other."""
    pool, sending = ThreadPoolExecutor(SENDERS), dict[UUID, Future[None]]()

    def send() -> None:
        for lane in due_lanes():
            if lane not in sending or sending[lane].done():
                sending[lane] = pool.submit(_send, lane)

    with ExitStack() as stack:
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        for duty, every_s in (
            (send, 0.1),
            (expire_due, 1),
            (note_silent_monitors, 1),
            (note_overruns, 1),
            (beat_for_server, SERVER_BEATS_EVERY_S),
            (note_unwatched, 1),
            (audit_gaps, 60),
            (note_lapses, 10),
            (remind_of_tests, 60),
            (note_overdue, 60),
            (note_missed, 60),
            (send_checkpoints, 2),
            (request_scheduled, 60),
            (mail_scheduled, 5),
            (drop_old_files, 60),
            (apply_retention, 1800),
        ):
            stack.enter_context(repeating(duty, every_s))
        yield
