"""Runs Sitewarden as its users do."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import expect as expect_that

from tests.support.services import ROOT, free_port, wait_for

COMMAND = str(Path(sys.executable).with_name("sitewarden"))
SHARED = ROOT.parent / "shared"
PASSWORD = "correct-horse-battery"
SMALL_TARGETS = """[...document.querySelectorAll('button, .button, nav a, select, .tap, .tick')]
    .filter((e) => e.offsetHeight && e.offsetHeight < 48).map((e) => e.outerHTML)"""


def sitewarden(*arguments, expect=0, **options):
    result = subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True, **options)
    assert result.returncode == expect, result.stdout + result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    return result


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@contextmanager
def started(*arguments, **options):
    # In a session of its own, or the tests that run beside it would starve its low-priority workers.
    options = {"start_new_session": True} | options
    with subprocess.Popen([COMMAND, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(*command, port=None, **options):
    port = port or free_port()
    with started(*(command or ["serve"]), "--port", port, **options) as process:
        process.url = f"http://127.0.0.1:{port}"

        def ready():
            assert process.poll() is None, "the server stopped"
            try:
                return httpx.get(f"{process.url}/healthz").is_success
            except httpx.TransportError:
                return False

        wait_for(ready, 180)
        yield process


def sign_in(page, server, username, password=PASSWORD, live=True):
    page.goto(server.url)
    page.get_by_label("User name").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    if live:
        expect_that(page.locator("#feed")).to_have_attribute("data-state", "live")


def press(page, name):
    page.locator("main").get_by_role("link", name=name, exact=True).or_(
        page.get_by_role("button", name=name, exact=True)
    ).first.click()
