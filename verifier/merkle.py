"""The Merkle tree of RFC 6962. Proofs are lists of hashes, from the leaves towards the root."""

from collections.abc import Sequence
from hashlib import sha256

HASH_SIZE = 32
Span = tuple[int, int]  # leaves from the first up to, but not including, the second


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\0" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


def fold(subtrees: Sequence[bytes]) -> bytes:
    """The root over complete subtrees of falling size."""
    root = subtrees[-1] if subtrees else sha256().digest()
    for left in reversed(subtrees[:-1]):
        root = node_hash(left, root)
    return root


class Frontier:
    """The roots of the complete subtrees along a tree's right edge: all that appending needs."""

    def __init__(self, size: int = 0, packed: bytes = b"") -> None:
        self.size = size
        self.subtrees = [packed[start : start + HASH_SIZE] for start in range(0, len(packed), HASH_SIZE)]

    def append(self, leaf: bytes) -> bytes:
        """Returns the roots of the subtrees that this leaf completes, its own hash first."""
        completed = node = leaf_hash(leaf)
        carry, subtrees = self.size, self.subtrees
        while carry & 1:
            node = node_hash(subtrees.pop(), node)
            completed += node
            carry >>= 1
        subtrees.append(node)
        self.size += 1
        return completed

    @property
    def packed(self) -> bytes:
        return b"".join(self.subtrees)

    @property
    def root(self) -> bytes:
        return fold(self.subtrees)


def complete_subtrees(span: Span) -> list[tuple[int, int]]:
    """The last leaf and the height of each complete subtree that makes up a node."""
    start, end = span
    found = []
    while start < end:
        height = (end - start).bit_length() - 1
        start += 1 << height
        found.append((start - 1, height))
    return found


def _split(start: int, end: int) -> int:
    return start + (1 << (end - start - 1).bit_length() - 1)


def inclusion_spans(index: int, size: int) -> list[Span]:
    """The nodes that prove a leaf to be in a tree."""
    start, end, spans = 0, size, []
    while end - start > 1:
        middle = _split(start, end)
        spans.append((middle, end) if index < middle else (start, middle))
        start, end = (start, middle) if index < middle else (middle, end)
    return spans[::-1]


def consistency_spans(old_size: int, size: int) -> list[Span]:
    """The nodes that prove a tree to extend an older one."""
    start, end, spans = 0, size, []
    while end != old_size:
        middle = _split(start, end)
        spans.append((middle, end) if old_size <= middle else (start, middle))
        start, end = (start, middle) if old_size <= middle else (middle, end)
    return ([(start, end)] if start else []) + spans[::-1]


def proves_inclusion(index: int, size: int, leaf: bytes, proof: Sequence[bytes], root: bytes) -> bool:
    """`leaf` is the leaf's hash."""
    if not 0 <= index < size or len(leaf) != HASH_SIZE or len(proof) != len(spans := inclusion_spans(index, size)):
        return False
    for (start, _), sibling in zip(spans, proof, strict=True):
        leaf = node_hash(leaf, sibling) if start > index else node_hash(sibling, leaf)
    return leaf == root


def proves_consistency(old_size: int, size: int, old_root: bytes, root: bytes, proof: Sequence[bytes]) -> bool:
    if not 0 < old_size <= size or len(proof) != len(spans := consistency_spans(old_size, size)):
        return False
    nodes = list(zip(spans, proof, strict=True))
    old = new = old_root if old_size.bit_count() == 1 or old_size == size else nodes.pop(0)[1]
    for (start, _), node in nodes:
        old, new = (old, node_hash(new, node)) if start >= old_size else (node_hash(node, old), node_hash(node, new))
    return (old, new) == (old_root, root)
