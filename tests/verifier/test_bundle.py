import json
import os
import subprocess
import sys
from datetime import timedelta
from uuid import UUID

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from compliance.accounts.models import Person
from compliance.actions.services import open_action
from compliance.alerts.services import alert_about
from compliance.ledger import checkpoints
from compliance.ledger.keys import key_path, verifier_keys
from compliance.ledger.services import rotate_key
from compliance.ledger.verification import verify as verify_ledger
from compliance.reports import exporting
from compliance.violations.raising import raise_violation
from compliance.violations.services import review
from tests.support import records
from tests.support.bundles import Forgery, checked, exported
from tests.support.kit import Kit
from tests.support.product import lines, sitewarden
from verifier import notes
from verifier.bundle import verify

MARCH = {"first_day": "2026-03-01", "last_day": "2026-03-31"}


@pytest.fixture
def march(depot, other_site):
    """Three violations, between others that lie outside the month or the site."""
    days = (-5, 0, 9, 20, 40)
    found = [
        records.violation(depot.site, started_at=records.NOON + timedelta(day), name=f"day {day}.mp4") for day in days
    ]
    records.violation(other_site, name="Elsewhere.mp4")
    return found[1:4]


@pytest.fixture
def bundle(depot, march, tmp_path):
    return exported(depot, tmp_path / "march.zip", **MARCH)


@pytest.mark.storage
def test_a_bundle_holds_its_scope_whole_and_nothing_else(bundle):
    found = checked(bundle)
    assert (found.faults, found.withheld, found.figures["violations"]) == ([], {}, 3)
    assert found.blurred + found.originals == 1
    events = Forgery(bundle).files["events.jsonl"].decode()
    assert [name for name in ("day -5", "day 0", "day 20", "day 40", "Elsewhere") if name in events] == [
        "day 0",
        "day 20",
    ]


def test_each_change_is_found_and_named(bundle, march):
    def picture(forgery):
        return next(name for name in forgery.files if name.startswith("evidence/"))

    def without_pictures(forgery):
        forgery.write("manifest.jsonl", [line for line in forgery.lines("manifest.jsonl") if "evidence" not in line])
        del forgery.files[picture(forgery)]

    def falsely_removed(forgery):
        told = [
            {"evidence": line["evidence"], "withheld": "removed"}
            for line in forgery.lines("manifest.jsonl")
            if "evidence" in line
        ]
        without_pictures(forgery)
        forgery.write("manifest.jsonl", forgery.lines("manifest.jsonl") + told)

    def pointing_elsewhere(forgery):
        del forgery.files[picture(forgery)]
        listed = forgery.lines("manifest.jsonl")
        forgery.write("manifest.jsonl", [line | {"file": "key.txt"} if "evidence" in line else line for line in listed])

    first, last = march[0].position - 1, march[-1].position + 1
    forgeries = [
        (
            lambda one: one.replace("events.jsonl", b"no_helmet", b"no_vest"),
            f"body of the event at position {first + 1}",
        ),
        (lambda one: one.replace("events.jsonl", b"day 9", b"day 8"), "names or free text"),
        (lambda one: one.replace(picture(one), b"JFIF", b"JFIX"), "The picture evidence/"),
        (
            lambda one: one.replace("report.json", b'"violations": 3', b'"violations": 2'),
            "figure violations is 2, and the events give 3",
        ),
        (lambda one: one.sign_again(violations=2), "figure violations is 2"),
        (lambda one: one.replace("report.csv", b'"3"', b'"2"'), "report.csv was changed"),
        (lambda one: one.replace("export.json", b"2026-03-31", b"2026-04-30"), "export's own event was changed"),
        (lambda one: one.replace("headers.jsonl", b"2026-03-11", b"2026-04-11"), "do not add up"),
        (lambda one: one.files.update({"notes.txt": b"All is well"}), "notes.txt was added"),
        (lambda one: one.files.pop("index.html"), "index.html is missing"),
        (lambda one: (without_pictures(one), one.sign_again()), "is not listed as withheld"),
        (lambda one: (falsely_removed(one), one.sign_again()), "no event in the bundle bears that out"),
        (lambda one: one.rescope(start="20260228T18:30:00.000000Z"), "bounds are not those"),
        (lambda one: one.rescope(end="2026-03-02T18:30:00.000000Z"), "bounds are not those"),
        (lambda one: one.rescope(end="2026-03-02T18:30:00.000000Z", time_zone="UTC "), "bounds are not those"),
        (lambda one: one.rescope(site=str(march[0].site_id).upper()), "which the ledger does not have"),
        (lambda one: (pointing_elsewhere(one), one.sign_again()), "is not listed as withheld"),
        (lambda one: one.files.update({"../escape": b""}), "could escape"),
        (lambda one: one.files.update({"/etc/escape": b""}), "could escape"),
        (lambda one: one.files.update({"bomb": bytes(2**26)}), "would inflate"),
    ]
    for end in (first, last):
        forgeries += [
            (lambda one, end=end: (one.drop("events.jsonl", end), one.sign_again()), f"position {end} ("),
            (lambda one, end=end: one.drop("headers.jsonl", end), f"position {end} is missing"),
        ]
    (honest := Forgery(bundle)).sign_again()
    assert checked(honest.saved()).faults == []
    for change, cause in forgeries:
        change(forgery := Forgery(bundle))
        assert cause in " ".join(checked(forgery.saved()).faults), cause
    for name in honest.files:
        (forgery := Forgery(bundle)).files[name] += b"\n"
        assert checked(forgery.saved()).faults, name


