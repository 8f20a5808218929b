"""Reads one picture's labels, as YOLO, YOLO-OBB, DOTA, roLabelImg or labelImg write them."""

import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import cv2
import numpy as np
from defusedxml import DefusedXmlException, ElementTree

from detection.errors import BadInput
from detection.outlines import Outline

LARGEST_FILE, MOST_OBJECTS = 4 * 2**20, 1000
DOTA_HEADINGS = ("imagesource", "gsd")
Size = tuple[int, int]


def text_of(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path}: over the limit of {LARGEST_FILE // 2**20} MiB")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput(f"{path}: not UTF-8 text; save it as UTF-8")
    return text


def label_named(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def read_outlines(path: Path, names: Mapping[str, str], size: Size) -> list[Outline]:
    """In pixels of a picture of that size. `names` are YOLO's numbered classes. With no file, there are none."""
    text = text_of(path) if path.exists() else ""
    outlines: list[Outline] = []
    for where, entry in _entries(path, text):
        try:
            outline = _of_line(entry, names, size) if isinstance(entry, list) else _of_element(entry)
            if not (abs(outline.corners / size - 0.5) < 1).all():
                raise ValueError("it lies outside the picture")
            if len(outlines) == MOST_OBJECTS:
                raise ValueError(f"over the limit of {MOST_OBJECTS} objects in a picture")
        except ValueError as error:
            raise BadInput(f"{path}, {where}: {error}") from None
        outlines.append(outline)
    return outlines


def _entries(path: Path, text: str) -> list[tuple[str, list[str] | Element]]:
    if path.suffix.lower() != ".xml":
        lines = enumerate(map(str.split, text.splitlines()), 1)
        return [
            (f"line {number}", fields)
            for number, fields in lines
            if fields and not fields[0].lower().startswith(DOTA_HEADINGS)
        ]
    try:
        root = ElementTree.fromstring(text.strip())
    except (ParseError, DefusedXmlException) as error:
        raise BadInput(f"{path}: not valid XML: {error}") from None
    if root.tag != "annotation":
        raise BadInput(f"{path}: not a roLabelImg or labelImg file")
    return [(f"object {number}", element) for number, element in enumerate(root.findall("object"), 1)]


def _number(text: str | None) -> float:
    try:
        return float((text or "").replace(",", "."))
    except ValueError:
        raise ValueError(f"expected a number, and found {text or ''!r}") from None


def _of_line(fields: list[str], names: Mapping[str, str], size: Size) -> Outline:
    if len(fields) > 8 and not re.fullmatch(r"[-+.,\de]+", fields[8].lower()):  # DOTA: corners, a name, a difficulty
        name = " ".join(fields[8 : -1 if fields[-1].isdecimal() else None])
        return Outline(label_named(name), np.reshape([_number(field) for field in fields[:8]], (4, 2)), True)
    if (index := fields[0].removesuffix(".0")) not in names:
        raise ValueError(
            f"class {fields[0]!r} is not in `names`"
            if names
            else "its classes are numbered, and no data.yaml or classes.txt names them"
        )
    values = np.array([_number(field) for field in fields[1:]])
    if len(values) < 4 or len(values) % 2:
        raise ValueError("expected a class, then x, y, width and height, or corner points")
    if not (abs(values - 0.5) < 1).all():
        raise ValueError("coordinates must be fractions of the picture, from 0 to 1")
    points = values.reshape(-1, 2) * size
    if len(points) == 2:
        return Outline(names[index], np.array([points[0] - points[1] / 2, points[0] + points[1] / 2]), False)
    return Outline(names[index], points, True)


def _of_element(element: Element) -> Outline:
    label = label_named(element.findtext("name", ""))
    if element.find("robndbox") is None:
        edges = [_number(element.findtext(f"bndbox/{name}")) for name in ("xmin", "ymin", "xmax", "ymax")]
        return Outline(label, np.reshape(edges, (2, 2)), False)
    x, y, width, height, turn = (
        _number(element.findtext(f"robndbox/{name}")) for name in ("cx", "cy", "w", "h", "angle")
    )
    return Outline(label, cv2.boxPoints(((x, y), (width, height), float(np.degrees(turn)))), True)
