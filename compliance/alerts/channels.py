"""Hands a message to a mail server, a webhook or a chat service. Each returns only once the receiver has taken it."""

import hmac
import json
import logging
import re
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.mail.message import sanitize_address
from django.core.validators import validate_email
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from compliance.alerts.messages import Letter, Message
from compliance.alerts.models import Address, Channel
from compliance.errors import Refused

TIMEOUT_S = 10
# Apprise also speaks to the machine it runs on (syslog, D-Bus, the desktop), which is not a chat.
CHATS = (
    "dingtalk discord feishu gchat gotify json lark matrix mmost ntfy rocket signal slack tgram wecombot workflow zulip"
)
logging.getLogger("apprise").setLevel(logging.CRITICAL)  # its warnings can quote an address, which is a secret


class NotDelivered(Exception):
    """Its text is shown to administrators, so it never holds the address."""


def checked_address(channel: str, address: str) -> str:
    if channel == Channel.EMAIL:
        if "://" in address:
            raise Refused(_("That is a URL. Choose the channel Webhook or Chat."))
        if not settings.EMAIL_HOST:
            raise Refused(_("This server has no mail server to send through. Set EMAIL_URL and restart it."))
        for one in (recipients := re.findall(r"[^\s,;，；]+", address) or [address]):
            try:
                validate_email(one)
            except ValidationError:
                raise Refused(_("“%(address)s” is not an email address.") % {"address": one}) from None
        return ",".join(recipients)
    if channel == Channel.WEBHOOK and not re.fullmatch(r"(?i)https?://[^\s/?#]+\S*", address):
        raise Refused(_("A webhook's address starts with https:// or http://."))
    if channel == Channel.CHAT:
        _chat(address)
    return address


def _chat(address: str) -> Any:
    import apprise

    scheme = address.partition("://")[0].lower()
    known = {scheme, scheme.removesuffix("s")} & set(CHATS.split())
    names_a_file = "template" in unquote(address).lower().partition("?")[2]
    asset = apprise.AppriseAsset(app_id="Sitewarden", app_url="", image_url_mask="", image_url_logo="")
    if not known or names_a_file or not (service := apprise.Apprise.instantiate(address, asset=asset)):
        message = _("That is not an Apprise address of one of these services, without a template: %(known)s.")
        raise Refused(message % {"known": CHATS.replace(" ", ", ")})
    service.overflow_mode = apprise.common.OverflowMode.SPLIT  # or a long group would be refused for ever
    return service


def send_email(message: Message | Letter, address: Address) -> str:
    if not settings.EMAIL_HOST:
        raise NotDelivered(gettext_noop("EMAIL_URL is not set"))
    headers = {"Message-ID": f"<{message.id}@sitewarden>", "Auto-Submitted": "auto-generated"}
    mail: Any = EmailMessage(message.title, message.text, to=address.target.split(","), headers=headers)
    for attachment in message.attachments:
        mail.attach(*attachment)
    sender, *recipients = (sanitize_address(one, "utf-8") for one in (mail.from_email, *mail.to))
    try:
        with mail.get_connection() as server:
            # Django's own send hides a recipient who was refused while another was accepted.
            refused = server.connection.sendmail(sender, recipients, mail.message().as_bytes(linesep="\r\n"))
    except OSError as error:
        raise NotDelivered(f"{type(error).__name__} {getattr(error, 'smtp_code', '')}".strip()) from None
    if any(code < 500 for code, _reply in refused.values()):  # try again; 5xx would only be refused again
        raise NotDelivered(gettext_noop("the mail server put off a recipient"))
    return ", ".join(refused)


def send_webhook(message: Message | Letter, address: Address) -> None:
    """Signed as Standard Webhooks describes."""
    import requests

    body = json.dumps({"id": str(message.id), **message.payload}).encode()
    sent_at, key = str(int(time.time())), b64decode(address.signing_secret.removeprefix("whsec_"))
    signature = b64encode(hmac.digest(key, f"{message.id}.{sent_at}.".encode() + body, "sha256")).decode()
    headers = {"webhook-id": str(message.id), "webhook-timestamp": sent_at, "webhook-signature": f"v1,{signature}"}
    headers |= {"Content-Type": "application/json", "User-Agent": "Sitewarden"}
    try:
        with requests.post(
            address.target, body, headers=headers, timeout=TIMEOUT_S, allow_redirects=False, stream=True
        ) as reply:
            if not 200 <= reply.status_code < 300:
                raise NotDelivered(f"HTTP {reply.status_code}")
    except (requests.RequestException, ValueError) as error:
        raise NotDelivered(type(error).__name__) from None


def _apprise(message: Message, address: Address) -> None:
    import apprise
    from apprise.attachment.memory import AttachMemory

    service = _chat(address.target)
    pictures = message.pictures.items() if service.attachment_support else ()
    attached = [
        AttachMemory(content=picture, name=f"{alert}.jpg", mimetype="image/jpeg") for alert, picture in pictures
    ]
    text = message.text.replace("@", "@\u200b")  # or a place named @everyone would call everyone
    title = message.title.replace("@", "@\u200b")
    if not apprise.Apprise(service).notify(text, title, body_format=apprise.NotifyFormat.TEXT, attach=attached or None):
        raise NotDelivered(gettext_noop("the chat service did not take it"))


# Each gives the recipients, if any, that were refused for good while others were reached.
SENDERS: dict[str, Callable[[Message, Address], str | None]] = {
    Channel.EMAIL: send_email,
    Channel.WEBHOOK: send_webhook,
    Channel.CHAT: _apprise,
}
