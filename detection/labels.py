"""What the detectors find. Labels of one part exclude each other and share their boxes."""

from collections.abc import Mapping

Parts = Mapping[str, tuple[str, ...]]


def labels_of(parts: Parts) -> tuple[str, ...]:
    return tuple(label for labels in parts.values() for label in labels)


def columns_of(parts: Parts) -> dict[str, list[int]]:
    return {part: [labels_of(parts).index(label) for label in labels] for part, labels in parts.items()}


PARTS: Parts = {"person": ("person",), "head": ("helmet", "head"), "torso": ("vest", "no_vest")}
LABELS = labels_of(PARTS)

# The second look answers for each of these parts: protected, unprotected, or not that part at all.
LOOKED_AT = ("head", "torso")
WORN, MISSING, NOTHING = range(3)

# A damage model answers for those of these that it was taught.
DAMAGE = ("break", "burn", "cut", "hole", "crack", "wear")
DAMAGE_PARTS: Parts = {"damage": DAMAGE}
ROPE = "wire_rope"

# Things too small for the first pass. Each network is shown one region of a person, close up.
DETAILS: Mapping[str, Parts] = {
    "faces": {"face": ("mask", "no_mask"), "cigarette": ("cigarette",)},
    "limbs": {"hand": ("gloves", "no_gloves"), "foot": ("boots", "no_boots")},
}
DETAIL_PARTS: Parts = {part: labels for parts in DETAILS.values() for part, labels in parts.items()}
