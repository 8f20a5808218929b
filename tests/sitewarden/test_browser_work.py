"""A working day's pages, in Chromium against a real server."""

import re
import signal
from datetime import timedelta

import cv2
import numpy as np
import pytest
from django.utils import timezone
from playwright.sync_api import expect

from compliance.sites.services import camera_called
from tests.support import records
from tests.support.depot import PIN, assert_rebuilds_the_same, photo
from tests.support.product import SMALL_TARGETS, press, serving, sign_in

PHONE = {"width": 360, "height": 740}
COUNT_TONES = """window.tones = 0; const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...given) { window.tones++; start.apply(this, given) }"""


@pytest.fixture
def server(depot):
    with serving() as running:
        yield running


@pytest.fixture
def device(server, new_page):
    def device(name, **options):
        sign_in(page := new_page(**options), server, name)
        return page

    return device


def sign(page, signer=None, pin=PIN):
    page.wait_for_load_state()
    if signer:
        page.get_by_label("Signed by").select_option(label=signer)
    page.get_by_label("PIN").fill(pin)
    press(page, "Sign")


def scribble(page):
    (pad := page.locator(".pad svg:visible").first).scroll_into_view_if_needed()
    box = pad.bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20), page.mouse.down()
    page.mouse.move(box["x"] + 150, box["y"] + 60, steps=4), page.mouse.up()


def picture():
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo().read()}


