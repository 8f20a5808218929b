"""Writes a bundle, a piece at a time. docs/bundle.md is its format."""

import hashlib
import json
import mimetypes
import zipfile
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import orjson
import rfc8785
from django.utils.translation import gettext as _

from compliance.custody.models import SENT, Way
from compliance.custody.scopes import entries_of, gather
from compliance.errors import Refused
from compliance.evidence.store import evidence_store
from compliance.ledger.events import ATTACHMENT_ERASED
from compliance.ledger.keys import key_entries, verifier_keys
from compliance.ledger.models import Attachment, Entry
from compliance.ledger.selectors import batches, scan
from compliance.reports.browsing import pages
from compliance.reports.pictures import Pictures
from compliance.reports.report import Report
from compliance.reports.sections import Section
from verifier.archive import LARGEST_UNPACKED, MOST_FILES
from verifier.scope import pictures_in


class Bundle:
    def __init__(self, path: Path, report: Report) -> None:
        self.report, self.withheld, self.hashes = report, Counter[str](), dict[str, str]()
        self._zip = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        self._manifest = path.with_name("manifest.jsonl").open("w+b")
        self._files: dict[str, str | None] = {}  # for each piece of evidence
        self._records: set[int] = set()  # the positions of the events that say why something is withheld
        self._unpacked = 0

    def close(self) -> None:
        self._zip.close()
        self._manifest.close()

    def _write(self, name: str, pieces: Iterable[bytes], *, packs: bool = True) -> str:
        digest, entry = hashlib.sha256(), zipfile.ZipInfo(name, self.report.as_of.timetuple()[:6])
        entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED if packs else zipfile.ZIP_STORED, 0o644 << 16
        with self._zip.open(entry, "w", force_zip64=packs) as file:
            for piece in pieces:
                digest.update(piece)
                self._unpacked += file.write(piece)
        if len(self._zip.filelist) > MOST_FILES or self._unpacked > LARGEST_UNPACKED:
            raise Refused(_("That is more than one bundle can hold. Choose fewer days."))
        return digest.hexdigest()

    def _list(self, **line: Any) -> None:
        self._manifest.write(orjson.dumps(line) + b"\n")

    def add(self, name: str, pieces: Iterable[bytes]) -> None:
        self._list(file=name, sha256=(sha256 := self._write(name, pieces)))
        if name.startswith("report."):
            self.hashes[name] = sha256

    def add_events(self, pictures: Pictures, progress: Callable[[float], None]) -> None:
        size = self.report.size
        due, beside = gather(self.report.scope, size)
        erasures = Entry.objects.filter(type=ATTACHMENT_ERASED.name, position__lt=size).values_list("body", "position")
        erased = {json.loads(body)["erased"]: position for body, position in erasures}
        for rows in entries_of(due, size, "header, body"):
            bodies = [orjson.loads(row[3]) for row in rows]
            for (position, _stream, header, _body), body in zip(rows, bodies, strict=True):
                for file in pictures_in(self.report.scope, orjson.loads(header), body):
                    if file["sha256"] not in self._files:
                        self._add_picture(file["sha256"], pictures.stand_in(file, body))
                        progress(position / size)
            named = {body["attachment"] for body in bodies if "attachment" in body}
            for sha256 in named - {*Attachment.objects.filter(sha256__in=named).values_list("sha256", flat=True)}:
                self._withhold("attachment", sha256, "erased" if sha256 in erased else "missing", erased.get(sha256))
        extra = {
            stream[-36:]
            for positions in batches(self._records)
            for stream in Entry.objects.filter(position__in=positions).values_list("stream", flat=True)
        }
        self.add("events.jsonl", self._events(due | beside | extra))

    def _add_picture(self, sha256: str, stand_in: Any) -> None:
        self._files[sha256] = None
        if stand_in.withheld:
            return self._withhold("evidence", sha256, stand_in.withheld, stand_in.record)
        self._files[sha256] = name = (
            f"evidence/{stand_in.sha256}{mimetypes.guess_extension(stand_in.media_type) or '.bin'}"
        )
        if name not in self._zip.NameToInfo:
            self._write(name, evidence_store().pieces(stand_in.sha256), packs=False)
        return self._list(evidence=sha256, file=name, sha256=stand_in.sha256)

    def _withhold(self, kind: str, sha256: str, reason: str, record: int | None) -> None:
        self._list(**{kind: sha256}, withheld=reason)
        self.withheld[reason] += 1
        self._records.update([record] if record else [])

    def _events(self, ids: set[str]) -> Iterator[bytes]:
        """Stored text is put in as it is: it is what was hashed."""
        for rows in entries_of(ids, self.report.size, "salt, body"):
            named = [orjson.loads(row[3]).get("attachment") for row in rows]
            attachments = Attachment.objects.in_bulk({*named} - {None})
            lines = []
            for (position, _stream, salt, body), sha256 in zip(rows, named, strict=True):
                one = attachments.get(sha256)
                texts = (
                    f',"attachment":{{"salt":"{b64encode(one.salt).decode()}","content":{one.content}}}' if one else ""
                )
                lines.append(f'{{"position":{position},"salt":"{b64encode(salt).decode()}","body":{body}{texts}}}\n')
            yield "".join(lines).encode()

    def add_pages(self, sections: Sequence[Section]) -> None:
        for name, page in pages(self.report, sections, self._files.get):
            self.add(name, [page.encode()])

    def add_earlier_checkpoints(self) -> None:
        """The last that went outside, and the first and last that were timestamped after the period."""
        sent = Entry.objects.filter(type=SENT.name, position__lt=self.report.size).order_by("position")
        stamped = sent.filter(body__contains=f'"way":"{Way.TIMESTAMP}"')
        chosen = sent.last(), stamped.last(), stamped.filter(occurred_at__gte=self.report.end).first()
        bodies = [json.loads(one.body) for one in chosen if one]
        for size, body in {body["size"]: body for body in bodies}.items():
            self.add(f"earlier/{size}.txt", [body["checkpoint"].encode()])
            if body["token"]:
                self.add(f"earlier/{size}.tsr", [b64decode(body["token"])])
        self.add("key.txt", [f"{verifier_keys()[-1]}\n".encode()])

    def list_files(self) -> dict[str, str]:
        """What the export's event has to name."""
        self._manifest.seek(0)
        return self.hashes | {
            "manifest.jsonl": self._write("manifest.jsonl", iter(lambda: self._manifest.read(2**20), b""))
        }

    def seal(self, position: int, note: str) -> None:
        def opened(entry: Entry) -> dict[str, Any]:
            return {"position": entry.position, "salt": b64encode(entry.salt).decode(), "body": json.loads(entry.body)}

        keys = [opened(entry) for entry in key_entries() if entry.position < position]
        self._write(
            "export.json", [rfc8785.dumps({"export": opened(Entry.objects.get(position=position)), "keys": keys})]
        )
        self._write(
            "headers.jsonl",
            ("".join(f"{header}\n" for _, header in rows).encode() for rows in scan("header", position + 1)),
        )
        self._write("checkpoint.txt", [note.encode()])
