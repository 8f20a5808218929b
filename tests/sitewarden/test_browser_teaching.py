"""Teaching a camera, in Chromium against a real server and its workers."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from compliance.ledger.selectors import history
from compliance.sites.services import camera_called
from compliance.teaching.models import Frame, TaughtModel, Teaching
from compliance.violations.models import Audit
from detection.rendering.bay import Wire
from detection.shapes import along, labelled
from tests.support import teachings
from tests.support.depot import assert_rebuilds_the_same
from tests.support.product import SMALL_TARGETS, press, serving, sign_in

SLOW = {"timeout": 300_000}


@pytest.fixture
def manager(depot, page):
    with serving() as server:
        sign_in(page, server, "issuer")
        page.server = server
        yield page


def on_picture(page, point):
    """From fractions of the picture."""
    box = page.locator("#editor[data-ready] svg").bounding_box()
    return box["x"] + point[0] * box["width"], box["y"] + point[1] * box["height"]


def drag(page, start, end):
    page.mouse.move(*on_picture(page, start)), page.mouse.down()
    page.mouse.move(*on_picture(page, end), steps=3), page.mouse.up()


def test_frames_are_labelled_and_a_model_is_trained_promoted_and_rolled_back(depot, manager, bay_scene, film):
    (camera, *_), visit = bay_scene
    page, size = manager, np.array(camera.yard.view.size)
    footage = film(camera.loading(visit, [(6, Wire.SLACK), (6, Wire.LOOSE)], rate=2), 2)
    camera_called(site=depot.site, name="Bay camera")
    page.get_by_role("link", name="Set-up").click()
    page.get_by_role("link", name="Teach and commission").click()
    press(page, "Teach a check")
    page.get_by_label("Camera").select_option(label="Bay camera")
    press(page, "Teach a check")
    expect(page.locator("h1")).to_contain_text("Advisory")
    home = page.url

    def upload():
        press(page, "Upload footage")
        page.locator("[name=file]").set_input_files(footage)
        press(page, "Upload and check")
        expect(page.locator(".badge.waiting, .badge.running, [data-pending]").first).to_be_attached()
        expect(page.locator("[data-pending]")).to_have_count(0, **SLOW)
        page.goto(home)

    upload()
    press(page, "Mark the view")
    page.mouse.click(*on_picture(page, camera.marks.earths[0]))
    press(page, "Save")
    press(page, "Pick frames")
    page.get_by_label("How many").fill("10")
    press(page, "Pick frames")
    page.get_by_role("link", name="Label frames").click(**SLOW)
    assert np.allclose(Teaching.objects.get().marks[0]["points"], camera.marks.earths, atol=0.003)

    shapes = visit.picture(camera.yard, Wire.SLACK)[1]
    truck, wire = labelled(shapes, "truck")[0].points / size, along(labelled(shapes, "wire")[0].points, 60) / size
    first = Frame.objects.order_by("taken_at").first()
    proposed = len(first.shapes)
    page.mouse.click(*on_picture(page, first.shapes[0]["points"][0] + np.array([0.05, 0])))
    page.keyboard.press("Delete")
    press(page, re.compile("^Grounded"))
    expect(page.get_by_role("alert")).to_contain_text("Draw a box around the tanker")
    press(page, re.compile("^Tanker"))
    drag(page, *truck)
    page.keyboard.press("2")
    for point in wire:
        page.mouse.click(*on_picture(page, point))
    page.keyboard.press("Escape")
    for frame in Frame.objects.order_by("taken_at"):
        expect(page).to_have_url(re.compile(str(frame.id)))
        expect(page.locator("#editor[data-ready]")).to_be_visible()
        page.keyboard.press("g" if frame.time_s < 6 else "l")
    expect(page.locator("main")).to_contain_text("10 labelled, 0 waiting")
    drawn = first.reread().shapes
    assert len(drawn) == proposed + 1
    assert np.allclose(drawn[-2]["points"], truck, atol=0.003) and np.allclose(drawn[-1]["points"], wire, atol=0.003)

    press(page, "Train")
    page.get_by_label("Minutes").fill("0.05")  # a few steps: this tests the way there, not the learning
    press(page, "Train")
    expect(page.locator("progress")).to_be_visible()
    page.get_by_role("link", name=re.compile("^Model ")).click(**SLOW)
    expect(page.get_by_role("row", name="Frames judged")).to_contain_text("22")
    expect(page.locator(".overlaid")).to_have_count(4)
    press(page, "Promote"), press(page, "Promote")
    expect(page.locator("h1")).to_contain_text("Its own model")
    upload()
    assert Audit.objects.get(superseded=False).model_sha256 == TaughtModel.objects.get().sha256
    press(page, "Roll back"), press(page, "Roll back")
    expect(page.locator("h1")).to_contain_text("Shipped model")
    assert [event.type.name for event in history(Teaching.objects.get().stream)][-2:] == [
        "teaching.promoted",
        "teaching.rolled_back",
    ]

    page.set_viewport_size({"width": 360, "height": 740})
    for url in (
        home,
        f"{home}commissioning/",
        *(page.server.url + row.get_absolute_url() for row in (first, TaughtModel.objects.get())),
    ):
        page.goto(url)
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(SMALL_TARGETS)) == (360, []), url
    assert_rebuilds_the_same()


def test_an_arm_is_drawn_turned_and_widened(depot, manager, boom_scene):
    page, teaching = manager, teachings.watching(depot.pumps, "boom", boom_scene.marks)
    frame = teachings.frame(teaching, boom_scene.yard.pixels)
    page.goto(page.server.url + frame.get_absolute_url())
    for key, start, end in (("1", (0.3, 0.8), (0.3, 0.3)), ("2", (0.3, 0.3), (0.7, 0.3))):
        expect(page.locator("#editor[data-ready]")).to_be_visible()
        page.keyboard.press(key)
        drag(page, start, end)
    drag(page, (0.7, 0.3), (0.7, 0.5))
    page.keyboard.press("z")
    page.mouse.click(*on_picture(page, (0.3, 0.6)))
    drag(page, (0.3, 0.6), (0.25, 0.6))
    page.mouse.click(*on_picture(page, (0.5, 0.3 + 0.018 * 16 / 9)))
    page.locator(".handles .width").press("Shift+ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("1 labelled")
    lower, upper = frame.reread().shapes
    assert np.allclose(
        [lower["points"], upper["points"]], [[[0.25, 0.8], [0.25, 0.3]], [[0.3, 0.3], [0.7, 0.3]]], atol=0.003
    )
    assert upper["width"] == pytest.approx(0.036 + 20 / 960, abs=0.002)
