"""The `sitewarden` command. Commands import what they need themselves, so that each starts quickly."""

import sys

import typer

from compliance.errors import Refused
from compliance.evidence.errors import StoreUnavailable
from detection.errors import BadInput
from sitewarden.cli import accounts, audit, detect, ledger, reports, serve, train
from sitewarden.cli.output import BAD_INPUT, complain

app = typer.Typer(
    help="Safety-compliance audits from site footage, on a ledger that outsiders can verify.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.demo, serve.serve, serve.worker, audit.audit, detect.detect, train.train):
    app.command()(command)
for other in (reports.export, reports.verify, reports.verifier):
    app.command()(other)
app.command("import-model")(train.import_model)
app.add_typer(ledger.app, name="ledger")
app.add_typer(accounts.app, name="account")


def main() -> None:
    try:
        app(prog_name="sitewarden")
    except Exception as error:
        from django.core.exceptions import ImproperlyConfigured
        from django.db import DatabaseError

        if not isinstance(
            error, BadInput | Refused | StoreUnavailable | ImproperlyConfigured | DatabaseError | OSError
        ):
            raise
        complain(f"the database: {error}" if isinstance(error, DatabaseError) else str(error))
        sys.exit(BAD_INPUT)
