"""Template filters and tags."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="/static/icons.svg#{}"/></svg>', name)


@register.filter
def at(moment: datetime, site: Any) -> SafeString:
    """On the site's clock, with its offset: abbreviations such as CST name several zones."""
    local = moment.astimezone(ZoneInfo(site.time_zone) if site else UTC)
    offset = local.isoformat()[-6:].removesuffix(":00") if local.utcoffset() else ""
    text = f"{local:%Y-%m-%d %H:%M:%S} UTC{offset}"
    return format_html('<time datetime="{}" title="{}">{}</time>', local.isoformat(), local.tzinfo, text)


@register.filter
def clock(seconds: float | None) -> str:
    minutes, rest = divmod(round(seconds or 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"
