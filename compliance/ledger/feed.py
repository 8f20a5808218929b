"""Wakes the live feeds after a write. They read the ledger by position, so a lost nudge only delays them."""

from django.conf import settings

GROUP = "ledger"


def announce() -> None:
    if settings.REDIS_URL:
        from asgiref.sync import async_to_sync
        from channels.layers import get_channel_layer

        async_to_sync(get_channel_layer().group_send)(GROUP, {"type": "ledger.grew"})