def test_the_command_catches_a_rewritten_history_a_wrong_key_and_a_cut_file(depot, march, tmp_path):
    (held := tmp_path / "held.txt").write_text(checkpoints.issue(), "utf-8-sig", newline="\r\n")
    records.violation(depot.site, started_at=records.NOON + timedelta(60))
    sitewarden("export", "--from", "2026-03-01", "--to", "31 March 2026", "--out", bundle := tmp_path / "out.zip")
    key = ("--key", verifier_keys()[0])
    said = sitewarden(
        "verify", bundle, *key, "--since", held, env=os.environ | {"SITEWARDEN_HOME": "/dev/null/none"}
    ).stdout
    assert all(words in said for words in ("VERIFIED", "Complete as of", "blurred copies", "extends your checkpoint"))

    (forgery := Forgery(bundle)).erase_from_history(march[1].stream)
    forgery.sign_again(**{"violations": 2, "violations_unconfirmed": 2, "kind:no_helmet": 2, "during:2026-03-11": 0})
    assert "could have rewritten the history" in sitewarden("verify", forgery.saved(), *key).stdout
    assert "history was rewritten" in sitewarden("verify", forgery.path, *key, "--since", held, expect=1).stdout

    other = notes.verifier_key(verifier_keys()[0].partition("+")[0], Ed25519PrivateKey.generate())
    assert "Wrong key" in lines(sitewarden("verify", bundle, "--key", other, "--json", expect=1))[0]["faults"][0]
    forgery.path.write_bytes(bundle.read_bytes()[:-900])
    assert "truncated" in sitewarden("verify", forgery.path, *key, expect=1).stdout
    assert "--key takes" in sitewarden("verify", bundle, "--key", held, expect=2).stderr


def test_the_download_needs_nothing_of_the_product(bundle, depot, tmp_path):
    (tmp_path / "verify.pyz").write_bytes(
        records.signed_in(depot.people["issuer"]).get("/reports/verifying/?verifier").content
    )
    for name in ("cryptography", "rfc8785", "_cffi_backend"):
        source = __import__(name).__file__.removesuffix("/__init__.py")
        (tmp_path / source.rpartition("/")[2]).symlink_to(source)
    command = [sys.executable, "-S", "verify.pyz", bundle, "--key", verifier_keys()[0], "--json"]
    assert json.loads(subprocess.check_output(command, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)}))["ok"]


def test_keys_change_without_orphaning_any_bundle(bundle, depot, tmp_path):
    held, old = checkpoints.issue(), key_path().read_text()
    rotate_key(), rotate_key()
    later = exported(depot, tmp_path / "later.zip", **MARCH)
    assert key_path().read_text() != old and verify_ledger([held]).faults == [] and checked(bundle).faults == []
    assert [verify(later, [key], [held]).faults for key in verifier_keys()] == [[]] * 3
    assert verify(bundle, verifier_keys()).faults == [] and "Wrong key" in verify(bundle, verifier_keys()[1:]).faults[0]


def test_what_is_recorded_during_an_export_is_named_as_withheld(depot, march, tmp_path, monkeypatch):
    write = exporting.write_csv
    monkeypatch.setattr(exporting, "write_csv", lambda *given: (records.violation(depot.site), write(*given)))
    found = checked(exported(depot, tmp_path / "busy.zip", **MARCH))
    assert (found.faults, found.figures["violations"], found.withheld["late:violation.opened"]) == ([], 3, 1)


def test_a_bundle_has_no_more_than_its_days_and_its_people(depot, march, tmp_path):
    review(violation=march[0], status="confirmed", actor=depot.people["issuer"].id)
    between = Forgery(exported(depot, tmp_path / "between.zip", first_day="2026-03-20", last_day="2026-03-21"))
    assert b"day 0" not in between.files["events.jsonl"]
    visit = Forgery(exported(depot, tmp_path / "visit.zip", session=depot.arrive()))
    assert b'"Tester"' not in visit.files["events.jsonl"] and b"blind" not in visit.files["report.json"]


def test_what_follows_from_a_tools_violation_is_in_its_bundle(depot, tmp_path):
    tool, site = Kit(depot).add("H1"), depot.site
    found = raise_violation(site=site, kind="other", severity="severe", origin="tools", tool=UUID(tool))
    owner = Person.objects.get(id=depot.id("mate"))
    alert_about(
        open_action(site=site, task="Mend", owner=owner, due=site.today, violation=found), "action_overdue", "minor"
    )
    found = checked(exported(depot, tmp_path / "tool.zip", tool=tool))
    assert (found.faults, found.figures["alerts"]) == ([], 2)
