from datetime import date, datetime
from typing import ClassVar
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from compliance.accounts import events
from compliance.ledger.events import Event
from compliance.ledger.projection import Projection, link
from compliance.sites.models import Named


class Role(models.TextChoices):
    ADMINISTRATOR = "administrator", _("Administrator")
    MANAGER = "manager", _("Manager")
    SUPERVISOR = "supervisor", _("Supervisor")
    WORKER = "worker", _("Worker")
    REGULATOR = "regulator", _("Regulator")
    EQUIPMENT = "equipment", _("Equipment")


class Outsider(models.TextChoices):
    """Someone who is named in the records, and has no account."""

    DRIVER = "driver", _("Driver")
    CONTRACTOR = "contractor", _("Contractor")


class Duty(models.TextChoices):
    ISSUE_PERMITS = "issue_permits", _("Issuing permits")
    TEST_GAS = "test_gas", _("Gas testing")
    RELEASE_TOOLS = "release_tools", _("Releasing tools")


class Person(Named):
    STREAM = "person"
    DETAILS = ("name", "reference", "company", "email")

    site = link("sites.Site", null=True)  # whose crew list they were added to
    outsider = models.TextField(choices=Outsider, default="")
    reference = models.TextField(default="")
    company = models.TextField(default="")
    email = models.TextField(default="")
    left = models.BooleanField(default=False)

    def apply(self, event: Event) -> None:
        if event.type is events.PERSON_ADDED:
            self.site_id, self.outsider = event.site, event.body["outsider"]
        if event.type in (events.PERSON_ADDED, events.PERSON_CHANGED):
            for name in self.DETAILS:
                setattr(self, name, event.details.get(name, ""))
        self.left |= event.type is events.PERSON_LEFT

    @property
    def told_apart(self) -> str:
        """For a list in which two people may share a name."""
        return " · ".join(filter(None, [str(self), self.reference, self.company]))

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.id])


class Grant(Projection):
    """A role at one site or, with no site, at all of them."""

    STREAM = "role"
    MENTIONS = ("person",)

    person = link("accounts.Person")
    site = link("sites.Site", null=True)
    role = models.TextField(choices=Role)
    active = models.BooleanField()
    # A regulator's limits. With them, the role gives reports of those days and nothing else.
    first_day = models.DateField(null=True)
    last_day = models.DateField(null=True)
    expires_at = models.DateTimeField(null=True)
    originals = models.BooleanField(default=False)

    def apply(self, event: Event) -> None:
        self.person_id, self.role = UUID(event.body["person"]), event.body["role"]
        self.site_id, self.active = event.site, event.type is events.ROLE_GRANTED
        if limits := event.body.get("limits"):
            self.first_day, self.last_day = (date.fromisoformat(limits[name]) for name in ("first_day", "last_day"))
            self.expires_at, self.originals = datetime.fromisoformat(limits["expires_at"]), limits["originals"]

    @property
    def expired(self) -> bool:
        return bool(self.expires_at and self.expires_at <= timezone.now())

    def covers(self, first_day: date, last_day: date) -> bool:
        return (self.first_day or first_day) <= first_day and last_day <= (self.last_day or last_day)

    def about(self, event: Event) -> list[object]:
        return [self.person, self.get_role_display()]


class Authorisation(Projection):
    """A duty that someone may sign for at a site, on its days from the first to the last."""

    STREAM = "authorisation"
    MENTIONS = ("person",)

    site = link("sites.Site")
    person = link("accounts.Person")
    duty = models.TextField(choices=Duty)
    first_day = models.DateField()
    last_day = models.DateField()
    revoked_at = models.DateTimeField(null=True)

    def apply(self, event: Event) -> None:
        if event.type is events.AUTHORISATION_REVOKED:
            self.revoked_at = event.occurred_at
            return
        self.site_id, self.person_id, self.duty = event.own_site, UUID(event.body["person"]), event.body["duty"]
        self.first_day, self.last_day = (date.fromisoformat(event.body[name]) for name in ("first_day", "last_day"))

    def __str__(self) -> str:
        return f"{self.person} · {self.get_duty_display()} · {self.first_day} – {self.last_day}"

    @property
    def holds_today(self) -> bool:
        return not self.revoked_at and self.first_day <= self.site.today <= self.last_day

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.person_id])


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username=Account.normalize_username(username or ""))


class Account(AbstractBaseUser):
    """How a person signs in. It has that person's id, and stays out of the ledger."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(_("user name"), max_length=150, unique=True)
    pin = models.TextField(default="")  # hashed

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


class Attempts(models.Model):
    """Since the last right PIN. Those on other people's phones count apart, so a colleague cannot lock anyone out."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="attempts")
    borrowed = models.BooleanField()
    count = models.IntegerField(default=0)
    last_at = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["account", "borrowed"], name="one_count"),)


class EnrolmentCode(models.Model):
    """Signs one phone in, once. Only the hash is kept."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True)
    sha256 = models.TextField(unique=True)
    issuer = link("accounts.Person")
    expires_at = models.DateTimeField()
