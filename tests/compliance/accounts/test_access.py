"""Walks every route that exists, so a new one is refused here until someone says who may use it."""

import io
import re
from uuid import uuid4

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from compliance.accounts.models import Grant, Role
from compliance.accounts.services import create_token, grant_role, revoke_role
from compliance.cameras.models import Post
from compliance.cameras.outages import note_sight
from compliance.ledger.selectors import ledger_size
from compliance.sites.periods import FOREVER
from compliance.sites.services import camera_called
from compliance.teaching.services import start
from compliance.uploads.models import Upload
from compliance.uploads.services import submit
from tests.support import records, teachings
from tests.support.depot import photo
from workers.tasks import export

pytestmark = pytest.mark.storage

A, M, S, W, R, E = Role.values
WATCHED = {"holder": uuid4(), "leased_until": FOREVER, "health": {"verdicts": {}}, "picture": b"picture"}
PUBLIC = {"healthz", "setup", "sign-in", "set_language", "enrol", "posted"}
PUBLIC |= {"phone", "phone-manifest", "phone-offline", "phone-trust"}
# The first pattern that fits a route's name. A command's page and its API route share a line.
WHO = {
    "dashboard|account|api-schema|api-site-.*|api-(bay|session|vehicle)-(list|detail)|vehicle-list|session-list": {
        A,
        M,
        S,
        W,
        R,
        E,
    },
    "(api-)?route-.*|sites?|people|person|api-(person|grant)-.*": {A},
    "(api-)?toolkind-(new|edit|starting-set|train|detector)": {A, M},
    "(api-)?(toolkind-(.*-photos|learn)|example-(mark|withdraw)|precheck-(approve|reject|learn))": {A, M, S},
    "(api-)?tool-(new|edit|test|release|scrap|labels)": {A, M, S},
    "(api-)?(tool-(check|fail)|checklist-send)|api-phone.*": {A, M, S, W},
    "tool|toolkind|precheck|precheck-photo": {A, M, S, W, R},
    "(api-)?(witness|retention)-.*|privacy": {A},
    "(api-)?(schedule-.*|incident-(new|release))": {A, M},
    "(api-)?(report|verifying|incident(-list|-detail)?|export-(new|list))": {A, M, R},
    "export|api-export-(detail|file)": {A, M},
    "(api-)?insight": {A, M, S, R},
    "(api-)?bay-ground": {A, E},
    "(api-)?(teaching|frame|model)(-.*)?": {A, M},
    "(api-)?(bay-(arrive|steps)|session-(steps|identify|start-loading))": {A, M, S, W, E},
    "review|api-violation-review(-many)?|(api-)?(action-cancel|stop-lift)": {A, M},
    "(api-)?(import-questions|authorisation-(new|revoke))": {
        A,
        M,
    },
    "(api-)?((place|shift|rule|kind|checklist|camera)-(new|edit|zones|picture|starting-set))": {A, M},
    "(api-)?camera-(connect|checks|present-view|dome|no-dome|disconnect)": {A, M},
    "wall|camera|outage|api-outage-.*": {A, M, S, R},
    "trail|event|checkpoint|api-(event|ledger)-.*": {A, M, R},
    "upload|api-upload-.*|settings|member|member-list|(api-)?(member-(new|change|remove|enrol)|import-.*)": {A, M, S},
    "(api-)?(permit-paper|session-retract|vehicle-(new|edit))": {A, M, S},
    "(api-)?(shelf-(new|end)|action-(new|sign-off|send-back|reassign))": {
        A,
        M,
        S,
    },
    "(api-)?(violation-report|stop-new|alert-acknowledge|action-complete|checklist-fill)|api-member-.*": {A, M, S, W},
    "violations?|audits|(api-)?(violation|audit|camera|shelf)-.*": {A, M, S, R},
    "(api-)?[a-z]+-(list|detail|timeline|print|screen|due)|api-file": {A, M, S, W, R},
    "permits?|bays|session|stop|inspection|action|alert|place": {A, M, S, W, R},
    "(api-)?permit-.*": {A, M, S, W},
}


def allowed(name):
    return next(roles for pattern, roles in WHO.items() if re.fullmatch(pattern, name))


def routes(patterns=None):
    """Each with its parameters, and whether it can be read."""
    for pattern in patterns or get_resolver().url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns)
        elif pattern.name not in PUBLIC:
            readable = "get" in getattr(pattern.callback, "actions", ["get"]) and not re.match(
                "api-import|api-phone-tag|sign-out", pattern.name
            )
            yield pattern.name, list(pattern.pattern.regex.groupindex), readable


