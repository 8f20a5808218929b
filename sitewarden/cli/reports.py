from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer

from compliance.errors import Refused
from sitewarden.cli.output import AsJson, emit, note, progress, say
from sitewarden.home import open_home


def _day(text: str) -> date:
    from compliance.imports.cells import read_day

    return read_day(text, None)


def _day_option(name: str, help: str) -> Any:
    return typer.Option(name, metavar="DATE", help=help)


def export(
    out: Annotated[Path, typer.Option(dir_okay=False, help="A .zip bundle, or a .pdf, .xlsx or .csv report.")],
    first: Annotated[str | None, _day_option("--from", "The first day, on the site's clock.")] = None,
    last: Annotated[str | None, _day_option("--to", "The last day, which is included.")] = None,
    site: Annotated[str | None, typer.Option(help="Its name or id. By default, the only or the default site.")] = None,
    permit: Annotated[str | None, typer.Option(help="Its number or id.")] = None,
    session: Annotated[str | None, typer.Option(help="Its number or id.")] = None,
    tool: Annotated[str | None, typer.Option(help="Its tag or id.")] = None,
    incident: Annotated[str | None, typer.Option(help="Its number or id.")] = None,
    originals: Annotated[bool, typer.Option("--originals", help="Do not blur faces. This goes on the record.")] = False,
    language: Annotated[str, typer.Option(help="en or zh-hans.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Export a report. Days can be left out for a permit, session, tool or incident."""
    open_home()
    import sitewarden.celery  # noqa: F401
    from compliance.reports import exporting, subjects
    from compliance.reports.models import Format
    from compliance.sites.models import Site
    from workers.reports.job import export_to

    if (format := out.suffix.lower()[1:]) not in Format.values:
        raise Refused(f"{out} has to end in .zip, .pdf, .xlsx or .csv")
    if not out.parent.is_dir():
        raise Refused(f"{out.parent} is not a folder")
    named = {"permit": permit, "session": session, "tool": tool, "incident": incident}
    place, subject = subjects.named(site, {kind: text for kind, text in named.items() if text})
    if not site and not subject and Site.objects.count() > 1:
        note(f"Exporting {place}. Choose another with --site.")
    scope = subjects.scope_for(place, (first and _day(first)) or None, (last and _day(last)) or None, subject)
    asked = exporting.request(scope=scope, format=format, originals=originals, language=language.lower(), queued=False)
    with progress() as report:
        made = export_to(asked, out, lambda share: report("exporting", share))
    if as_json:
        emit({"file": str(out), "id": str(made.id), "figures": made.figures, "withheld": made.withheld})
    else:
        say(f"Wrote {out}: {place}, {scope.first_day} to {scope.last_day}; violations: {made.figures['violations']}.")
        for reason, count in made.withheld.items():
            say(f"Withheld as {reason}: {count}.")


def verify(
    bundle: Path,
    key: Annotated[str, typer.Option(help="The verifier key that you were given, or a file of keys.")],
    since: Annotated[list[Path] | None, typer.Option(help="A checkpoint that the history must extend.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a bundle. Needs no home, database or network."""
    from verifier.telling import run

    raise typer.Exit(run(bundle, key, since or [], as_json))


def verifier(out: Annotated[Path, typer.Option(dir_okay=False)] = Path("sitewarden-verify.pyz")) -> None:
    """Write `verify` as one small file, which needs only Python, cryptography and rfc8785."""
    from hashlib import sha256

    from verifier.packing import packed

    out.write_bytes(packed())
    say(f"Wrote {out}, whose SHA-256 is {sha256(packed()).hexdigest()}")
