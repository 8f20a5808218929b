"""That the headers are the ones which the key signed, and extend the checkpoints held from before."""

import json
from base64 import b64decode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import rfc8785

from verifier import notes
from verifier.archive import Archive, Failed
from verifier.merkle import Frontier
from verifier.scope import Header

FORMAT = 1
KEY_EVENTS = ("ledger.created", "key.rotated")
MOST_KEYS = 10_000


def matches(salt: str, content: Any, expected: str) -> bool:
    salted = b64decode(salt, validate=True)
    return len(salted) == 16 and sha256(salted + rfc8785.dumps(content)).hexdigest() == expected


@dataclass
class History:
    size: int = 0
    last: Header = field(default_factory=dict)
    roots: dict[int, bytes] = field(default_factory=dict)  # by size
    times: dict[int, str] = field(default_factory=dict)  # when the event at each such size was recorded
    key_headers: list[Header] = field(default_factory=list)

    @classmethod
    def read(cls, archive: Archive, sizes: Iterable[int]) -> "History":
        history, tree, wanted, recorded_at = cls(), Frontier(), set(sizes), ""
        for line in archive.lines("headers.jsonl"):
            try:
                header = json.loads(line.decode())
                position, format, at, kind = (header[name] for name in ("position", "format", "recorded_at", "type"))
            except (ValueError, KeyError, TypeError, RecursionError):
                raise Failed(f"The header at position {tree.size} was changed: it cannot be read.") from None
            if format != FORMAT:
                raise Failed(f"The event at position {tree.size} is in a format that this verifier does not know.")
            if position != tree.size:
                raise Failed(f"The header at position {tree.size} is missing or out of order: an event was dropped.")
            if at < recorded_at:
                raise Failed(f"The event at position {position} was recorded before the one that it follows.")
            if kind in KEY_EVENTS and len(history.key_headers) < MOST_KEYS:
                history.key_headers.append(header)
                wanted.add(position)
            if position in wanted:
                history.roots[position], history.times[position] = tree.root, at
            tree.append(line)
            history.last, recorded_at = header, at
        history.size = tree.size
        history.roots[tree.size], history.times[tree.size] = tree.root, recorded_at
        return history

    def keys(self, entries: Sequence[Mapping[str, Any]], origin: str) -> list[str]:
        """Each that the ledger has had. One takes over only with the signatures of both."""
        keys: list[str] = []
        if [header["position"] for header in self.key_headers] != [entry["position"] for entry in entries]:
            raise Failed("The events that name the ledger's keys are not all there.")
        for header, entry in zip(self.key_headers, entries, strict=True):
            body, position = entry["body"], header["position"]
            if not matches(entry["salt"], body, header["body_sha256"]) or len(entry) != 3:
                raise Failed(f"The body of the event at position {position} ({header['type']}) was changed.")
            state = notes.Checkpoint(origin, position, self.roots[position])
            if not (notes.hands_over(body["note"], state, keys[-1], body["key"]) if keys else position == 0):
                raise Failed(f"The change of key at position {position} is not signed by both keys.")
            keys.append(body["key"])
        return keys

    def check_signature(self, note: str, keys: Sequence[str], trusted: Sequence[str]) -> notes.Checkpoint:
        if not {*trusted} & {*keys}:
            raise Failed("Wrong key: the key that you gave is none of those that have signed this bundle's ledger.")
        try:
            checkpoint = notes.open_note(note, keys[-1])
        except notes.BadNote as error:
            raise Failed(f"The bundle's checkpoint does not hold: {error}.") from None
        if note.count("\n") != 5 or not note.endswith("\n"):
            raise Failed("The bundle's checkpoint has lines that are not signed.")
        if checkpoint.size != self.size:
            raise Failed(
                f"The checkpoint signs {checkpoint.size} events and the bundle has {self.size}: events "
                f"were dropped or added."
            )
        if checkpoint.root != self.roots[self.size]:
            raise Failed("The headers do not add up to the signed checkpoint: one of them was changed.")
        return checkpoint

    def check_extends(self, note: str, keys: Sequence[str], name: str) -> int:
        try:
            held = notes.open_note(note, *keys)
        except notes.BadNote as error:
            raise Failed(f"{name} is not from this history: {error}.") from None
        if held.size > self.size:
            raise Failed(
                f"{name} has {held.size} events and the bundle only {self.size}: events were removed from the "
                "history, or the bundle is older than that checkpoint."
            )
        if held.root != self.roots[held.size]:
            raise Failed(
                f"The history was rewritten: its first {held.size} events are not those of {name[0].lower()}{name[1:]}."
            )
        return held.size
