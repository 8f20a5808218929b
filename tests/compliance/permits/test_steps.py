from datetime import timedelta
from hashlib import sha256

import pytest
from django.test import Client
from django.utils import timezone

from compliance.ledger.selectors import history, ledger_size
from compliance.ledger.services import erase_attachment
from compliance.permits.stopping import expire_due
from tests.support import records
from tests.support.depot import CLEAN_AIR, PIN, assert_rebuilds_the_same, at_once, photo, refused


def hours(count):
    return timezone.now() + timedelta(hours=count)


@pytest.mark.storage
def test_from_request_to_closure(depot):
    permit = depot.request(isolations=["Valve 1", "Breaker 2"], tools=["Grinder"])
    depot.step("mate", permit, "isolate", isolations=[0], tag="L1")
    assert "Not yet isolated: Breaker 2" in refused(depot.try_step("issuer", permit, "issue"))
    depot.step("mate", permit, "isolate", isolations=[1])
    depot.step("issuer", permit, "issue")
    assert "gas test" in refused(depot.try_step("holder", permit, "accept"))
    depot.step("tester", permit, "gas-test", oxygen=20.9, flammable=0, h2s=0, co=0)
    depot.step("holder", permit, "accept")
    assert depot.step("mate", permit, "sign-on")["signed_on"] == [depot.id("holder"), depot.id("mate")]
    assert "At work" in refused(depot.try_step("holder", permit, "restore", isolations=[0]))
    assert "Still signed on: Mate" in refused(depot.try_step("holder", permit, "hand-back"))
    depot.step("holder", permit, "sign-off", people=[depot.id("mate")])
    depot.step("holder", permit, "hand-back")
    assert "Still isolated" in refused(depot.try_step("issuer", permit, "close"))
    depot.step("holder", permit, "restore", isolations=[0, 1])
    assert not depot.step("issuer", permit, "close")["on_board"]
    assert_rebuilds_the_same()


def test_a_signature_names_who_how_and_what_they_saw(depot):
    permit = depot.request()
    depot.step("tester", permit, "gas-test", **CLEAN_AIR)
    depot.step("mate", permit, "issue", signer=depot.id("issuer"), pin=PIN)
    *seen, issued = history(f"permit/{permit}")
    shown = sha256("".join(event.header["body_sha256"] for event in seen).encode()).hexdigest()
    assert str(issued.actor) == depot.id("issuer")
    expected = {"role": "manager", "method": "pin", "device": depot.id("mate"), "shown": shown}
    assert issued.body["signature"].items() >= expected.items()


def test_duties_are_kept_apart(depot):
    own = depot.request(holder=depot.id("issuer"))
    assert "different people" in refused(depot.try_step("issuer", own, "issue"))
    assert "no authorisation" in refused(depot.try_step("admin", own, "issue"))
    assert "no authorisation" in refused(depot.try_step("issuer", own, "gas-test", **CLEAN_AIR))
    permit = depot.issued()
    assert "Only the holder" in refused(depot.try_step("issuer", permit, "accept"))
    depot.step("holder", permit, "accept")
    assert "cannot be" in refused(depot.try_step("holder", permit, "hand-over", successor=depot.id("issuer")))
    assert "not in this permit's crew" in refused(depot.try_step("tester", permit, "sign-on"))


def test_the_holder_changes_only_when_the_successor_signs(depot):
    permit = depot.at_work()
    assert depot.step("holder", permit, "hand-over", successor=depot.id("mate"))["holder"] == depot.id("holder")
    assert "not been offered" in refused(depot.try_step("tester", permit, "take-over"))
    taken = depot.step("mate", permit, "take-over")
    assert (taken["holder"], taken["crew"]) == (depot.id("mate"), [depot.id("holder")])


def test_validity_has_a_limit_that_extending_cannot_pass(depot):
    too_long = {"kind": depot.kinds["Hot work"], "place": depot.pumps, "work": "x", "valid_until": hours(8.1)}
    assert "at most 8 h" in refused(depot.send("holder", "permits", site=depot.site, **too_long))
    permit = depot.at_work()
    depot.step("issuer", permit, "extend", valid_until=hours(7.9))
    assert "at most 8 h" in refused(depot.try_step("issuer", permit, "extend", valid_until=hours(8.1)))


def test_a_permit_keeps_the_terms_it_was_requested_under(depot):
    permit = depot.request()
    depot.post("issuer", f"permit-kinds/{depot.kinds['Hot work'].id}/edit", flammable_most=50, name="Renamed")
    tested = depot.step("tester", permit, "gas-test", oxygen=21, flammable=5, h2s=0, co=0)
    assert (tested["gas"]["failed"], tested["kind_name"]) == (["flammable"], "Hot work")


