from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from compliance.cameras.models import Outage, Post
from compliance.ledger.verification import verify
from compliance.sites.services import camera_called
from compliance.violations.models import Violation
from tests.support import records
from tests.support.cameras import PASSWORD, USER, RtspCamera, film_of, http_camera, wall, with_person
from tests.support.product import SMALL_TARGETS, press, serving, sign_in, started
from tests.support.services import wait_for


def test_connect_a_camera_see_a_violation_arrive_and_outlive_its_worker(site, new_page, tmp_path, capfd):
    page, films = new_page(viewport={"width": 390, "height": 844}), [tmp_path / "a.mp4", tmp_path / "b.mp4"]
    with RtspCamera(film_of(films[0], wall(), 6)) as camera, serving() as server:
        sign_in(page, server, records.person("manager", site).username)
        page.get_by_role("link", name="Cameras").click()
        press(page, "Add a camera")
        page.get_by_label("Name").fill("Gate")
        press(page, "Add a camera")
        for password, outcome in (
            ("wrong", "refused the user name or password"),
            (PASSWORD, "Helmets: Nobody to judge"),
        ):
            press(page, "Test and connect")
            for label, text in {"Address": camera.address, "User name": USER, "Password": password}.items():
                page.get_by_label(label, exact=True).fill(text)
            page.get_by_label("Vests").uncheck()
            press(page, "Test and connect")
            expect(page.get_by_text(outcome)).to_be_visible(timeout=90_000)

        page.get_by_role("link", name="Cameras").click()
        expect(page.locator(".watch img")).to_have_js_property("naturalWidth", 640)
        camera.film = film_of(films[1], with_person(), 6)
        expect(page.get_by_role("link", name="No helmet")).to_be_visible()
        assert (page.evaluate(SMALL_TARGETS), page.evaluate("document.documentElement.scrollWidth")) == ([], 390)

        next(one for one in psutil.Process(server.pid).children() if "cameras" in one.cmdline()).kill()
        wait_for(Outage.objects.filter(reason="unwatched").exclude(ended_at=None).exists)
        wait_for(lambda: Violation.objects.filter(end_s=None).exists())
        page.get_by_role("link", name="No helmet").click()
        expect(page.locator("video")).to_have_js_property("videoHeight", 360)

        page.goto(f"{server.url}/wall/")
        server.kill()
        expect(page.get_by_text("nothing here is live")).to_be_visible()
        expect(page.locator(".watch img")).to_be_hidden()
    assert (Violation.objects.count(), verify().faults, "s3cr" in "".join(capfd.readouterr())) == (1, [], False)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_worker_with_only_the_urls_watches_a_camera(depot, s3, redis, tmp_path, monkeypatch):
    monkeypatch.setenv("REDIS_URL", redis)
    with http_camera(with_person()) as camera, serving():
        gate = camera_called(site=depot.site, name="Gate")
        depot.post("issuer", f"cameras/{gate.id}/connect", address=f"{camera.url}/mjpeg", checks=["helmet"])
        monkeypatch.setenv("SITEWARDEN_HOME", str(tmp_path / "other machine"))
        with started("worker", "--only", "cameras"):
            violation = wait_for(Violation.objects.first)
    assert (len(violation.evidence), Post.objects.count(), verify().faults) == (4, 1, [])
    assert not Path(tmp_path, "other machine/camera.key").exists()
