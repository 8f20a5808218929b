"""Reads a data set in YOLO or YOLO-OBB layout."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from detection.errors import BadInput
from detection.pictures import SUFFIXES
from detection.training.samples import Sample


def read_split(data_yaml: Path, split: str = "train") -> list[Sample]:
    description = _description(data_yaml)
    names = _names(data_yaml, description)
    root = data_yaml.parent / str(description.get("path") or "")
    entries = description.get(split) or []
    pictures = [
        picture
        for entry in (entries if isinstance(entries, list) else [entries])
        for picture in _pictures(data_yaml, root, str(entry).replace("\\", "/"))
    ]
    if not pictures:
        raise BadInput(f"{data_yaml}: `{split}` names no pictures")
    return [Sample(path, _boxes(_label_file(path), names), frozenset(names.values())) for path in pictures]


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise BadInput(f"{path}: not UTF-8 text; save it as UTF-8") from None


def _description(data_yaml: Path) -> dict[str, Any]:
    try:
        description = yaml.safe_load(_text(data_yaml))
    except yaml.YAMLError as error:
        raise BadInput(f"{data_yaml}: not valid YAML: {error}") from None
    if not isinstance(description, dict):
        raise BadInput(f"{data_yaml}: expected the keys `train` and `names`")
    return {str(key).lower(): value for key, value in description.items()}


def _names(data_yaml: Path, description: dict[str, Any]) -> dict[str, str]:
    names = description.get("names")
    if not isinstance(names, list | dict):
        raise BadInput(f"{data_yaml}: `names` must list the classes")
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    return {str(index): re.sub(r"[\s-]+", "_", str(name).strip().lower()) for index, name in numbered}


def _pictures(data_yaml: Path, root: Path, entry: str) -> list[Path]:
    # Roboflow writes ../train/images for a folder that lies beside the file.
    place = root / entry if (root / entry).exists() else root / entry.removeprefix("../")
    if place.is_file():
        return [place.parent / line.strip() for line in _text(place).splitlines() if line.strip()]
    if not place.is_dir():
        raise BadInput(f"{data_yaml}: {root / entry} does not exist")
    found = (path for path in place.rglob("*") if not path.name.startswith("."))
    return sorted(path for path in found if path.suffix.lower() in SUFFIXES)


def _label_file(picture: Path) -> Path:
    parts = list(picture.with_suffix(".txt").parts)
    if "images" in parts:
        parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts)


def _boxes(label_file: Path, names: dict[str, str]) -> dict[str, np.ndarray]:
    found: dict[str, list[np.ndarray]] = {}
    lines = _text(label_file).splitlines() if label_file.exists() else []
    for number, line in enumerate(lines, 1):
        if fields := line.split():
            try:
                if fields[0].removesuffix(".0") not in names:
                    raise ValueError(f"class {fields[0]!r} is not in `names`")
                found.setdefault(names[fields[0].removesuffix(".0")], []).append(_box(fields[1:]))
            except ValueError as error:
                raise BadInput(f"{label_file}, line {number}: {error}") from None
    return {name: np.array(boxes) for name, boxes in found.items()}


def _box(fields: list[str]) -> np.ndarray:
    values = np.array([float(field.replace(",", ".")) for field in fields])
    if len(values) < 4 or len(values) % 2:
        raise ValueError("expected a class, then x, y, width and height, or corner points")
    if not (abs(values - 0.5) < 1).all():
        raise ValueError("coordinates must be fractions of the picture, from 0 to 1")
    points = values.reshape(-1, 2)
    if len(points) == 2:
        points = np.array([points[0] - points[1] / 2, points[0] + points[1] / 2])
    return np.hstack([points.min(0), points.max(0)]).clip(0, 1)
