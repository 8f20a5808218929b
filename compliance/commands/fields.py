"""Form fields that know the site they are filled in for."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from compliance.errors import Refused
from compliance.evidence.photos import LARGEST_PHOTO, Photo, read_photo
from compliance.sites.clock import happens_twice, parse_time
from compliance.sites.models import Site
from compliance.text import LONGEST_NAME, LONGEST_NOTE, clean_name, listed, storable

LARGEST_NUMBER = 10**12  # well inside what RFC 8785 keeps exact
CLOCK_SKEW = timedelta(minutes=1)
Rows = Callable[[Site], QuerySet[Any]]


@contextmanager
def as_invalid() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise forms.ValidationError(str(error)) from None


class Name(forms.CharField):
    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, max_length=LONGEST_NAME, **options)

    def to_python(self, value: Any) -> str:
        text = storable(super().to_python(value) or "")
        with as_invalid():
            return clean_name(text) if text else ""


class Text(forms.CharField):
    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, max_length=LONGEST_NOTE, widget=forms.Textarea({"rows": 2}), **options)

    def to_python(self, value: Any) -> str:
        return storable(super().to_python(value) or "").replace("\r\n", "\n")


class Lines(Text):
    """One item on each line or, from the API, a list."""

    many = True

    def __init__(self, label: Any, most: int = LONGEST_NOTE, **options: Any) -> None:
        super().__init__(label, **options)
        self.most = most

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> str:
        return super().to_python(self.prepare_value(value))

    def clean(self, value: Any) -> list[str]:
        lines = [line.strip() for line in super().clean(value).splitlines() if line.strip()]
        if len(lines) > self.most:
            raise forms.ValidationError(_("Give at most %(most)d.") % {"most": self.most})
        return lines


class Number(forms.FloatField):
    def __init__(
        self, label: Any, least: float = -LARGEST_NUMBER, most: float = LARGEST_NUMBER, **options: Any
    ) -> None:
        super().__init__(label=label, min_value=least, max_value=most, **options)

    def to_python(self, value: Any) -> Any:
        return super().to_python(value if value is None else str(value))  # or true would be 1

    def prepare_value(self, value: Any) -> Any:
        return int(value) if isinstance(value, float) and value.is_integer() else value


class Whole(forms.IntegerField):
    def __init__(self, label: Any, least: int, most: int, **options: Any) -> None:
        super().__init__(label=label, min_value=least, max_value=most, **options)


class Version(Whole):
    def __init__(self, **options: Any) -> None:
        super().__init__("version", 0, 2**31, widget=forms.HiddenInput, **options)


class Tick(forms.BooleanField):
    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, required=False, **options)


class Ticks(forms.MultipleChoiceField):
    many = True
    widget = forms.CheckboxSelectMultiple


class Day(forms.DateField):
    def __init__(self, label: Any, **options: Any) -> None:
        limits = [MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
        widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
        super().__init__(label=label, widget=widget, input_formats=["%Y-%m-%d"], validators=limits, **options)


class Moment(forms.CharField):
    """On the site's clock, or with an offset. The browser's picker takes no offset, so it gives way when one is due."""

    def __init__(self, label: Any, *, ahead: timedelta = CLOCK_SKEW, **options: Any) -> None:
        super().__init__(label=label, max_length=80, **options)
        self.ahead = ahead

    def bind(self, site: Site) -> None:
        self.zone = site.zone
        self.widget.input_type = "datetime-local"
        clock = _("Site time (%(zone)s).") % {"zone": site.time_zone}
        self.help_text = f"{self.help_text} {clock}".strip()

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, datetime):
            local = value.astimezone(self.zone)
            value = (local if happens_twice(local) else local.replace(tzinfo=None)).isoformat(timespec="minutes")
        return value

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        bound = super().get_bound_field(form, field_name)
        if len(str(bound.value() or "")) > len("2026-03-31T14:05:00"):
            self.widget.input_type = "text"
        return bound

    def clean(self, value: Any) -> datetime | None:
        if not (text := super().clean(value)):
            return None
        try:
            return parse_time(text, self.zone, self.ahead)
        except Refused as error:
            self.widget.input_type = "text"
            raise forms.ValidationError(str(error)) from None


class _FromSite:
    queryset: Any

    def __init__(self, label: Any, rows: Rows, **options: Any) -> None:
        super().__init__(queryset=None, label=label, **options)  # type: ignore[call-arg]
        self.rows = rows

    def bind(self, site: Site) -> None:
        self.queryset = self.rows(site)

    def label_from_instance(self, row: Any) -> str:
        return str(getattr(row, "told_apart", row))


class Pick(_FromSite, forms.ModelChoiceField):
    pass


class PickMany(_FromSite, forms.ModelMultipleChoiceField):
    many = True
    widget = forms.CheckboxSelectMultiple


class PhotoField(forms.FileField):
    def __init__(self, label: Any, *, or_pdf: bool = False, **options: Any) -> None:
        widget = forms.FileInput({"accept": "image/*,application/pdf" if or_pdf else "image/*"})
        super().__init__(label=label, widget=widget, **options)
        self.or_pdf = or_pdf

    def clean(self, data: Any, initial: Any = None) -> Photo | None:
        if not (file := super().clean(data)):
            return None
        if file.size > LARGEST_PHOTO:
            raise forms.ValidationError(_("Larger than the limit of %(limit)s.") % {"limit": "50 MiB"})
        file.seek(0)
        with as_invalid():
            return read_photo(file.read(), or_pdf=self.or_pdf)


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class PhotosField(PhotoField):
    many = True

    def __init__(self, label: Any, most: int) -> None:
        super().__init__(label)
        self.most, self.widget = most, ManyFiles({"accept": "image/*"})

    def clean(self, data: Any, initial: Any = None) -> Any:
        if len(data or ()) > self.most:
            raise forms.ValidationError(_("Give at most %(most)d.") % {"most": self.most})
        photos = []
        for file in data or [None]:
            try:
                photos.append(super().clean(file))
            except forms.ValidationError as error:
                raise forms.ValidationError(
                    ": ".join(filter(None, [getattr(file, "name", ""), *error.messages]))
                ) from None
        return photos


class SignaturePad(forms.TextInput):
    """Strokes as SVG path data or, for whoever cannot draw, a typed name."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        return render_to_string("parts/signature_pad.html", {"name": name, "value": value or "", "id": attrs["id"]})

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(name) or data.get(f"{name}-typed")


