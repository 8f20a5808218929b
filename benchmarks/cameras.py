"""Live cameras on a real RTSP server, through the real server and a browser.

python -m benchmarks.cameras [latency] [failures] [capacity] [memory]; memory takes half an hour, and only if named.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx
import psutil
from playwright.sync_api import expect, sync_playwright

from benchmarks.composed import Visit
from benchmarks.footage import film
from benchmarks.timing import print_table
from sitewarden.home import open_home
from tests.support.cameras import RtspCamera
from tests.support.product import SHARED, serving, sign_in
from tests.support.services import program, wait_for


class Site:
    def __init__(self, server: Any) -> None:
        from compliance.accounts.services import create_token
        from compliance.sites.services import site_called
        from tests.support import records

        self.server, self.site = server, site_called(None)
        self.manager = records.person("manager", self.site)
        token = create_token(account=self.manager, name="benchmark")
        self.api = httpx.Client(
            base_url=f"{server.url}/api/v1/", headers={"Authorization": f"Bearer {token}"}, timeout=30
        )
        self.cameras: list[str] = []

    def add(self, url: str, checks: tuple[str, ...] = ("helmet", "vest")) -> None:
        camera = self.api.post(
            "cameras/", json={"site": str(self.site.id), "name": f"Camera {len(self.cameras)}"}
        ).json()["id"]
        self.api.post(f"cameras/{camera}/connect/", json={"address": url, "checks": checks}).raise_for_status()
        self.cameras.append(camera)

    def all_watched(self) -> bool:
        return all(self.api.get(f"cameras/{one}/standing/").json()["state"] == "watching" for one in self.cameras)

    def rows(self, path: str) -> list[dict[str, Any]]:
        return list(self.api.get(f"{path}/").json()["results"])

    @property
    def worker(self) -> psutil.Process:
        return next(one for one in psutil.Process(self.server.pid).children() if one.cmdline()[-1:] == ["cameras"])

    def clear(self) -> None:
        while self.cameras:
            self.api.post(f"cameras/{self.cameras.pop()}/disconnect/", json={})


@contextmanager
def watching(site: Site, path: Path, checks: tuple[str, ...] = ("helmet", "vest")) -> Iterator[RtspCamera]:
    with RtspCamera(path) as camera:
        site.add(camera.url, checks)
        wait_for(site.all_watched)
        yield camera
        site.clear()


def latency(site: Site) -> None:
    """From the moment someone steps into view, so the second that a breach must last is part of it."""
    starts = [8 + 12 * index + 0.4 * (index % 5) + 0.1 for index in range(10)]
    visits = [
        Visit(start, 4, index % 6, index % 2, (260, 420, 100)[index % 3], False) for index, start in enumerate(starts)
    ]
    path, taken = film("arrivals", (visits, 124)), []
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program("chromium")) as browser:
        sign_in(page := browser.new_page(), site.server, site.manager.username)
        page.goto(f"{site.server.url}/wall/")
        with watching(site, film("empty", ([], 4)), ("helmet",)) as camera:
            camera.film = path
            before, shown = camera.switched_at, page.get_by_role("link", name="No helmet")
            began = wait_for(lambda: camera.switched_at != before and camera.switched_at)
            for start in starts:
                time.sleep(max(0, began + start - time.time()))
                expect(shown).to_have_count(0)
                wait_for(page.locator(".breached").count)
                taken.append(time.time() - began - start)
    print_table(
        "From stepping into view to the wall, s",
        ["median", "worst"],
        {f"{len(taken)} people": [statistics.median(taken), max(taken)]},
    )


def failures(site: Site) -> None:
    path = film("standing", ([Visit(-100, 205, 4, 1, 260, False)], 4))
    with ExitStack() as stack:
        stack.enter_context(camera := RtspCamera(path))
        known, blind = len(site.rows("violations")), len(site.rows("outages"))
        site.add(camera.url, ("helmet",))
        wait_for(lambda: len(site.rows("violations")) > known)
        time.sleep(5)
        stack.close()
        time.sleep(20)
        stack.enter_context(camera)
        wait_for(site.all_watched)
        time.sleep(10)
        counts = [len(site.rows("outages")) - blind, len(site.rows("violations")) - known]
        print_table(
            "The RTSP server stops for 20 s", ["blind periods", "violations"], {"One person stands there": counts}
        )
        taken = []
        for _ in range(3):
            site.worker.kill()
            killed = time.monotonic()
            wait_for(lambda: not site.all_watched())
            wait_for(site.all_watched)
            taken.append(time.monotonic() - killed)
            time.sleep(8)
        rows = {"3 times": [max(taken), len(site.rows("violations")) - known]}
        print_table("The worker is killed", ["watched again after, worst, s", "violations"], rows)
        site.clear()


def capacity(site: Site) -> None:
    """Each camera plays the film from another point. The RTSP servers share the same cores."""
    from compliance.cameras.models import Post

    for name, counts in (("busy", (6, 8, 10, 12)), ("mostly-empty", (12, 16, 20, 24))):
        rows = {}
        with ExitStack() as stack:
            for count in counts:
                while len(site.cameras) < count:
                    site.add(stack.enter_context(RtspCamera(film(name), skip_s=len(site.cameras) * 34 % 100)).url)
                wait_for(lambda count=count: Post.objects.filter(health__has_key="verdicts").count() == count, 200)
                time.sleep(12)
                worker, thinned = site.worker, []
                worker.cpu_percent()
                for _ in range(40):
                    time.sleep(1)
                    thinned += [health.get("thinned", True) for health in Post.objects.values_list("health", flat=True)]
                rows[f"{count} cameras"] = [
                    worker.cpu_percent() / 100,
                    worker.memory_info().rss / 2**20,
                    100 * statistics.mean(thinned),
                ]
                if any(thinned):
                    break
            site.clear()
        print_table(name, ["cores", "MB", "% of the time looking less often"], rows)


def memory(site: Site) -> None:
    with watching(site, film("busy")):
        sizes = []
        for _ in range(30 * 12):
            time.sleep(5)
            sizes.append(site.worker.memory_info().rss / 2**20)
    fives = {f"to {5 * (index + 1)} min": statistics.median(sizes[60 * index : 60 * index + 60]) for index in range(6)}
    print_table("The worker, with one busy camera", fives, {"MB": fives.values()})


if __name__ == "__main__":
    if not SHARED.is_dir():
        print("The camera benchmark needs the sample clips; skipped.")
        sys.exit()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SITEWARDEN_HOME=home, DJANGO_ALLOW_ASYNC_UNSAFE="1")
        open_home()
        with serving() as server:
            depot, parts = Site(server), {part.__name__: part for part in (latency, failures, capacity, memory)}
            for part in sys.argv[1:] or ["latency", "failures", "capacity"]:
                parts[part](depot)
