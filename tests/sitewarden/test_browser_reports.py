"""A regulator's visit, in Chromium against a real server and its workers."""

import zipfile
from datetime import timedelta

from playwright.sync_api import expect

from tests.support import records
from tests.support.product import SMALL_TARGETS, press, serving, sign_in, sitewarden


def test_a_regulator_exports_verifies_and_browses_from_disk(depot, page, new_page, tmp_path):
    records.violation(depot.site)
    days = {"first_day": "2026-03-01", "last_day": "2026-03-31", "until": depot.site.today + timedelta(9)}
    depot.add("people", username="inspector", password=records.PASSWORD, role="regulator", **days)
    with serving() as server:
        sign_in(page, server, "inspector", live=False)
        expect(page.get_by_label("To", exact=True)).to_have_value("2026-03-31")
        press(page, "Bundle with proof (ZIP)")
        with page.expect_download(timeout=60_000) as download:
            page.get_by_role("link", name="Download").click(timeout=60_000)
        download.value.save_as(bundle := tmp_path / "bundle.zip")
        page.get_by_role("link", name="How to verify it").click()
        key = page.locator("pre.secret").first.inner_text()

        sign_in(phone := new_page(viewport={"width": 360, "height": 740}), server, "admin")
        march = "?first_day=2026-03-01&last_day=2026-03-31"
        for path in (
            f"reports/{march}",
            f"insight/{march}",
            "exports/",
            "reports/verifying/",
            "witnesses/",
            "privacy/",
        ):
            assert phone.goto(f"{server.url}/{path}").ok
            assert phone.evaluate("document.documentElement.scrollWidth") <= 360, path
            assert phone.evaluate(SMALL_TARGETS) == [], path
    assert "VERIFIED" in sitewarden("verify", bundle, "--key", key).stdout

    zipfile.ZipFile(bundle).extractall(tmp_path / "unpacked")
    page.goto((tmp_path / "unpacked/index.html").as_uri())
    page.get_by_role("link", name="Violations").click()
    expect(page.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    page.locator("summary").first.click()
    expect(page.locator("details").first).to_contain_text("Violation opened")
