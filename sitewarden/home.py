"""The folder that holds an installation's state."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_path() -> Path:
    return Path(os.environ.get("SITEWARDEN_HOME") or user_data_path("sitewarden")).expanduser().absolute()


def start_django() -> None:
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "sitewarden.settings"
    django.setup()


def open_home() -> None:
    """Starts Django, and creates or migrates the database."""
    start_django()
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor
    from filelock import FileLock

    from compliance.ledger import services

    with FileLock(home_path() / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            from django.core.management import call_command

            call_command("migrate", verbosity=0)
        services.create_ledger()
