"""Runs the web server and the Celery worker."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import warnings
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from compliance.errors import Refused
from compliance.jobs import Job
from compliance.ledger import checkpoints
from compliance.teaching.models import Chore
from compliance.uploads.models import Upload
from workers.repeat import repeating

JOBS: dict[str, type[Job]] = {"uploads": Upload, "teaching": Chore}
KEPT_WARM = timedelta(minutes=2)


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """Binds first, so that a busy port is reported before any work is done. Returns the address to print."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Refused(f"cannot listen on {host}:{port}: {error.strerror}; choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    everywhere = host in ("0.0.0.0", "::")
    shown = "localhost" if everywhere else f"[{host}]" if ":" in host else host
    settings.ALLOWED_HOSTS.append("*" if everywhere and not settings.PUBLIC_URL else shown)
    return listener, settings.PUBLIC_URL or f"http://{shown}:{listener.getsockname()[1]}"


def run(listener: socket.socket, open_at: str | None = None) -> None:
    import uvicorn

    from sitewarden.asgi import application
    from workers.duties import on_duty

    tempfile.tempdir = str(settings.FILE_UPLOAD_TEMP_DIR)
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume")  # static files, which are small
    config = uvicorn.Config(
        application, lifespan="off", log_level="warning", timeout_graceful_shutdown=3, ws_max_size=1024
    )
    with ExitStack() as stack:
        stack.enter_context(on_duty())
        if settings.REDIS_URL:  # workers elsewhere have no key, so what they append is signed here
            stack.enter_context(repeating(checkpoints.sign_present, 5))
        else:
            stack.enter_context(_own_worker("uploads", lambda: True))
            # Apart, so that training holds up no audit; and only while needed, since it keeps gigabytes.
            stack.enter_context(_own_worker("teaching", _teaching_lately))
        if open_at:
            threading.Thread(target=webbrowser.open, args=[open_at], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _teaching_lately() -> bool:
    return Chore.undone().exists() or Chore.objects.filter(due_at__gt=timezone.now() - KEPT_WARM).exists()


@contextmanager
def _own_worker(kind: str, needed: Callable[[], bool]) -> Iterator[None]:
    """In a process of its own, so that a file which crashes the decoder does not take the pages down."""
    command = [sys.executable, "-P", "-m", "sitewarden", "worker", "--embedded", "--only", kind]
    running: list[subprocess.Popen[bytes]] = []

    def keep(wanted: bool) -> None:
        running[:] = [process for process in running if process.poll() is None]
        if wanted and not running:
            running.append(subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True))
        for process in () if wanted else running:
            process.kill()

    keep(needed())
    try:
        with repeating(lambda: keep(needed()), 1):
            yield
    finally:
        keep(False)


def work(*, only: str | None, until_input_closes: bool) -> None:
    from detection.runtime.model import load_model
    from sitewarden.celery import app
    from workers.tasks import sweep_when_idle

    def end_with_server() -> None:
        os.read(0, 1)
        os._exit(0)

    if until_input_closes:
        threading.Thread(target=end_with_server, daemon=True).start()
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # about pickle, which is off
    kinds = [kind for name, kind in JOBS.items() if only in (name, None)]
    if Upload in kinds:
        load_model()
    elif hasattr(os, "nice"):
        os.nice(5)  # footage comes first
    # Solo, because a model loaded before a fork hangs its child.
    worker = app.Worker(
        pool="solo",
        queues=[kind.QUEUE for kind in kinds],
        quiet=True,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    with repeating(lambda: sweep_when_idle(kinds), 2 if settings.REDIS_URL else 0.2):
        worker.start()
