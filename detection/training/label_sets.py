"""Reads a whole labelled set for one check: a YOLO data.yaml, or a folder of pictures with label files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from detection.checks import get_check
from detection.errors import BadInput
from detection.outlines import shapes_from
from detection.pictures import SUFFIXES, read_picture
from detection.shapes import ARMS, Marked, labelled
from detection.training.label_files import label_named, read_outlines, text_of
from detection.training.yolo_data import class_names, label_file, pictures_of
from detection.wiring import with_ends

NAME_LISTS = ("classes.txt", "obj.names", "predefined_classes.txt")


@dataclass(frozen=True)
class LabelSet:
    files: dict[Path, Path]  # each picture's labels, which may not exist
    names: dict[str, str]

    @classmethod
    def at(cls, source: Path) -> "LabelSet":
        if source.is_file():
            return cls(
                {picture: label_file(picture) for picture in sorted(pictures_of(source), key=_in_order)},
                class_names(source),
            )
        found = sorted(
            path
            for path in source.rglob("*")
            if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(source).parts)
        )
        pictures = [path for path in found if path.suffix.lower() in SUFFIXES]
        if not pictures:
            raise BadInput(f"{source}: it holds no pictures; labels are imported together with theirs")
        return cls(
            _paired(pictures, [path for path in found if path.suffix.lower() in (".txt", ".xml")]), _names(found)
        )

    def read(self, check: str, earths: np.ndarray) -> Iterator[tuple[Path, Marked]]:
        """`earths` are the camera's earthing points, in fractions. It fails at the end if no label was of use."""
        wanted, seen = get_check(check).labels, set(self.names.values())
        useful = False
        for picture, file in self.files.items():
            try:
                pixels = read_picture(picture).pixels
            except BadInput as error:
                raise BadInput(f"{picture}: {error}") from None
            size = pixels.shape[1], len(pixels)
            outlines = read_outlines(file, self.names, size)
            seen |= {outline.label for outline in outlines}
            if check == "boom" and any(one.label in ARMS and not one.rotated for one in outlines):
                raise BadInput(f"{file}: an upright box gives no angle; arms need YOLO-OBB, DOTA or roLabelImg")
            shapes = shapes_from([one for one in outlines if one.label in (*wanted, "clamp")], pixels)
            useful |= bool(labelled(shapes, *set(wanted) - {"person"}))
            grounded, unknown = None, frozenset(wanted) - {*self.names.values()} if self.names else frozenset()
            if check == "grounding":
                if labelled(shapes, "wire") and not labelled(shapes, "truck") and "clamp" not in self.names.values():
                    unknown |= {"truck", "clamp", "loose_end"}  # nothing says where it ends
                said = bool(labelled(shapes, "clamp")) if "clamp" in self.names.values() else None
                shapes = with_ends(shapes, said, earths.reshape(-1, 2) * size)
                grounded = bool(labelled(shapes, "clamp")) if labelled(shapes, "truck") else None
            yield picture, Marked(pixels, shapes, unknown, grounded)
        if not useful:
            needed, classes = " or ".join(label for label in wanted if label != "person"), ", ".join(sorted(seen))
            raise BadInput(
                f"no box is labelled {needed}; " + (f"its classes are {classes}" if seen else "it has no labels")
            )


def _in_order(path: Path) -> list[str]:
    """So that frame 9 comes before frame 10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", str(path).casefold())]


def _paired(pictures: list[Path], labels: list[Path]) -> dict[Path, Path]:
    """Splits may each hold a picture of one name, so a label file goes to the one that shares most of its path."""
    namesakes, paired = defaultdict(list), dict[Path, Path]()
    for picture in pictures:
        namesakes[picture.stem.casefold()].append(picture)
    for file in labels:
        likeness = {one: len({*one.parent.parts} & {*file.parent.parts}) for one in namesakes[file.stem.casefold()]}
        for picture in (one for one in likeness if likeness[one] == max(likeness.values())):
            if paired.setdefault(picture, file) != file:
                raise BadInput(f"{picture}: both {paired[picture]} and {file} could be its labels; keep one format")
    return {picture: paired.get(picture, label_file(picture)) for picture in sorted(pictures, key=_in_order)}


def _names(found: list[Path]) -> dict[str, str]:
    for path in found:
        if path.suffix.lower() in (".yaml", ".yml"):
            return class_names(path)
    for path in found:
        if path.name.lower() in NAME_LISTS:
            lines = filter(str.strip, text_of(path).splitlines())
            return {str(index): label_named(name) for index, name in enumerate(lines)}
    return {}
