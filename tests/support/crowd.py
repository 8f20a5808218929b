"""Years of permits and sessions, made by repeating the events of one of each."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from compliance.bays.models import Session, Vehicle
from compliance.ledger.events import NewEvent, timestamp
from compliance.ledger.selectors import history
from compliance.ledger.writer import writing
from compliance.places.models import Place

EVERY = timedelta(minutes=15)
PLACES = 12


def lists(depot, day):
    """Every list and board of permits and sessions, plain and filtered; `day` is one that they cover."""
    place, kind, site = depot.bay.id, depot.kinds["Lifting"].id, depot.site.id
    days = f"since={day}&until={day}"
    permits = [
        "",
        "before=900",
        "state=closed",
        "state=active",
        f"place={place}",
        f"kind={kind}",
        f"site={site}",
        "number=7",
        "late=on",
        days,
        f"since={day}",
        f"until={day}",
        f"until={day}&place={place}",
        f"until={day}&before=900",
    ]
    sessions = [
        "",
        "before=900",
        f"place={place}",
        "plate=T7",
        "stage=loading_started",
        "flagged=on",
        f"site={site}",
        days,
        f"since={day}",
        f"until={day}",
        f"until={day}&place={place}",
        f"until={day}&before=900",
    ]
    pages = ["/", "/permits/", "/bays/", f"/places/{place}/screen/", "/api/v1/bays/", "/api/v1/permits/?on_board=true"]
    pages += [f"/permits/all/?{query}" for query in permits] + [f"/sessions/?{query}" for query in sessions]
    return pages + [
        f"/api/v1/{path}/?{query}" for path in ("permits", "sessions") for query in ("", days, f"place={place}")
    ]


class Crowd:
    def __init__(self, depot, most):
        self.depot, self.start, self.count = depot, timezone.now() - EVERY * (most + 100), 0
        self.places = [
            depot.bay,
            *(Place.blank(depot.site).edit(name=f"Bay {n}", is_bay=True) for n in range(2, PLACES + 1)),
        ]
        self.vehicles = [Vehicle.blank(depot.site).edit(name=f"T{number}") for number in range(15)]
        permit = depot.at_work("Lifting")
        depot.step("holder", permit, "hand-back"), depot.step("issuer", permit, "close")
        self.permit = history(f"permit/{permit}")
        self.session = history(f"session/{depot.arrive('departed', driver='Driver', product='Diesel')}")

    def grow_to(self, count):
        """Closed permits and departed tankers."""
        while self.count < count:
            with writing() as ledger:
                numbers = range(self.count, min(count, self.count + 2000))
                ledger.extend([event for number in numbers for event in self._events(number)])
            self.count = numbers.stop

    def _events(self, number):
        at, place = self.start + EVERY * number, self.places[number % PLACES]
        own = {"number": number + 2, "place": str(place.id), "vehicle": str(self.vehicles[number % 15].id)}
        times = {"valid_from": at, "arrived_at": at, "valid_until": at + 16 * EVERY, "departed_at": at + 2 * EVERY}
        own |= {name: timestamp(moment) for name, moment in times.items()}
        for events in (self.permit, self.session):
            id = uuid4()
            for event in events:
                body = {
                    name: own.get(name, value) if value else value
                    for name, value in event.body.items()
                    if name != "attachment"
                }
                yield NewEvent(event.type, id, body, event.details, event.site, [id, place.id], event.actor, at)

    def fill_boards(self, count):
        for place in self.places[len(self.depot.rows("sessions", stage="loading_started")) : count]:
            self.depot.at_work("Lifting", place)
            for step in ("engine_off", "chocked", "grounded", "loading_started"):
                self.depot.post("holder", f"bays/{place.id}/steps", step=step)
            session = Session.objects.get(place=place, departed_at=None)
            self.depot.post("holder", f"sessions/{session.id}/identify", vehicle=f"T{place.position}", driver="Driver")
