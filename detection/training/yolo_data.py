"""Reads a data set in YOLO or YOLO-OBB layout."""

from pathlib import Path
from typing import Any

import numpy as np
import yaml

from detection.errors import BadInput
from detection.outlines import Outline
from detection.pictures import SUFFIXES
from detection.shapes import box_around
from detection.training.label_files import label_named, read_outlines, text_of
from detection.training.samples import Sample


def read_split(data_yaml: Path, split: str = "train") -> list[Sample]:
    names = class_names(data_yaml)
    return [
        Sample(path, _boxes(read_outlines(label_file(path), names, (1, 1))), frozenset(names.values()))
        for path in pictures_of(data_yaml, split)
    ]


def pictures_of(data_yaml: Path, split: str = "train") -> list[Path]:
    description = _description(data_yaml)
    root = data_yaml.parent / str(description.get("path") or "")
    entries = description.get(split) or []
    pictures = [
        picture
        for entry in (entries if isinstance(entries, list) else [entries])
        for picture in _pictures(data_yaml, root, str(entry).replace("\\", "/"))
    ]
    if not pictures:
        raise BadInput(f"{data_yaml}: `{split}` names no pictures")
    return pictures


def _description(data_yaml: Path) -> dict[str, Any]:
    try:
        description = yaml.safe_load(text_of(data_yaml))
    except yaml.YAMLError as error:
        raise BadInput(f"{data_yaml}: not valid YAML: {error}") from None
    if not isinstance(description, dict):
        raise BadInput(f"{data_yaml}: expected the keys `train` and `names`")
    return {str(key).lower(): value for key, value in description.items()}


def class_names(data_yaml: Path) -> dict[str, str]:
    names = _description(data_yaml).get("names")
    if not isinstance(names, list | dict):
        raise BadInput(f"{data_yaml}: `names` must list the classes")
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    return {str(index): label_named(name) for index, name in numbered}


def _pictures(data_yaml: Path, root: Path, entry: str) -> list[Path]:
    # Roboflow writes ../train/images for a folder that lies beside the file.
    place = root / entry if (root / entry).exists() else root / entry.removeprefix("../")
    if place.is_file():
        return [place.parent / line.strip() for line in text_of(place).splitlines() if line.strip()]
    if not place.is_dir():
        raise BadInput(f"{data_yaml}: {root / entry} does not exist")
    found = (path for path in place.rglob("*") if not path.name.startswith("."))
    return sorted(path for path in found if path.suffix.lower() in SUFFIXES)


def label_file(picture: Path) -> Path:
    parts = list(picture.with_suffix(".txt").parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts)


def _boxes(outlines: list[Outline]) -> dict[str, np.ndarray]:
    found: dict[str, list[np.ndarray]] = {}
    for outline in outlines:
        found.setdefault(outline.label, []).append(box_around(outline.corners).clip(0, 1))
    return {name: np.array(boxes) for name, boxes in found.items()}
