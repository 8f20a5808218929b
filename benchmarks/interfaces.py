"""Each command, page and API route as its user meets it, on a usual and a ten times larger input. Embedded."""

import os
import subprocess
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import cv2
import httpx

from benchmarks.timing import median_ms, print_table
from detection.illustration import jpeg
from detection.sample_media import filmed, street_photo, write_video
from sitewarden.home import open_home
from tests.support.product import COMMAND, serving

Table = dict[str, list[float]]


def seconds_and_megabytes(*arguments: object) -> list[float]:
    """The peak is read from the process itself: a child's `ru_maxrss` starts at its parent's."""
    began, peak = time.perf_counter(), 0
    process = subprocess.Popen([COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2]
        peak = int(status.split()[0]) if status else peak
        time.sleep(0.02)
    assert process.returncode == 0, arguments
    return [time.perf_counter() - began, peak / 1024]


def media(folder: Path) -> None:
    table: Table = defaultdict(list)
    street = street_photo()[380:836]
    for scale in (1, 10):
        for width, height in ((768, 432), (1920, 1080)):
            write_video(
                path := folder / f"{width}-{scale}.mp4", filmed(cv2.resize(street, (width, height)), 12 * scale)
            )
            table[f"`audit`, 12 s of {height}p, four people"] += seconds_and_megabytes("audit", path)
        (photos := folder / f"photos-{scale}").mkdir()
        for index, frame in enumerate(filmed(street, 2 * scale)):
            (photos / f"{index}.jpg").write_bytes(jpeg(frame))
        table["`detect`, 20 photos"] += seconds_and_megabytes("detect", "--check", "helmet", photos)
        table["`audit`, 20 photos"] += seconds_and_megabytes("audit", photos)
    print_table("Command", ["s", "MB", "× 10: s", "× 10: MB"], table)


def records() -> None:
    open_home()
    from compliance.accounts.services import create_token
    from compliance.sites.services import site_called
    from compliance.violations.models import Violation
    from tests.support import records

    site, findings = site_called(None), [records.finding()] * 10
    account = records.person("manager", site)
    headers = {"Authorization": f"Bearer {create_token(account=account, name='benchmark')}"}
    cookies = {name: cookie.value for name, cookie in records.signed_in(account).cookies.items()}
    commands: Table = defaultdict(list)
    routes: Table = defaultdict(list)
    for count in (1_000, 10_000):
        for _ in range((count - Violation.objects.count()) // len(findings)):
            records.audit(site, findings)
        for verb in ("verify", "rebuild", "dump", "checkpoint"):
            commands[f"`ledger {verb}`"] += seconds_and_megabytes("ledger", verb)
        one = Violation.objects.order_by("position")[count // 2]
        paths = [
            "/",
            "/review/",
            "/violations/",
            "/violations/?status=confirmed",
            "/violations/{id}/",
            "/footage/",
            "/upload/",
        ]
        paths += ["/trail/", "/trail/?until=2026-01-01", "/trail/{position}/", "/api/v1/violations/", "/api/v1/events/"]
        paths += ["/api/v1/events/{position}/proof/", "/api/v1/violations/{id}/evidence/annotated/"]
        with serving() as server, httpx.Client(base_url=server.url, headers=headers, cookies=cookies) as client:
            fetches = {path: partial(fetch, client, path.format(id=one.id, position=one.position)) for path in paths}
            for path, taken in median_ms(fetches, 7).items():
                routes[f"`{path}`"].append(taken)
    print_table("Command", ["1,000 violations: s", "MB", "10,000: s", "MB"], commands)
    print_table("Page or route", ["1,000 violations: ms", "10,000: ms"], routes)


def fetch(client: httpx.Client, path: str) -> None:
    client.get(path).raise_for_status()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SITEWARDEN_HOME"] = f"{scratch}/media"
        media(Path(scratch))
        os.environ["SITEWARDEN_HOME"] = f"{scratch}/records"
        records()
