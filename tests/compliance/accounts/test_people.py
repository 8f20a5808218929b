import pytest
from django.test import Client

from compliance.accounts.models import Account, Grant, Token
from compliance.accounts.services import create_token, grant_role, setup_code
from compliance.ledger.selectors import all_entries
from compliance.ledger.verification import verify
from compliance.sites.models import Site
from tests.support import records
from tests.support.product import PASSWORD

pytestmark = pytest.mark.storage
OWNER = {"name": "Owner", "username": "Owner", "password": PASSWORD, "site_name": "Quay", "time_zone": "Asia/Shanghai"}


def signs_in(username, password):
    return Client().post("/sign-in/", {"username": username, "password": password}).status_code == 302


def test_only_the_consoles_code_claims_a_new_installation_and_only_once(home):
    client = Client()
    assert client.get("/", follow=True).redirect_chain[-1][0] == "/setup/"
    assert "not the code" in client.post("/setup/", OWNER | {"code": "guess"}).text
    assert "too short" in client.post("/setup/", OWNER | {"code": setup_code(), "password": "short"}).text
    assert "Outside recipient" in client.post("/setup/", OWNER | {"code": setup_code()}, follow=True).text
    assert "Upload footage" in client.get("/").text
    Client().post("/setup/", OWNER | {"code": setup_code(), "username": "second"})
    assert (Account.objects.get().username, Site.objects.get().is_default) == ("owner", True)
    assert signs_in(" OWNER ", PASSWORD)
    assert not signs_in("owner", "wrong")
    assert verify().faults == []


def test_an_administrator_adds_a_person_and_the_grant_is_an_event(site):
    client = records.signed_in(administrator := records.person("administrator"))
    form = {"name": "Night shift", "username": "night", "role": "manager", "site": site.id}
    assert signs_in(**client.post("/people/", form).context["issued"])
    assert "is taken" in client.post("/people/", form | {"username": "NIGHT"}).text
    last = list(all_entries())[-1]
    assert (last.type, last.site, last.actor) == ("role.granted", site.id, administrator.id)


def test_the_last_administrator_stays(site):
    client = records.signed_in(records.person("administrator"))
    url = f"/api/v1/grants/{Grant.objects.get().id}/"
    assert client.delete(url).status_code == 400
    records.person("administrator")
    assert client.delete(url).status_code == 204


def test_a_reset_ends_sessions_and_tokens_but_cannot_capture_a_wider_role(site, other_site):
    client, account = records.signed_in(records.person("administrator", site)), records.person("manager", site)
    session, secret = records.signed_in(account), create_token(account=account, name="test")
    assert secret not in str(list(Token.objects.values()))
    assert signs_in(**client.post(f"/people/{account.id}/", {"reset": 1}).context["issued"])
    assert (session.get("/").status_code, Token.objects.count()) == (302, 0)
    grant_role(person=account.id, role="manager", site=other_site)
    assert client.post(f"/people/{account.id}/", {"reset": 1}).status_code == 403


def test_people_manage_their_own_password_and_tokens(site):
    client = records.signed_in(account := records.person("worker", site))
    secret = client.post("/account/", {"create": 1, "proof": PASSWORD, "name": "script"}).context["secret"]
    api = Client(headers={"Authorization": f"Bearer {secret}"})
    assert api.get("/api/v1/schema/").status_code == 200
    client.post("/account/", {"revoke": Token.objects.get().id})
    assert api.get("/api/v1/schema/").status_code == 401
    new = "a longer new password"
    client.post("/account/", {"change": 1, "old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert signs_in(account.username, new)
