import json
import subprocess
import threading
from dataclasses import replace
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.test.utils import override_settings
from django.utils import timezone
from minio import Minio
from minio.error import S3Error
from standardwebhooks import Webhook

from compliance.accounts.models import Account, Person
from compliance.alerts.models import Address
from compliance.custody.erasure import erase_person
from compliance.custody.holds import Holds
from compliance.custody.models import Copy, Sending
from compliance.custody.retention import apply_retention
from compliance.custody.witnesses import send_checkpoints
from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.store import evidence_store
from compliance.ledger.models import Attachment, Removal
from compliance.ledger.verification import verify
from compliance.reports import exporting
from compliance.reports.models import Exporting
from compliance.violations.models import Audit
from tests.support import receivers, records
from tests.support.bundles import Forgery, checked, exported
from tests.support.depot import assert_rebuilds_the_same, photo, refused
from tests.support.product import sitewarden
from tests.support.services import S3_KEYS, free_port, program
from workers.tasks import export


def is_kept(sha256):
    try:
        return bool(evidence_store().read(sha256))
    except EvidenceDamaged:
        return False


def test_a_bucket_gives_up_a_removed_file_and_no_other(home, s3):
    gone, kept = (evidence_store().put(content) for content in (b"one", b"other"))
    evidence_store().remove(gone)
    assert (is_kept(gone), is_kept(kept)) == (False, True)


@pytest.mark.storage
def test_retention_removes_what_no_hold_or_younger_event_needs(depot, clock, tmp_path):
    now = timezone.now()
    old, shared = (records.violation(depot.site, findings=[records.finding(left=left)]) for left in (10, 20))
    held = depot.add("violations/report", "holder", kind="smoking", place=depot.bay, description="Seen", photo=photo())
    window = {"start": now - timedelta(hours=1), "end": now + timedelta(hours=1)}
    incident = depot.add("incidents", "issuer", description="Fire", place=depot.bay, **window)["id"]
    march = {"first_day": "2026-03-01", "last_day": "2026-03-31"}
    exported(depot, tmp_path / "before.zip", **march)
    hashes = [old.evidence[0]["sha256"], shared.evidence[0]["sha256"], held["evidence"][0]["sha256"]]
    hashes.append(Copy.objects.get(original=hashes[0]).sha256)
    clock.shift(timedelta(days=40))
    records.violation(depot.site, findings=[records.finding(left=20)])
    assert apply_retention() == 0

    depot.add("retention", keep_days=30)
    assert (apply_retention(), apply_retention(), [*map(is_kept, hashes)]) == (1, 0, [False, True, True, False])
    assert "retention" in refused(depot.client("admin").get(old.picture), 410)
    found = checked(exported(depot, tmp_path / "after.zip", **march))
    assert (found.faults, found.withheld) == ([], {"removed": 1})
    found = checked(exported(depot, tmp_path / "incident.zip", incident=incident))
    assert (found.faults, found.withheld, found.figures["violations"]) == ([], {}, 1)
    depot.post("issuer", f"incidents/{incident}/release", reason="Closed")
    assert apply_retention() and not is_kept(hashes[2])
    assert_rebuilds_the_same()

    evidence_store().remove(hashes[1])
    Removal.objects.create(sha256=hashes[1], position=Removal.objects.first().position)
    assert "is missing" in verify().faults[0].problem


def test_erasing_a_person_leaves_everything_verifiable(depot, tmp_path):
    depot.at_work(work="Mate welds")
    window = {"start": timezone.now() - timedelta(hours=1), "end": timezone.now() + timedelta(hours=1)}
    hold = depot.add("incidents", description="Claim", **window)["id"]
    erase = {"site": depot.site, "person": depot.id("mate")}
    assert "Legal hold #1 holds" in refused(depot.send("admin", "retention/erase-person", **erase), 409)
    position = depot.rows("events", type="permit.requested")[0]["header"]["position"]
    assert "holds this" in sitewarden("ledger", "erase", position, "--yes", expect=2).stderr
    depot.post("issuer", f"incidents/{hold}/release", reason="Settled")
    exported(depot, tmp_path / "before.csv")

    assert f"positions [{position}]" in sitewarden("account", "erase", "mate", "--yes").stdout
    assert not Account.objects.filter(username="mate") and not Attachment.objects.filter(content__contains='"Mate"')
    refused(depot.client("admin").get(f"/api/v1/exports/{depot.rows('exports')[0]['id']}/file/"), 410)
    sitewarden("ledger", "erase", position, "--yes")
    bundle, key = exported(depot, tmp_path / "after.zip"), depot.get("ledger/checkpoint")["key"]
    assert "Withheld: 1 events whose names" in sitewarden("verify", bundle, "--key", key, expect=3).stdout
    assert not any(b"Mate" in content for content in Forgery(bundle).files.values())
    assert_rebuilds_the_same()


