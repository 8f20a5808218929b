import csv
import io
import re
import zipfile
from datetime import UTC, datetime, timedelta

import av
import cv2
import numpy as np
import pytest
from django.test.utils import override_settings
from django.utils import timezone
from openpyxl import load_workbook
from pypdf import PdfReader

from compliance.accounts.models import Account
from compliance.accounts.services import create_token
from compliance.evidence.store import evidence_store
from compliance.places.checks import CHECKS
from compliance.reports import duties
from compliance.reports.models import Export, Exporting
from compliance.reports.report import LINES
from compliance.sites.services import camera_called
from compliance.violations.models import Violation
from detection.illustration import jpeg
from detection.rendering.tool_photos import photographed
from detection.rendering.tools import drawn_tool
from detection.runtime.model import load_model
from detection.scene import Scene
from tests.support import receivers, records
from tests.support.bundles import Forgery, checked, exported
from tests.support.depot import assert_rebuilds_the_same, refused
from tests.support.services import free_port
from verifier.figures import TOTALS
from workers.audit import Request, audit_file
from workers.reports.blurring import blur
from workers.tasks import export

AWKWARD = '=1+1 <b>粗体</b> #panic("x") *a* 装卸区'


@pytest.fixture
def day(kit, depot):
    """A little of everything."""
    blind = [{"start_s": 0, "end_s": 12, "reason": "dark"}]
    found = [
        records.violation(depot.site, started_at=timezone.now() - timedelta(seconds=9), name=AWKWARD, blind=blind)
        for _ in "abc"
    ]
    depot.post("issuer", f"violations/{found[0].id}/review", status="dismissed", reason="other", note=AWKWARD)
    depot.post("issuer", f"violations/{found[1].id}/review", status="confirmed")
    action = depot.add("actions", task=AWKWARD, owner=depot.id("holder"), due=depot.site.today, violation=found[1])[
        "id"
    ]
    depot.post("holder", f"actions/{action}/complete", note="Done"), depot.post("tester", f"actions/{action}/sign-off")
    kit.check(hook := kit.add("K-1"))
    permit = depot.at_work("Work at height", place=depot.workshop, tagged_tools=["K-1"])
    kit.check(hook, no=[1])
    session = depot.arrive("hose_connected", "loading_started")
    depot.add("shelves", camera=camera_called(site=depot.site, name="Gate"), check_name="vest", reason="Glare")
    days = {"first_day": depot.site.today - timedelta(1), "last_day": depot.site.today}
    return days, {"permit": permit, "session": session, "tool": hook}


@pytest.mark.storage
def test_totals_agree_everywhere_and_text_stays_text(depot, day, tmp_path, page):
    days, _ = day
    figures = depot.get("report", **days)["figures"]
    expected = {"violations": 4, "violations_dismissed": 1, "seconds_blind": 36, "seconds_audited": 180, "shelvings": 1}
    expected |= {"loadings_started": 1, "loadings_ground_fault": 1, "permits_suspended": 1, "defects_caught": 1}
    assert figures.items() >= (expected | {"actions_closed": 1, "tools_quarantined": 1, "kind:no_helmet": 2}).items()
    totals = {name: figures[name] for name in TOTALS}
    assert set(LINES) == set(TOTALS)

    shown = records.signed_in(depot.people["issuer"]).get("/reports/", days).text
    assert {name: int(value) for name, value in re.findall(r'data-figure="(\w+)">(\d+)', shown)} == totals
    assert "<b>粗体" not in shown and "&lt;b&gt;粗体" in shown

    rows = list(csv.DictReader(exported(depot, tmp_path / "r.csv", **days).read_text("utf-8-sig").splitlines(True)))
    assert {row["id"]: int(row["value"]) for row in rows if row["section"] == "summary"} == totals
    assert [row["what"] for row in rows if row["section"] == "actions"] == [f"'{AWKWARD}"]
    assert sum(row["section"] == "violations" for row in rows) == 4

    book = load_workbook(exported(depot, tmp_path / "r.xlsx", **days))
    assert {row[3]: row[1] for row in book["Summary"].values if row[3] in totals} == totals
    assert (book["Corrective actions"]["B2"].value, book["Corrective actions"]["B2"].data_type) == (AWKWARD, "s")

    text = "".join(
        "".join(sheet.extract_text() for sheet in PdfReader(exported(depot, tmp_path / "r.pdf", **days)).pages).split()
    )
    for name, (label, of) in LINES.items():
        assert f"{label}{totals[name]}{f'of{totals[of]}' if of else ''}".replace(" ", "") in text
    assert AWKWARD.replace(" ", "") in text

    found = checked(bundle := exported(depot, tmp_path / "r.zip", language="zh-hans", **days))
    assert (found.faults, found.figures) == ([], figures)
    zipfile.ZipFile(bundle).extractall(tmp_path / "open")
    reader = page.context.new_page()
    reader.goto((tmp_path / "open/index.html").as_uri())
    reader.locator("nav a").first.click()
    assert reader.locator("article").count() == 4 and AWKWARD in reader.inner_text("body")
    assert reader.locator("img").first.evaluate("picture => picture.decode().then(() => picture.naturalWidth)")
    assert len(depot.rows("events", type="export.made")) == 4
    assert_rebuilds_the_same()


