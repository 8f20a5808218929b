"""Walks every route that exists, so a new one is refused here until someone says who may use it."""

import io
import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from compliance.accounts.models import Grant, Role
from compliance.accounts.services import create_token, grant_role, revoke_role
from compliance.ledger.selectors import ledger_size
from compliance.sites.services import camera_called
from compliance.uploads.models import Upload
from compliance.uploads.services import submit
from tests.support import records

pytestmark = pytest.mark.storage

A, M, S, W, R = Role.values
PUBLIC = {"healthz", "setup", "sign-in", "set_language"}
WHO = {
    "dashboard|account|api-schema": {A, M, S, W, R},
    "violations?|audits|api-(violation|audit|site|camera)-.*": {A, M, S, R},
    "trail|event|checkpoint|api-(event|ledger)-.*": {A, M, R},
    "upload|api-upload-.*": {A, M, S},
    "review": {A, M},
    "sites?|people|person|api-(person|grant)-.*": {A},
}
POST_ONLY = {"sign-out", "api-violation-review"}


def routes(patterns=None):
    for pattern in patterns or get_resolver().url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns)
        elif pattern.name not in PUBLIC:
            yield pattern.name, list(pattern.pattern.regex.groupindex)


@pytest.fixture
def things(site):
    worker = records.person("worker", site, name="Secret name")
    camera = camera_called(site=site, name="Secret camera")
    violation = records.violation(site, name="Secret.mp4", camera=camera)
    upload = submit(file=io.BytesIO(b"x"), name="Secret.mp4", site=site, checks=["helmet"], actor=worker.id)
    ids = {"violation": violation.id, "audit": violation.audit_id, "event": violation.position, "upload": upload.id}
    return ids | {"site": site.id, "camera": camera.id, "person": worker.id, "grant": Grant.objects.get().id}


@pytest.fixture
def urls(things):
    def url(name, parameters):
        subject = name.split("-")[1] if name.startswith("api-") else name
        values = {parameter: "annotated" if parameter == "role" else things[subject] for parameter in parameters}
        return reverse(name, kwargs=values, query={"old_size": 1})

    return {name: (url(name, parameters), bool(parameters)) for name, parameters in routes()}


def test_nothing_answers_a_stranger(urls):
    for url, _ in urls.values():
        for send in (Client().get, Client().post, Client(headers={"Authorization": "Bearer sw_guess"}).get):
            response = send(url)
            assert response.status_code == 401 or response["Location"].startswith("/sign-in/"), url


def test_each_role_reads_exactly_what_it_should(site, urls):
    for role in Role.values:
        client = records.signed_in(records.person(role, site))
        for name, (url, _) in urls.items():
            if name not in POST_ONLY:
                (allowed,) = [roles for pattern, roles in WHO.items() if re.fullmatch(pattern, name)]
                assert client.get(url).status_code == (200 if role in allowed else 403), (role, url)


def test_another_sites_administrator_sees_and_changes_nothing_here(site, other_site, things, urls):
    client, size = records.signed_in(records.person("administrator", other_site)), ledger_size()
    for name, (url, names_a_thing) in urls.items():
        response = client.get(url)
        if names_a_thing and name not in POST_ONLY:
            assert response.status_code == 404, url
        if names_a_thing:
            assert {client.post(url).status_code, client.delete(url).status_code, client.patch(url).status_code} <= {
                404,
                405,
            }
        else:
            for secret in ("Secret", "Depot", *(str(id) for name, id in things.items() if name != "event")):
                assert secret not in response.text, url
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
