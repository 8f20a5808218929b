"""Reaches a camera or a dome once, for someone who waits at its page."""

from compliance.cameras import services
from compliance.cameras.addresses import unseal
from compliance.cameras.models import Post, Purpose, Trial
from compliance.evidence.store import evidence_store
from compliance.ledger.writer import writing
from compliance.places.services import set_picture
from detection import illustration
from detection.errors import BadInput, gettext_noop
from detection.streams.feed import first_picture
from detection.visibility import obstacle_in


def carry_out(trial: Trial) -> None:
    camera, purpose, linkage = trial.camera, trial.purpose, None
    stream = trial.address if purpose == Purpose.CONNECT else Post.objects.get(camera=camera).address
    pixels = first_picture(unseal(stream))
    clear = not obstacle_in(pixels)
    if not clear and purpose != Purpose.CONNECT:
        raise BadInput(gettext_noop("the camera shows nothing at the moment"))
    if purpose == Purpose.DOME:
        from detection.dome.calibration import calibrate
        from detection.dome.onvif import Dome

        linkage = calibrate(Dome(unseal(trial.address)), pixels, lambda share: setattr(trial, "progress", share))
    wants_picture = purpose == Purpose.VIEW or (clear and not camera.picture)
    sha256 = evidence_store().put(illustration.snapshot(pixels)) if wants_picture else None
    with writing():
        if not trial.finish():  # a later one has replaced it
            return
        if sha256:
            picture = [{"role": "picture", "sha256": sha256, "media_type": "image/jpeg"}]
            set_picture(camera=camera, picture=picture, actor=trial.actor)
        if purpose == Purpose.CONNECT:
            services.connect(camera=camera, sealed=trial.address, checks=trial.checks, actor=trial.actor)
        else:
            services.set_dome(
                camera=camera, sealed=trial.address, linkage=linkage.described() if linkage else None, actor=trial.actor
            )
