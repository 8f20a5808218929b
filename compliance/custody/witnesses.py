"""Sends checkpoints out of the building."""

import logging
from base64 import b64encode
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit
from uuid import UUID, uuid5

from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from compliance.alerts.channels import TIMEOUT_S, NotDelivered, checked_address, send_email, send_webhook
from compliance.alerts.messages import Letter
from compliance.alerts.models import Address, Channel
from compliance.alerts.services import keep_address
from compliance.custody.models import SENT, Sending, Way, Witness
from compliance.errors import Refused
from compliance.evidence.errors import StoreUnavailable
from compliance.ledger import checkpoints
from compliance.ledger.events import NewEvent
from compliance.ledger.keys import verifier_keys
from compliance.ledger.writer import writing
from verifier.notes import read_unverified

logger = logging.getLogger(__name__)
RETRY_AFTER, LOCKED_FOR = timedelta(minutes=2), timedelta(days=3653)
LARGEST_TOKEN = 2**16


def checked(way: str, address: str) -> str:
    checked_address(Channel.EMAIL if way == Way.EMAIL else Channel.WEBHOOK, address)
    if way == Way.BUCKET:
        try:
            _bucket(address)
        except ValueError:
            raise Refused(
                _("Write a bucket as https://ACCESS_KEY:SECRET_KEY@host/bucket, with any / in the secret as %2F.")
            ) from None
    return checked_address(Channel.EMAIL, address) if way == Way.EMAIL else address


def save_witness(*, witness: Witness, address: str = "", actor: UUID | None = None, **changes: Any) -> Witness:
    with writing():
        if keep_address(witness.id, address):
            changes["address_changes"] = witness.address_changes + 1
        return send_soon(witness=witness.edit(**changes, actor=actor))


def send_soon(*, witness: Witness) -> Witness:
    Sending(witness.id, timezone.now()).save()
    return witness


def is_witnessed() -> bool:
    return any(witness.is_current for witness in Witness.objects.filter(retired=False))


def send_checkpoints() -> None:
    due = Sending.objects.filter(due_at__lte=timezone.now())
    for witness in Witness.objects.filter(id__in=due.values("id"), retired=False):
        if due.filter(id=witness.id).update(due_at=timezone.now() + RETRY_AFTER):
            try:
                _send(witness)
            except (NotDelivered, Refused, StoreUnavailable) as error:
                Sending.objects.filter(id=witness.id).update(error=str(error))
            except Exception as error:
                logger.exception("No checkpoint was sent to %s", witness.id)
                Sending.objects.filter(id=witness.id).update(error=type(error).__name__)


def _send(witness: Witness) -> None:
    note = checkpoints.issue(anew=False)
    size = read_unverified(note).size
    with translation.override(witness.language):
        letter = _letter(witness, note, size)
    token = SENDERS[Way(witness.way)](letter, Address.objects.get(route=witness.id))
    body = {
        "size": size,
        "checkpoint": note,
        "way": witness.way,
        "token": token if witness.way == Way.TIMESTAMP else None,
    }
    with writing() as ledger:
        ledger.append(NewEvent(SENT, witness.id, body, site=witness.site_id))
        Sending(witness.id, ledger.moment + timedelta(hours=witness.every_hours)).save()


def _letter(witness: Witness, note: str, size: int) -> Letter:
    key, values = verifier_keys()[-1], {"site": witness.site, "size": size}
    text = _(
        "Keep the attached checkpoint. With it you can prove later that none of these %(size)d events was changed or "
        "removed: give it to the verifier as --since. It holds no names and no pictures."
    )
    title = _("Sitewarden checkpoint %(size)d from %(site)s") % values
    files = [(f"checkpoint-{size}.txt", note.encode(), "application/octet-stream")]  # mail leaves these bytes alone
    payload = {"checkpoint": note, "size": size, "key": key}
    return Letter(
        uuid5(witness.id, note), title, f"{text % values}\n\n{note}\n{_('Verifier key')}: {key}\n", files, payload
    )


def _bucket(address: str) -> Any:
    from compliance.evidence.s3 import S3Store

    parts = urlsplit(address)
    if not (parts.username and parts.password and parts.path.strip("/") and "/" not in parts.path.strip("/")):
        raise ValueError
    region = parse_qs(parts.query).get("region", ["us-east-1"])[0]
    endpoint = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    return S3Store(endpoint, parts.path.strip("/"), unquote(parts.username), unquote(parts.password), region)


def _to_bucket(letter: Letter, address: Address) -> None:
    """A bucket without Object Lock refuses this, as it should."""
    note = letter.payload["checkpoint"]
    name = f"{read_unverified(note).origin}/{letter.payload['size']:012}.txt"
    _bucket(address.target).put_locked(name, note.encode(), timezone.now() + LOCKED_FOR)


def _timestamped(letter: Letter, address: Address) -> str:
    """Whose signature it bears is for its reader to check, against roots that they trust."""
    import requests
    from rfc3161_client import HashAlgorithm, TimestampRequestBuilder, decode_timestamp_response

    note = letter.payload["checkpoint"].encode()
    query = TimestampRequestBuilder().data(note).hash_algorithm(HashAlgorithm.SHA256).build()
    options: dict[str, Any] = {"timeout": TIMEOUT_S, "allow_redirects": False, "stream": True}
    try:
        with requests.post(
            address.target, query.as_bytes(), headers={"Content-Type": "application/timestamp-query"}, **options
        ) as reply:
            if reply.status_code != 200:
                raise NotDelivered(f"HTTP {reply.status_code}")
            token = reply.raw.read(LARGEST_TOKEN, decode_content=True)
    except requests.RequestException as error:
        raise NotDelivered(type(error).__name__) from None
    try:
        stamp = decode_timestamp_response(token).tst_info
        if (stamp.message_imprint.message, stamp.nonce) == (sha256(note).digest(), query.nonce):
            return b64encode(token).decode()
    except ValueError:
        pass
    raise NotDelivered(gettext_noop("the answer is not a timestamp of this checkpoint"))


SENDERS: dict[Way, Callable[[Letter, Address], str | None]] = {
    Way.EMAIL: send_email,
    Way.WEBHOOK: send_webhook,
    Way.BUCKET: _to_bucket,
    Way.TIMESTAMP: _timestamped,
}
