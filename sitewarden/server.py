"""Runs the web server, and beside it the duties and its own workers."""

import socket
import tempfile
import threading
import warnings
import webbrowser
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings

from compliance.cameras.addresses import share_key
from compliance.errors import Refused
from compliance.ledger import checkpoints
from sitewarden.working import JOBS, own_worker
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


def run(listener: socket.socket, open_at: str | None = None, certificate: Path | None = None) -> None:
    import uvicorn

    from sitewarden.asgi import application
    from workers.duties import on_duty

    tempfile.tempdir = str(settings.FILE_UPLOAD_TEMP_DIR)
    warnings.filterwarnings("ignore", "StreamingHttpResponse must consume")  # static files, which are small
    config = uvicorn.Config(
        application,
        lifespan="off",
        log_level="warning",
        timeout_graceful_shutdown=3,
        ws_max_size=1024,
        ssl_certfile=certificate,
    )
    with ExitStack() as stack:
        stack.enter_context(on_duty())
        if settings.REDIS_URL:  # workers elsewhere have no key, so what they append is signed here
            stack.enter_context(repeating(checkpoints.sign_present, 5))
            stack.enter_context(repeating(share_key, 1))
        for name in ["reports"] if settings.REDIS_URL else JOBS:  # a bundle is signed, so it is made where the key is
            stack.enter_context(own_worker(name))
        if open_at:
            threading.Thread(target=webbrowser.open, args=[open_at], daemon=True).start()
        uvicorn.Server(config).run([listener])