def test_a_gas_test_goes_stale_and_a_break_needs_another(depot, clock):
    permit = depot.issued()
    clock.shift(31 * 60)
    assert "last 30 minutes" in refused(depot.try_step("holder", permit, "accept"))
    depot.step("tester", permit, "gas-test", **CLEAN_AIR)
    depot.step("holder", permit, "accept")
    for minutes, may_return in ((29, True), (31, False)):
        depot.step("holder", permit, "sign-off")
        clock.shift(minutes * 60)
        assert (depot.try_step("holder", permit, "sign-on").status_code == 200) == may_return
    depot.step("tester", permit, "gas-test", **CLEAN_AIR)
    depot.step("holder", permit, "sign-on")


def test_a_failed_gas_test_suspends_and_only_a_later_pass_clears_it(depot):
    permit, before = depot.at_work(), timezone.now()
    assert depot.step("tester", permit, "gas-test", oxygen=19.4, flammable=0, h2s=0, co=0)["state"] == "suspended"
    assert [(alert["topic"], alert["severity"]) for alert in depot.rows("alerts")] == [("permit_suspended", "severe")]
    depot.step("tester", permit, "gas-test", **CLEAN_AIR, tested_at=before)
    assert "gas test failed" in refused(depot.try_step("issuer", permit, "resume", reason="Aired"))
    depot.step("tester", permit, "gas-test", oxygen=19.5, flammable=1, h2s=0, co=0)
    assert depot.step("issuer", permit, "resume", reason="Aired")["state"] == "active"


def test_it_is_expired_on_the_moment_and_stays_on_the_board(depot, clock):
    permit = depot.at_work(hours=1)
    posted = depot.get(f"permits/{permit}")["posted_url"]
    assert "Work may go on" in Client().get(posted).text
    clock.shift(3601)
    assert depot.state(permit) == "expired" and "Do not work" in Client().get(posted).text
    assert "Expired" in refused(depot.try_step("issuer", permit, "extend", valid_until=hours(1)))
    clock.shift(600)
    expire_due(), expire_due()
    (expired,) = depot.rows("events", type="permit.expired")
    record = depot.get(f"permits/{permit}")
    assert (expired["header"]["occurred_at"], record["on_board"]) == (record["valid_until"], True)
    assert "Stop work" in records.signed_in(depot.people["mate"]).get("/bays/").text


def test_the_posted_page_needs_its_code_and_names_nobody(depot):
    posted = depot.get(f"permits/{depot.at_work(work='Secret')}")["posted_url"]
    assert not {"Holder", "Issuer", "Mate", "Secret"} & set(
        Client().get(posted).text.replace(">", " ").replace("<", " ").split()
    )
    assert Client().get(posted + "0").status_code == 404


def test_conflicting_kinds_cannot_be_live_side_by_side(depot):
    hot = depot.at_work()
    beside = depot.request("Confined space", depot.bay)
    assert "conflicts with Hot work #1 at Pump house" in refused(depot.try_step("issuer", beside, "issue"))
    depot.issued("Confined space", depot.workshop)
    depot.issued("Confined space", depot.bay, valid_from=hours(5), hours=6)
    assert "conflicts" in refused(depot.try_step("issuer", hot, "extend", valid_until=hours(5.5)))
    depot.step("mate", hot, "suspend", reason="Make way")
    assert "still signed on" in refused(depot.try_step("issuer", beside, "issue"))
    depot.step("holder", hot, "sign-off")
    depot.step("issuer", beside, "issue")
    assert "conflicts" in refused(depot.try_step("issuer", hot, "resume", reason="Again"))


@pytest.mark.storage
def test_of_two_at_once_one_wins_and_the_other_is_told_why(depot):
    depot.authorise("admin", "issue_permits")
    for _ in range(4):
        permit = depot.request("Lifting")
        answers = at_once(
            lambda permit=permit: depot.try_step("issuer", permit, "issue", version=0),
            lambda permit=permit: depot.try_step("admin", permit, "refuse", version=0, reason="Wind"),
        )
        (won,), (lost,) = ([one for one in answers if one.status_code == status] for status in (200, 409))
        told = {"issued": "Permit issued, by Issuer", "refused": "Permit refused, by Admin"}[won.json()["state"]]
        assert told in lost.json()["detail"]


def test_nobody_signs_what_changed_after_they_read_it_but_anyone_can_still_stop_it(depot):
    permit = depot.request("Lifting")
    depot.step("holder", permit, "crew", crew=[])
    assert "Crew changed, by Holder" in refused(depot.try_step("issuer", permit, "issue", version=0), 409)
    assert "required" in refused(depot.send("issuer", f"permits/{permit}/issue"), 400)
    depot.step("issuer", permit, "issue")
    assert depot.step("mate", permit, "suspend", version=0, reason="Wind")["state"] == "suspended"


@pytest.mark.storage
def test_hot_work_and_a_loading_beside_it_cannot_both_start(depot):
    for _ in range(4):
        permit, session = depot.issued(), depot.arrive("engine_off", "chocked", "grounded")
        hot, load = at_once(
            lambda permit=permit: depot.try_step("holder", permit, "accept", version=2),
            lambda session=session: depot.send("mate", f"sessions/{session}/start-loading"),
        )
        assert {hot.status_code, load.status_code} == {200, 409}
        assert "A tanker is loading at Bay 1" in hot.text or "Hot work is going on" in load.text
        depot.step("holder", permit, "hand-back")
        depot.steps(session, "departed")
    assert depot.kinds_found() == []


