from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client

from compliance.accounts.services import grant_role
from tests.support import records
from tests.support.depot import PIN, at_once, refused

NEW = {"pin": "314159", "again": "314159"}


def link(depot, person, by="tester"):
    return urlsplit(depot.post(by, f"crew/{person}/enrol")["url"]).path


def test_a_code_signs_one_phone_in_once(depot):
    worker, phone = depot.add("crew", "tester", name="Newcomer")["id"], Client()
    replaced, url = link(depot, worker), link(depot, worker)
    assert (phone.get(replaced).status_code, phone.get(url).status_code, phone.get(url).status_code) == (410, 200, 200)
    for pin, cause in (("1234", "6 to 12"), ("123456", "too easy"), ("777777", "too easy")):
        assert cause in phone.post(url, {"pin": pin, "again": pin}).text
    assert phone.post(url, NEW).status_code == 302 and phone.get("/permits/").status_code == 200
    assert Client().post(url, NEW).status_code == 410
    permit = depot.at_work(crew=[worker])
    assert worker in depot.step("holder", permit, "sign-on", signer=worker, pin="314159")["signed_on"]


def test_recovering_shuts_the_lost_phone_out(depot):
    lost = records.signed_in(depot.people["mate"])
    Client().post(link(depot, depot.id("mate")), NEW)
    assert (lost.get("/permits/").status_code, depot.client("mate").get("/api/v1/permits/").status_code) == (302, 401)
    assert "not the PIN" in refused(
        depot.try_step("holder", depot.at_work(), "sign-on", signer=depot.id("mate"), pin=PIN)
    )


def test_a_code_runs_out_and_does_not_outlive_a_promotion(depot, clock):
    old = link(depot, depot.id("holder"))
    clock.shift(15 * 60 + 1)
    url = link(depot, depot.id("mate"))
    grant_role(person=depot.people["mate"].id, role="manager", site=depot.site)
    assert Client().post(old, NEW).status_code == Client().post(url, NEW).status_code == 410


def test_nobody_takes_over_an_account_that_can_do_more_than_they_could_grant(depot, other_site):
    depot.authorise("mate", "issue_permits")
    grant_role(person=depot.people["holder"].id, role="worker", site=other_site)
    for by, whom in (
        ("tester", "mate"),
        ("tester", "holder"),
        ("tester", "issuer"),
        ("issuer", "admin"),
        ("holder", "holder"),
    ):
        refused(depot.send(by, f"crew/{depot.id(whom)}/enrol"), 403)
        refused(depot.send(by, f"crew/{depot.id(whom)}/change", name="Renamed"), 403)
    assert link(depot, depot.id("mate"), by="issuer")


@pytest.mark.storage
def test_five_wrong_pins_lock_it_for_a_while_even_when_sent_together(depot, clock):
    permit = depot.at_work("Lifting")

    def sign_on(pin="000001"):
        return depot.try_step("holder", permit, "sign-on", signer=depot.id("mate"), pin=pin, version=0)

    assert sum("not the PIN" in answer.text for answer in at_once(*[sign_on] * 8)) == 5
    assert "Too many" in refused(sign_on(PIN))
    depot.step("mate", depot.at_work("Lifting"), "sign-on", pin=PIN)  # their own phone is not locked
    clock.shift(15 * 60 + 1)
    assert sign_on(PIN).status_code == 200


def test_a_signed_in_phone_does_not_sign_by_itself(depot):
    permit, phone = depot.request("Lifting"), records.signed_in(depot.people["issuer"])
    assert "Enter the PIN" in phone.post(f"/api/v1/permits/{permit}/issue/", {"version": 0}).text
    assert "Enter the PIN" in refused(depot.try_step("mate", permit, "issue", signer=depot.id("issuer")))
    assert phone.post("/account/", {"create": 1, "name": "Mine now", "proof": "guess"}).context["secret"] is None
    assert "not the PIN" in phone.post("/account/", NEW | {"set_pin": 1, "proof": "guess"}).text
    assert phone.post("/account/", NEW | {"set_pin": 1, "proof": records.PASSWORD}).status_code == 302


def test_an_authorisation_holds_only_on_its_days_and_until_revoked(depot):
    permit, tomorrow = depot.request("Lifting"), depot.site.today + timedelta(days=1)
    grant = {"person": depot.id("tester"), "duty": "issue_permits", "last_day": tomorrow}
    refused(depot.send("tester", "authorisations", site=depot.site, **grant), 403)
    depot.add("authorisations", "issuer", **grant, first_day=tomorrow)
    refused(depot.try_step("tester", permit, "issue"), 400)
    held = depot.add("authorisations", "issuer", **grant)["id"]
    depot.step("tester", permit, "issue")
    depot.post("issuer", f"authorisations/{held}/revoke")
    refused(depot.try_step("tester", permit, "revoke", reason="x"), 400)


def test_someone_removed_can_neither_sign_nor_sign_in(depot):
    permit = depot.at_work()
    depot.post("tester", f"crew/{depot.id('mate')}/remove")
    assert "signer" in refused(depot.try_step("holder", permit, "sign-on", signer=depot.id("mate"), pin=PIN))
    assert depot.client("mate").get("/api/v1/permits/").status_code == 403
