"""Events: their declared types, and format 1."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time
from hashlib import sha256
from typing import TYPE_CHECKING, Any
from uuid import UUID

from django.db.models import Model
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FORMAT = 1
SALT_SIZE = 16
Body = dict[str, Any]
EVENT_TYPES: dict[str, "EventType"] = {}


@dataclass(frozen=True)
class EventType:
    """`upgrades[n]` turns a body of schema n + 1 into the next schema; stored bodies never change."""

    name: str
    label: "StrOrPromise"
    upgrades: Sequence[Callable[[Body], Body]] = ()

    def __post_init__(self) -> None:
        EVENT_TYPES[self.name] = self

    @property
    def kind(self) -> str:
        return self.name.partition(".")[0]

    @property
    def schema(self) -> int:
        return len(self.upgrades) + 1


LEDGER_CREATED = EventType("ledger.created", _("Ledger created"))
KEY_ROTATED = EventType("key.rotated", _("Signing key changed"))
EVIDENCE_REMOVED = EventType("evidence.removed", _("Pictures removed after their retention time"))
ATTACHMENT_ERASED = EventType("attachment.erased", _("Names and free text erased"))


@dataclass(frozen=True)
class NewEvent:
    """`details` holds names and free text; it becomes the erasable attachment."""

    type: EventType
    subject: UUID
    body: Body = field(default_factory=dict)
    details: Mapping[str, str] | None = None
    site: UUID | None = None
    refs: Sequence[UUID] = ()
    actor: UUID | None = None
    occurred_at: datetime | None = None

    @property
    def stream(self) -> str:
        return f"{self.type.kind}/{self.subject}"


@dataclass(frozen=True)
class Event:
    """A recorded event, its body upgraded to the present schema. `details` is empty once erased."""

    type: EventType
    header: Body
    body: Body
    details: Mapping[str, str]

    @classmethod
    def read(cls, header: Body, stored_body: str, details: Mapping[str, str]) -> "Event":
        event_type, body = EVENT_TYPES[header["type"]], json.loads(stored_body)
        for upgrade in event_type.upgrades[header["schema"] - 1 :]:
            body = upgrade(body)
        return cls(event_type, header, body, details)

    @property
    def position(self) -> int:
        return int(self.header["position"])

    @property
    def subject(self) -> UUID:
        return UUID(self.header["stream"].partition("/")[2])

    @property
    def site(self) -> UUID | None:
        return optional_id(self.header["site"])

    @property
    def actor(self) -> UUID | None:
        return optional_id(self.header["actor"])

    @property
    def own_site(self) -> UUID:
        """For an event that always has one."""
        return UUID(self.header["site"])

    @property
    def signer(self) -> UUID:
        """The actor of a signed step."""
        return UUID(self.header["actor"])

    @property
    def occurred_at(self) -> datetime:
        return datetime.fromisoformat(self.header["occurred_at"])

    @property
    def recorded_at(self) -> datetime:
        return datetime.fromisoformat(self.header["recorded_at"])

    @property
    def files(self) -> list[dict[str, str]]:
        """The evidence that may be shown. A photo's original is left out, since it can tell where a phone was."""
        shown = [item for item in self.body.get("evidence", ()) if not item["role"].endswith("original")]
        return [item | {"url": f"/api/v1/files/{self.position}/{item['role']}/"} for item in shown]


def optional_id(text: str | None) -> UUID | None:
    return UUID(text) if text else None


def optional_text(value: UUID | None) -> str | None:
    return str(value) if value else None


def timestamp(moment: datetime) -> str:
    if moment.tzinfo is None:
        raise ValueError("a time in the ledger needs its zone")
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def optional_moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def plain(value: Any) -> Any:
    """As a body holds it: records as their ids, and times as text."""
    match value:
        case Model():
            return str(value.pk)
        case datetime():
            return timestamp(value)
        case date() | time() | UUID() | str():
            return str(value)
        case Mapping():
            return {name: plain(item) for name, item in value.items()}
        case Iterable():
            return [plain(item) for item in value]
    return value


def salted_hash(salt: bytes, canonical: str) -> str:
    return sha256(salt + canonical.encode()).hexdigest()
