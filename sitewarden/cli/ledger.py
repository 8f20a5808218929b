import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from compliance.errors import Refused
from sitewarden.cli.output import VERIFICATION_FAILED, AsJson, emit, say
from sitewarden.home import home_path, open_home

if TYPE_CHECKING:
    from compliance.ledger.verification import Report

app = typer.Typer(help="Check, read and prove the ledger.", no_args_is_help=True)


@app.command()
def verify(
    since: Annotated[
        list[Path] | None, typer.Option(exists=True, dir_okay=False, help="A checkpoint that the ledger must extend.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Recompute every hash, and check the checkpoints, projections and evidence."""
    with suppress(Refused):  # an emptied database is for the verification to report
        open_home()
    from compliance.ledger import verification
    from verifier import notes
    from verifier.telling import BadUsage, read_checkpoint

    try:
        held = [read_checkpoint(path) for path in since or []]
    except BadUsage as error:
        raise Refused(str(error)) from None
    report = verification.verify(held)
    if not (report.faults or as_json):
        for note in held:
            say(f"The ledger extends your checkpoint of {notes.read_unverified(note).size} events.")
    _conclude(report, as_json)


def _conclude(report: "Report", as_json: bool) -> None:
    if as_json:
        emit({"ok": not report.faults, **asdict(report)})
    elif report.faults:
        say(f"FAILED. The first bad position is {report.faults[0].position}.")
        for fault in report.faults:
            say(f"position {fault.position}: {fault.problem}")
    else:
        say(
            f"Verified {home_path()}. Events: {report.entries}; signed checkpoints: {report.checkpoints}; "
            f"projected records: {report.projections}; evidence files: {report.evidence}."
        )
        if report.unsigned:
            say(f"No checkpoint covers the last {report.unsigned} events yet.")
    raise typer.Exit(VERIFICATION_FAILED if report.faults else 0)


@app.command()
def dump(as_json: AsJson = False) -> None:
    """Print every entry, as JSON Lines."""
    open_home()
    from compliance.ledger.selectors import all_entries

    sys.stdout.buffer.writelines(f"{entry.as_json()}\n".encode() for entry in all_entries())


@app.command()
def checkpoint(as_json: AsJson = False) -> None:
    """Print a signed note of the present size. Give it to someone outside."""
    open_home()
    from compliance.ledger.checkpoints import issue

    (emit({"checkpoint": issue()}) if as_json else sys.stdout.buffer.write(issue().encode()))


@app.command()
def key(
    every: Annotated[bool, typer.Option("--all", help="Earlier keys too, oldest first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the key that verifies checkpoints."""
    open_home()
    from compliance.ledger.keys import verifier_keys

    for one in verifier_keys()[0 if every else -1 :]:
        (emit({"key": one}) if as_json else say(one))


@app.command()
def rotate_key(as_json: AsJson = False) -> None:
    """Replace the signing key, and print the new verifier key. Any earlier one still verifies every later bundle."""
    open_home()
    from compliance.ledger import services

    new = services.rotate_key()
    (emit({"key": new}) if as_json else say(new))


@app.command()
def rebuild(as_json: AsJson = False) -> None:
    """Rebuild every projection from the events, once those are verified."""
    open_home()
    from compliance.ledger import services, verification

    # The projections may be the last honest copy of an entry that was tampered with.
    if (report := verification.verify(entries_only=True)).faults:
        _conclude(report, as_json)
    count = services.rebuild()
    (emit({"projections": count}) if as_json else say(f"Projected records rebuilt: {count}."))


@app.command()
def erase(position: int, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Erase the names and free text of the event at POSITION, for good. The erasure is an event."""
    open_home()
    from compliance.custody.erasure import erase_texts
    from compliance.ledger.models import Entry
    from compliance.ledger.selectors import as_events

    for event in as_events(list(Entry.objects.filter(position=position))):
        if event.details and not yes:
            say(f"{event.type.name}: {', '.join(event.details.values())}")
            if not typer.confirm("Erase this for good?"):
                return
    erase_texts(position=position)
    say(f"Erased the names and free text of position {position}.")