@pytest.fixture
def things(depot, kit):
    site, secret = depot.site, {"name": "Secret"}
    worker, camera = records.person("worker", site, name="Secret name"), camera_called(site=site, name="Secret camera")
    violation = records.violation(site, name="Secret.mp4", camera=camera)
    upload = submit(file=io.BytesIO(b"x"), name="Secret.mp4", site=site, checks=["helmet"], actor=worker.id)
    ids = {"violation": violation.id, "audit": violation.audit_id, "event": violation.position, "upload": upload.id}
    ids |= {
        "site": site.id,
        "camera": camera.id,
        "person": worker.id,
        "member": worker.id,
        "grant": Grant.objects.get(person=worker.id).id,
    }
    ids |= {"place": depot.bay.id, "bay": depot.bay.id, "kind": depot.kinds["Lifting"].id}
    ids |= {"permit": depot.at_work(work="Secret"), "session": depot.arrive(vehicle="Secret")}
    for name, path, values in (
        ("shift", "shifts", secret | {"start": "06:00", "end": "14:00"}),
        ("rule", "rules", {"place": depot.bay, "check_name": "vest"}),
        ("checklist", "checklists", secret | {"questions": [{"text": "Secret"}], "every": "day"}),
        ("shelf", "shelves", {"camera": camera, "check_name": "vest", "reason": "Secret"}),
        ("route", "routes", secret | {"channel": "webhook", "address": "http://127.0.0.1:9/never-swept"}),
        ("stop", "stops", {"reason": "Secret"}),
    ):
        ids[name] = depot.add(path, **values)["id"]
    teaching = start(camera=camera, check_name="grounding")
    ids |= {"teaching": teaching.id, "frame": teachings.frame(teaching).id, "model": teachings.model(teaching).id}
    made = depot.post("holder", f"checklists/{ids['checklist']}/fill", **{"answer-1": "no", "photo-1": photo()})
    ids |= {name: depot.rows(f"{name}s")[0]["id"] for name in ("action", "alert", "vehicle", "authorisation")}
    ids |= {"toolkind": kit.kinds["hook"].id, "tool": kit.add("Secret")}
    depot.post("admin", f"tool-kinds/{ids['toolkind']}/damaged-photos", photos=photo())
    ids |= {"precheck": kit.check(ids["tool"])["id"], "example": depot.rows("tool-examples")[0]["id"]}
    for name, path, values in (
        ("export", "exports", {"format": "csv"}),
        ("schedule", "schedules", secret),
        ("witness", "witnesses", secret | {"way": "webhook", "address": "http://127.0.0.1:9/never-swept"}),
        ("incident", "incidents", {"description": "Secret", "start": "2026-03-01 10:00", "end": "2026-03-01 11:00"}),
        ("retention", "retention", {"keep_days": 900}),
    ):
        ids[name] = depot.add(path, **values)["id"]
    export(ids["export"])
    Post.objects.create(
        camera=camera, **WATCHED, **dict.fromkeys(("seen_at", "audited_until", "picture_at"), timezone.now())
    )
    note_sight(camera, "dark", timezone.now())
    ids["outage"] = depot.rows("outages")[0]["id"]
    return ids | {"inspection": made["id"], "file": made["position"]}


@pytest.fixture
def urls(things):
    def url(name, parameters):
        subject = name.removeprefix("api-").split("-")[0]
        role = "photo-1" if subject == "file" else "annotated"
        values = {parameter: {"role": role, "view": 1}.get(parameter) or things[subject] for parameter in parameters}
        return reverse(name, kwargs=values, query={"old_size": 1})

    return {name: (url(name, parameters), bool(parameters), readable) for name, parameters, readable in routes()}


def test_nothing_answers_a_stranger(urls):
    for url, *_ in urls.values():
        for send in (Client().get, Client().post, Client(headers={"Authorization": "Bearer sw_guess"}).get):
            response = send(url)
            assert response.status_code == 401 or response["Location"].startswith("/sign-in/"), url


def test_each_role_reads_exactly_what_it_should(site, urls):
    for role in Role.values:
        client = records.signed_in(records.person(role, site))
        for name, (url, _, readable) in urls.items():
            if readable:
                refusal = 404 if role == R and "export" in name else 403  # they see their own alone
                assert client.get(url).status_code == (200 if role in allowed(name) else refusal), (role, url)


