import json
import threading
from datetime import timedelta

import pytest
from django.test import override_settings
from django.utils import timezone
from standardwebhooks import Webhook

from compliance.alerts.delivery import due_lanes, send_due
from compliance.alerts.models import Delivery
from compliance.ledger.models import Attachment, Entry
from compliance.places.models import Place
from compliance.violations.raising import raise_violation
from tests.support import receivers, records
from tests.support.depot import assert_rebuilds_the_same, at_once, refused
from tests.support.product import serving
from tests.support.services import free_port, wait_for
from workers.duties import on_duty


@pytest.fixture
def port():
    return free_port()


def route(depot, port, **values):
    return depot.add(
        "routes", **({"name": f"To {port}", "channel": "webhook", "address": f"http://127.0.0.1:{port}/hook"} | values)
    )


def alert(depot, severity="major", **values):
    return depot.add("violations/report", "mate", severity=severity, description="x", **values)["alert"]


def sweep():
    for lane in due_lanes():
        send_due(lane)


def ids_in(received):
    return [[one["id"] for one in json.loads(body)["alerts"]] for _, body in received]


@pytest.mark.storage
def test_every_alert_arrives_after_an_outage_and_a_restart(depot, port, monkeypatch):
    monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{(smtp := free_port())}")
    monkeypatch.setenv("EMAIL_FROM", "Sitewarden <alerts@example.com>")
    secret = route(depot, port)["signing_secret"]
    with override_settings(EMAIL_HOST="127.0.0.1"):
        route(depot, smtp, channel="email", address="duty@example.com; hse@müller.example")
    raised = {alert(depot, severity) for severity in ("severe", "major", "major", "severe")}
    with serving():
        wait_for(lambda: Delivery.objects.exclude(error="").values("lane").distinct().count() == 2, 60)
        assert "ConnectionError" in records.signed_in(depot.people["admin"]).get("/routes/").text
    Delivery.objects.update(due_at=timezone.now())  # instead of waiting out a lease that the kill may have left
    with serving(), receivers.webhook(port) as hooks, receivers.mail_server(smtp) as mails:
        wait_for(lambda: not Delivery.objects.filter(sent_at=None).exists(), 90)
    assert {one["id"] for headers, body in hooks for one in Webhook(secret).verify(body, headers)["alerts"]} == raised
    assert all(any(id in mail.get_body().get_content() for mail in mails) for id in raised)
    assert mails[0]["To"] == "duty@example.com, hse@xn--mller-kva.example"
    assert len(depot.rows("events", type="alert.delivered")) == 8
    assert_rebuilds_the_same()


def test_a_retry_keeps_its_id_and_a_redirect_is_not_followed(depot, port, clock):
    route(depot, port)
    raised = alert(depot)
    with receivers.webhook(port, iter([500, 307, 200]).__next__) as received:
        for _ in range(5):
            sweep(), sweep()
            clock.shift(61)
    assert ids_in(received) == [[raised]] * 3
    assert len({headers["webhook-id"] for headers, _ in received}) == 1


def test_a_storm_is_grouped_but_a_severe_alert_never_waits(depot, port, clock):
    route(depot, port)
    with receivers.webhook(port) as received:
        raised = []
        for severity in ("major", "major", "severe", "major", "severe"):
            raised.append(alert(depot, severity))
            sweep()
        assert ids_in(received) == [[raised[0]], [raised[2]], [raised[4]]]
        clock.shift(61)
        sweep()
    assert ids_in(received)[3:] == [[raised[1], raised[3]]]


def test_routes_go_by_site_and_severity(depot, other_site, port):
    route(depot, port, least_severity="severe")
    assert alert(depot, "major") is None
    raised = alert(depot, "severe")
    raise_violation(site=other_site, kind="other", severity="severe", origin="report")
    with receivers.webhook(port) as received:
        sweep()
    assert ids_in(received) == [[raised]]