class Drawn(forms.CharField):
    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, max_length=50_000, widget=SignaturePad, **options)

    def to_python(self, value: Any) -> str:
        return storable(super().to_python(value) or "")


class Records(forms.JSONField):
    """A list of objects, each checked by `item`. A page's script edits it as JSON."""

    many = True
    item: type[forms.Form]
    most: int
    fault: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.HiddenInput, **options)

    def item_form(self, values: dict[str, Any], number: int) -> forms.Form:
        defaults = {name: field.initial for name, field in self.item.base_fields.items()}
        return self.item(defaults | values)

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data if isinstance(data, list) else super().bound_data(data, initial)

    def clean(self, value: Any) -> list[dict[str, Any]]:
        items = super().clean(value) or []
        if not isinstance(items, list) or len(items) > self.most or not all(isinstance(item, dict) for item in items):
            raise forms.ValidationError(_("Give a list of at most %(most)d objects.") % {"most": self.most})
        checked = [self.item_form(item, number) for number, item in enumerate(items, 1)]
        faults = [
            self.fault % {"number": number, "cause": cause}
            for number, (form, item) in enumerate(zip(checked, items, strict=True), 1)
            for cause in [*misfits(form, item).values(), *([] if misfits(form, item) else causes(form))]
        ]
        if faults:
            raise forms.ValidationError(faults)
        return [form.cleaned_data for form in checked]


def causes(form: forms.Form) -> list[str]:
    return [
        f"{form.fields[name].label}: {error}" if name in form.fields else str(error)
        for name, errors in form.errors.items()
        for error in errors
    ]


def _can_hold(field: forms.Field, value: Any) -> bool:
    if isinstance(field, forms.DateField | forms.TimeField):
        return isinstance(value, str | None)
    return getattr(field, "many", False) if isinstance(value, list) else not isinstance(value, dict)


def misfits(form: forms.Form, values: Mapping[str, Any]) -> dict[str, str]:
    """What JSON can hold and a form would misread: a misspelt name, a list for one value, "no" for false."""
    found = {}
    for name, value in values.items():
        field, shown = form.fields.get(name), {"name": storable(name)}
        if field is None:
            found[shown["name"]] = _("There is no field named %(name)s. There are: %(known)s.") % (
                shown | {"known": listed(form.fields)}
            )
        elif not _can_hold(field, value):
            found[name] = _("%(name)s has the wrong type.") % shown
        elif re.search("[\ud800-\udfff]", json.dumps(value, ensure_ascii=False, default=str)):
            found[name] = _("%(name)s holds a broken character.") % shown
        elif isinstance(field, forms.BooleanField) and value not in (True, False, "true", "false"):
            found[name] = _("%(name)s must be true or false.") % shown
    return found
