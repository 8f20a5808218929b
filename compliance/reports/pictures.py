"""Decides what stands for each piece of evidence in an export: itself, a blurred copy, or a reason."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from compliance.custody.models import Copy
from compliance.errors import Refused
from compliance.evidence.errors import EvidenceDamaged
from compliance.evidence.store import evidence_store
from compliance.ledger.models import Removal

# Given a file's role, its content and the body that names it, gives content and its media type.
Blur = Callable[[str, bytes, Mapping[str, Any]], tuple[bytes, str]]
WITHOUT_FACES = ("plot",)


class StandIn(NamedTuple):
    sha256: str = ""
    media_type: str = ""
    withheld: str = ""
    record: int | None = None  # the position of the event that removed it


class Pictures:
    def __init__(self, blur: Blur | None, size: int) -> None:
        self.blur, self.size = blur, size

    def stand_in(self, file: Mapping[str, str], body: Mapping[str, Any]) -> StandIn:
        sha256, role = file["sha256"], file["role"]
        try:
            evidence_store().check(sha256)
            if not self.blur or role in WITHOUT_FACES or file["media_type"] == "application/pdf":
                return StandIn(sha256, file["media_type"])
            # A photo's original and the copy that is shown are the same picture.
            source = next((one for one in body["evidence"] if f"{one['role']}-original" == role), file)
            return self._blurred(source, body)
        except EvidenceDamaged:
            removal = Removal.objects.filter(sha256=sha256, position__lt=self.size).first()
            return StandIn(withheld="removed", record=removal.position) if removal else StandIn(withheld="missing")
        except Refused:
            return StandIn(withheld="unreadable")

    def _blurred(self, file: Mapping[str, str], body: Mapping[str, Any]) -> StandIn:
        assert self.blur
        store, copy = evidence_store(), Copy.objects.filter(original=file["sha256"]).first()
        try:
            store.check(copy.sha256 if copy else "0" * 64)
        except EvidenceDamaged:
            content, media_type = self.blur(file["role"], store.read(file["sha256"]), body)
            (copy := Copy(file["sha256"], store.put(content), media_type)).save()
        assert copy
        return StandIn(copy.sha256, copy.media_type)
