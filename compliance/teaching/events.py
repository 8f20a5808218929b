from django.utils.translation import gettext_lazy as _

from compliance.ledger.events import EventType

STARTED = EventType("teaching.started", _("Teaching started"))
MARKED = EventType("teaching.marked", _("Camera's view marked"))
PROMOTED = EventType("teaching.promoted", _("Model promoted"))
ROLLED_BACK = EventType("teaching.rolled_back", _("Model rolled back"))
PASSED = EventType("teaching.passed", _("Commissioning passed"))
FAILED = EventType("teaching.failed", _("Commissioning not passed"))
WITHDRAWN = EventType("teaching.pass_withdrawn", _("Pass withdrawn: a frame that it rested on was changed"))
MOVED = EventType("teaching.camera_moved", _("Camera moved"))
FRAME_PICKED = EventType("frame.picked", _("Frame picked"))
FRAME_LABELLED = EventType("frame.labelled", _("Frame labelled"))
FRAME_SKIPPED = EventType("frame.skipped", _("Frame skipped"))
MODEL_TRAINED = EventType("model.trained", _("Model trained"))
MODEL_IMPORTED = EventType("model.imported", _("Model imported"))
