from typing import Any, ClassVar

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.commands import fields
from compliance.commands.base import Command
from compliance.commands.resource import Resource
from compliance.evidence.photos import Photo
from compliance.sites.models import Camera
from compliance.teaching import services
from compliance.teaching.models import Frame, Kind, Purpose, Standing, TaughtModel, Teaching, teachable_choices
from compliance.teaching.selectors import footage_of, frames_of, next_to_label
from compliance.teaching.shape_fields import Shapes
from compliance.teaching.vocabulary import MARKS, TOOLS, Answer
from compliance.text import storable
from compliance.uploads.models import Upload

LARGEST_IMPORT = 250 * 2**20
STEEPEST_ROLL = 0.6  # about 30°


def page_for(teaching: Teaching, purpose: str) -> str:
    return reverse("teaching-commissioning" if purpose == Purpose.TEST else "teaching", args=[teaching.id])


class Teach(Command):
    power = Can.CONFIGURE


class Start(Teach):
    slug, title = "new", _("Teach a check")
    explanation = _("Each camera learns on its own. What it is taught changes nothing on other cameras.")

    camera = fields.Pick(_("Camera"), lambda site: Camera.objects.filter(site=site))
    check_name = forms.ChoiceField(label=_("Check"), choices=teachable_choices)

    def run(self, **values: Any) -> Teaching:
        return services.start(**values, actor=self.actor)


class Mark(Teach):
    slug, title, template = "marks", _("Mark the view"), "teaching/marks.html"

    marks = Shapes()

    def prepare(self) -> None:
        field: Any = self.fields["marks"]
        self.tools = field.tools = [MARKS[self.subject.check_name]] if self.subject.needs_a_pass else []
        self.initial["marks"] = self.subject.marks

    def clean_marks(self) -> Any:
        marks = self.cleaned_data["marks"]
        if uprights := [mark["points"] for mark in marks if mark["label"] == "vertical"]:
            (x, y), (other_x, other_y) = uprights[0]
            if len(uprights) > 1 or abs(other_y - y) < 0.05 or abs(other_x - x) > STEEPEST_ROLL * abs(other_y - y):
                raise forms.ValidationError(_("Draw one line, from the foot to the top of something tall and upright."))
        return marks

    def run(self, **values: Any) -> Teaching:
        return services.mark(**values, teaching=self.subject, actor=self.actor)


class AskFor(Teach):
    kind: ClassVar[str]

    def run(self, **values: Any) -> Teaching:
        return services.ask_for(self.kind, **values, teaching=self.subject, actor=self.actor)


class Pick(AskFor):
    slug, title, kind = "pick", _("Pick frames"), Kind.PICK
    explanation = _(
        "Sitewarden picks frames that differ from each other and, for teaching, those that it is unsure of. They "
        "lie at least a second apart, so short footage gives fewer. An upload is offered once it has been checked."
    )

    purpose = forms.ChoiceField(label=_("Purpose"), choices=Purpose.choices, initial=Purpose.TEACH.value)
    count = fields.Whole(_("How many"), 1, 200, initial=40)
    upload = fields.Pick(
        _("From"), lambda site: Upload.objects.none(), required=False, empty_label=_("The camera's latest footage")
    )

    def prepare(self) -> None:
        upload: Any = self.fields["upload"]
        upload.rows, upload.label_from_instance = lambda site: footage_of(self.subject), lambda row: row.name

    def clean_purpose(self) -> str:
        if self.cleaned_data["purpose"] == Purpose.TEST and not self.subject.needs_a_pass:
            raise forms.ValidationError(_("Only grounding and boom checks are commissioned."))
        return str(self.cleaned_data["purpose"])

    def next_url(self, result: Teaching) -> str:
        return page_for(result, self.data["purpose"])


class Train(AskFor):
    slug, title, kind = "train", _("Train"), Kind.TRAIN
    explanation = _(
        "The latest fifth of the frames is held out, to compare the result with the model in force. Nothing "
        "changes until you promote it."
    )

    minutes = fields.Number(_("Minutes to train for"), 0.05, 240, initial=6)


class Commission(AskFor):
    slug, title, kind = "commission", _("Run the test"), Kind.COMMISSION

    def next_url(self, result: Teaching) -> str:
        return page_for(result, Purpose.TEST)


