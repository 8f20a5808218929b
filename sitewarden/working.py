"""Runs a Celery worker, on its own or as the server's child."""

import os
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from compliance.cameras.models import Post, Trial
from compliance.jobs import DOORBELLS, Job
from compliance.reports.models import Exporting
from compliance.teaching.models import Chore
from compliance.tools.models import Judging, Lesson, ToolKind
from compliance.uploads.models import Upload
from workers.repeat import repeating

JOBS: dict[str, list[type[Job]]] = {
    "cameras": [Trial],
    "tools": [Judging],
    "uploads": [Upload],
    "teaching": [Chore, Lesson],
    "reports": [Exporting],
}
# Someone stands waiting for a tool's answer, and a camera does not wait at all.
NICENESS = {"tools": 0, "cameras": 2, "uploads": 15, "teaching": 19, "reports": 15}
MOST_CORES = 4  # that one camera worker's threads can keep busy
KEPT_WARM = timedelta(minutes=2)


def _lately(name: str) -> bool:
    since = timezone.now() - KEPT_WARM
    return any(kind.undone().exists() or kind._default_manager.filter(due_at__gt=since).exists() for kind in JOBS[name])


# Apart, so that none holds up another; and only while needed, since training keeps gigabytes.
NEEDED: dict[str, Callable[[], bool]] = {
    "cameras": lambda: Post.objects.exists() or _lately("cameras"),
    "tools": lambda: ToolKind.objects.exists(),
    "uploads": lambda: True,
    "teaching": partial(_lately, "teaching"),
    "reports": partial(_lately, "reports"),
}


@contextmanager
def own_worker(name: str) -> Iterator[None]:
    """In a process of its own, so that a file which crashes the decoder does not take the pages down."""
    command = [sys.executable, "-P", "-m", "sitewarden", "worker", "--embedded", "--only", name]
    running: list[subprocess.Popen[bytes]] = []

    def keep(wanted: bool) -> None:
        running[:] = [process for process in running if process.poll() is None]
        if wanted and not running:
            # A group and not a session: Linux shares the processor evenly between sessions, however nice.
            running.append(process := subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0))
            assert process.stdin
            os.set_blocking(process.stdin.fileno(), False)
        for process in () if wanted else running:
            process.kill()

    def ring(id: UUID) -> None:
        for process in running[:]:
            with suppress(OSError):  # its sweep finds the job
                os.write(process.stdin.fileno(), f"{id}\n".encode())  # type: ignore[union-attr]

    DOORBELLS.update({Judging.QUEUE: ring} if Judging in JOBS[name] else {})
    keep(NEEDED[name]())
    try:
        with repeating(lambda: keep(NEEDED[name]()), 1):
            yield
    finally:
        keep(False)


def work(*, only: str | None, embedded: bool) -> None:
    if only and hasattr(os, "nice"):
        os.nice(NICENESS[only])  # before any thread starts, since each has its own
    from detection.runtime.model import load_model
    from detection.runtime.openvino_engine import one_core_each
    from sitewarden.celery import app
    from workers.cameras.shift import on_watch
    from workers.tasks import judge_tool, sweep_when_idle
    from workers.tools.judging import warm_up

    def follow_server() -> None:
        """It names each pre-check as it comes, which spares the wait for a sweep, and ends this worker as it ends."""
        for line in open(0):  # noqa: SIM115
            threading.Thread(target=judge_tool.apply, args=[[line.strip()]], daemon=True).start()
        os._exit(0)

    if embedded:
        threading.Thread(target=follow_server, daemon=True).start()
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # about pickle, which is off
    kinds = [kind for name, some in JOBS.items() if only == name or (not only and name != "reports") for kind in some]
    if only == "cameras":
        one_core_each(min(MOST_CORES, os.cpu_count() or 1))
    if Upload in kinds or Trial in kinds:
        load_model()
    if Judging in kinds:
        with suppress(Exception):  # the first check meets the same error, and reports it
            warm_up()
    # Solo, because a model loaded before a fork hangs its child.
    worker = app.Worker(
        pool="solo",
        queues=list(dict.fromkeys(kind.QUEUE for kind in kinds)),
        quiet=True,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    with (
        repeating(lambda: sweep_when_idle(kinds), 2 if settings.REDIS_URL else 0.2),
        on_watch() if Trial in kinds else nullcontext(),
    ):
        worker.start()
