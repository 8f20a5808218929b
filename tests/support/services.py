"""Real servers on loopback, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from glob import glob
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]
S3_KEYS = {"S3_ACCESS_KEY": "sitewarden", "S3_SECRET_KEY": "sitewarden-secret"}


def program(name):
    """CI has every program, so there a missing one fails instead of skipping."""
    folders = [os.environ["PATH"], str(ROOT / ".tools/bin"), *glob("/usr/lib/postgresql/*/bin")]
    if path := shutil.which(name, path=os.pathsep.join(folders)):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        time.sleep(0.05)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, stop=subprocess.Popen.kill, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            wait_for(lambda: listening(port))
            yield process
        finally:
            stop(process)


@contextmanager
def postgresql():
    """Yields a URL that lacks only the database's name."""
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    initdb, server, ready, port = program("initdb"), program("postgres"), program("pg_isready"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        create = [initdb, "-D", folder, "-U", "sitewarden", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, user=user, cwd=folder, check=True, capture_output=True)
        command = [server, "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        with running(command, port, lambda process: process.send_signal(3), user=user, cwd=folder):
            wait_for(lambda: subprocess.run([ready, "-q", "-h", "127.0.0.1", "-p", str(port)]).returncode == 0)
            yield f"postgresql://sitewarden@127.0.0.1:{port}"


@contextmanager
def redis():
    port = free_port()
    with running([program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""], port):
        yield f"redis://127.0.0.1:{port}"


@contextmanager
def minio():
    port = free_port()
    keys = {"MINIO_ROOT_USER": S3_KEYS["S3_ACCESS_KEY"], "MINIO_ROOT_PASSWORD": S3_KEYS["S3_SECRET_KEY"]}
    environment = os.environ | keys | {"MINIO_BROWSER": "off", "MINIO_UPDATE": "off"}
    with tempfile.TemporaryDirectory() as folder:
        command = [program("minio"), "server", folder, "--address", f"127.0.0.1:{port}"]
        with running(command, port, env=environment):
            wait_for(lambda: httpx.get(f"http://127.0.0.1:{port}/minio/health/cluster").is_success)
            yield f"http://127.0.0.1:{port}"
