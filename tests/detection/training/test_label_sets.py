import numpy as np
import pytest

from detection.errors import BadInput
from detection.illustration import jpeg
from detection.shapes import labelled
from detection.training.label_sets import LabelSet

# On 200 by 100: the lower arm rises from (50, 90) to (50, 30), and the upper runs level to (150, 30).
DOTA = "imagesource:camera\ngsd:null\n45 30 55 30 55 90 45 90 Lower-Arm 0\n150 25 150 35 50 35 50 25 upper arm 1\n"
OBB = "0 .225 .3 .275 .3 .275 .9 .225 .9\r\n\r\n1 0,75 0,25 0,75 0,35 0,25 0,35 0,25 0,25\r\n"
ARM = "<object><name>{}</name><robndbox><cx>{}</cx><cy>{}</cy><w>{}</w><h>10</h><angle>{}</angle></robndbox></object>"
ARMS = ARM.format("lower_arm", 50, 60, 60, 1.5708) + ARM.format("upper_arm", 100, 30, 100, 3.14159)
XML = f"<annotation>{ARMS}</annotation>"


def read(folder, files):
    for name, text in ({"images/a.JPG": jpeg(np.zeros((100, 200, 3), np.uint8))} | files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return [marked for _, marked in LabelSet.at(folder).read("boom", np.empty(0))]


@pytest.mark.parametrize(
    "files",
    [
        {"labelTxt/a.txt": DOTA},
        {"labels/a.txt": "\ufeff" + OBB, "classes.txt": "lower_arm\nupper_arm\n"},
        {"labels/A.txt": OBB, "data.yaml": "names: {0: Lower arm, 1: Upper arm}", "__MACOSX/a.txt": "junk"},
        {"images/a.xml": XML},
    ],
)
def test_every_format_gives_the_same_arms_pivot_first(tmp_path, files):
    (marked,) = read(tmp_path, files)
    arms = [labelled(marked.shapes, label)[0] for label in ("lower_arm", "upper_arm")]
    assert np.allclose([arm.points for arm in arms], [[[50, 90], [50, 30]], [[50, 30], [150, 30]]], atol=0.1)
    assert [arm.width for arm in arms] == pytest.approx([10, 10], abs=0.1)


def test_pictures_keep_their_own_labels_and_come_in_order(tmp_path):
    for name in ("train/images/9.jpg", "train/images/10.jpg", "val/images/9.jpg", "val/labels/9.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True), (tmp_path / name).touch()
    files = LabelSet.at(tmp_path).files
    assert [(picture.stem, file.exists()) for picture, file in files.items()] == [
        ("9", False),
        ("10", False),
        ("9", True),
    ]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"labels/a.txt": OBB}, "no data.yaml or classes.txt"),
        ({"labels/a.txt": "0 .5 .5 .1 .1", "classes.txt": "lower_arm"}, "upright box gives no angle"),
        ({"labels/a.txt": DOTA.replace("150 25", "1500 25")}, "line 4: it lies outside"),
        ({"labels/a.txt": DOTA.lower().replace("arm", "jib")}, "its classes are lower_jib, upper_jib"),
        ({"labels/a.txt": DOTA.encode("utf-16")}, "not UTF-8"),
        ({"images/a.xml": XML[:-5]}, "not valid XML"),
        ({"images/a.xml": XML.replace("<cx>50</cx>", "")}, "object 1: expected a number"),
        ({"images/a.xml": XML, "images/a.txt": DOTA}, "keep one format"),
        ({}, "it has no labels"),
    ],
)
def test_bad_labels_name_their_cause(tmp_path, files, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, files)
