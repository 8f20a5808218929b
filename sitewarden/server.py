"""Runs the web server and the Celery worker."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import warnings
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings

from compliance.errors import Refused
from compliance.ledger import checkpoints
from workers.repeat import repeating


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
            stack.enter_context(_own_worker())
        if open_at:
            threading.Thread(target=webbrowser.open, args=[open_at], daemon=True).start()
        uvicorn.Server(config).run([listener])


@contextmanager
def _own_worker() -> Iterator[None]:
    """In a process of its own, so that a file which crashes the decoder does not take the pages down."""

    def start() -> subprocess.Popen[bytes]:
        command = [sys.executable, "-P", "-m", "sitewarden", "worker", "--embedded"]
        return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)

    process = start()

    def revive() -> None:
        nonlocal process
        if process.poll() is not None:
            process = start()

    try:
        with repeating(revive, 2):
            yield
    finally:
        process.kill()


def work(*, until_input_closes: bool) -> None:
    from detection.runtime.model import load_model
    from sitewarden.celery import app
    from workers.tasks import sweep_when_idle

    def end_with_server() -> None:
        os.read(0, 1)
        os._exit(0)

    if until_input_closes:
        threading.Thread(target=end_with_server, daemon=True).start()
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # about pickle, which is off
    load_model()
    # Solo, because a model loaded before a fork hangs its child.
    worker = app.Worker(pool="solo", quiet=True, without_mingle=True, without_gossip=True, without_heartbeat=True)
    with repeating(sweep_when_idle, 2 if settings.REDIS_URL else 0.2):
        worker.start()
