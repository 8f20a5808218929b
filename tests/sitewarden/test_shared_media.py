"""Real footage and files, against the answers that come with them."""

import re
from pathlib import Path

import numpy as np
import pytest

from tests.support.product import lines, sitewarden


def spans(found, name, kind="no_helmet"):
    return [
        (line["start_s"], line["end_s"]) for line in found if (Path(line["source"]).name, line["kind"]) == (name, kind)
    ]


def test_footage(home, shared):
    found = lines(sitewarden("audit", *shared.glob("footage/*.mp4"), "--checks", "helmet,vest", "--json"))
    for kind in ("no_helmet", "no_vest"):
        np.testing.assert_allclose(
            spans(found, "three-visits.mp4", kind), [(6, 19.6), (22.7, 44.6), (50.2, 69.6)], atol=2
        )
    assert len(spans(found, "four-seated.mp4")) == 4
    assert {Path(line["source"]).name for line in found} == {"three-visits.mp4", "four-seated.mp4"}


def test_clips_as_they_arrive(home, shared):
    result = sitewarden("audit", shared / "inputs/clips", "--checks", "helmet", "--json", expect=2)
    found = lines(result)
    same = "variable-rate.mkv sideways.mov h265.mp4 late-timestamps.ts resolution-change.ts headlights.mp4"
    for name in ["clean.mp4", *same.split()]:
        assert spans(found, name) == [pytest.approx((6, 19), abs=1.5)], name
    assert len(found) == 7
    assert re.search(r"signal-lost.mp4: .* 0 violations.* blind from 3\.[0-2] s to 21.0 s", result.stderr)
    assert "recorder-crashed.mp4: the recording was never finished" in result.stderr
    assert "sound-only.mp4: it has no video track" in result.stderr


def test_pictures_as_they_arrive(shared):
    result = sitewarden("detect", "--check", "helmet", shared / "inputs/pictures", "--json", expect=2)
    found = {Path(line["source"]).name: line for line in lines(result)}

    def boxes(line, label):
        return sorted(one["box"] for one in line["detections"] if one["label"] == label)

    assert (found.pop("lens-covered.jpg")["verdict"], len(found), len(boxes(found["clean.jpg"], "head"))) == (
        "cannot_see",
        8,
        4,
    )
    for line in found.values():
        assert (line["width"], line["height"], line["verdict"]) == (480, 270, "violation")
        for label in ("head", "person"):
            np.testing.assert_allclose(boxes(line, label), boxes(found["clean.jpg"], label), atol=5)
    for complaint in (
        "cut-short.jpg: the picture is cut short",
        "empty.jpg: the file is empty",
        "error-page.jpg: not a",
    ):
        assert complaint in result.stderr
