"""How each camera is doing now, for the wall and the API."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from compliance.cameras.leases import HANDED_OVER_WITHIN
from compliance.cameras.models import Outage, Post, Trial
from compliance.places.checks import CHECKS
from compliance.sites.models import Camera
from compliance.violations.models import BLIND_REASONS, Verdict, Violation


@dataclass(frozen=True)
class Standing:
    camera: Camera
    post: Post | None
    outage: Outage | None
    violations: list[Violation]  # that are going on

    @property
    def health(self) -> dict[str, Any]:
        return dict(self.post.health) if self.post and self.post.is_held else {}

    @property
    def reason(self) -> str | None:
        """Why it is blind. A worker that has fallen silent is not taken at its last word."""
        if self.post and not self.post.is_held and timezone.now() - self.post.seen_at > HANDED_OVER_WITHIN:
            return "unwatched"
        return self.outage.reason if self.outage else self.health.get("obstacle")

    @property
    def reason_label(self) -> Any:
        return BLIND_REASONS.get(self.reason or "", "")

    @property
    def state(self) -> str:
        if not self.post:
            return "not_live"
        if self.reason:
            return "blind"
        return "starting" if "verdicts" not in self.health else "thinned" if self.health["thinned"] else "watching"

    @property
    def verdicts(self) -> dict[str, str]:
        return dict(self.health["verdicts"]) if self.state in ("watching", "thinned") else {}

    @property
    def findings(self) -> list[tuple[Any, str, Any]]:
        return [(CHECKS[name].label, verdict, Verdict(verdict).label) for name, verdict in self.verdicts.items()]

    @property
    def has_picture(self) -> bool:
        """An old one would pass for the present."""
        fresh = "verdicts" in self.health and self.reason not in ("offline", "unwatched", "overloaded")
        return bool(fresh and self.post and self.post.picture_at)

    @property
    def trial(self) -> Trial | None:
        return Trial.objects.filter(camera=self.camera).first()


def standings(cameras: Sequence[Camera]) -> list[Standing]:
    posts = Post.objects.defer("picture").in_bulk([camera.id for camera in cameras])
    outages = {one.camera_id: one for one in Outage.objects.filter(camera__in=cameras, ended_at=None)}
    named = [one["violation"] for post in posts.values() for one in post.going_on]
    going_on = list(Violation.objects.filter(id__in=named, end_s=None).order_by("position"))
    return [
        Standing(one, posts.get(one.id), outages.get(one.id), [v for v in going_on if v.camera_id == one.id])
        for one in cameras
    ]