def test_only_what_nobody_acknowledges_is_escalated(depot, port, clock):
    route(depot, port, after_minutes=5)
    seen, ignored = alert(depot, "severe"), alert(depot, "severe")
    with receivers.webhook(port) as received:
        clock.shift(290)
        sweep()
        depot.post("mate", f"alerts/{seen}/acknowledge")
        assert received == []
        clock.shift(11)
        sweep()
    assert (ids_in(received), json.loads(received[0][1])["escalation"]) == ([[ignored]], True)
    assert depot.get(f"alerts/{ignored}")["escalated_at"]


@pytest.mark.storage
def test_two_servers_send_each_alert_once(depot, port):
    route(depot, port)
    raised = [alert(depot, severity) for severity in ["severe"] * 6 + ["major"] * 3]
    with receivers.webhook(port) as received:
        at_once(sweep, sweep), sweep()
    assert sorted(id for ids in ids_in(received) for id in ids) == sorted(raised)


def test_a_receiver_that_hangs_holds_up_no_other(depot, port):
    route(depot, slow := free_port()), route(depot, port)
    release = threading.Event()
    with (
        receivers.webhook(slow, lambda: release.wait(60) and 200) as hung,
        receivers.webhook(port) as received,
        on_duty(),
    ):
        alert(depot, "severe")
        wait_for(lambda: hung, 30)
        alert(depot, "severe")
        wait_for(lambda: len(received) == 2, 30)
        assert len(hung) == 1
        release.set()
        wait_for(lambda: not Delivery.objects.filter(sent_at=None).exists(), 30)


def test_chat_goes_through_apprise_and_names_stay_text(depot, port):
    route(depot, port, channel="chat", address=f"json://127.0.0.1:{port}/chat", language="zh-hans")
    alert(depot, "severe", place=Place.blank(depot.site).edit(name="@everyone"))
    with receivers.webhook(port) as received:
        sweep()
    message = json.loads(received[0][1])
    assert "严重" in message["title"] and "everyone" in message["message"] and "@everyone" not in str(message)


def test_the_crew_is_mailed_when_its_permit_is_stopped(depot, port):
    depot.post("tester", f"crew/{depot.id('mate')}/change", email="mate@example.com")
    smtp = {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": "127.0.0.1",
        "EMAIL_PORT": port,
    }
    with override_settings(**smtp), receivers.mail_server(port) as mails:
        depot.step("tester", depot.at_work(), "suspend", reason="Wind\r\nBcc: x@example.com")
        sweep()
    (mail,) = mails
    assert (mail["To"], mail["Bcc"]) == ("mate@example.com", None)
    assert "Permit suspended: stop work · Pump house" in mail["Subject"] and "Wind" in mail.get_content()


@pytest.mark.parametrize(
    ("channel", "address", "cause"),
    [
        ("email", "a@example.com", "EMAIL_URL"),
        ("webhook", "file:///tmp/x", "https://"),
        ("webhook", "", "https://"),
        ("chat", "syslog://", "Apprise"),
        ("chat", "discord://1234/abcd?%74emplate=x", "template"),
    ],
)
def test_an_address_that_cannot_work_is_refused(depot, channel, address, cause):
    assert cause in refused(depot.send("admin", "routes", site=depot.site, name="R", channel=channel, address=address))


def test_an_address_stays_out_of_the_ledger_pages_and_errors(depot, port):
    made = route(depot, port, address=f"http://127.0.0.1:{port}/s3cr3t")
    depot.post("admin", f"routes/{made['id']}/test")
    sweep()
    client = records.signed_in(depot.people["admin"])
    pages = [
        client.get(url).text
        for url in ("/routes/", f"/routes/{made['id']}/edit/", f"/alerts/{depot.rows('alerts')[0]['id']}/")
    ]
    assert "not delivered yet" in pages[2]
    assert "s3cr3t" not in str([pages, made, list(Entry.objects.values("body")), list(Attachment.objects.values())])


def test_shelving_needs_a_reason_and_an_end(depot):
    values = {"site": depot.site, "camera": depot.add("cameras", name="Gate")["id"], "check_name": "helmet"}
    assert "reason" in refused(depot.send("tester", "shelves", **values))
    assert "7 days" in refused(
        depot.send("tester", "shelves", **values, reason="Glare", until=timezone.now() + timedelta(days=8))
    )
    refused(depot.send("mate", "shelves", **values, reason="Glare"), 403)
