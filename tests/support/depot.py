"""A site with people, places and kinds of permit, worked through the API."""

import io
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

from django.db import connection
from django.test import Client
from django.utils import timezone
from PIL import Image

from compliance.accounts.crew import authorise
from compliance.accounts.models import Person
from compliance.accounts.services import create_token
from compliance.accounts.signing import set_pin
from compliance.ledger.events import plain
from compliance.ledger.projection import projections
from compliance.ledger.services import rebuild
from compliance.ledger.verification import verify
from compliance.permits.starting_kinds import add_starting_kinds
from compliance.places.models import Place
from compliance.places.services import save_place
from tests.support import records

PIN = "271828"
ROLES = {"admin": "administrator", "issuer": "manager", "tester": "supervisor", "holder": "worker", "mate": "worker"}
CLEAN_AIR = {"oxygen": 20.9, "flammable": 0, "h2s": 0, "co": 0}


class Depot:
    """The bay and the pump house are neighbours; the workshop is far from both."""

    def __init__(self, site):
        self.site, self.people, self.tokens = site, {}, {}
        for name, role in (ROLES | {"plc": "equipment"}).items():
            account = records.person(role, site, username=name, name=name.title())
            set_pin(account=account, pin=PIN)
            self.people[name], self.tokens[name] = account, create_token(account=account, name="test")
        for name, duty in (("issuer", "issue_permits"), ("tester", "test_gas")):
            self.authorise(name, duty)
        self.workshop, self.pumps = (Place.blank(site).edit(name=name) for name in ("Workshop", "Pump house"))
        self.bay = save_place(place=Place.blank(site), name="Bay 1", is_bay=True, neighbours=[self.pumps])
        self.kinds = {kind.name: kind for kind in add_starting_kinds(site=site)}

    def authorise(self, name, duty, first_day=date(2020, 1, 1), last_day=date(2099, 1, 1)):
        person = Person.objects.get(id=self.id(name))
        return authorise(site=self.site, person=person, duty=duty, first_day=first_day, last_day=last_day)

    def id(self, name):
        return str(self.people[name].id)

    def client(self, name):
        return Client(headers={"Authorization": f"Bearer {self.tokens[name]}"})

    def get(self, path, by="admin", **query):
        response = self.client(by).get(f"/api/v1/{path}/", plain(query))
        assert response.status_code == 200, response.text
        return response.json()

    def rows(self, path, **query):
        return self.get(path, **query)["results"]

    def send(self, by, path, key=None, **values):
        files = {name: values.pop(name) for name in list(values) if isinstance(values[name], io.BytesIO)}
        options = {"headers": {"Idempotency-Key": key} if key else {}} | (
            {} if files else {"content_type": "application/json"}
        )
        return self.client(by).post(f"/api/v1/{path}/", plain(values) | files, **options)

    def post(self, by, path, **values):
        response = self.send(by, path, **values)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def add(self, path, by="admin", **values):
        return self.post(by, path, site=self.site, **values)

    def request(self, kind="Hot work", place=None, hours=4, **values):
        values = {
            "work": "Weld",
            "valid_until": timezone.now() + timedelta(hours=hours),
            "crew": [self.id("mate")],
        } | values
        return self.add("permits", "holder", kind=self.kinds[kind], place=place or self.pumps, **values)["id"]

    def try_step(self, by, permit, step, **values):
        values.setdefault("version", self.get(f"permits/{permit}")["version"])
        return self.send(by, f"permits/{permit}/{step}", **values)

    def step(self, by, permit, step, **values):
        response = self.try_step(by, permit, step, **values)
        assert response.status_code == 200, response.text
        return response.json()

    def issued(self, *arguments, **values):
        permit = self.request(*arguments, **values)
        self.step("tester", permit, "gas-test", **CLEAN_AIR)
        return self.step("issuer", permit, "issue")["id"]

    def at_work(self, *arguments, **values):
        return self.step("holder", self.issued(*arguments, **values), "accept")["id"]

    def state(self, permit):
        return self.get(f"permits/{permit}")["state"]

    def arrive(self, *steps, **values):
        session = self.post("holder", f"bays/{self.bay.id}/arrive", **({"vehicle": "AB 123"} | values))["id"]
        self.steps(session, *steps)
        return session

    def steps(self, session, *steps, by="holder", **values):
        for step in steps:
            self.post(by, f"sessions/{session}/steps", step=step, **values)

    def ground(self, grounded, **values):
        return self.post("plc", f"bays/{self.bay.id}/ground", grounded=grounded, **values)

    def safety(self):
        bay = self.get(f"bays/{self.bay.id}", by="plc")
        assert bay["safe_to_load"] == (bay["state"] == "safe")
        return bay["state"], *bay["reasons"]

    def kinds_found(self):
        return sorted(violation["kind"] for violation in self.rows("violations"))


def refused(response, status=None):
    assert response.status_code in ([status] if status else [400, 403, 409]), response.text
    return str(response.json())


def at_once(*calls):
    """Each in a thread and a connection of its own."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def photo(**options):
    Image.new("RGB", (64, 48), "teal").save(file := io.BytesIO(), "JPEG", **options)
    file.name = "photo.jpg"
    file.seek(0)
    return file


def assert_rebuilds_the_same():
    def everything():
        return {model: list(model.objects.order_by("id").values()) for model in projections()}

    before = everything()
    rebuild()
    assert everything() == before
    assert verify().faults == []
