from django.apps import AppConfig
from django.db.models.signals import post_migrate

from compliance.ledger.triggers import install_triggers


class LedgerConfig(AppConfig):
    name = "compliance.ledger"

    def ready(self) -> None:
        post_migrate.connect(install_triggers, sender=self)
