"""What holds for every command."""

import pytest

from compliance.commands.resource import creation_slug
from compliance.ledger.selectors import ledger_size
from compliance.places.models import Place
from sitewarden.api_urls import RECORDS
from tests.support import records
from tests.support.depot import PIN, assert_rebuilds_the_same, at_once, photo, refused


@pytest.mark.storage
def test_a_key_makes_a_retry_harmless(depot):
    def report(by="mate", description="Spill"):
        return depot.send(by, "violations/report", key="k", site=depot.site, description=description, photo=photo())

    assert len({answer.json()["id"] for answer in [*at_once(report, report, report), report()]}) == 1
    assert "different request" in refused(report(description="Fire"), 409)
    assert report(by="holder").status_code == 201 and len(depot.rows("violations")) == 2


def test_a_retried_step_succeeds_though_the_permit_has_moved_on(depot):
    permit = depot.request("Lifting")
    refused(depot.try_step("issuer", permit, "issue", key="k", version=0, pin="000001"))
    depot.step("issuer", permit, "issue", key="k", version=0, pin=PIN)
    depot.step("holder", permit, "accept")
    size = ledger_size()
    assert (depot.step("issuer", permit, "issue", key="k", version=0)["state"], ledger_size()) == ("active", size)


def test_a_page_sent_twice_counts_once(depot):
    client, sent = records.signed_in(depot.people["mate"]), {"kind": "other", "severity": "minor", "once": "k"}
    for description in ("Spill", "Spill", "Fire"):
        assert (
            client.post("/violations/report/?next=//example.com", sent | {"description": description})["Location"]
            == "/"
        )
    assert len(depot.rows("violations")) == 2


def test_an_edit_changes_only_what_it_names_and_not_over_someone_elses(depot):
    bay = depot.get(f"places/{depot.bay.id}")
    edited = depot.post("issuer", f"places/{bay['id']}/edit", settle_s=300, version=bay["version"])
    assert edited == bay | {"settle_s": 300, "version": bay["version"] + 1}
    assert depot.post("issuer", f"places/{bay['id']}/edit", settle_s=300) == edited
    refused(depot.send("admin", f"places/{bay['id']}/edit", settle_s=5, version=bay["version"]), 409)
    assert "already in use" in refused(depot.send("admin", f"places/{bay['id']}/edit", name="WORKSHOP"))
    depot.post("issuer", f"places/{bay['id']}/edit", neighbours=[depot.workshop])
    assert [depot.get(f"places/{place.id}")["neighbours"] for place in (depot.workshop, depot.pumps)] == [
        [bay["id"]],
        [],
    ]


def test_another_sites_records_cannot_be_named(depot, other_site):
    foreign = Place.blank(other_site).edit(name="Theirs")
    assert "place" in refused(depot.send("issuer", "rules", site=depot.site, place=foreign, check_name="helmet"))
    refused(depot.send("issuer", "places", site=other_site, name="Mine"), 404)
    camera, square = depot.add("cameras", name="Gate")["id"], [[0, 0], [1, 0], [1, 1]]
    assert "not at this site" in refused(
        depot.send("issuer", f"cameras/{camera}/zones", zones=[{"place": foreign, "points": square}])
    )
    for points in ([[0, 0], [1, 1]], [[0, 0], [0.5, 0.5], [1, 1]], [[0, 0], [640, 0], [9, 9]], [1, 2, 3], "nan"):
        assert "Zone 1" in refused(
            depot.send("issuer", f"cameras/{camera}/zones", zones=[{"place": depot.bay, "points": points}])
        )


def test_lists_page_by_cursor(depot):
    made = [depot.request("Lifting") for _ in range(5)]
    page, seen = depot.get("permits", limit=2), []
    while seen.extend(row["id"] for row in page["results"]) or page["next"]:
        depot.request("Lifting")
        page = depot.client("admin").get(page["next"]).json()
    assert seen == made[::-1]


ODD = [
    None,
    True,
    5,
    -1e308,
    10**30,
    "",
    " ",
    "x" * 3000,
    "\0",
    "\ud800",
    [],
    [None],
    ["\ud800"],
    [[1]],
    [{"a": {}}],
    {},
]


@pytest.mark.storage
def test_no_value_in_any_field_crashes_a_command(depot):
    checklist = depot.add("checklists", name="Round", questions=[{"text": "Sound?"}])["id"]
    subjects = {"permit": depot.at_work(), "session": depot.arrive(), "bay": depot.bay.id, "checklist": checklist}
    subjects |= {"camera": depot.add("cameras", name="Gate")["id"], "member": depot.id("mate")}
    tried, client = set(), depot.client("admin")
    for resource in (view.resource for view in RECORDS):
        routes = [
            (one, "" if creation_slug(one) == "new" else f"{one.slug}/", {"site": str(depot.site.id)})
            for one in resource.creating
        ]
        routes += [
            (one, f"{subjects[resource.name]}/{one.slug}/", {})
            for one in resource.changing
            if resource.name in subjects
        ]
        for command, route, given in routes:
            for name, field in command.base_fields.items():
                if type(field) not in tried:
                    tried.add(type(field))
                    for value in ODD:
                        answer = client.post(
                            f"/api/v1/{resource.path}/{route}", given | {name: value}, "application/json"
                        )
                        assert answer.status_code in (200, 201, 400, 403, 409), (route, name, value)
    assert len(tried) > 20
    assert_rebuilds_the_same()
