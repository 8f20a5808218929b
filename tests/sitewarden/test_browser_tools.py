"""A worker's phone, against the real server and its own workers. Only what the camera sees is staged."""

import base64
import io
import os
import ssl
from datetime import timedelta
from pathlib import Path

import httpx
import numpy as np
import pytest
import segno
from cryptography import x509
from django.contrib.sessions.models import Session
from PIL import Image
from playwright.sync_api import expect

from compliance.checklists.models import Inspection
from compliance.tools.models import Precheck
from sitewarden import tls
from tests.support.depot import PIN
from tests.support.kit import as_file, picture
from tests.support.product import PASSWORD, SMALL_TARGETS, press, serving, sign_in, sitewarden, started
from tests.support.services import free_port, wait_for

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
CAMERA = """
const lens = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
let inView;
const sensor = lens.getContext("2d");
setInterval(() => (inView ? sensor.drawImage(inView, 0, 0) : sensor.fillRect(0, 0, 640, 480)), 40);
window.aim = async (bytes) => {
  inView = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]));
  await new Promise((resolve) => setTimeout(resolve, 400));
};
navigator.mediaDevices.getUserMedia = async () => lens.captureStream();
window.taps = 0;
addEventListener("click", ({ target }) => (taps += !target.closest(".question")), true);
"""


