"""What the detector finds. Labels of one part exclude each other and share their boxes."""

PARTS = {"person": ("person",), "head": ("helmet", "head"), "torso": ("vest", "no_vest")}
LABELS = tuple(label for labels in PARTS.values() for label in labels)
COLUMNS = {part: [LABELS.index(label) for label in labels] for part, labels in PARTS.items()}

# The second look answers for each of these parts: protected, unprotected, or not that part at all.
LOOKED_AT = ("head", "torso")
WORN, MISSING, NOTHING = range(3)
