"""A tool's tag: as typed, as printed, and as a camera sees it."""

import re
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from compliance.commands import fields
from compliance.pages import full_url
from compliance.sites.models import Site
from compliance.text import listed
from compliance.tools.models import Tool
from compliance.tools.models.register import tag_key

MOST_ON_A_PERMIT = 100


def label_url(request: HttpRequest, tool: Tool) -> str:
    """After the #, so that the page which the phone has cached is the one that opens."""
    return f"{full_url(request, reverse('phone'))}#{tool.id.hex}"


def tagged(tools: QuerySet[Tool], text: str) -> QuerySet[Tool]:
    """By tag, by id, or by the address on its label."""
    if found := re.search(r"(?:^|#)([0-9a-f]{32})$", text.strip().lower().replace("-", "")):
        return tools.filter(Q(id=UUID(found[1])) | Q(key=found[1]))
    return tools.filter(key=tag_key(text)) if tag_key(text) else tools.none()


def read_code(picture: bytes) -> str:
    """For browsers that cannot read a QR code themselves."""
    import cv2

    from compliance.evidence.photos import upright

    return str(cv2.QRCodeDetectorAruco().detectAndDecode(upright(picture, 1280).pixels)[0])


class Tag(fields.Name):
    def validate(self, value: str) -> None:
        super().validate(value)
        if value and not tag_key(value):
            raise forms.ValidationError(_("A tag needs letters or digits."))


class Tags(fields.Lines):
    """Registered tools. A tag that is not known is an error, or a slip would leave a tool unchecked."""

    def bind(self, site: Site) -> None:
        self.tools = Tool.objects.filter(site=site).select_related("site", "kind")

    def clean(self, value: Any) -> list[Any]:
        lines = [[line] if tagged(self.tools, line) else re.split("[,;，；、]", line) for line in super().clean(value)]
        tags = [tag.strip() for line in lines for tag in line if tag.strip()]
        if len(tags) > MOST_ON_A_PERMIT:
            raise forms.ValidationError(_("A permit lists at most %(most)d tools.") % {"most": MOST_ON_A_PERMIT})
        found = {tag: tagged(self.tools, tag).first() for tag in tags}
        if unknown := [tag for tag, tool in found.items() if not tool]:
            raise forms.ValidationError(_("No tool at this site has the tag %(tags)s.") % {"tags": listed(unknown)})
        return list(dict.fromkeys(found.values()))
