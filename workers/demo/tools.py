"""The demo's tools, with drawn photos."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from django.utils import timezone

from compliance.accounts.crew import authorise
from compliance.accounts.models import Duty
from compliance.accounts.signing import Method, Signature
from compliance.evidence.photos import read_photo
from compliance.ledger.writer import happening_at
from compliance.tools.checking import check_tool
from compliance.tools.examples import add_examples
from compliance.tools.models import Judging, Tool
from compliance.tools.register import record_test
from compliance.tools.starting_kinds import add_starting_kinds
from detection.illustration import jpeg
from detection.rendering.tool_photos import harmed, photographed
from detection.rendering.tools import drawn_tool
from workers.demo.depot import Depot
from workers.tools.judging import judge

# Tag, kind, holder, and days since its test.
TOOLS = (
    ("G-101", "glove", "worker", 40),
    ("G-102", "glove", "fitter", 40),
    ("B-201", "boot", "worker", 200),
    ("H-301", "harness", "worker", 350),
    ("H-302", "harness", "fitter", 20),
    ("K-401", "hook", "worker", None),
)


def add_tools(depot: Depot, samples: Path) -> None:
    site, people, random = depot.site, depot.people, np.random.default_rng(0)
    supervisor, tools = Signature(people["supervisor"], "supervisor", Method.PIN), {}
    by: dict[str, Any] = {"actor": people["manager"].id}
    with happening_at(timezone.now() - timedelta(days=2)):
        kinds = add_starting_kinds(site=site, **by)
        days: dict[str, Any] = {
            "first_day": site.today - timedelta(days=2),
            "last_day": site.today + timedelta(days=365),
        }
        authorise(site=site, person=people["supervisor"], duty=Duty.RELEASE_TOOLS, **days, **by)
        for tag, kind, holder, tested in TOOLS:
            details: dict[str, Any] = {
                "kind": kinds[kind],
                "holder": people[holder],
                "voltage_class": "2" * (kind in ("glove", "boot")),
            }
            tools[tag] = Tool.blank(site).edit(name=tag, serial=f"DEMO-{tag[2:]}", **details, **by)
            if tested:
                record_test(
                    tool=tools[tag], signature=supervisor, passed=True, tested_on=site.today - timedelta(tested)
                )

    def photo(kind: str, harm: str = "", blur: int = 1) -> bytes:
        tool = harmed(drawn_tool(kind), harm, random) if harm else drawn_tool(kind)
        return jpeg(np.asarray(cv2.blur(photographed(tool, random), (blur, blur))))

    def check(tag: str, checker: str, minutes_ago: int, *photos: bytes, answer: bool = True) -> None:
        with happening_at(timezone.now() - timedelta(minutes=minutes_ago)):
            stored = {view: read_photo(one).store(f"photo-{view}")[1:] for view, one in enumerate(photos, 1)}
            made = check_tool(tool=tools[tag], actor=people[checker].id, answers=[True, answer, True], photos=stored)
            if job := Judging.claim(made.id):
                judge(job)

    check("K-401", "worker", 200, photo("hook"))
    check("G-102", "fitter", 150, photo("glove", "cut"), photo("glove"), answer=False)
    for minutes_ago in (14, 13, 12):
        check("H-302", "fitter", minutes_ago, photo("harness", blur=15), photo("harness", blur=15))
    add_examples(
        kind=kinds["glove"], photos=[read_photo(photo("glove")).store("photo") for _ in range(10)], damaged=False, **by
    )
    for number in (1, 2, 3):
        (samples / f"glove-good-{number}.jpg").write_bytes(photo("glove"))
        (samples / f"glove-cut-{number}.jpg").write_bytes(photo("glove", "cut"))
