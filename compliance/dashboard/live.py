"""The live feed. It follows the ledger by position, so a browser that reconnects misses nothing."""

import asyncio
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings

from compliance.accounts.access import Access, Can
from compliance.accounts.authentication import access_of_scope, bearer_token
from compliance.dashboard.trail import entries_about_work, readable_entries
from compliance.ledger import feed
from compliance.ledger.selectors import ledger_size

FORBIDDEN, BROKEN = 4403, 4500
MOST_AT_ONCE = 500


class LiveFeed(AsyncJsonWebsocketConsumer):
    follower: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        if (
            self.scope["path"] != "/live/"
            or not self._from_our_page()
            or not await database_sync_to_async(self._access)()
        ):
            await self.close(FORBIDDEN)
            return
        self.grew = asyncio.Event()
        if self.channel_layer:
            await self.channel_layer.group_add(feed.GROUP, self.channel_name)
        start = parse_qs(self.scope["query_string"].decode(errors="replace")).get("from", [""])[0]
        given = start.isascii() and start.isdecimal() and len(start) < 18
        self.position = int(start) if given else await database_sync_to_async(ledger_size)()
        await self.accept()
        self.follower = asyncio.create_task(self._follow())

    async def disconnect(self, code: int) -> None:
        if self.follower:
            self.follower.cancel()
            if self.channel_layer:
                await self.channel_layer.group_discard(feed.GROUP, self.channel_name)

    async def receive(self, **message: Any) -> None:
        """The feed only speaks."""

    async def ledger_grew(self, message: dict[str, str]) -> None:
        self.grew.set()

    def _from_our_page(self) -> bool:
        headers = dict(self.scope["headers"])
        if bearer_token(self.scope):  # which no other website's page can make a browser send
            return True
        origin = headers.get(b"origin", b"").decode("latin-1")
        return bool(origin) and (
            origin == settings.PUBLIC_URL or urlsplit(origin).netloc.encode() == headers.get(b"host")
        )

    def _access(self) -> Access | None:
        """Read afresh each time: signing out, a new password or a revoked role ends the feed."""
        access = access_of_scope(self.scope)
        return access if access.anywhere(Can.SEE_WORK) else None

    def _news(self) -> list[dict[str, Any]] | None:
        if (size := ledger_size()) <= self.position:
            return []
        if not (access := self._access()):
            return None
        allowed = readable_entries(access) | entries_about_work(access)
        end = min(size, self.position + MOST_AT_ONCE)
        rows = allowed.filter(position__gte=self.position, position__lt=end).order_by("position")
        self.position = end
        return [dict(row) for row in rows.values("position", "type", "stream")]

    async def _follow(self) -> None:
        try:
            while True:
                self.grew.clear()
                before = self.position
                if (events := await database_sync_to_async(self._news)()) is None:
                    await self.close(FORBIDDEN)
                    return
                if events:
                    await self.send_json({"events": events, "next": self.position})
                if self.position == before:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.grew.wait(), 5 if self.channel_layer else 0.3)
        except Exception:
            await self.close(BROKEN)  # so that the page says it is not live, and reconnects
            raise