def test_a_report_of_one_record_holds_what_concerns_it(depot, day, tmp_path):
    names = ("permits", "loadings", "prechecks", "violations")
    for kind, counts in {"permit": [1, 0, 0, 0], "session": [0, 1, 0, 1], "tool": [1, 0, 2, 0]}.items():
        found = checked(exported(depot, tmp_path / "one.zip", **{kind: day[1][kind]}))
        assert (found.faults, [found.figures[name] for name in names]) == ([], counts)


def test_days_are_the_sites_and_an_empty_period_is_a_valid_report(depot, tmp_path):
    midnight = datetime(2026, 3, 1, 18, 30, tzinfo=UTC)  # in Kolkata; a finding starts 6 s in
    for seconds in (-7, -6):
        records.violation(depot.site, started_at=midnight + timedelta(seconds=seconds))
    both = depot.get("report", first_day="2026-03-01", last_day="2026-03-02")["figures"]
    assert (both["during:2026-03-01"], both["during:2026-03-02"]) == (1, 1)
    for days, count in ((("2026-03-02", "2026-03-02"), 1), (("2001-01-01", "2020-12-31"), 0)):
        found = checked(exported(depot, tmp_path / "days.zip", first_day=days[0], last_day=days[1]))
        assert (found.faults, found.withheld, found.figures["violations"]) == ([], {}, count)
    assert "before the first" in refused(
        depot.send("admin", "exports", site=depot.site, first_day="2026-03-02", last_day="2026-03-01")
    )


def test_faces_are_blurred_unless_originals_are_asked_for(depot, clip, tmp_path):
    audit_file(
        clip,
        "gate.mp4",
        Request(depot.site, [CHECKS["helmet"]], camera_called(site=depot.site, name="Gate"), None),
        lambda share: None,
    )
    evidence = {file["role"]: file["sha256"] for file in Violation.objects.get().evidence}
    forgery = Forgery(exported(depot, tmp_path / "blurred.zip"))
    copies = {
        line["evidence"]: forgery.files[line["file"]] for line in forgery.lines("manifest.jsonl") if "evidence" in line
    }

    def pixels(content, role):
        if role == "clip":
            return list(av.open(io.BytesIO(content)).decode(video=0))[-1].to_ndarray(format="rgb24")
        return cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB)

    for role, sha256 in evidence.items():
        before, after = (pixels(one, role) for one in (evidence_store().read(sha256), copies[sha256]))
        heads = Scene(load_model(), before).candidates["head"]
        left, top, right, bottom = heads.boxes[heads.scores.sum(1).argmax()].astype(int)
        detail = [cv2.Laplacian(one[top:bottom, left:right], cv2.CV_32F).var() for one in (before, after)]
        assert detail[1] < detail[0] / 3, role
    assert not depot.rows("events", type="export.originals_requested")
    found = checked(exported(depot, tmp_path / "originals.zip", originals=True))
    assert (found.faults, found.originals, found.blurred) == ([], len(copies), 0)
    assert depot.rows("events", type="export.originals_requested")[0]["header"]["actor"] == depot.id("issuer")

    manager = records.signed_in(depot.people["issuer"])
    (cell,) = re.findall(r'<a href="([^"]+)"><title>', manager.get("/insight/").text)
    assert list(manager.get("/insight/" + cell.replace("&amp;", "&")).context["violations"]) == [
        Violation.objects.get()
    ]


