import io
from pathlib import Path

import numpy as np
import pytest
import torch
from django.utils import timezone

from compliance.sites.services import camera_called
from compliance.teaching.services import start
from detection.checks import get_check
from detection.errors import BadInput
from detection.runtime.model import load_model
from detection.scene import Scene
from detection.training.adoption import DetectionModel, OBBModel, adopt
from tests.support import teachings


def checkpoint(folder, layout, names):
    torch.manual_seed(0)
    model = (OBBModel if "obb" in layout else DetectionModel)(layout, nc=len(names), verbose=False).eval()
    model.names = dict(enumerate(names))
    for tower in model.model[-1].cv3:  # untrained, so made sure of its last class everywhere
        tower[-1].bias.data[-1] = 2
    torch.save({"model": model, "train_args": {"imgsz": 128}}, folder / "best.pt")
    return folder / "best.pt", model


@pytest.mark.parametrize(
    ("layout", "check", "names"),
    [
        ("yolo11n.yaml", "helmet", ["Helmet", "Head"]),
        ("yolo11n.yaml", "mask", ["Mask", "No mask"]),
        ("yolo26n.yaml", "grounding", ["truck", "wire"]),
        ("yolov8n-obb.yaml", "boom", ["upper arm", "lower arm"]),
    ],
)
def test_an_imported_model_answers_as_it_does_in_ultralytics(tmp_path, passer_by, layout, check, names):
    path, original = checkpoint(tmp_path, layout, names)
    adopt(path, check, tmp_path / "model")
    model, pixels = load_model(tmp_path / "model"), np.ascontiguousarray(passer_by[None, :128, :128])
    if getattr(original, "end2end", False):
        original.end2end = False
    expected = original(torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255)[0].detach().transpose(1, 2)
    assert np.allclose(model.foreign.network(pixels), expected, atol=0.5)
    scene = Scene(model, passer_by)
    assert names[-1].lower().replace(" ", "_") in {one.label for one in get_check(check).detections(scene, 0.8)}
    assert get_check(check).judge(scene).verdict != "ok"


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("zipped", [True, False])
def test_code_in_a_checkpoint_is_never_run(tmp_path, zipped):
    torch.save({"model": Touches(tmp_path / "ran")}, tmp_path / "best.pt", _use_new_zipfile_serialization=zipped)
    with pytest.raises(BadInput, match="holds code"):
        adopt(tmp_path / "best.pt", "helmet", tmp_path / "model")
    assert not (tmp_path / "ran").exists()
    torch.load(tmp_path / "best.pt", weights_only=False)
    assert (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("names", "cause"), [(["cat"], "needs lower_arm and upper_arm"), (["lower_arm", "upper_arm"], "OBB")]
)
def test_a_model_that_cannot_do_the_check_is_refused(tmp_path, names, cause):
    with pytest.raises(BadInput, match=cause):
        adopt(checkpoint(tmp_path, "yolo11n.yaml", names)[0], "boom", tmp_path / "model")


def test_an_imported_model_is_compared_promoted_and_used(depot, tmp_path, clip):
    teaching = start(camera=camera_called(site=depot.site, name="Gate"), check_name="helmet")
    teachings.frame(teaching, standing="labelled")
    file = io.BytesIO(checkpoint(tmp_path, "yolo11n.yaml", ["helmet", "head"])[0].read_bytes())
    file.name = "best.pt"
    depot.post("issuer", f"teach/{teaching.id}/import-model", file=file)
    teachings.work()
    (model,) = depot.rows("models")
    assert (model["imported_from"], model["comparison"]["new"]["figures"]["frames"]) == ("best.pt", 1)
    depot.post("issuer", f"models/{model['id']}/promote")
    teachings.upload(teaching, clip, timezone.now())
    assert depot.rows("audits")[0]["model_sha256"] == model["sha256"]
