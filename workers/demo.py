"""Fills the demo by running the real pipeline on footage rendered from a photo that ultralytics ships."""

from datetime import timedelta
from pathlib import Path

import numpy as np
from django.utils import timezone

from compliance.accounts.models import Account, Role
from compliance.accounts.services import add_person, new_password, reset_password
from compliance.sites.services import camera_called, site_called
from compliance.violations.models import Audit
from compliance.violations.rules import RULES
from detection.illustration import jpeg
from detection.sample_media import filmed, street_photo, write_video
from workers.audit import Request, audit_file


def fill_demo(samples: Path) -> dict[str, str]:
    """Returns the sign-ins. A demo that is already filled keeps its records and gets new passwords."""
    site = site_called("Demo depot")
    if not Audit.objects.filter(camera__name="Yard").exists():
        _render(samples)
        now = timezone.now().replace(second=0, microsecond=0)
        for hours_ago, camera, name in (
            (5, "Gate", "gate.mp4"),
            (3, "Phone", "walk-round.jpg"),
            (1, "Yard", "yard.mp4"),
        ):
            started_at = now - timedelta(hours=hours_ago)
            request = Request(site, list(RULES.values()), camera_called(site=site, name=camera), started_at)
            audit_file(samples / name, name, request, lambda done: None)
    sign_ins = {}
    for role in Role:
        if account := Account.objects.filter(username=role.value).first():
            sign_ins[role.value] = reset_password(account=account)
        else:
            sign_ins[role.value] = password = new_password()
            scope = None if role is Role.ADMINISTRATOR else site
            add_person(username=role.value, name=f"Demo {role.value}", password=password, role=role, site=scope)
    return sign_ins


def _render(samples: Path) -> None:
    samples.mkdir(exist_ok=True)
    photo = street_photo()
    people, facade = photo[370:930], photo[:230, 200:610]
    write_video(samples / "gate.mp4", filmed(people, seconds=6))
    write_video(samples / "upload-me.mp4", filmed(people[:, ::-1], seconds=4))
    (samples / "walk-round.jpg").write_bytes(jpeg(np.ascontiguousarray(photo[300:960, :440])))
    lit = list(filmed(facade, seconds=8))
    write_video(samples / "yard.mp4", [*lit[:50], *(frame // 32 for frame in lit[50:])])