def test_a_regulator_reads_reports_of_their_days_until_their_access_ends(depot, tmp_path, clock):
    violation, march = records.violation(depot.site), {"first_day": "2026-03-01", "last_day": "2026-03-31"}
    new = {"username": "inspector", "password": records.PASSWORD, "role": "regulator"}
    depot.add("people", **new, **march, until=depot.site.today + timedelta(3))

    account = Account.objects.get(username="inspector")
    depot.tokens["inspector"], portal = create_token(account=account, name="test"), records.signed_in(account)
    assert 'data-figure="violations">1<' in portal.get("/", follow=True).text
    assert checked(exported(depot, tmp_path / "mine.zip", "inspector")).figures["violations"] == 1
    others = depot.add("exports", format="csv", **march)["id"]
    assert "these days" in refused(
        depot.send("inspector", "exports", site=depot.site, **march | {"last_day": "2026-04-01"})
    )
    assert "blurring" in refused(depot.send("inspector", "exports", site=depot.site, originals=True))
    assert "data-figure" not in portal.get("/reports/", {"first_day": "2026-02-28", "last_day": "2026-03-31"}).text
    closed = [
        "/trail/",
        "/insight/",
        "/permits/",
        violation.get_absolute_url(),
        violation.picture,
        f"/exports/{others}/",
    ]
    assert {portal.get(url).status_code for url in closed} == {403, 404}
    (mine,) = depot.rows("exports", by="inspector")
    clock.shift(timedelta(days=5))
    assert {portal.get(url).status_code for url in ("/reports/", f"/api/v1/exports/{mine['id']}/file/")} == {403}


def test_a_scheduled_report_is_made_and_mailed_once_for_each_period(depot, clock):
    with override_settings(
        EMAIL_HOST="127.0.0.1",
        EMAIL_PORT=(port := free_port()),
        EMAIL_BACKEND="django.core.mail.backends.smtp.EmailBackend",
    ):
        depot.add("schedules", name="Daily", every="day", format="csv", recipients="board@example.org")
        first = depot.site.today
        duties.request_scheduled()
        clock.shift(timedelta(days=2))
        duties.request_scheduled(), duties.request_scheduled()
        assert [one.days for one in Export.objects.order_by("position")] == [
            (first, first),
            (first + timedelta(1),) * 2,
        ]
        for one in Export.objects.all():
            export(str(one.id))
        duties.mail_scheduled()
        clock.shift(600)
        with receivers.mail_server(port) as mails:
            duties.mail_scheduled(), duties.mail_scheduled()
    assert [b"summary" in next(mail.iter_attachments()).get_content() for mail in mails] == [True, True]
    stored = Exporting.objects.first().sha256
    clock.shift(timedelta(days=8))
    duties.drop_old_files()
    assert not evidence_store().path(stored).exists()


def test_every_bar_leads_to_its_violations(depot, day):
    depot.add("shifts", name="Always", start="00:00", end="00:00", days=[1, 2, 3, 4, 5, 6, 7])
    charts, manager = depot.get("insight"), records.signed_in(depot.people["issuer"])
    values = {
        key: {bar["label"]: bar["value"] for bar in chart["bars"] if bar["positions"]} for key, chart in charts.items()
    }
    assert (values["zone"], values["shift"], values["detector"]) == (
        {"No zone": 2, "Bay 1": 1},
        {"Always": 3},
        {"Helmets": 50},
    )
    assert sum(values["time"].values()) == 3 and "1 of 1 closed" in charts["closing"]["bars"][0]["text"]
    for key, bar in ((key, bar) for key, chart in charts.items() for bar in chart["bars"] if bar["positions"]):
        shown = manager.get("/insight/", {"chart": key, "bar": bar["key"]}).context["violations"]
        assert {one.position for one in shown} == {*bar["positions"]}


def test_a_long_pdf_has_every_row_once_on_pages_numbered_in_turn(depot, tmp_path, monkeypatch):
    monkeypatch.setattr("compliance.reports.pdf.ROWS_AT_ONCE", 2)
    ids = [str(records.violation(depot.site).id) for _ in range(5)]
    made = exported(depot, tmp_path / "long.pdf", first_day="2026-03-01", last_day="2026-03-31")
    pages = [page.extract_text() for page in PdfReader(made).pages]
    assert len(pages) > 3 and [page.split()[-1] for page in pages] == [str(n + 1) for n in range(len(pages))]
    assert ["".join("".join(pages).split()).count(text) for text in (*ids, "Summary")] == [1] * 6


def test_a_tools_photo_is_blurred_only_when_somebody_is_in_it(home, passer_by):
    def changed(pixels):
        copy = blur("photo-1", content := jpeg(np.ascontiguousarray(pixels)), {"views": 1})[0]
        before, after = (cv2.imdecode(np.frombuffer(one, np.uint8), cv2.IMREAD_COLOR) for one in (content, copy))
        return (cv2.absdiff(before, after) > 30).mean() > 0.001

    tools = [photographed(drawn_tool(kind), np.random.default_rng(0)) for kind in ("glove", "boot", "harness")]
    heads = Scene(load_model(), passer_by).candidates["head"]
    left, top, right, bottom = heads.boxes[heads.scores.sum(1).argmax()].astype(int)
    selfie = cv2.resize(passer_by[max(0, top - 10) : bottom + 25, max(0, left - 20) : right + 20], (480, 560))
    assert [*map(changed, [*tools, passer_by, selfie])] == [False] * 3 + [True] * 2
