"""The trail, an export, its verification and `ledger verify`, at 10,000 events and at a million."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4
from zlib import crc32

import httpx
from django.db import connection

from benchmarks.interfaces import fetch, seconds_and_megabytes
from benchmarks.timing import median_ms, print_table
from sitewarden.home import open_home
from tests.support.product import COMMAND, serving, sitewarden

BETWEEN = timedelta(minutes=7, seconds=30)  # a million events then span three years, and a month has 28,000


def grow(pattern: list[Any], size: int) -> None:
    """By repeating one audit with its violation, review and alert, each with text of its own."""
    from compliance.ledger.events import NewEvent
    from compliance.ledger.selectors import ledger_size
    from compliance.ledger.writer import writing

    models = [
        NewEvent(
            one.type,
            one.subject,
            {k: v for k, v in one.body.items() if k != "attachment"},
            one.details,
            one.site,
            [],
            one.actor,
        )
        for one in pattern
    ]
    while (present := ledger_size()) < size:
        news = []
        for number in range(present // len(models), min(size, present + 5000) // len(models) + 1):
            ids, at = defaultdict(uuid4), pattern[0].occurred_at + number * BETWEEN
            news += [replace(one, subject=ids[one.subject], occurred_at=at) for one in models]
        with writing() as ledger:
            ledger.extend(news)


def bare_hashing(header: bytes, count: int) -> float:
    began, node = time.perf_counter(), bytes(32)
    for _ in range(count):
        node = sha256(b"\1" + node + sha256(b"\0" + header).digest()).digest()
    return time.perf_counter() - began


def main(folder: Path, largest: int) -> None:
    open_home()
    from compliance.accounts.services import create_token
    from compliance.alerts.services import raise_alert
    from compliance.ledger.keys import verifier_keys
    from compliance.ledger.models import Entry
    from compliance.ledger.selectors import as_events
    from compliance.sites.services import site_called
    from compliance.violations.services import review
    from tests.support import records
    from workers.demo.media import render

    account = records.person("manager", site := site_called(None))
    violation = records.violation(site, started_at=records.NOON - timedelta(days=1100))
    review(violation=violation, status="confirmed", actor=account.id)
    raise_alert(site=site.id, topic="no_helmet", severity="major")
    pattern = as_events(list(Entry.objects.filter(position__gte=violation.position - 1).order_by("position")))
    headers = {"Authorization": f"Bearer {create_token(account=account, name='benchmark')}"}
    (session,) = records.signed_in(account).cookies.values()
    cookies = {f"sitewarden_{crc32(bytes(folder / home)):x}": session.value for home in ("small", "home")}
    first = (pattern[0].occurred_at + timedelta(days=2)).date()
    paths = ["/trail/", "/trail/?oldest=1", "/trail/?type=violation.confirmed", f"/trail/?actor={account.id}"]
    paths += [f"/trail/?since={first}&until={first}", "/trail/5000/", "/api/v1/events/", "/api/v1/events/5000/proof/"]
    grow(pattern, 10_000)
    connection.close()
    shutil.copytree(folder / "home", folder / "small")
    grow(pattern, largest)
    with ExitStack() as stack:
        clients = {}
        for home in ("small", "home"):
            os.environ["SITEWARDEN_HOME"] = str(folder / home)
            url = stack.enter_context(serving()).url
            clients[home] = stack.enter_context(
                httpx.Client(base_url=url, headers=headers, cookies=cookies, timeout=60)
            )
        time.sleep(8)  # for their workers to start
        routes = {
            f"`{path[:24]}`": [
                *median_ms({home: partial(fetch, one, path) for home, one in clients.items()}, 9).values()
            ]
            for path in paths
        }
        month = f"?first_day={first}&last_day={first + timedelta(29)}"
        pages = median_ms(
            {path: partial(fetch, clients["home"], path + month) for path in ("/reports/", "/insight/")}, 3
        )
    render(folder / "samples")  # a real clip, so that the export has to load the model and blur
    sitewarden("audit", folder / "samples/gate.mp4", "--start", f"{first} 00:05")
    print_table(
        "ms", ["10,000", f"{largest:,}", "Ratio"], {path: [*two, two[1] / two[0]] for path, two in routes.items()}
    )
    print_table("A month", ["ms"], {path: [taken] for path, taken in pages.items()})
    days = "--from", first, "--to", first + timedelta(29)
    commands = {
        f"`export` .{kind}": seconds_and_megabytes("export", *days, "--out", folder / f"month.{kind}")
        for kind in ("csv", "xlsx", "pdf", "zip")
    }
    commands["`verify`"] = seconds_and_megabytes("verify", folder / "month.zip", "--key", verifier_keys()[0])
    print_table("A month", ["s", "MB"], commands)
    print(f"\nThe bundle has {(folder / 'month.zip').stat().st_size / 2**20:.0f} MiB.", flush=True)
    bare = bare_hashing(Entry.objects.get(position=5000).header.encode(), largest)
    passes = json.loads(subprocess.check_output([COMMAND, "ledger", "verify", "--json"]))["seconds"] | {
        "bare hashing": bare
    }
    print_table(
        "`ledger verify`", ["s", "Times bare hashing"], {name: [taken, taken / bare] for name, taken in passes.items()}
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SITEWARDEN_HOME"] = f"{scratch}/home"
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
