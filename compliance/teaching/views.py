from collections import Counter
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from compliance.accounts.access import Can, access_of, requires
from compliance.accounts.attribution import attributed
from compliance.ledger.selectors import history
from compliance.places.checks import GROUNDING
from compliance.places.models import Mode, Place, Rule
from compliance.teaching import selectors, trial
from compliance.teaching.commands import MODELS, TEACHINGS
from compliance.teaching.models import Frame, Kind, Purpose, TaughtModel, Teaching
from compliance.teaching.services import refusal
from compliance.teaching.vocabulary import Answer, figure_rows
from compliance.violations.models import Verdict

GROUND = {"ok": Answer.GROUNDED.label, "violation": GROUNDING.kind_label, "empty": Answer.NO_TRUCK.label}


def _common(teaching: Teaching, purpose: str) -> dict[str, Any]:
    return {
        "teaching": teaching,
        "chore": selectors.latest_chore(teaching),
        "model": selectors.model_in_force(teaching),
        "uploads": selectors.footage_of(teaching).count(),
        "next_frame": selectors.next_to_label(teaching, purpose),
        "counts": dict(
            Counter(selectors.frames_of(teaching).filter(purpose=purpose).values_list("standing", flat=True))
        ),
        "cannot_pick": refusal(teaching, Kind.PICK),
        "purpose": purpose,
    }


@requires(Can.CONFIGURE)
def teaching(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(TEACHINGS.visible(access_of(request)), id=id)
    context = _common(shown, Purpose.TEACH) | {
        "cannot_train": refusal(shown, Kind.TRAIN),
        "models": TaughtModel.objects.filter(teaching=shown).order_by("-position"),
        "history": attributed(history(shown.stream)),
        "may_prove": access_of(request).at(Can.READ_TRAIL, shown.site_id),
    }
    return render(request, "teaching/teaching.html", context)


@requires(Can.CONFIGURE)
def commissioning(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(TEACHINGS.visible(access_of(request)), id=id)
    if not shown.needs_a_pass:
        raise Http404
    places = Place.objects.filter(id__in=[zone["place"] for zone in shown.camera.zones if zone["kind"] == "place"])
    last = shown.passed or shown.last_trial
    context = _common(shown, Purpose.TEST) | {
        "places": places,
        "rules": Rule.objects.filter(place__in=places, check_name=shown.check_name, retired=False, mode=Mode.ENFORCED),
        "needs": trial.needs(shown.check_name, selectors.trial_frames(shown)),
        "cannot_test": refusal(shown, Kind.COMMISSION),
        "results": [(bar.title, None) for bar in trial.BARS[shown.check_name]],
    }
    if last and last["model_sha256"] == shown.model_sha256:
        context |= {
            "results": trial.results(shown.check_name, last["figures"]),
            "figures": figure_rows(last["figures"]),
        }
        context["wrong"] = _with_frames(last["wrong"])
    return render(request, "teaching/commissioning.html", context)


def _with_frames(readings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    frames = Frame.objects.in_bulk([reading["frame"] for reading in readings])
    shown: list[dict[str, Any]] = [one | {"frame": frames[UUID(one["frame"])]} for one in readings]
    return [
        one | {"said": (one["frame"].answer and GROUND.get(one["verdict"])) or Verdict(one["verdict"]).label}
        for one in shown
    ]


@requires(Can.CONFIGURE)
def model(request: HttpRequest, id: UUID) -> HttpResponse:
    shown = get_object_or_404(MODELS.visible(access_of(request)), id=id)
    new, old = shown.comparison["new"], shown.comparison["old"]
    context = {
        "model": shown,
        "teaching": shown.teaching,
        "figures": figure_rows(old["figures"], new["figures"]) if new["readings"] else [],
        "pairs": list(zip(_with_frames(old["readings"]), _with_frames(new["readings"]), strict=True)),
    }
    return render(request, "teaching/model.html", context)
