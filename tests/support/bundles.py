"""Exports, and what a dishonest operator might do to them."""

import json
import zipfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import rfc8785

from compliance.ledger.keys import signing_key, verifier_keys
from compliance.reports.models import Exporting
from verifier import notes
from verifier.bundle import verify
from verifier.merkle import Frontier
from workers.tasks import export


def exported(depot, path, by="issuer", **values):
    asked = depot.add("exports", by, format=path.suffix[1:], **values)
    export(asked["id"])
    assert (job := Exporting.objects.get(id=asked["id"])).state == "done", job.error
    answer = depot.client(by).get(f"/api/v1/exports/{asked['id']}/file/")
    with ThreadPoolExecutor(1) as apart:  # the answer streams, and the browser's event loop may hold this thread
        path.write_bytes(apart.submit(b"".join, answer).result())
    return path


def checked(path, *held):
    return verify(path, verifier_keys()[:1], held)


class Forgery:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.path = path.with_name("forged.zip")

    def lines(self, name):
        return [json.loads(line) for line in self.files[name].splitlines()]

    def write(self, name, lines):
        self.files[name] = b"".join(rfc8785.dumps(line) + b"\n" for line in lines)

    def replace(self, name, old, new):
        assert old in self.files[name]
        self.files[name] = self.files[name].replace(old, new, 1)

    def drop(self, name, *positions):
        self.write(name, [line for line in self.lines(name) if line["position"] not in positions])

    def erase_from_history(self, stream):
        """Every trace, with the positions closed up."""
        kept = [header for header in self.lines("headers.jsonl") if header["stream"] != stream]
        moved = {header["position"]: position for position, header in enumerate(kept)}
        self.write("headers.jsonl", [header | {"position": moved[header["position"]]} for header in kept])
        events = (one for one in self.lines("events.jsonl") if one["position"] in moved)
        self.write("events.jsonl", [one | {"position": moved[one["position"]]} for one in events])

    def rescope(self, **changes):
        opening = json.loads(self.files["export.json"])
        opening["export"]["body"]["scope"] |= changes
        self.files["export.json"] = rfc8785.dumps(opening)
        self.sign_again()

    def sign_again(self, **figures):
        """With every manifest recomputed, and the operator's own key."""
        opening, headers = json.loads(self.files["export.json"]), self.lines("headers.jsonl")
        made, manifest = opening["export"], self.lines("manifest.jsonl")
        made["body"]["figures"] |= figures
        self.files["report.json"] = json.dumps({name: made["body"][name] for name in ("scope", "figures")}).encode()
        hashes = {name: sha256(content).hexdigest() for name, content in self.files.items()}
        self.write(
            "manifest.jsonl", [line | ({"sha256": hashes[line["file"]]} if "file" in line else {}) for line in manifest]
        )
        hashes["manifest.jsonl"] = sha256(self.files["manifest.jsonl"]).hexdigest()
        made["body"] |= {"files": {name: hashes[name] for name in made["body"]["files"]}, "size": len(headers) - 1}
        made["position"] = len(headers) - 1
        headers[-1]["body_sha256"] = sha256(b64decode(made["salt"]) + rfc8785.dumps(made["body"])).hexdigest()
        self.write("headers.jsonl", headers)
        tree, origin = Frontier(), opening["keys"][0]["body"]["origin"]
        for line in self.files["headers.jsonl"].splitlines():
            tree.append(line)
        self.files["export.json"] = rfc8785.dumps(opening)
        self.files["checkpoint.txt"] = notes.sign(
            notes.Checkpoint(origin, tree.size, tree.root), signing_key(origin)
        ).encode()

    def saved(self):
        with zipfile.ZipFile(self.path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in self.files.items():
                archive.writestr(name, content)
        return self.path
