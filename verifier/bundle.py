"""Checks a bundle from its signature down to each figure and picture."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

import rfc8785

from verifier import notes
from verifier.archive import Archive, Failed
from verifier.figures import Tally
from verifier.history import History, matches
from verifier.scope import ASIDE, Header, Scope, pictures_in, select

BUNDLE_FORMAT = 1
MOST_FAULTS = 20
SELF_PROVING = {"checkpoint.txt", "headers.jsonl", "export.json", "manifest.jsonl"}
ON_RECORD = {"erased": "attachment.erased", "removed": "evidence.removed"}  # reasons that an event has to bear out


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    scope: dict[str, Any] = field(default_factory=dict)
    site_name: str = ""
    ledger_events: int = 0
    events_in_scope: int = 0
    complete_as_of: str = ""
    keys: int = 0
    extends: list[int] = field(default_factory=list)  # the sizes of the reader's own checkpoints
    timestamps: list[str] = field(default_factory=list)
    originals: int = 0
    blurred: int = 0
    withheld: Counter[str] = field(default_factory=Counter)
    figures: dict[str, int] = field(default_factory=dict)

    def fault(self, problem: str) -> None:
        self.faults.append(problem)
        if len(self.faults) >= MOST_FAULTS:
            raise Failed("It stopped there; more may be wrong.")


def verify(path: Path, trusted: Sequence[str], held: Sequence[str] = ()) -> Findings:
    found = Findings()
    try:
        with closing(Archive(path)) as archive:
            _Bundle(archive, found).check(trusted, held)
    except Failed as error:
        found.faults.append(str(error))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        found.faults.append(f"The bundle was changed, and is malformed: {type(error).__name__}: {str(error)[:200]}")
    return found


class _Bundle:
    def __init__(self, archive: Archive, found: Findings) -> None:
        self.archive, self.found = archive, found
        self.claims_originals = False
        self.files: dict[str, str] = {}
        self.accounts: dict[str, Mapping[str, Any]] = {}  # for each picture, and each attachment that is withheld
        self.on_record: set[tuple[str, str]] = set()

    def check(self, trusted: Sequence[str], held: Sequence[str]) -> None:
        archive, found = self.archive, self.found
        note, opening = archive.small("checkpoint.txt").decode(), json.loads(archive.small("export.json"))
        made = opening["export"]["body"]
        earlier = {
            name: archive.small(name).decode() for name in archive.names if re.fullmatch(r"earlier/\d+\.txt", name)
        }
        history = History.read(
            archive, [made["size"], *(notes.read_unverified(one).size for one in (*held, *earlier.values()))]
        )
        keys = history.keys(opening["keys"], notes.read_unverified(note).origin)
        history.check_signature(note, keys, trusted)
        found.extends = [history.check_extends(one, keys, "Your checkpoint") for one in held]
        self._check_opening(opening, history)
        self.scope = scope = Scope(**made["scope"])
        size = made["size"]
        found.scope, found.ledger_events, found.keys = made["scope"], history.size, len(keys)
        found.complete_as_of, self.claims_originals = history.times[size], made["originals"]
        self._read_manifest(made["files"]["manifest.jsonl"])
        if not scope.is_what_it_says():
            raise Failed("The period's bounds are not those of the days that it names.")
        found.figures = self._check_events(scope, size)
        self._check_figures(made["figures"])
        for name, one in sorted(earlier.items()):
            history.check_extends(one, keys, f"The checkpoint {name}")
            self._note_timestamp(name, one)
        self._check_files(made["files"])

    def _check_opening(self, opening: Mapping[str, Any], history: History) -> None:
        entry, header = opening["export"], history.last
        if header["type"] != "export.made" or not matches(entry["salt"], entry["body"], header["body_sha256"]):
            raise Failed(
                "The export's own event was changed: its scope, figures or list of files are not the signed ones."
            )
        signed = {"export": {"position": header["position"], "salt": entry["salt"], "body": entry["body"]}}
        if rfc8785.dumps(signed | {"keys": opening["keys"]}) != self.archive.small("export.json"):
            raise Failed("export.json was changed: it holds something that is not signed.")
        if entry["body"]["bundle_format"] != BUNDLE_FORMAT:
            raise Failed("The bundle is in a format that this verifier does not know.")
        if not 0 < entry["body"]["size"] < history.size:
            raise Failed("The export claims to cover events that came after it.")

    def _read_manifest(self, signed: str) -> None:
        if self.archive.sha256("manifest.jsonl") != signed:
            self.found.fault("manifest.jsonl was changed: it is not the list of files that was signed.")
        for line in self.archive.records("manifest.jsonl"):
            if "file" in line and self.files.setdefault(line["file"], line["sha256"]) != line["sha256"]:
                self.found.fault(f"The manifest gives {line['file']} two hashes.")
            if named := line.get("evidence") or line.get("attachment"):
                self.accounts[named] = line

    def _headers(self, size: int | None = None) -> Iterator[Header]:
        return islice(self.archive.records("headers.jsonl"), size)

    def _check_events(self, scope: Scope, size: int) -> dict[str, int]:
        found, tally = self.found, Tally(scope)
        due, entries = select(scope, lambda: self._headers(size)), self.archive.records("events.jsonl")
        entry, wanted = next(entries, None), set[str]()
        unknown = {scope.site, *scope.about, *filter(None, [scope.incident])}
        for header in self._headers():
            position, (kind, _, id) = header["position"], header["stream"].partition("/")
            if id in unknown and (kind == "site" or id != scope.site):
                unknown.remove(id)
            name = f"event at position {position} ({header['type']}, {header['occurred_at']})"
            if position >= size:
                if scope.covers(header) and scope.concerns(header) and kind not in ASIDE:
                    found.withheld[f"late:{header['type']}"] += 1
            elif not entry or entry["position"] != position:
                if id in due:
                    found.fault(f"The {name} is in scope and missing: it was left out.")
            else:
                if not matches(entry["salt"], entry["body"], header["body_sha256"]):
                    found.fault(f"The body of the {name} was changed.")
                else:
                    self._take(header, entry, name, wanted if id in due else None)
                    if id in due:
                        found.events_in_scope += 1
                        with suppress(*((LookupError, TypeError) if found.faults else ())):  # its record lacks a part
                            tally.add(header, entry["body"])
                entry = next(entries, None)
        if entry:
            found.fault(
                f"events.jsonl holds an event that is not in the ledger there, at position {entry['position']}."
            )
        if unknown:
            found.fault(f"The report says that it is of {min(unknown)}, which the ledger does not have.")
        self._account_for(wanted)
        return {} if found.faults else tally.figures()

    def _take(self, header: Header, entry: Mapping[str, Any], name: str, wanted: set[str] | None) -> None:
        body, attachment = entry["body"], entry.get("attachment")
        if attachment and not matches(attachment["salt"], attachment["content"], body.get("attachment")):
            self.found.fault(f"The names or free text of the {name} were changed.")
        if header["type"] in ON_RECORD.values():
            gone = body["removed"] if "removed" in body else [body["erased"]]
            self.on_record.update((header["type"], one) for one in gone if one in self.accounts)
        if header["stream"] == f"site/{self.found.scope['site']}" and attachment:
            self.found.site_name = attachment["content"].get("name", "")
        scope = self.found.scope
        if header["stream"] == f"incident/{scope['incident']}" and header["version"] == 0:
            covered = body["place"] in scope["about"] or not scope["about"]
            if not covered or (body["start"], body["end"]) != (scope["start"], scope["end"]):
                self.found.fault("The report's time or place is not that of the incident that it names.")
        if wanted is not None:
            wanted.update(file["sha256"] for file in pictures_in(self.scope, header, body))
            wanted.update([body["attachment"]] if "attachment" in body and not attachment else [])

    def _account_for(self, wanted: set[str]) -> None:
        found = self.found
        for named in sorted(wanted):
            account = self.accounts.get(named, {})
            if reason := account.get("withheld"):
                if reason in ON_RECORD and (ON_RECORD[reason], named) not in self.on_record:
                    found.fault(f"{named} is listed as {reason}, and no event in the bundle bears that out.")
                found.withheld[reason] += 1
            elif "evidence" not in account or not account.get("file", "").startswith(
                f"evidence/{account.get('sha256')}."
            ):
                found.fault(f"The picture or text {named} was left out, and is not listed as withheld.")
            elif account["sha256"] == named:
                found.originals += 1
            elif self.claims_originals:
                found.fault(f"The picture {named} was replaced, in an export of originals.")
            else:
                found.blurred += 1

    def _check_figures(self, signed: Mapping[str, int]) -> None:
        report = json.loads(self.archive.small("report.json"))
        counted, shown = self.found.figures, report["figures"]
        if report["scope"] != self.found.scope:
            self.found.fault("report.json names another period or subject than the one that was signed.")
        for name in sorted({*counted, *signed, *shown}) if counted else ():
            if wrong := [said.get(name, 0) for said in (shown, signed) if said.get(name, 0) != counted.get(name, 0)]:
                self.found.fault(
                    f"The report's figure {name} is {wrong[0]}, and the events give {counted.get(name, 0)}."
                )

    def _note_timestamp(self, name: str, note: str) -> None:
        if (token := name.removesuffix(".txt") + ".tsr") in self.archive.names:
            if sha256(note.encode()).digest() not in self.archive.small(token):
                self.found.fault(f"The timestamp {token} is not for the checkpoint beside it.")
            self.found.timestamps.append(token)

    def _check_files(self, signed: Mapping[str, str]) -> None:
        for name in sorted(self.archive.names - self.files.keys() - SELF_PROVING):
            self.found.fault(f"{name} was added: the signature does not cover it.")
        for name, expected in [
            *self.files.items(),
            *(one for one in signed.items() if self.files.get(one[0]) != one[1]),
        ]:
            what = f"The picture {name}" if name.startswith("evidence/") else name
            if name not in self.archive.names:
                self.found.fault(f"{what} is missing from the bundle.")
            elif name != "manifest.jsonl" and self.archive.sha256(name) != expected:
                self.found.fault(f"{what} was changed.")
