"""Template filters and tags."""

import re
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4
from zoneinfo import ZoneInfo

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()
_SHARED_ICONS = {
    "ok": "done safe closed use",
    "stop": "unsafe suspended expired revoked do_not_use",
    "waiting": "requested wait pending",
    "camera": "retake",
    "signed": "issued handed_back",
    "dismissed": "refused withdrawn cancelled",
    "running": "active",
    "empty": "open",
    "unconfirmed": "unknown",
    "violation": "confirmed",
}
ICON_OF = {state: icon for icon, states in _SHARED_ICONS.items() for state in states.split()}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="/static/icons.svg#{}"/></svg>', ICON_OF.get(name, name)
    )


def spelt(moment: datetime, site: Any, layout: str = "%Y-%m-%d %H:%M") -> str:
    """On the site's clock, with its offset: abbreviations such as CST name several zones."""
    local = moment.astimezone(ZoneInfo(site.time_zone) if site else UTC)
    offset = local.isoformat()[-6:].removesuffix(":00") if local.utcoffset() else ""
    return f"{local:{layout}} UTC{offset}"


@register.filter
def at(moment: datetime, site: Any, layout: str = "%Y-%m-%d %H:%M:%S") -> SafeString:
    zone = site.time_zone if site else "UTC"
    return format_html(
        '<time datetime="{}" title="{}">{}</time>', moment.isoformat(), zone, spelt(moment, site, layout)
    )


@register.filter
def minute(moment: datetime, site: Any) -> SafeString:
    return at(moment, site, "%Y-%m-%d %H:%M")


@register.filter
def time_of_day(moment: datetime, site: Any) -> SafeString:
    return at(moment, site, "%H:%M:%S")


@register.filter
def strokes(signature: str) -> str:
    """Empty for a typed name."""
    return signature if re.fullmatch(r"([ML]\d{1,4} \d{1,4} ?)+", signature) else ""


@register.filter
def qr_code(url: str, mask: int | None = None) -> SafeString:
    """Trying all eight masks takes most of the time, which tells on a sheet of labels."""
    return SafeString(
        segno.make(url, error="q", mask=mask).svg_inline(omitsize=True, light="#fff", svgclass="qr", title=url)
    )


@register.filter
def only_here(url: str) -> bool:
    """Whether no phone could open it."""
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


@register.filter
def lookup(values: dict[str, Any], key: str) -> Any:
    return values.get(key)


@register.filter
def figure(number: float) -> str:
    return f"{number:.12g}"


@register.filter
def clock(seconds: float | None) -> str:
    minutes, rest = divmod(round(seconds or 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"


@register.simple_tag
def once() -> str:
    return uuid4().hex


@register.simple_tag
def bounds(least: float | None, most: float | None) -> str:
    if least is not None and most is not None:
        return f"{figure(least)} – {figure(most)}"
    return f"≥ {figure(least)}" if least is not None else f"≤ {figure(most)}" if most is not None else ""
