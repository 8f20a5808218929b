"""What people and equipment send during a working day, through a real server. Embedded."""

import io
import os
import tempfile
import time
from collections import defaultdict
from itertools import count
from typing import Any
from uuid import uuid4

import httpx
import openpyxl

from benchmarks.timing import median_ms, print_table
from sitewarden.home import open_home
from tests.support import receivers
from tests.support.product import serving
from tests.support.services import free_port


def spreadsheets(rows: int, batch: int) -> dict[str, tuple[str, bytes]]:
    people = [["name", "role", "number"], *([f"Worker {batch}-{n}", "worker", f"{batch}-{n}"] for n in range(rows))]
    (book := openpyxl.Workbook()).active.append(["plate", "carrier", "inspected until"])
    for number in range(rows):
        book.active.append([f"T{batch}X{number}", "Haulier", f"{number % 28 + 1}.12.2030"])
    book.save(file := io.BytesIO())
    return {"people": ("CSV", "\n".join(map(";".join, people)).encode()), "vehicles": ("XLSX", file.getvalue())}


def peer_import(content: bytes, site: Any) -> None:
    """django-import-export in its fastest setting, into the same table, with no ledger and no HTTP."""
    import tablib
    from import_export import fields, instance_loaders, resources, widgets

    from compliance.bays.models import Vehicle

    class Vehicles(resources.ModelResource):
        name = fields.Field("name", "plate")
        inspected_until = fields.Field("inspected_until", "inspected until", widgets.DateWidget("%d.%m.%Y"))

        class Meta:
            model, fields, import_id_fields = Vehicle, ("name", "carrier", "inspected_until"), ("name",)
            use_bulk = skip_diff = True
            instance_loader_class = instance_loaders.CachedInstanceLoader

        def init_instance(self, row: Any = None) -> Vehicle:
            return Vehicle(id=uuid4(), site=site, position=0, version=0)

    Vehicles().import_data(tablib.Dataset().load(content, "xlsx"), raise_errors=True, use_transactions=True)


def main() -> None:
    open_home()
    from django.conf import settings

    from compliance.sites.services import create_site
    from tests.support.depot import CLEAN_AIR, PIN, Depot

    settings.ALLOWED_HOSTS.append("testserver")
    depot, port = Depot(create_site(name="Depot", time_zone="Europe/Berlin")), free_port()
    depot.add("routes", name="Hook", channel="webhook", address=f"http://127.0.0.1:{port}/")
    checklist = depot.add("checklists", name="Round", questions=[{"text": f"Item {n}?"} for n in range(30)])["id"]
    permit, session = depot.at_work(place=depot.workshop), depot.arrive("engine_off", "chocked")
    with (
        serving() as server,
        httpx.Client(base_url=server.url, timeout=300) as client,
        receivers.webhook(port) as hooks,
    ):

        def send(by: str, path: str, method: str = "POST", **options: Any) -> None:
            headers = {"Authorization": f"Bearer {depot.tokens[by]}", "Idempotency-Key": str(next(keys))}
            client.request(method, f"/api/v1/{path}/", headers=headers, **options).raise_for_status()

        def alert() -> None:
            before, report = len(hooks), {"site": str(depot.site.id), "severity": "severe", "description": "Spill"}
            send("mate", "violations/report", json=report)
            while len(hooks) == before:
                time.sleep(0.002)

        keys, bay, gas = count(), f"bays/{depot.bay.id}", CLEAN_AIR | {"version": 0}
        answers = {f"answer-{number + 1}": "yes" for number in range(30)}
        requests = {
            "Safe to load": lambda: send("plc", bay, "GET"),
            "A monitor's reading": lambda: send("plc", f"{bay}/ground", json={"grounded": True}),
            "A loading step": lambda: send("holder", f"sessions/{session}/steps", json={"step": "chocked"}),
            "A permit step, by token": lambda: send("tester", f"permits/{permit}/gas-test", json=gas),
            "A permit step, by PIN": lambda: send("tester", f"permits/{permit}/gas-test", json=gas | {"pin": PIN}),
            "An inspection of 30 questions": lambda: send("holder", f"checklists/{checklist}/fill", json=answers),
            "A permit's timeline": lambda: send("holder", f"permits/{permit}/timeline", "GET"),
            "From a severe report to its webhook": alert,
        }
        print_table("Request", ["ms"], {name: [taken] for name, taken in median_ms(requests, 15).items()})
        imports, elsewhere = defaultdict(list), create_site(name="Peer", time_zone="UTC")
        peer_import(spreadsheets(1, 0)["vehicles"][1], elsewhere)  # to load it
        for rows in (1_000, 10_000):
            for kind, (form, content) in spreadsheets(rows, rows).items():
                began = time.perf_counter()
                send("admin", f"imports/{kind}", data={"site": str(depot.site.id)}, files={"file": content})
                imports[f"{kind.title()}, {form}"].append(time.perf_counter() - began)
            content, began = spreadsheets(rows, rows + 1)["vehicles"][1], time.perf_counter()
            peer_import(content, elsewhere)
            imports["Vehicles, XLSX: django-import-export"].append(time.perf_counter() - began)
        print_table("Import", ["1,000 rows: s", "10,000: s"], imports)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SITEWARDEN_HOME"] = home
        main()