class Attached(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> Photo:
        file = super().clean(data)
        if file.size > LARGEST_IMPORT:
            raise forms.ValidationError(_("Larger than the limit of %(limit)s.") % {"limit": "250 MiB"})
        file.seek(0)
        if not (content := file.read()).startswith(b"PK"):  # torch saves a zip too
            raise forms.ValidationError(self.help_text)
        return Photo((content, "application/zip"))


class Import(AskFor):
    def run(self, **values: Any) -> Teaching:
        return super().run(sha256=values["file"][0]["sha256"], name=storable(str(self.files["file"])))


class ImportLabels(Import):
    slug, title, kind = "import-labels", _("Import labels"), Kind.IMPORT_LABELS
    explanation = _("YOLO, YOLO-OBB, DOTA or roLabelImg. Pictures that come without labels wait for yours.")

    file = Attached(
        label=_("File"),
        help_text=_("Give a ZIP file of pictures and their labels."),
        widget=forms.FileInput({"accept": ".zip"}),
    )


class ImportModel(Import):
    slug, title, kind = "import-model", _("Import a model"), Kind.IMPORT_MODEL
    explanation = _(
        "Only its weights are read: no code in the file is run. Its classes need the names that this check uses."
    )

    file = Attached(
        label=_("File"),
        help_text=_("Give the .pt file of an ultralytics detect or OBB model."),
        widget=forms.FileInput({"accept": ".pt"}),
    )


class Cancel(Teach):
    slug, title = "cancel", _("Cancel the job")

    def run(self, **values: Any) -> Teaching:
        return services.cancel(teaching=self.subject)


class RollBack(Teach):
    slug, title, drastic = "roll-back", _("Roll back"), True
    explanation = _("The model that was in force before this one comes back, with its pass if it had one.")

    version = fields.Version(required=False)

    def prepare(self) -> None:
        self.initial["version"] = self.subject.version

    def run(self, **values: Any) -> Teaching:
        return services.roll_back(**values, teaching=self.subject, actor=self.actor)


class Moved(Teach):
    slug, title, drastic = "moved", _("The camera was moved"), True
    explanation = _("Its grounding and boom checks become advisory, until they are marked and commissioned again.")

    def run(self, **values: Any) -> Teaching:
        services.note_move(camera=self.subject.camera, actor=self.actor)
        teaching: Teaching = self.subject.reread()
        return teaching


class Promote(Teach):
    slug, title = "promote", _("Promote")
    explanation = _(
        "From now on this camera's footage is judged by this model. A grounding or boom model is advisory "
        "until it has passed."
    )

    def run(self, **values: Any) -> TaughtModel:
        services.promote(model=self.subject, actor=self.actor)
        model: TaughtModel = self.subject
        return model

    def next_url(self, result: TaughtModel) -> str:
        return result.teaching.get_absolute_url()


class Label(Teach):
    slug, title, template, quiet = "label", _("Label"), "teaching/label.html", True

    shapes = Shapes(required=False)
    answer = forms.ChoiceField(
        label=_("This frame shows"), choices=Answer.choices, required=False, widget=forms.RadioSelect
    )
    skip = fields.Tick(_("Skip"))

    def prepare(self) -> None:
        frame, field = self.subject, self.fields["shapes"]
        self.asks = frame.teaching.check_name == "grounding"
        draws = not (self.asks and frame.purpose == Purpose.TEST)
        self.tools = field.tools = TOOLS[frame.teaching.check_name] if draws else []  # type: ignore[attr-defined]
        self.initial = {"shapes": frame.shapes, "answer": frame.answer}

    @property
    def waiting(self) -> int:
        return frames_of(self.subject.teaching).filter(purpose=self.subject.purpose, standing=Standing.WAITING).count()

    @property
    def previous(self) -> Frame | None:
        own = frames_of(self.subject.teaching).filter(purpose=self.subject.purpose)
        return own.filter(taken_at__lt=self.subject.taken_at).last()

    def clean(self) -> None:
        if self.cleaned_data.get("skip"):
            self.errors.clear()
            self.cleaned_data.update(shapes=[], answer="")
        elif not self.errors and (
            fault := self._fault([shape["label"] for shape in self.cleaned_data["shapes"]], self.cleaned_data["answer"])
        ):
            raise forms.ValidationError(fault)

    def _fault(self, labels: list[str], answer: str) -> Any:
        if self.asks != bool(answer):
            return _("Say what the frame shows.") if self.asks else _("Only grounding frames take an answer.")
        if labels.count("lower_arm") != labels.count("upper_arm"):
            return _("Draw both arms of each boom, or skip the frame.")
        if self.asks and self.tools and ("truck" in labels) == (answer == Answer.NO_TRUCK):
            return _("Draw a box around the tanker, or remove it if there is none.")
        if self.tools and answer in (Answer.GROUNDED, Answer.LOOSE) and "wire" not in labels:
            return _("Draw the wire from the earthing point to its clamp.")
        return None

    def run(self, **values: Any) -> Frame:
        return services.label(**values, frame=self.subject, actor=self.actor)

    def next_url(self, result: Frame) -> str:
        following = next_to_label(result.teaching, result.purpose)
        return following.get_absolute_url() if following else page_for(result.teaching, result.purpose)


TEACHINGS = Resource(
    "teaching",
    "teach",
    Teaching,
    Can.CONFIGURE,
    [Start],
    [Mark, Pick, Train, Commission, ImportLabels, ImportModel, Cancel, RollBack, Moved],
    ("site", "camera"),
)
FRAMES = Resource("frame", "frames", Frame, Can.CONFIGURE, changing=[Label], related=("site", "teaching__camera"))
MODELS = Resource(
    "model", "models", TaughtModel, Can.CONFIGURE, changing=[Promote], related=("site", "teaching__camera")
)