def scanned(page):
    shot = cv2.imdecode(np.frombuffer(page.locator(".qr").screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.resize(shot, None, fx=2, fy=2))[0]


@pytest.mark.storage
def test_a_hot_work_permit_from_request_to_closure_with_three_roles(depot, server, device, page):
    depot.add("crew", name="Welder", role="contractor")
    worker, supervisor, manager = device("holder", viewport=PHONE), device("tester"), device("issuer")
    manager.get_by_role("link", name="Permits", exact=True).click()

    press(worker, "Request a permit")
    worker.get_by_label("Kind").select_option(label="Hot work")
    worker.get_by_label("Place").select_option(label="Pump house")
    worker.get_by_label("The work").fill("Weld <b>the</b> bracket")
    worker.get_by_label("Until").fill(
        f"{(timezone.now() + timedelta(hours=4)).astimezone(depot.site.zone):%Y-%m-%dT%H:%M}"
    )
    worker.get_by_role("checkbox", name="Mate").check(), worker.get_by_role("checkbox", name="Welder").check()
    worker.get_by_label("Isolations").fill("Valve V-12")
    sign(worker, pin="000001")
    expect(worker.get_by_text("That is not the PIN of Holder.")).to_be_visible()
    sign(worker)
    expect(worker.get_by_text("Not yet isolated: Valve V-12.")).to_be_visible()

    supervisor.goto(worker.url)
    press(supervisor, "Apply isolations")
    supervisor.get_by_role("checkbox", name="Valve V-12").check()
    sign(supervisor)
    press(supervisor, "Record a gas test")
    supervisor.get_by_label("Oxygen").fill("20.9"), supervisor.get_by_label("Flammable").fill("0")
    supervisor.get_by_label("Hydrogen").fill("0"), supervisor.get_by_label("Carbon").fill("0")
    sign(supervisor)
    expect(supervisor.get_by_text("Gas tested")).to_be_visible()

    manager.get_by_role("link", name="Weld <b>the</b> bracket").click()  # it reached the board by itself
    press(manager, "Issue"), sign(manager)
    press(manager, "Print")
    assert len(re.findall(rb"/Type\s*/Page\b", manager.pdf(format="A4"))) == 1
    page.goto(scanned(manager))  # a passer-by's phone, not signed in
    expect(page.get_by_text("Do not work")).to_be_visible()

    press(worker, "Accept and start work"), sign(worker)
    expect(page.get_by_text("Work may go on")).to_be_visible()
    press(worker, "Sign on"), sign(worker, "Mate")
    expect(worker.get_by_text("on the device of Holder")).to_be_visible()
    press(worker, "Sign on"), worker.wait_for_load_state(), scribble(worker), press(worker, "Sign")
    expect(worker.locator(".timeline .signature")).to_be_visible()

    press(supervisor, "Suspend"), supervisor.get_by_label("Reason").fill("Smell of gas"), sign(supervisor)
    expect(worker.locator("#banners")).to_contain_text("Stop work")
    expect(page.get_by_text("Do not work")).to_be_visible()
    press(manager, "Back"), press(manager, "Resume"), manager.get_by_label("Reason").fill("A drain"), sign(manager)
    expect(worker.locator("h1")).to_contain_text("At work")

    press(worker, "Sign off")
    worker.get_by_role("checkbox", name="Mate").check(), worker.get_by_role("checkbox", name="Welder").check()
    sign(worker)
    press(worker, "Hand back"), sign(worker)
    press(worker, "Remove isolations"), worker.get_by_role("checkbox", name="Valve V-12").check(), sign(worker)
    expect(manager.get_by_text("Isolation removed")).to_be_visible()
    press(manager, "Close"), sign(manager)
    expect(manager.locator("h1")).to_contain_text("Closed")
    manager.get_by_role("link", name="Permits", exact=True).click()
    expect(manager.get_by_text("No permit is open.")).to_be_visible()
    assert_rebuilds_the_same()


@pytest.mark.storage
def test_a_loading_with_a_grounding_fault_through_to_a_closed_action(depot, server, device):
    depot.bay.edit(
        monitored=True,
        stale_s=600,
        settle_s=0,
        checklist=depot.add("checklists", name="Before loading", questions=[{"text": "Clamp sound?"}])["id"],
    )
    worker, manager, screen = device("holder", viewport=PHONE), device("issuer"), device("mate")
    screen.add_init_script(COUNT_TONES)
    screen.goto(f"{server.url}/places/{depot.bay.id}/screen/")
    screen.get_by_role("heading", name="Bay 1").first.click()  # which lets it sound

    worker.get_by_role("link", name="Bays").click()
    press(worker, "Record an arrival")
    (
        worker.get_by_label("Plate").fill("AB 123"),
        worker.get_by_label("Driver").fill("Driver"),
        worker.get_by_label("Product").fill("Petrol"),
    )
    worker.get_by_role("button", name="Record an arrival").click()
    press(worker, "Engine off"), press(worker, "Wheels chocked"), press(worker, "Fill in the checklist")
    worker.get_by_role("radio", name="Yes").check(), sign(worker)
    press(worker, "Loading #1")
    expect(screen.locator(".verdict:visible")).to_have_text("Unknown: do not load")
    depot.ground(True)
    expect(screen.locator(".verdict:visible")).to_have_text("Safe to load")
    press(worker, "Hose connected"), expect(worker.locator("h1")).to_contain_text("Hose connected")
    press(worker, "Start loading"), sign(worker)
    expect(worker.locator("h1")).to_contain_text("Loading started")
    assert screen.evaluate("tones") == 0

    depot.ground(False)
    expect(screen.get_by_role("alert").first).to_contain_text("Ground lost while loading")
    expect(screen.locator(".verdict:visible")).to_have_text("Stop loading")
    press(worker, "Loading stopped"), depot.ground(True)
    screen.wait_for_function("() => tones >= 4")  # still, though the ground is back
    press(screen, "Acknowledge")
    expect(screen.locator(".alarm")).to_have_count(0)
    tones = screen.evaluate("tones")
    press(worker, "Hose disconnected"), expect(worker.locator("h1")).to_contain_text("Hose disconnected")
    depot.ground(False), press(worker, "Departed")

    manager.locator(".card").filter(has_text="Ground lost while loading").click()
    manager.get_by_role("button", name="Confirm the violation").click()
    expect(manager.locator("h1")).to_contain_text("Confirmed")
    press(manager, "Open an action")
    (
        manager.get_by_label("What has to be done").fill("Replace the clamp"),
        manager.get_by_label("Owner").select_option(label="Holder"),
    )
    manager.get_by_role("button", name="Open an action").click()

    worker.get_by_role("link", name="Dashboard").click()
    press(worker, "Replace the clamp"), press(worker, "Mark it done")
    worker.get_by_label("What was done").fill("New clamp"), worker.get_by_label("Photo").set_input_files(picture())
    sign(worker, pin="000001")
    expect(worker.get_by_text("That is not the PIN")).to_be_visible()
    sign(worker)  # the photo is still there
    expect(manager.locator(".thumb")).to_have_js_property("naturalWidth", 64)
    press(manager, "Sign it off"), sign(manager)
    expect(manager.locator(".badge.closed")).to_be_visible()

    manager.goto(f"{server.url}/sessions/"), press(manager, "Loading #1")
    story = [
        "Arrived",
        "Inspection made",
        "Loading started",
        "Ground lost while loading",
        "Departed",
        "Action opened",
        "Action signed off",
    ]
    expect(manager.locator(".timeline strong")).to_contain_text(story)
    assert (screen.evaluate("tones"), depot.kinds_found()) == (tones, ["ground_lost"])
    assert_rebuilds_the_same()


def test_a_screen_that_is_cut_off_says_so_and_stops_saying_safe(depot, server, device):
    depot.arrive("engine_off", "chocked", "grounded")
    (screen := device("mate")).add_init_script(COUNT_TONES)
    screen.goto(f"{server.url}/places/{depot.bay.id}/screen/")
    screen.get_by_text("Safe to load").click()
    server.send_signal(signal.SIGSTOP)  # its sockets stay open, and say nothing
    expect(screen.locator(".verdict:visible")).to_have_text(
        ["Disconnected: this screen shows no alerts", "Unknown: do not load"]
    )
    screen.wait_for_function("() => tones > 0")
    server.send_signal(signal.SIGCONT)
    expect(screen.get_by_text("Safe to load")).to_be_visible()
    screen.route("**/screen/", lambda route: route.fulfill(body="Down for maintenance"))
    expect(screen.get_by_text("Safe to load")).to_be_hidden()
    screen.unroute("**/screen/")
    expect(screen.get_by_text("Safe to load")).to_be_visible()
    screen.context.clear_cookies()
    expect(screen.get_by_text("Disconnected: this")).to_be_visible()


def test_a_worker_enrols_by_scanning_a_code(depot, server, device, page):
    supervisor = device("tester")
    supervisor.goto(f"{server.url}/crew/"), press(supervisor, "Add")
    supervisor.get_by_label("Name").fill("Newcomer"), supervisor.get_by_role("button", name="Add to the crew").click()
    press(supervisor, "Show a QR code")
    page.goto(scanned(supervisor))
    page.get_by_label("New PIN").fill("314159"), page.get_by_label("The PIN again").fill("314159")
    press(page, "Enrol this phone")
    expect(page.get_by_text("No permit, action or inspection is waiting for you.")).to_be_visible()


def test_drawing_zones(depot, server, device):
    camera, page = camera_called(site=depot.site, name="Gate"), device("issuer")
    page.goto(server.url + depot.pumps.get_absolute_url()), press(page, "Draw on Gate")
    (
        press(page, "Set the camera's picture"),
        page.get_by_label("Picture").set_input_files(picture()),
        press(page, "Set the camera's picture"),
    )
    press(page, "Draw a zone")
    size = page.locator("#drawing").bounding_box()
    for x, y in ((0.25, 0.5), (0.75, 0.5), (0.5, 0.995)):
        page.locator("#drawing").click(position={"x": x * size["width"], "y": y * size["height"]})
    press(page, "Finish")
    page.get_by_label("Place").select_option(label="Pump house")
    page.get_by_role("button", name="Corner").first.press("ArrowLeft")
    press(page, "Whole picture"), page.get_by_label("Kind").last.select_option("ignored"), press(page, "Save")
    expect(page.get_by_text("Recorded.")).to_be_visible()
    zone, ignored = camera.reread().zones
    assert (zone["place"], ignored["kind"], ignored["place"]) == (str(depot.pumps.id), "ignored", None)
    assert np.allclose(zone["points"], [(0.23, 0.5), (0.75, 0.5), (0.5, 1)], atol=0.01)
    expect(page.locator("polygon")).to_have_count(2)


def test_writing_a_checklist_and_filling_it_in_on_a_phone(depot, server, device):
    page, phone = device("issuer"), device("holder", viewport=PHONE)
    page.goto(f"{server.url}/checklists/new/"), page.get_by_label("Name").fill("Round")
    for index, (text, kind) in enumerate(
        (("Sign here", "signature"), ("Resistance", "number"), ("The meter", "photo"))
    ):
        index and press(page, "Add a question")
        row = page.locator("#questions > li").last
        row.locator("textarea").fill(text), row.locator("[data-part=type]").select_option(kind)
    page.locator("[data-part=most]:visible").fill("10")
    (
        row.locator("[data-part=only_if]").select_option(label="2. Resistance"),
        row.locator("[data-part=only_if_is]").select_option("failed"),
    )
    page.get_by_label("Move down").first.click()
    page.get_by_label("Schedule").select_option("day"), press(page, "Save")
    expect(page.get_by_text("3 questions · edition 1")).to_be_visible()

    phone.reload(), phone.get_by_role("link", name="Round").click()
    expect(phone.get_by_label("The meter")).to_be_hidden()
    phone.get_by_label("Resistance").fill("12.5"), phone.get_by_label("The meter").set_input_files(picture())
    sign(phone)
    expect(phone.get_by_text("This needs an answer.")).to_be_visible()
    scribble(phone), sign(phone)
    expect(phone.locator("h1")).to_contain_text("Failed")
    expect(phone.locator("tbody").first.locator("td.lead")).to_contain_text(["Resistance", "Sign here", "The meter"])
    expect(phone.get_by_role("link", name="Resistance → 12.5")).to_be_visible()
    expect(phone.locator(".signature, .thumb")).to_have_count(2)


def test_bulk_review_keeps_its_ticks_while_findings_arrive(depot, server, device):
    records.violation(depot.site), records.violation(depot.site)
    (page := device("issuer")).goto(f"{server.url}/violations/")
    press(page, "Select all on this page")
    unseen = depot.add("violations/report", description="x", severity="severe")["id"]
    expect(page.locator("#banners")).to_contain_text("1 severe alert")
    page.get_by_label("Reason").select_option("worn"), press(page, "Dismiss them")
    expect(page.get_by_text("2 reviews are recorded.")).to_be_visible()
    assert [row["id"] for row in depot.rows("violations", status="unconfirmed")] == [unseen]


def test_work_pages_fit_a_phone_with_large_targets(depot, server, device):
    long = "Averylongwordwithoutanyspaces" * 4
    permit, session = depot.at_work(work=long, tools=[long]), depot.arrive("loading_started", product=long)
    checklist = depot.add("checklists", name=long, questions=[{"text": long, "may_not_apply": True}], every="day")["id"]
    made = depot.post("holder", f"checklists/{checklist}/fill", **{"answer-1": "no"})["id"]
    camera, stop = depot.add("cameras", name=long)["id"], depot.add("stops", reason=long)["id"]
    names = "permits permits/all permits/new bays sessions checklists inspections actions alerts"
    paths = f"{names} settings crew places cameras permit-kinds routes import/people".split()
    paths += [
        f"permits/{permit}",
        f"permits/{permit}/resume",
        f"permits/{permit}/print",
        f"sessions/{session}",
        f"stops/{stop}",
        f"inspections/{made}",
    ]
    paths += [
        f"checklists/{checklist}/fill",
        f"checklists/{checklist}/edit",
        f"cameras/{camera}/zones",
        f"places/{depot.bay.id}",
        f"places/{depot.bay.id}/screen",
        f"actions/{depot.rows('actions')[0]['id']}",
        "",
    ]
    page = device("admin", viewport=PHONE)
    misfits = {}
    for path in paths:
        assert page.goto(f"{server.url}/{path}/".replace(f"{server.url}//", server.url)).ok
        misfits[path] = page.evaluate("document.documentElement.scrollWidth"), page.evaluate(SMALL_TARGETS)
    assert {path: found for path, found in misfits.items() if found != (360, [])} == {}
