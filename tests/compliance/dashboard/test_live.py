import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from compliance.accounts.models import Grant
from compliance.accounts.services import revoke_role
from tests.support import records
from tests.support.product import PASSWORD, serving


def signed_in(url, account):
    client = httpx.Client(base_url=url)
    client.get("/sign-in/")
    form = {"username": account.username, "password": PASSWORD, "csrfmiddlewaretoken": client.cookies["csrftoken"]}
    assert client.post("/sign-in/", data=form).status_code == 302
    return client


def feed(url, client=None, origin=None, start=""):
    cookies = "; ".join(f"{name}={value}" for name, value in (client.cookies.items() if client else ()))
    address = f"{url.replace('http', 'ws')}/live/?from={start}"
    return connect(address, origin=origin or url, additional_headers={"Cookie": cookies}, proxy=None)


def streams(socket):
    return {event["stream"] for event in json.loads(socket.recv(30))["events"]}


def test_the_feed_answers_only_the_right_role_site_and_origin(site, other_site):
    account, worker = records.person("supervisor", site), records.person("equipment", site)
    with serving() as server:
        url, client = server.url, signed_in(server.url, account)
        for refused in ({}, {"client": signed_in(url, worker)}, {"client": client, "origin": "http://127.0.0.1:1"}):
            with pytest.raises(InvalidStatus, match="403"), feed(url, **refused):
                pass

        with feed(url, client) as socket:
            records.violation(other_site), records.person("manager", site)
            ours = records.violation(site)
            assert streams(socket) == {ours.stream, ours.audit.stream}

        missed = records.violation(site)
        with feed(url, client, start=ours.position + 2) as socket:
            assert streams(socket) == {missed.stream, missed.audit.stream}
            revoke_role(grant=Grant.objects.get(person=account.id))
            records.violation(site)
            with pytest.raises(ConnectionClosed, match="4403"):
                socket.recv(30)

        client = signed_in(url, records.person("manager", site))
        with feed(url, client) as socket:
            client.post("/sign-out/", data={"csrfmiddlewaretoken": client.cookies["csrftoken"]})
            records.violation(site)
            with pytest.raises(ConnectionClosed, match="4403"):
                socket.recv(30)
