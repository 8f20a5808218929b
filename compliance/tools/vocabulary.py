"""The answers that a pre-check gives, and their reasons."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.teaching.vocabulary import Tool as Marker


class Verdict(models.TextChoices):
    USE = "use", _("Use")
    DO_NOT_USE = "do_not_use", _("Do not use")
    RETAKE = "retake", _("Retake")
    WAIT = "wait", _("Wait for a supervisor")
    PENDING = "pending", _("Photo not yet judged")


class Standing(models.TextChoices):
    IN_SERVICE = "in_service", _("In service")
    QUARANTINED = "quarantined", _("Quarantined")
    SCRAPPED = "scrapped", _("Scrapped")


BARS = {
    "scrapped": _("It has been scrapped."),
    "quarantined": _("It is in quarantine."),
    "test_failed": _("It failed its last test."),
    "untested": _("It has no test on record."),
    "overdue": _("Its test is overdue."),
}
DEFECTS = {
    "answer": _("It failed its checklist."),
    "worker": _("It was reported as unfit."),
    "supervisor": _("A supervisor failed it."),
}
REASONS = (
    BARS
    | DEFECTS
    | {
        "incomplete": _("The checklist was not answered in full."),
        "outdated": _("The tool's record or its checklist has changed since. Check it again."),
        "clock": _("The phone's clock was wrong, so its age is unknown. Fill it in again."),
        "suspect_late": _("A photo that was judged late may show damage."),
        "photo": _("A photo cannot be used."),
        "suspect": _("A photo may show damage. Look at the marked place, wipe it, and take the photo again."),
        "suspect_again": _("The retake may show damage too."),
        "no_good_photo": _("Three tries gave no photo that shows it sound."),
        "undecided": _("An earlier check of this tool is still waiting."),
        "judging_failed": _("Its photos could not be judged."),
        "approved": _("A supervisor passed it."),
        "sound": _("It passed its checklist, and its photos show no damage."),
        "not_judged": _("It passed its checklist. The photo was stored but not judged."),
        "no_photos": _("It passed its checklist."),
        "imported": _("The imported register says so."),
    }
)
PHOTO_FAULTS = {
    "missing": _("This photo is missing."),
    "unreadable": _("This file is not a picture that can be read."),
    "dark": _("Too dark. Move into the light."),
    "glare": _("Too bright. Turn away from the glare."),
    "empty": _("There is no tool in it."),
    "blurred": _("Blurred. Hold still, and let the camera focus."),
    "wrong_tool": _("It does not show this kind of tool. Lay it on a plain surface."),
    "too_far": _("Too far away. Fill the frame."),
    "reused": _("This photo has been used before. Take a new one."),
}
MARKERS = [
    Marker("break", "box", _("Broken strand")),
    Marker("burn", "box", _("Burn")),
    Marker("cut", "box", _("Cut")),
    Marker("hole", "box", _("Hole")),
    Marker("crack", "box", _("Crack")),
    Marker("wear", "box", _("Wear")),
]
DAMAGE = {marker.label: marker.title for marker in MARKERS} | {"unlike_good": _("Possible damage")}