def test_each_role_writes_exactly_what_it_should(site, urls):
    """A misspelt field stops a permitted request short of changing anything."""
    writes = {name: url for name, (url, _, readable) in urls.items() if not readable and name != "sign-out"}
    writes |= {f"api-{name}": urls[f"api-{name[:-4]}-list"][0] for name in urls if name.endswith("-new")}
    for role in Role.values:
        client = records.signed_in(records.person(role, site))
        for name, url in writes.items():
            status = client.post(url, {"site": site.id, "misspelt": 1}).status_code
            assert status in ((400, 200) if role in allowed(name) else (403,)), (role, url)


def test_another_sites_administrator_sees_and_changes_nothing_here(site, other_site, things, urls):
    client, size = records.signed_in(records.person("administrator", other_site)), ledger_size()
    for name, (url, names_a_thing, readable) in urls.items():
        response = client.get(url)
        if names_a_thing and readable:
            assert response.status_code == 404, url
        if names_a_thing:
            assert {send(url).status_code for send in (client.post, client.delete, client.patch)} <= {404, 405}, url
        elif name != "api-schema":
            for secret in ("Secret", "Depot", *(str(id) for id in things.values() if not isinstance(id, int))):
                assert secret not in response.text, url
            if name.endswith("-new"):
                assert client.get(f"{url}&site={site.id}").status_code == 404, url
    assert ledger_size() == size


def test_a_role_elsewhere_gives_no_power_here(site, other_site, things, urls):
    account = records.person("regulator", site)
    grant_role(person=account.id, role="administrator", site=other_site)
    client, size = records.signed_in(account), ledger_size()
    for name, (url, names_a_thing, readable) in urls.items():
        if R not in allowed(name if name != "sign-out" else "account") and (names_a_thing or not readable):
            assert client.post(url, {"site": site.id, "status": "confirmed", "file": photo()}).status_code in (
                400,
                403,
                404,
                405,
            ), url
            assert not (names_a_thing and readable) or client.get(url).status_code in (403, 404), url
        elif name.endswith("-new") and name != "export-new":  # exporting is what a regulator is there for
            assert client.post(urls[f"api-{name[:-4]}-list"][0], {"site": site.id}).status_code == 403, url
    assert ledger_size() == size


def test_writes_need_the_role_at_that_very_site(site, other_site, things):
    def attempts(client):
        json = {"content_type": "application/json"}
        new = {"username": "new", "password": records.PASSWORD, "role": "manager", "site": site.id}
        yield "review", client.post(f"/violations/{things['violation']}/", {"confirm": 1, "version": 1})
        yield (
            "review",
            client.post(f"/api/v1/violations/{things['violation']}/review/", {"status": "confirmed"}, **json),
        )
        yield "site", client.patch(f"/api/v1/sites/{site.id}/", {"name": "Mine"}, **json)
        yield "site", client.post("/api/v1/sites/", {"name": "Mine", "time_zone": "UTC"}, **json)
        yield "site", client.post("/sites/", {"name": "Mine", "time_zone": "UTC"})
        for place in (site.id, None):
            yield "person", client.post("/api/v1/people/", new | {"site": place}, **json)
            yield "grant", client.post("/api/v1/grants/", new | {"site": place, "person": account.id}, **json)
        yield "upload", client.post("/api/v1/uploads/", {"site": site.id, "file": io.BytesIO(b"y")})

    account = records.person("regulator", site)
    grant_role(person=account.id, role="administrator", site=other_site)
    client, size = records.signed_in(account), ledger_size()
    for name, response in attempts(client):
        assert response.status_code in (403, 404), name
    for place in (site.id, ""):
        assert (
            client.post("/people/", {"name": "N", "username": "n", "role": "manager", "site": place})
            .context["form"]
            .errors
        )
    assert (ledger_size(), Upload.objects.count()) == (size, 1)


def test_a_token_has_its_owners_roles_only_while_they_last(site):
    account = records.person("manager", site)
    client = Client(headers={"Authorization": f"Bearer {create_token(account=account, name='test')}"})
    assert client.get("/api/v1/violations/").status_code == 200
    revoke_role(grant=Grant.objects.get())
    assert client.get("/api/v1/violations/").status_code == 403


def test_another_websites_form_cannot_review(site):
    violation, client = records.violation(site), records.signed_in(records.person("manager"), enforce_csrf_checks=True)
    assert client.post(violation.get_absolute_url(), {"confirm": 1, "version": 1}).status_code == 403
    assert client.post(f"/api/v1/violations/{violation.id}/review/", {"status": "confirmed"}).status_code == 403
