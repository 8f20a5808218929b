import numpy as np
import pytest

from detection.illustration import jpeg
from detection.rendering.bay import Wire
from detection.rendering.films import CLEAR
from detection.shapes import ARMS, Marked, along, box_around, labelled
from tests.support.product import lines, sitewarden


def yolo_lines(marked):
    """Arms as YOLO-OBB, and a wire in upright pieces, as people label it."""
    size = marked.pixels.shape[1::-1]
    rows = [[2 + ARMS.index(arm.label), *(arm.corners / size).ravel()] for arm in labelled(marked.shapes, *ARMS)]
    boxes = [(0, truck.box) for truck in labelled(marked.shapes, "truck")]
    for line in (along(wire.points, 4) for wire in labelled(marked.shapes, "wire")):
        boxes += [(1, box_around(line[start : start + 11], 2)) for start in range(0, len(line) - 1, 10)]
    rows += [[label, *(box[:2] + box[2:]) / 2 / size, *(box[2:] - box[:2]) / size] for label, box in boxes]
    return "".join(" ".join(f"{value:g}" for value in row) + "\n" for row in rows)


@pytest.mark.parametrize("check", ["grounding", "boom"])
def test_train_makes_a_model_that_detect_takes(check, bay_scene, boom_scene, tmp_path):
    random, model = np.random.default_rng(0), tmp_path / "model"
    (tmp_path / "images").mkdir(), (tmp_path / "labels").mkdir()
    (tmp_path / "data.yaml").write_text("train: images\nnames: [truck, wire, lower_arm, upper_arm]")
    for index in range(6):
        if check == "grounding":
            (camera, *_), visit = bay_scene
            still = Marked(*visit.picture(camera.yard, [Wire.SLACK, Wire.LOOSE][index % 2]))
        else:
            still = boom_scene.still((40 + 5 * index, 160), random, CLEAR)
        (tmp_path / f"images/{index}.jpg").write_bytes(jpeg(still.pixels, 95))
        (tmp_path / f"labels/{index}.txt").write_text(yolo_lines(still))
    arguments = "--check", check, "--data", tmp_path / "data.yaml", "--out", model, "--minutes", 0.01, "--json"
    (made,) = lines(sitewarden("train", *arguments))  # a step or two: this tests the way there, not the learning
    assert made["held_out"]["taught"]["right" if check == "grounding" else "both_found"] == 1
    (found,) = lines(sitewarden("detect", "--check", check, tmp_path / "images/0.jpg", "--model", model, "--json"))
    assert {one["label"] for one in found["detections"]} == ({"truck", "wire"} if check == "grounding" else {*ARMS})
    assert "not for helmet" in sitewarden("detect", "--check", "helmet", tmp_path, "--model", model, expect=2).stderr