def test_stopping_all_work(depot):
    working, waiting, requested = depot.at_work("Lifting"), depot.issued("Excavation"), depot.request("Road closure")
    depot.step("mate", working, "sign-on")
    driver = depot.get(f"sessions/{depot.arrive('engine_off', 'chocked', 'grounded', driver='Driver')}")["driver"]
    stop = depot.add("stops", "mate")
    assert [row["person"] for row in stop["signed_on"]] == [depot.id("holder"), depot.id("mate"), driver]
    assert depot.add("stops", "holder")["id"] == stop["id"]
    assert (depot.state(working), depot.state(waiting), depot.safety()) == (
        "suspended",
        "suspended",
        ("unsafe", "work_stopped"),
    )
    assert [alert["topic"] for alert in depot.rows("alerts")] == ["work_stopped"]
    assert "stopped" in refused(depot.try_step("issuer", requested, "issue"))
    assert "stopped" in refused(depot.try_step("issuer", working, "resume", reason="x"))
    depot.step("mate", working, "sign-off")
    assert "2 still at the job" in records.signed_in(depot.people["tester"]).get(f"/stops/{stop['id']}/").text
    refused(depot.send("issuer", f"stops/{stop['id']}/lift", reason="x", signer=depot.id("mate"), pin=PIN))
    depot.post("issuer", f"stops/{stop['id']}/lift", reason="False alarm")
    assert depot.state(working) == "suspended"
    assert depot.step("issuer", waiting, "resume", reason="Clear")["state"] == "issued"


def test_a_paper_permit_is_labelled_late_and_its_faults_are_recorded(depot):
    paper = {"kind": depot.kinds["Hot work"], "place": depot.pumps, "work": "Weld", "valid_from": hours(-30)}
    paper |= {"holder": depot.id("holder"), "valid_until": hours(-20)}
    assert "scan" in refused(depot.send("tester", "permits/paper", site=depot.site, issuer=depot.id("issuer"), **paper))
    entered = depot.add("permits/paper", "tester", issuer=depot.id("holder"), scan=photo(), **paper)
    assert (entered["late"], entered["state"], entered["on_board"]) == (True, "expired", True)
    assert entered["irregular"] == ["same_person", "not_authorised", "too_long"]
    closed = depot.add(
        "permits/paper",
        "tester",
        issuer=depot.id("issuer"),
        scan=photo(),
        closed_at=hours(-29),
        **paper | {"valid_until": hours(-25)},
    )
    assert (closed["state"], closed["irregular"]) == ("closed", [])
    (moment,) = depot.get(f"permits/{closed['id']}/timeline")
    assert depot.client("mate").get(moment["files"][0])["Content-Type"] == "image/jpeg"
    assert_rebuilds_the_same()


def test_a_contractor_holds_a_permit_by_a_witnessed_signature(depot):
    welder = depot.add("crew", "tester", name="Welder", role="contractor")["id"]
    permit = depot.issued(holder=welder)
    assert "signs by hand" in refused(depot.try_step("tester", permit, "accept", signer=welder))
    depot.step("tester", permit, "accept", signer=welder, drawn="M1 1 L90 40")
    accepted = history(f"permit/{permit}")[-1]
    assert (accepted.body["signature"]["method"], accepted.details["drawn"]) == ("witnessed", "M1 1 L90 40")
    assert "M1 1" not in str(accepted.body)


def test_erasing_its_words_leaves_a_permit_readable(depot):
    permit = depot.request(isolations=["Valve"])
    erase_attachment(position=depot.get(f"permits/{permit}")["position"])
    size = ledger_size()
    assert records.signed_in(depot.people["issuer"]).get(f"/permits/{permit}/").status_code == 200
    assert (depot.get(f"permits/{permit}")["work"], ledger_size()) == ("", size)
    assert_rebuilds_the_same()


def test_an_open_paper_permit_carries_on_only_on_its_issuers_word(depot):
    paper = {"kind": depot.kinds["Lifting"], "place": depot.pumps, "work": "Lift", "valid_from": hours(-1)}
    paper |= {"holder": depot.id("holder"), "issuer": depot.id("issuer")}
    entered = [
        depot.add("permits/paper", by, **paper, valid_until=hours(until), scan=photo())
        for by, until in (("issuer", 1), ("tester", 1), ("issuer", 100))
    ]
    assert [permit["state"] for permit in entered] == ["active", "suspended", "suspended"]
    depot.step("issuer", entered[1]["id"], "resume", reason="Checked")
    assert "at most 8 h" in refused(depot.try_step("issuer", entered[2]["id"], "resume", reason="Checked"))


def test_an_offer_of_handover_can_be_withdrawn(depot):
    permit = depot.at_work()
    depot.step("holder", permit, "hand-over", successor=depot.id("mate"))
    depot.step("holder", permit, "hand-over")
    assert "not been offered" in refused(depot.try_step("mate", permit, "take-over"))
