from typing import ClassVar
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.accounts.events import PERSON_ADDED, ROLE_GRANTED
from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, link
from compliance.sites.models import Named


class Role(models.TextChoices):
    ADMINISTRATOR = "administrator", _("Administrator")
    MANAGER = "manager", _("Manager")
    SUPERVISOR = "supervisor", _("Supervisor")
    WORKER = "worker", _("Worker")
    REGULATOR = "regulator", _("Regulator")


class Person(Named):
    STREAM = "person"

    def apply(self, event: Event) -> None:
        if event.type is PERSON_ADDED:
            self.name = event.details.get("name", "")


class Grant(Projection):
    """A role at one site or, with no site, at all of them."""

    STREAM = "role"
    MENTIONS = ("person",)

    person = link("accounts.Person")
    site = link("sites.Site", null=True)
    role = models.TextField(choices=Role)
    active = models.BooleanField()

    def apply(self, event: Event) -> None:
        self.person_id, self.role = UUID(event.body["person"]), event.body["role"]
        self.site_id, self.active = event.site, event.type is ROLE_GRANTED

    def about(self, event: Event) -> list[object]:
        return [self.person, self.get_role_display()]


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username=Account.normalize_username(username or ""))


class Account(AbstractBaseUser):
    """How a person signs in. It has that person's id, and stays out of the ledger."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(_("user name"), max_length=150, unique=True)

    objects: ClassVar[AccountManager] = AccountManager()
    USERNAME_FIELD = "username"

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Phones capitalise the first letter.
        return super().normalize_username(username).strip().casefold()


class Token(models.Model):
    """Acts as its account in the API. Only the hash is kept."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    name = models.TextField()
    sha256 = models.TextField(unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