def test_checkpoints_leave_by_mail_and_webhook_and_the_dashboard_says_when_none_has(depot, clock, tmp_path):
    def warned():
        return "No checkpoint has gone outside" in records.signed_in(depot.people["issuer"]).get("/").text

    web, mail = free_port(), free_port()
    with override_settings(
        EMAIL_HOST="127.0.0.1", EMAIL_PORT=mail, EMAIL_BACKEND="django.core.mail.backends.smtp.EmailBackend"
    ):
        hook = depot.add("witnesses", name="Insurer", way="webhook", address=f"http://127.0.0.1:{web}/")["id"]
        depot.add("witnesses", name="Regulator", way="email", address="office@example.org")
        send_checkpoints()
        assert warned() and all(Sending.objects.values_list("error", flat=True))
        clock.shift(180)
        with receivers.webhook(web) as posts, receivers.mail_server(mail) as mails:
            send_checkpoints(), send_checkpoints()
    ((headers, body),), (letter,) = posts, mails
    held = [Webhook(Address.objects.get(route=hook).signing_secret).verify(body, headers)["checkpoint"]]
    held.append(next(letter.iter_attachments()).get_content().decode())
    found = checked(exported(depot, tmp_path / "r.zip"), *held)
    assert (found.faults, len(found.extends), warned()) == ([], 2, False)
    clock.shift(timedelta(hours=26))
    assert warned()


def test_a_bucket_takes_checkpoints_only_if_it_locks_them(depot, minio):
    client = Minio(minio.removeprefix("http://"), *S3_KEYS.values(), secure=False)
    for name, locked in (("locked", True), ("plain", False)):
        client.make_bucket(name, object_lock=locked)
        depot.add(
            "witnesses",
            name=name,
            way="bucket",
            address=minio.replace("//", f"//{':'.join(S3_KEYS.values())}@") + f"/{name}",
        )
    send_checkpoints()
    assert {one["name"]: bool(one["sent_at"]) for one in depot.rows("witnesses")} == {"locked": True, "plain": False}
    (kept,) = client.list_objects("locked", recursive=True, include_version=True)
    with pytest.raises(S3Error, match="WORM"):
        client.remove_object("locked", kept.object_name, kept.version_id)
    assert S3_KEYS["S3_SECRET_KEY"] not in json.dumps(depot.rows("events") + depot.rows("witnesses"))


def test_a_timestamp_reaches_the_bundle_and_openssl_accepts_it(depot, tmp_path):
    def openssl(words, content=None):
        return subprocess.run(
            [program("openssl"), *words.split()], input=content, cwd=tmp_path, capture_output=True, check=True
        ).stdout

    class Authority(BaseHTTPRequestHandler):
        def do_POST(self):
            query = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200), self.end_headers()
            self.wfile.write(
                openssl("ts -reply -config tsa.cnf -queryfile /dev/stdin -signer tsa.pem -inkey tsa.key", query)
            )

    openssl(
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=tsa -keyout tsa.key -out tsa.pem "
        "-addext extendedKeyUsage=critical,timeStamping"
    )
    settings = "serial=serial\nsigner_digest=sha256\ndefault_policy=1.2.3\ndigests=sha256\n"
    (tmp_path / "tsa.cnf").write_text(f"[tsa]\ndefault_tsa=ours\n[ours]\n{settings}")
    with HTTPServer(("127.0.0.1", 0), Authority) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        depot.add("witnesses", name="Time", way="timestamp", address=f"http://127.0.0.1:{server.server_port}/")
        send_checkpoints()
    (token,) = checked(bundle := exported(depot, tmp_path / "r.zip")).timestamps
    for name, path in ((token, "token"), (token.replace(".tsr", ".txt"), "note")):
        (tmp_path / path).write_bytes(Forgery(bundle).files[name])
    assert b"OK" in openssl("ts -verify -data note -in token -CAfile tsa.pem")


def test_an_incident_has_the_footage_and_the_violation_that_lasted_into_it(depot, tmp_path):
    for day, lasts in ((0, 1500), (0, 120), (-1, 1500)):
        found = [replace(records.finding(left=lasts // 100), start_s=60, best_s=70, end_s=lasts)]
        records.violation(depot.site, started_at=records.NOON + timedelta(day), findings=found, seconds=1800)
    window = {"start": records.NOON + timedelta(minutes=10), "end": records.NOON + timedelta(minutes=20)}
    incident = depot.add("incidents", description="Spill", **window)["id"]
    found = checked(exported(depot, tmp_path / "incident.zip", incident=incident))
    assert (found.faults, found.figures["violations"], found.figures["audits"]) == ([], 1, 2)
    assert {str(one.id) for one in Audit.objects.all()} <= Holds().by_stream.keys()


def test_an_export_that_an_erasure_overtakes_starts_again(depot, tmp_path, monkeypatch):
    depot.at_work()
    write, asked = exporting.write_csv, depot.add("exports", format="csv")["id"]
    with monkeypatch.context() as patch:
        patch.setattr(
            exporting,
            "write_csv",
            lambda *given: (write(*given), erase_person(person=Person.objects.get(id=depot.id("mate")))),
        )
        export(asked)
    assert Exporting.objects.get().state == "waiting"
    export(asked)
    assert b"Mate" not in evidence_store().read(Exporting.objects.get().sha256)
