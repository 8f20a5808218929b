"""A depot's tools, and photos of them."""

import io
from contextlib import contextmanager

import cv2
import numpy as np
from PIL import Image

from compliance.jobs import DOORBELLS
from compliance.tools.models import Lesson
from compliance.tools.starting_kinds import add_starting_kinds
from detection.rendering.tool_photos import harmed, photographed
from detection.rendering.tools import drawn_tool
from workers.tasks import judge_tool, learn_tool


def picture(kind, seed, harm="", blur=1, light=1.0):
    random = np.random.default_rng(seed)
    tool = drawn_tool(kind) if kind else np.zeros((9, 9, 4), np.uint8)
    pixels = photographed(harmed(tool, harm, random) if harm else tool, random)
    return cv2.convertScaleAbs(cv2.blur(pixels, (blur, blur)), alpha=light)


def as_file(pixels, format="JPEG", **options):
    Image.fromarray(pixels).save(file := io.BytesIO(), format, **({"quality": 92} | options))
    file.name = f"photo.{format.lower()}"
    file.seek(0)
    return file


@contextmanager
def judged_at_once():
    DOORBELLS["tools"] = lambda id: judge_tool(str(id))
    try:
        yield
    finally:
        DOORBELLS.clear()


def learn():
    for id in list(Lesson.undone().order_by("created_at").values_list("id", flat=True)):
        learn_tool(str(id))


class Kit:
    def __init__(self, depot):
        self.depot, self.kinds, self.seed = depot, add_starting_kinds(site=depot.site), 100
        self.kind_of = {}
        depot.authorise("tester", "release_tools")

    def add(self, tag, kind="hook", **test):
        tool = self.depot.add("tools", name=tag, kind=self.kinds[kind], holder=self.depot.id("holder"))["id"]
        self.kind_of[tool] = kind
        if self.kinds[kind].test_months or test:
            self.depot.post("tester", f"tools/{tool}/test", result="passed", **test)
        return tool

    def photo(self, kind, **options):
        self.seed += 1
        return as_file(picture(kind, self.seed, **options))

    def form(self, tool, no=(), **values):
        """Good new photos and every answer yes, unless told otherwise. None leaves a field out."""
        kind = self.kinds[name := self.kind_of[tool]]
        usual = {f"answer-{n}": "no" if n in no else "yes" for n in range(1, len(kind.questions) + 1)}
        values = {key.replace("_", "-"): value for key, value in values.items()}
        usual |= {f"photo-{n + 1}": self.photo(name) for n in range(len(kind.views)) if f"photo-{n + 1}" not in values}
        return {key: value for key, value in (usual | values).items() if value is not None}

    def check(self, tool, by="holder", **values):
        return self.depot.post(by, f"tools/{tool}/check", **self.form(tool, **values))

    def tool(self, tool):
        return self.depot.get(f"tools/{tool}")

    def release(self, tool, by="tester", **values):
        values = {"version": self.tool(tool)["version"], "note": "Looked over"} | values
        return self.depot.send(by, f"tools/{tool}/release", **values)

    def topics(self):
        return [alert["topic"] for alert in reversed(self.depot.rows("alerts"))]


def answer(check):
    return check["verdict"], *check["reasons"]
