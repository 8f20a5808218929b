"""Reads a whole labelled set for one check: a YOLO data.yaml, or a folder of pictures with label files."""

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
            return cls({picture: label_file(picture) for picture in pictures_of(source)}, class_names(source))
        found = sorted(
            path
            for path in source.rglob("*")
            if not any(part.startswith((".", "__MACOSX")) for part in path.relative_to(source).parts)
        )
        by_stem = defaultdict(list)
        for path in found:
            if path.suffix.lower() in (".txt", ".xml"):
                by_stem[path.stem.casefold()].append(path)
        pictures = [path for path in found if path.suffix.lower() in SUFFIXES]
        if not pictures:
            raise BadInput(f"{source}: it holds no pictures; labels are imported together with theirs")
        return cls(
            {picture: _own_file(picture, by_stem[picture.stem.casefold()]) for picture in pictures}, _names(found)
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
            grounded = None
            if check == "grounding":
                said = bool(labelled(shapes, "clamp")) if "clamp" in self.names.values() else None
                shapes = with_ends(shapes, said, earths.reshape(-1, 2) * size)
                grounded = bool(labelled(shapes, "clamp")) if labelled(shapes, "truck", "wire") else None
            unknown = frozenset(wanted) - {*self.names.values()} if self.names else frozenset()
            yield picture, Marked(pixels, shapes, unknown, grounded)
        if not useful:
            needed, classes = " or ".join(label for label in wanted if label != "person"), ", ".join(sorted(seen))
            raise BadInput(
                f"no box is labelled {needed}; " + (f"its classes are {classes}" if seen else "it has no labels")
            )


def _own_file(picture: Path, namesakes: list[Path]) -> Path:
    """Splits may each hold a picture of one name, so the file that shares most of its path is its own."""
    likeness = {path: len({*path.parent.parts} & {*picture.parent.parts}) for path in namesakes}
    best = [path for path in namesakes if likeness[path] == max(likeness.values())]
    if len(best) > 1:
        raise BadInput(f"{picture}: both {best[0]} and {best[1]} could be its labels; keep one format")
    return best[0] if best else label_file(picture)


def _names(found: list[Path]) -> dict[str, str]:
    for path in found:
        if path.suffix.lower() in (".yaml", ".yml"):
            return class_names(path)
    for path in found:
        if path.name.lower() in NAME_LISTS:
            lines = filter(str.strip, text_of(path).splitlines())
            return {str(index): label_named(name) for index, name in enumerate(lines)}
    return {}