class Phone:
    def __init__(self, page, server, username="holder"):
        self.page, self.seed = page, 500
        page.add_init_script(CAMERA)
        sign_in(page, server, username)
        press(page, "Check a tool")
        page.evaluate("navigator.serviceWorker.ready")
        expect(page.locator("#tools li").first).to_be_visible()

    def look(self, name):
        """Every screen fits the phone and its user's thumb."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert self.page.evaluate(SMALL_TARGETS) == []
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))

    def aim(self, pixels):
        self.page.evaluate("bytes => aim(bytes)", base64.b64encode(as_file(pixels, "PNG").getvalue()).decode())

    def type(self, tag):
        if self.page.locator("#leave").is_visible():
            self.page.locator("#leave").click()
        self.page.locator("#typed input").fill(tag)
        self.page.keyboard.press("Enter")

    def shoot(self, kind, **options):
        self.seed += 1
        expect(self.page.locator("#shutter")).to_be_visible()
        self.aim(picture(kind, self.seed, **options))
        self.look("camera")
        self.page.locator("#shutter").click()
        expect(self.page.locator("#shutter")).to_be_enabled()

    def answer(self, *values):
        for number, value in enumerate(values, 1):
            self.page.locator(f"#questions [name=answer-{number}][value={value}]").check()
        self.look("questions")
        self.page.locator("#questions .primary").click()

    def says(self, verdict, *words):
        expect(self.page.locator(".answer h1:visible")).to_have_text(verdict, timeout=90_000)
        for word in words:
            expect(self.page.locator(".answer")).to_contain_text(word)
        self.look(verdict)


def label(address):
    segno.make(address).save(file := io.BytesIO(), kind="png", scale=7)
    view = Image.new("RGB", (640, 480), "grey")
    view.paste(Image.open(file), (150, 80))
    return np.asarray(view)


def test_a_pass_a_retake_a_decision_and_a_failure_with_its_release(compared_kit, depot, new_page):
    glove, _ = compared_kit.add("G-1", "glove"), compared_kit.add("K-1")
    with serving() as server:
        phone, desk = Phone(new_page(**PHONE), server), new_page()
        page = phone.page
        phone.look("home")
        phone.aim(label(f"{server.url}/phone/#{glove.replace('-', '')}"))
        press(page, "Scan a tag")
        phone.shoot("glove"), phone.shoot("glove"), phone.answer("yes", "yes", "yes")
        phone.says("Use", "Insulating glove G-1", "no damage")
        assert page.evaluate("taps") == 4

        phone.type("g1")
        phone.shoot("glove"), phone.shoot("glove", harm="cut"), phone.answer("yes", "yes", "yes")
        phone.says("Retake", "may show damage")
        expect(page.locator("#answer img").first).to_have_attribute(
            "src", Precheck.objects.latest("position").photos[1]["marked"]
        )
        press(page, "Retake")
        expect(page.locator("#camera h1")).to_have_text("The back")
        phone.shoot("glove", harm="cut")
        phone.says("Wait for a supervisor")
        sign_in(desk, server, "tester")
        desk.locator(".banner.waits").click()
        press(desk, "Pass it")
        desk.get_by_label("PIN").fill(PIN)
        press(desk, "Sign")
        phone.says("Use", "A supervisor passed it")

        phone.type("K-1")
        expect(page.locator("#shutter")).to_be_visible()
        page.locator("#own-camera input").set_input_files(
            {"name": "IMG.HEIC", "mimeType": "image/heic", "buffer": as_file(picture("hook", 1), "HEIF").getvalue()}
        )
        phone.answer("no")
        phone.says("Do not use", "✗ Does the gate close", "Well caught")
        phone.type("K-1")
        phone.says("Do not use", "quarantine")
        desk.goto(f"{server.url}/tools/?state=quarantined")
        press(desk, "K-1"), press(desk, "Release")
        desk.get_by_label("What was found or done").fill("Gate oiled")
        desk.get_by_label("PIN").fill(PIN)
        press(desk, "Sign")
        expect(desk.locator("#tool")).to_contain_text("In service")
        phone.type("K-1")
        phone.shoot("hook", blur=13), phone.answer("yes", "yes")
        phone.says("Retake", "Blurred")
        press(page, "Retake")
        phone.shoot("hook")
        phone.says("Use", "stored but not judged")


def test_without_signal_nothing_passes_and_everything_is_sent_once(kit, depot, new_page):
    for tag in ("K-1", "K-2"):
        kit.add(tag)
    depot.post("mate", f"tools/{kit.add('K-3')}/fail")
    kit.add("K-4", due=depot.site.today + timedelta(1))
    depot.add(
        "checklists",
        name="Round",
        questions=[{"text": "Dry?"}, {"text": "Where?", "type": "text", "only_if": "1", "only_if_is": "no"}],
    )
    depot.at_work("Work at height")
    page, port = new_page(**PHONE), free_port()
    with serving(port=port) as server:
        phone = Phone(page, server)

    page.goto(f"{server.url}/permits/")
    expect(page.locator("#offline")).to_contain_text("Last updated")
    expect(page.locator("#permits")).to_contain_text("Work at height #1")
    phone.type("K-1")
    phone.shoot("hook"), phone.answer("yes", "yes")
    phone.says("Photo not yet judged", "not a pass")
    phone.type("K-2")
    press(page, "Fail this tool")
    page.locator("#failing textarea").fill("Bent")
    phone.look("failing")
    page.locator("#failing button").click()
    phone.says("Do not use", "reported as unfit")
    page.reload()
    for tag in ("K-2", "K-3"):
        phone.type(tag)
        phone.says("Do not use", tag, "quarantine")
    phone.type("K-9")
    expect(page.locator("#trouble")).to_contain_text("does not know this tag")
    press(page, "Round")
    expect(page.get_by_label("Where?")).to_be_hidden()
    page.locator("#inspection [value=no]").check()
    page.get_by_label("Where?").fill("By the door")
    phone.look("checklist")
    page.locator("#inspection .primary").click()
    expect(page.locator("#unsent li")).to_have_count(3)
    page.evaluate("() => { const real = Date.now; Date.now = () => real() + 3 * 86400e3; }")
    phone.type("K-4")
    phone.says("Do not use", "overdue")
    page.reload()
    expect(page.locator("#unsent li")).to_have_count(4)
    phone.look("offline")

    Session.objects.all().delete()
    with serving(port=port):
        expect(page.locator("#signed-out")).to_be_visible()
        lost = []
        page.route(
            "**/check/", lambda route: route.continue_() if lost else (lost.append(route.fetch()), route.abort())
        )
        for username in ("mate", "holder"):
            assert Precheck.objects.count() == 1
            page.goto(f"{server.url}/sign-in/?next=/phone/")
            page.get_by_label("User name").fill(username)
            page.get_by_label("Password").fill(PASSWORD)
            press(page, "Sign in")
            expect(page.locator("#person")).to_contain_text(username.title())
        expect(page.locator("#unsent li")).to_have_count(0, timeout=90_000)
        wait_for(lambda: not Precheck.objects.filter(verdict="pending"), 60)
        page.reload()
        expect(page.locator("#tools li").first).to_contain_text("Checked")
    checks = Precheck.objects.order_by("position")[1:]
    assert [response.status for response in lost] == [200]
    assert [(str(one.tool), one.verdict) for one in checks] == [
        ("K-2", "do_not_use"),
        ("K-1", "use"),
        ("K-4", "retake"),
    ]
    assert checks[0].received_at - checks[0].occurred_at > timedelta(seconds=2)
    assert {str(one.checker_id) for one in checks} == {depot.id("holder")}
    assert [item["answer"] for item in Inspection.objects.get().items] == ["no", "By the door"]


def test_one_command_serves_phones_over_https(home):
    port = free_port()
    with started("serve", "--https", "--host", "127.0.0.1", "--port", port) as server:
        assert f"https://127.0.0.1:{port}" in server.stdout.readline()
        (authority,) = home.glob("tls/*/authority.crt")
        (trusting := ssl.create_default_context(cafile=authority)).verify_flags |= ssl.VERIFY_X509_STRICT
        with httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trusting, timeout=60) as client:
            assert client.get("/phone/trust/?certificate").content == authority.read_bytes()
            assert "Secure" in client.get("/setup/").headers["Set-Cookie"]
            assert client.get("/phone/manifest.json").json()["start_url"] == "/phone/"
    kept = authority.read_bytes()
    assert b"PRIVATE" not in kept and tls.certificate_for("127.0.0.1", home / "tls")[1].read_bytes() == kept
    assert "SITEWARDEN_URL" in sitewarden("serve", "--certificate", authority, expect=2).stderr


@pytest.mark.parametrize(
    ("host", "permitted"), [("192.168.1.9", {"192.168.1.9/32", "invalid"}), ("depot.lan", {"depot.lan"})]
)
def test_its_authority_can_vouch_for_no_other_address(tmp_path, host, permitted):
    authority = x509.load_pem_x509_certificate(tls.certificate_for(host, tmp_path)[1].read_bytes())
    limits = authority.extensions.get_extension_for_class(x509.NameConstraints)
    assert limits.critical and {str(name.value) for name in limits.value.permitted_subtrees} == permitted
