import django_filters
from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.sites.filters import BySite, visible_cameras
from compliance.teaching.models import Purpose, Standing, teachable_choices


class TeachingFilter(BySite):
    camera = django_filters.ModelChoiceFilter(label=_("Camera"), queryset=visible_cameras, empty_label=_("All"))
    check = django_filters.ChoiceFilter("check_name", label=_("Check"), choices=teachable_choices, empty_label=_("All"))


class ByTeaching(BySite):
    teaching = django_filters.UUIDFilter(widget=forms.HiddenInput)


class FrameFilter(ByTeaching):
    purpose = django_filters.ChoiceFilter(label=_("Purpose"), choices=Purpose.choices, empty_label=_("All"))
    standing = django_filters.ChoiceFilter(label=_("Status"), choices=Standing.choices, empty_label=_("All"))
