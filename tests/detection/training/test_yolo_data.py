import numpy as np
import pytest

from detection.errors import BadInput
from detection.training.yolo_data import read_split

PLAIN = "train: images/train\nnames: [helmet, no_vest]\n"


def dataset(root, description=PLAIN, labels="1 0.5 0.5 0.2 0.4\n", layout="{}/train"):
    for kind in ("images", "labels"):
        (root / layout.format(kind)).mkdir(parents=True)
    (root / layout.format("images") / "a.JPG").touch()
    (root / layout.format("labels") / "a.txt").write_text(labels)
    (root / "data.yaml").write_text(description)
    return root / "data.yaml"


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"labels": "\ufeff\r\n1\t0,5\t0,5\t0,2\t0,4\r\n\r\n"},
        {"labels": "1 0.4 0.3 0.6 0.3 0.6 0.7 0.4 0.7"},
        {"description": "\ufeffTrain: images\\train\nNames:\n  0: Helmet\n  1: NO-Vest\n"},
        {"description": "train: ../train/images\nnames: [helmet, no vest]", "layout": "train/{}"},
    ],
    ids=["plain", "from a spreadsheet", "rotated box", "typed on Windows", "Roboflow"],
)
def test_each_way_of_saving_gives_the_same_box(tmp_path, options):
    (sample,) = read_split(dataset(tmp_path, **options))
    assert sample.complete == {"helmet", "no_vest"}
    np.testing.assert_allclose(sample.boxes["no_vest"], [[0.4, 0.3, 0.6, 0.7]])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"labels": "\n7 0.5 0.5 0.2 0.4"}, "a.txt, line 2: class '7'"),
        ({"labels": "1 320 200 40 80"}, "fractions of the picture"),
        ({"labels": "1 0.5 0.5 nan 0.4"}, "fractions of the picture"),
        ({"labels": "1 0.5 0.5"}, "expected a class"),
        ({"description": "train: nowhere\nnames: [a]"}, "nowhere does not exist"),
        ({"description": "train: images/train"}, "`names`"),
        ({"description": "a: ["}, "not valid YAML"),
    ],
)
def test_bad_data_names_its_cause(tmp_path, options, cause):
    with pytest.raises(BadInput, match=cause):
        read_split(dataset(tmp_path, **options))
