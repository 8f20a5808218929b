"""Says in plain words what was proved, or what failed."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from verifier import notes
from verifier.bundle import Findings, verify
from verifier.figures import TOTALS

PROVED, FAILED, BAD_USAGE, PARTS_WITHHELD = range(4)
LONGEST_NOTE = 2**20
WITHHELD = {
    "erased": "events whose names and free text were erased, each erasure being on the record",
    "removed": "pictures removed under the site's retention rule, each removal being on the record",
    "missing": "pictures that the operator's store has lost or holds damaged",
    "unreadable": "files that could not be read as pictures, and so could not be blurred",
}


class BadUsage(Exception):
    pass


def _text(path: Path) -> str:
    """As an editor, a mail program or PowerShell may have saved it."""
    try:
        with path.open("rb") as file:
            content = file.read(LONGEST_NOTE)
    except OSError as error:
        raise BadUsage(f"{path}: {error.strerror}") from None
    return content.decode("utf-16" if content[:2] == b"\xff\xfe" else "utf-8-sig", "replace").replace("\r\n", "\n")


def read_checkpoint(path: Path) -> str:
    try:
        notes.read_unverified(note := _text(path).strip() + "\n")
    except notes.BadNote:
        raise BadUsage(f"{path} is not a checkpoint, such as `sitewarden ledger checkpoint` prints") from None
    return note


def _keys(given: str) -> list[str]:
    keys = given.split() if given.count("+") >= 2 else _text(Path(given)).split()
    if not keys or not all(len(key.split("+", 2)) == 3 for key in keys):
        raise BadUsage("--key takes a verifier key, which looks like sitewarden/…+…+…, or a file of them")
    return keys


def run(bundle: Path, key: str, since: Sequence[Path], as_json: bool) -> int:
    """Returns the exit code."""
    try:
        if not bundle.is_file():
            raise BadUsage(f"{bundle}: there is no such file")
        found = verify(bundle, _keys(key), [read_checkpoint(path) for path in since])
    except BadUsage as error:
        print(f"error: {_printable(str(error))}", file=sys.stderr)
        return BAD_USAGE
    text = json.dumps({"ok": not found.faults, **vars(found)}) if as_json else "\n".join(map(_printable, _words(found)))
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    return FAILED if found.faults else PARTS_WITHHELD if found.withheld else PROVED


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _words(found: Findings) -> Iterator[str]:
    if found.faults:
        yield "FAILED. Do not rely on this bundle."
        yield from (f"- {fault}" for fault in found.faults)
        return
    scope = found.scope
    yield "GENUINE, WITH PARTS WITHHELD." if found.withheld else "VERIFIED."
    yield f"- Site: {found.site_name} ({scope['site']})."
    yield (
        f"- Period: {scope['first_day']} to {scope['last_day']} in {scope['time_zone']}, that is "
        f"{scope['start']} up to {scope['end']}."
    )
    if scope["about"]:
        yield f"- It is not of the whole site, but only of what concerns {', '.join(scope['about'])}."
    changes = f", through {found.keys - 1} signed changes of key" if found.keys > 1 else ""
    yield (
        f"- Your key vouches for all {found.ledger_events} headers of the ledger{changes}, and "
        f"for every file in the bundle."
    )
    yield f"- Complete as of {found.complete_as_of}: all {found.events_in_scope} events in scope are here, unchanged."
    yield "  Whatever was recorded later, such as footage uploaded since, needs a new export."
    yield f"- Pictures and documents: {found.originals} originals, and {found.blurred} blurred copies."
    if found.blurred:
        yield "  A blurred copy is the one that the operator signed. Only its original can be matched to its event."
    for reason, count in sorted(found.withheld.items()):
        late = f"events of the type {reason[5:]}, recorded while the export was being made; ask for a new one"
        yield f"- Withheld: {count} {late if reason.startswith('late:') else WITHHELD.get(reason, repr(reason))}."
    if not found.withheld:
        yield "- Nothing was withheld."
    if found.extends:
        size = max(found.extends)
        yield f"- The history extends your checkpoint: its first {size} events cannot have been rewritten."
        yield f"  The operator could have rewritten the {found.ledger_events - size} after it, before exporting."
    else:
        yield (
            "- Without an outside checkpoint (--since) or timestamp, the operator could have "
            "rewritten the history before exporting."
        )
    for token in found.timestamps:
        yield f"- {token} is a timestamp on this history. Its own signature was not checked: use `openssl ts -verify`."
    yield "- Keep the bundle's checkpoint.txt, and give it as --since next time."
    yield "The figures of report.json follow from the events. Those in the PDF and the sheets should be the same:"
    yield from (f"  {name.replace('_', ' '):30}{found.figures[name]:>9}" for name in TOTALS if name in found.figures)
