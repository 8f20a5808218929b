"""Cameras that are taught and commissioned, by the long way and the short."""

from datetime import timedelta
from uuid import uuid4

import numpy as np
from django.utils import timezone

from compliance.ledger.writer import happening_at
from compliance.places.models import Rule
from compliance.places.services import draw_zones
from compliance.sites.services import camera_called
from compliance.teaching import services
from compliance.teaching.models import Chore, Frame
from compliance.uploads.services import submit
from tests.support import records
from workers.tasks import audit_upload, teach
from workers.teaching.frames import kept

WHOLE = [[0, 0], [1, 0], [1, 1], [0, 1]]
PERFECT = {
    "frames": 60,
    "right": 1,
    "false_grounded": 0,
    "both_found": 1,
    "median_error": 0,
    "p95_error": 0,
    "false_arms": 0,
    "skew": 0,
}


def long_ago():
    return happening_at(timezone.now() - timedelta(days=30))


def rule(place, check, **terms):
    with long_ago():
        return Rule.blank(place.site).edit(place=place, check_name=check, **({"severity": "severe"} | terms))


def watching(place, check, marks, name="Camera"):
    with long_ago():
        camera = camera_called(site=place.site, name=name)
        draw_zones(camera=camera, zones=[{"kind": "place", "place": place, "points": WHOLE}])
    shapes = [{"label": "earth", "points": [point], "width": 0} for point in marks.earths]
    shapes += [{"label": "vertical", "points": marks.vertical, "width": 0}] if marks.vertical else []
    return services.mark(teaching=services.start(camera=camera, check_name=check), marks=shapes)


def passed(teaching, view, frames=()):
    """Without the trial, which has tests of its own."""
    body = {"model_sha256": teaching.model_sha256, "figures": PERFECT, "wrong": [], "frames": frames}
    body |= {"views": [kept(view)["evidence"][0]["sha256"]], "latest": timezone.now() - timedelta(days=10)}
    return services.record_trial(teaching.reread(), body, None)


def upload(teaching, path, start):
    site, actor = teaching.site, records.person("supervisor", teaching.site).id
    with path.open("rb") as file:
        named = {"name": path.name, "camera": teaching.camera.name, "start": start.isoformat()}
        job = submit(file=file, site=site, checks=[teaching.check_name], actor=actor, **named)
    audit_upload(str(job.id))
    job.refresh_from_db()
    assert job.state == "done", job.error
    return job


def work(state="done"):
    chore = Chore.undone().get()
    teach(str(chore.id))
    chore.refresh_from_db()
    assert chore.state == state, chore.error
    return chore.error


def frame(teaching, pixels=None, **values):
    picked = kept(np.full((90, 160, 3), 90, np.uint8) if pixels is None else pixels)
    picked |= {"id": uuid4(), "purpose": "teach", "standing": "waiting", "source": "Secret.mp4", "shapes": []}
    picked |= {"source_sha256": uuid4().hex, "time_s": 0, "taken_at": timezone.now()} | values
    services.add_frames(teaching, [picked], None)
    return Frame.objects.get(id=picked["id"])


def model(teaching, **values):
    nothing = {"figures": {}, "readings": [], "model_sha256": ""}
    body = {"model_sha256": uuid4().hex * 2, "trained_on": [], "comparison": {"old": nothing, "new": nothing}} | values
    return services.add_model(teaching, body, kept(np.zeros((8, 8, 3), np.uint8))["evidence"], None)
