import pytest
from PIL import Image
from playwright.sync_api import expect

from compliance.ledger.verification import verify
from compliance.violations.models import Violation
from tests.support import records
from tests.support.product import SMALL_TARGETS, serving, sign_in


@pytest.mark.storage
def test_upload_see_it_arrive_confirm_and_open_the_proof(site, page, clip):
    with serving() as server:
        sign_in(page, server, records.person("manager", site).username)
        page.evaluate("window.neverReloaded = true")

        uploading = page.context.new_page()
        uploading.goto(f"{server.url}/upload/")
        uploading.get_by_label("Choose files").set_input_files(clip)
        uploading.get_by_label("Vests").uncheck()
        uploading.get_by_label("Start time").fill("2026-03-04 14:05")
        uploading.get_by_role("button", name="Upload and check").click()
        expect(uploading.get_by_role("link", name="1 violation")).to_be_visible()

        expect(page.locator(".card")).to_contain_text("2026-03-04 14:05:02 UTC+05:30")
        assert page.evaluate("window.neverReloaded")

        page.get_by_role("link", name="Waiting for review").click()
        page.wait_for_load_state()
        expect(page.locator("video")).to_have_js_property("videoHeight", 560)
        assert (
            page.evaluate("[...document.querySelectorAll('.evidence img')].map((i) => i.naturalWidth > 0)")
            == [True] * 2
        )
        page.keyboard.press("c")
        expect(page.get_by_text("Nothing is waiting for review.")).to_be_visible()

        page.get_by_role("link", name="Open it again").click()
        page.get_by_role("row").filter(has_text="Violation confirmed").get_by_role("link", name="Proof").click()
        expect(page.get_by_text("The proof holds.")).to_be_visible()
    assert (Violation.objects.get().status, verify().faults) == ("confirmed", [])


def test_reviewing_by_keyboard_alone(site, page):
    skipped, dismissed = records.violation(site, name="first.mp4"), records.violation(site, name="second.mp4")
    with serving() as server:
        sign_in(page, server, records.person("manager", site).username)
        page.goto(f"{server.url}/review/")
        with page.expect_navigation():
            page.keyboard.press("j")
        page.keyboard.type("5cap 1 is fine\n")
        expect(page.get_by_text("No helmet: Dismissed.")).to_be_visible()
        page.wait_for_load_state()
        page.keyboard.press("k")
        expect(page.locator(".facts")).to_contain_text("second.mp4")
    skipped.refresh_from_db(), dismissed.refresh_from_db()
    assert (skipped.status, dismissed.reason, dismissed.note) == ("unconfirmed", "other", "cap 1 is fine")


def test_a_folder_of_photos_with_a_bad_file(site, page, tmp_path, passer_by):
    (folder := tmp_path / "photos").mkdir()
    Image.fromarray(passer_by).save(folder / "good.jpg")
    (folder / "page.jpg").write_text("<html>"), (folder / "empty.jpg").touch(), (folder / "Thumbs.db").write_text("x")
    with serving() as server:
        sign_in(page, server, records.person("supervisor", site).username)
        page.goto(f"{server.url}/upload/")
        page.get_by_label("Choose a folder").set_input_files(folder)
        page.get_by_role("button", name="Upload and check").click()
        expect(page.get_by_role("link", name="1 violation")).to_have_count(2)
        expect(page.get_by_role("row").filter(has_text="page.jpg")).to_contain_text("Not a picture")
        expect(page.get_by_role("alert")).to_have_text("empty.jpg: The submitted file is empty.")
        expect(page.locator("tbody tr")).to_have_count(2)


def test_the_feed_says_when_it_is_lost_and_catches_up(site, page):
    with serving() as server:
        sign_in(page, server, records.person("manager", site).username)
    expect(page.get_by_text("Not live")).to_be_visible()
    records.violation(site)
    with serving(port=server.url.rpartition(":")[2]):
        expect(page.locator(".card")).to_have_count(1)


def test_pages_fit_a_phone_with_large_targets(site, page):
    violation = records.violation(site, name="a_very_long_file_name_without_any_spaces_" * 3 + ".mp4")
    page.set_viewport_size({"width": 360, "height": 740})
    paths = ["", "review/", "upload/", "violations/", "footage/", "trail/", f"trail/{violation.position}/", "people/"]
    with serving() as server:
        sign_in(page, server, records.person("administrator").username)
        for path in [*paths, "sites/", "account/"]:
            page.goto(f"{server.url}/{path}")
            assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(SMALL_TARGETS)) == (360, []), (
                path
            )
