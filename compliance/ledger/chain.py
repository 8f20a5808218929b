"""The first pass of verifying: every hash, the whole tree, and each checkpoint against it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from django.db import connection
from orjson import loads

from compliance.ledger.events import EVENT_TYPES, FORMAT, KEY_ROTATED, LEDGER_CREATED, SALT_SIZE
from compliance.ledger.keys import key_entries
from compliance.ledger.models import Head
from compliance.ledger.selectors import scan
from verifier import notes
from verifier.merkle import Frontier

# The columns that only index a header, spelt as it spells them.
INDEXED = {
    "sqlite": "site, actor, replace(substr(occurred_at || '.000000', 1, 26), ' ', 'T') || 'Z'",
    "postgresql": "replace(site::text, '-', ''), replace(actor::text, '-', ''), "
    """to_char(occurred_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')""",
}


class Broken(Exception):
    """A position, and what is wrong there. Nothing after it can be judged."""


class _Hex(dict[str | None, str | None]):
    def __missing__(self, id: str | None) -> str | None:
        return self.setdefault(id, id and id.replace("-", ""))


class Chain:
    def __init__(self, signed: Sequence[tuple[str, str]]) -> None:
        self.frontier, self.signed_up_to, self.checkpoints, self.origin = Frontier(), 0, 0, ""
        self.refused: list[str] = []
        self._roots: dict[int, list[tuple[str, bytes]]] = defaultdict(list)
        try:
            self._key_bodies = {entry.position: json.loads(entry.body) for entry in key_entries()}
            keys = [body["key"] for body in self._key_bodies.values()]
        except (ValueError, KeyError, TypeError):
            self._key_bodies, keys = {}, []
        for name, note in signed:
            try:
                checkpoint = notes.open_note(note, *keys) if keys else notes.read_unverified(note)
                self._roots[checkpoint.size].append((name, checkpoint.root))
            except notes.BadNote as error:
                self.refused.append(f"{name}: {error}")

    def follow(self, size: int) -> None:
        """One flat loop, since it runs a million times. `_problems` names what it finds."""
        schemas = {name: kind.schema for name, kind in EVENT_TYPES.items() if kind not in (LEDGER_CREATED, KEY_ROTATED)}
        frontier, roots, hex, recorded_at = self.frontier, self._roots, _Hex(), ""
        versions: dict[str, int] = {}
        for rows in scan(f"header, salt, body, subtrees, stream, version, type, {INDEXED[connection.vendor]}", size):
            for row in rows:
                position, text, salt, body, subtrees, stream, version, kind, site, actor, occurred_at = row
                try:
                    if position != frontier.size:
                        raise Broken(frontier.size, "the entry is missing")
                    header = loads(leaf := text.encode())
                    if len(salt) != SALT_SIZE or sha256(salt + body.encode()).hexdigest() != header["body_sha256"]:
                        raise Broken(position, "the body does not match its header")
                    if not (
                        header["position"] == position
                        and header["format"] == FORMAT
                        and header["schema"] <= schemas.get(kind, 0)
                        and header["version"] == version == versions.get(stream, 0)
                        and header["recorded_at"] >= recorded_at
                        and header["stream"] == stream
                        and header["type"] == kind
                        and header["occurred_at"] == occurred_at
                        and hex[header["site"]] == site
                        and hex[header["actor"]] == actor
                        and position
                    ) and (problem := next(self._problems(row, header, versions.get(stream, 0), recorded_at), None)):
                        raise Broken(position, problem)
                    if frontier.append(leaf) != subtrees:
                        raise Broken(position, "the header does not match the Merkle tree")
                except (ValueError, LookupError, TypeError, AttributeError):
                    raise Broken(position, "the entry is malformed") from None
                versions[stream], recorded_at = version + 1, header["recorded_at"]
                if position + 1 in roots:
                    self._compare_roots()

    def _problems(self, row: Sequence[Any], header: dict[str, Any], version: int, recorded_at: str) -> Iterator[str]:
        position, kind = row[0], EVENT_TYPES.get(header["type"])
        if header["format"] != FORMAT:
            yield f"format {header['format']} is unknown to this version"
        if header["position"] != position:
            yield f"the entry belongs at position {header['position']}"
        if (kind is LEDGER_CREATED) != (position == 0):
            yield "a ledger is created at position 0 and nowhere else"
        if not kind or header["schema"] > kind.schema:
            yield f"{header['type']} in schema {header['schema']} is unknown to this version"
        if header["version"] != version:
            yield f"version {version} of {header['stream']} was due"
        if header["recorded_at"] < recorded_at:
            yield "recorded_at decreases"
        ids = (_Hex()[header[name]] for name in ("site", "actor"))
        if tuple(row[5:]) != (header["stream"], header["version"], header["type"], *ids, header["occurred_at"]):
            yield "its index columns do not match its header"
        if kind is LEDGER_CREATED:
            self.origin = self._key_bodies[0]["origin"]
        if kind is KEY_ROTATED:
            body, old = (
                self._key_bodies[position],
                self._key_bodies[max(one for one in self._key_bodies if one < position)],
            )
            if not notes.hands_over(
                body["note"], notes.Checkpoint(self.origin, position, self.frontier.root), old["key"], body["key"]
            ):
                yield "the change of key is not signed by both keys"

    def _compare_roots(self) -> None:
        for name, root in self._roots.pop(self.frontier.size):
            if root != self.frontier.root:
                problem = f"history was rewritten between here and position {self.frontier.size - 1}: {name} differs"
                raise Broken(self.signed_up_to, problem)
            self.checkpoints += 1
            self.signed_up_to = self.frontier.size

    def finish(self, head: Head) -> None:
        size = self.frontier.size
        if (reached := max([head.size, *self._roots])) > size:
            raise Broken(size, f"the tail was cut: the ledger had {reached} entries and has {size}")
        if (head.size, bytes(head.frontier), head.origin) != (size, self.frontier.packed, self.origin):
            raise Broken(min(head.size, size), "the ledger's head does not match its entries")
