"""A small fuel depot, as its manager set it up two days ago."""

from dataclasses import dataclass
from datetime import time, timedelta
from typing import Any

from django.utils import timezone

from compliance.accounts.crew import add_member, authorise
from compliance.accounts.models import Account, Duty, Person
from compliance.bays.models import Vehicle
from compliance.checklists.models import Checklist
from compliance.checklists.questions import Questions
from compliance.ledger.writer import happening_at
from compliance.permits.models import PermitKind
from compliance.permits.starting_kinds import add_starting_kinds
from compliance.places.models import Place, Rule, Shift
from compliance.places.services import draw_zones, save_place
from compliance.sites.models import Camera, Site
from compliance.sites.services import camera_called

PRE_LOADING = [
    {"text": "Is the earthing clamp clean, and its cable undamaged?", "critical": True},
    {"text": "Are the hoses and couplings free of leaks?"},
    {"text": "Where does it leak?", "type": "text", "only_if": "2", "only_if_is": "failed"},
    {"text": "Is an extinguisher within reach?"},
]
ROUND = [
    {"text": "Resistance of the earthing point", "type": "number", "most": 10, "unit": "Ω", "critical": True},
    {"text": "Is the spill kit complete?"},
    {"text": "Is the emergency stop free of obstruction?", "points": 3},
    {"text": "Anything else worth a picture", "type": "photo", "required": False},
]


@dataclass(frozen=True)
class Depot:
    site: Site
    people: dict[str, Person]
    places: dict[str, Place]
    cameras: dict[str, Any]
    kinds: dict[str, PermitKind]
    pre_loading: Checklist
    daily_round: Checklist


def set_up_depot(site: Site) -> Depot:
    with happening_at(timezone.now() - timedelta(days=2)):
        people = _people(site)
        by: dict[str, Any] = {"actor": people["manager"].id}
        pre_loading = Checklist.blank(site).edit(name="Before loading", questions=Questions().clean(PRE_LOADING), **by)
        places = {name: Place.blank(site).edit(name=name, **by) for name in ("Tank farm", "Pump house", "Workshop")}
        for name in ("Bay 1", "Bay 2", "Bay 3"):
            beside = [places["Pump house"]] if name == "Bay 3" else []
            places[name] = save_place(
                place=Place.blank(site), name=name, is_bay=True, checklist=pre_loading, neighbours=beside, **by
            )
        places["Pump house"] = places["Pump house"].reread()
        for name, start, end in (("Night", 18, 6), ("Day", 6, 18)):
            Shift.blank(site).edit(name=name, start=time(start), end=time(end), days=[1, 2, 3, 4, 5, 6, 7], **by)
        Rule.blank(site).edit(place=places["Bay 1"], check_name="helmet", **by)
        Rule.blank(site).edit(place=places["Bay 1"], check_name="vest", severity="minor", mode="trial", **by)
        Rule.blank(site).edit(place=places["Tank farm"], check_name="entry", severity="severe", hold_s=2, **by)
        for number in (1, 2, 3):
            Vehicle.blank(site).edit(
                name=f"DEMO 10{number}", carrier="Demo haulier", inspected_until=site.today + timedelta(days=200), **by
            )
        kinds = {kind.name: kind for kind in add_starting_kinds(site=site, **by)}
        cameras = _cameras(site, places, by)
    schedule: dict[str, Any] = {
        "every": "day",
        "places": [places["Bay 1"], places["Bay 2"]],
        "owner": people["worker"],
        "pass_mark": 80,
    }
    daily_round = Checklist.blank(site).edit(
        name="Daily bay round", questions=Questions().clean(ROUND), **schedule, **by
    )
    return Depot(site, people, places, cameras, kinds, pre_loading, daily_round)


def _people(site: Site) -> dict[str, Person]:
    people = {account.username: Person.objects.get(id=account.id) for account in Account.objects.all()}
    for name, role in (("fitter", "worker"), ("fire watch", "worker"), ("welder", "contractor"), ("driver", "driver")):
        people[name] = add_member(site=site, role=role, name=f"Demo {name}", actor=people["supervisor"].id)
    days = {"first_day": site.today - timedelta(days=2), "last_day": site.today + timedelta(days=365)}
    for name, duty in (("manager", Duty.ISSUE_PERMITS), ("supervisor", Duty.TEST_GAS)):
        authorise(site=site, person=people[name], duty=duty, **days, actor=people["administrator"].id)
    return people


def _cameras(site: Site, places: dict[str, Place], by: dict[str, Any]) -> dict[str, Camera | None]:
    cameras = {name: camera_called(site=site, name=name) for name in ("Gate", "Phone", "Yard")}
    zones: list[dict[str, Any]] = [
        {"kind": "place", "place": places["Bay 1"], "points": [[0, 0.7], [0.27, 0.7], [0.27, 1], [0, 1]]},
        {"kind": "place", "place": places["Tank farm"], "points": [[0.28, 0.7], [0.62, 0.7], [0.7, 1], [0.28, 1]]},
        {"kind": "ignored", "place": None, "points": [[0.78, 0], [1, 0], [1, 1], [0.78, 1]]},
    ]
    if gate := cameras["Gate"]:
        draw_zones(camera=gate, zones=zones, **by)
    return cameras
