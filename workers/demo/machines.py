"""A camera on a bay and one on a bucket truck, marked but not yet commissioned, with footage for the worker."""

from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from compliance.ledger.writer import happening_at
from compliance.places.models import Rule
from compliance.places.services import draw_zones
from compliance.sites.services import camera_called
from compliance.teaching import services as teaching
from compliance.uploads.services import submit
from workers.demo.depot import Depot
from workers.demo.media import render_machines

GROUND = [[0, 0.4], [1, 0.4], [1, 1], [0, 1]]


def add_machines(depot: Depot, samples: Path) -> None:
    marks, site, manager, now = render_machines(samples), depot.site, depot.people["manager"].id, timezone.now()
    earth = [{"label": "earth", "points": marks["grounding"].earths, "width": 0}]
    upright = [{"label": "vertical", "points": marks["boom"].vertical, "width": 0}]
    for name, place, check, terms, marked, file in (
        ("Bay 2 wire", "Bay 2", "grounding", {"severity": "severe"}, earth, "bay-2.mp4"),
        ("Workshop yard", "Workshop", "boom", {"upper_most": 60.0}, upright, "bucket-truck.mp4"),
    ):
        with happening_at(now - timedelta(days=2)):
            camera = camera_called(site=site, name=name, actor=manager)
            assert camera
            draw_zones(
                camera=camera, zones=[{"kind": "place", "place": depot.places[place], "points": GROUND}], actor=manager
            )
            Rule.blank(site).edit(place=depot.places[place], check_name=check, actor=manager, **terms)
            teaching.mark(
                teaching=teaching.start(camera=camera, check_name=check, actor=manager), marks=marked, actor=manager
            )
        with (samples / file).open("rb") as footage:
            start = (now - timedelta(days=1)).isoformat(timespec="seconds")
            submit(file=footage, name=file, site=site, checks=[check], actor=manager, camera=name, start=start)
