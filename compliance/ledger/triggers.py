"""Makes the database itself refuse to change the ledger."""

from django.db import connection

TABLES = ("ledger_entry", "ledger_issuedcheckpoint")
REFUSAL = "the ledger is append-only"


def install_triggers(**_: object) -> None:
    """Runs after every migration, because SQLite loses a table's triggers whenever Django remakes it."""
    with connection.cursor() as cursor:
        for table in set(TABLES) & set(connection.introspection.table_names()):
            for statement in _postgresql(table) if connection.vendor == "postgresql" else _sqlite(table):
                cursor.execute(statement)


def _postgresql(table: str) -> list[str]:
    return [
        "CREATE OR REPLACE FUNCTION ledger_refuse() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'; END $$",
        f"CREATE OR REPLACE TRIGGER {table}_frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
        "FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse()",
    ]


def _sqlite(table: str) -> list[str]:
    refuse = f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
    statements = [
        f"CREATE TRIGGER IF NOT EXISTS {table}_no_{action} BEFORE {action} ON {table} {refuse}"
        for action in ("update", "delete")
    ]
    if table == "ledger_entry":
        # INSERT OR REPLACE skips the delete trigger on a connection without recursive_triggers, such as the shell's.
        taken = "position = NEW.position OR (stream = NEW.stream AND version = NEW.version) OR rowid = NEW.rowid"
        statements.append(
            f"CREATE TRIGGER IF NOT EXISTS {table}_no_replace BEFORE INSERT ON {table} "
            f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {taken}) {refuse}"
        )
    return statements
