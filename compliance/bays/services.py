from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from compliance.accounts.crew import add_member
from compliance.accounts.models import Outsider, Person
from compliance.accounts.selectors import crew_at
from compliance.accounts.signing import Signature
from compliance.alerts.models import Topic
from compliance.alerts.services import alert_about
from compliance.bays.models import IDENTIFIED, OPENED, Session, Vehicle, plate_key
from compliance.bays.progress import ENDINGS, GROUND_STEPS, INFERRED, Source, Step
from compliance.bays.readings import keep_reading, with_present_reading
from compliance.bays.safety import states_of
from compliance.bays.selectors import at_bays, session_at, sessions_during
from compliance.bays.steps import append_step
from compliance.errors import Conflict, Refused
from compliance.ledger.events import NewEvent, plain
from compliance.ledger.writer import writing
from compliance.places.checks import Severity
from compliance.places.models import Place
from compliance.sites.models import Site
from compliance.sites.periods import FOREVER

SENSORS = (Source.MONITOR, Source.CAMERA)
SAME_ARRIVAL = timedelta(minutes=10)  # how much earlier a second report may put it
FILMED_ARRIVAL = timedelta(minutes=2)  # the same, once a camera has also seen it leave


def _vehicle(site: Site, plate: str, actor: UUID | None) -> Vehicle | None:
    """One that is new is added, since a tanker at the gate does not wait for its paperwork."""
    if not plate:
        return None
    known = Vehicle.objects.filter(site=site, key=plate_key(plate)).order_by("retired").first()
    return known or Vehicle.blank(site).edit(name=plate, actor=actor)


def _driver(site: Site, name: str, actor: UUID | None) -> Person | None:
    """By number, or else by name."""
    if not name:
        return None
    drivers = crew_at(site)
    found = list(drivers.filter(reference__iexact=name)) or list(drivers.filter(name__iexact=name))
    if len(found) > 1:
        raise Refused(_("Several people are named %(name)s. Give the driver's number instead.") % {"name": name})
    return found[0] if found else add_member(site=site, role=Outsider.DRIVER, name=name, actor=actor)


def identify(
    *, session: Session, vehicle: str = "", driver: str = "", product: str = "", actor: UUID | None = None
) -> Session:
    """What is left empty stays as it is."""
    with writing() as ledger:
        session = session.reread()
        present = {"vehicle": session.vehicle, "driver": session.driver}
        named = {
            "vehicle": _vehicle(session.site, vehicle, actor) or session.vehicle,
            "driver": _driver(session.site, driver, actor) or session.driver,
        }
        if (named, product or session.product) != (present, session.product):
            details, refs = {"product": product or session.product}, [session.id, session.place_id]
            ledger.append(NewEvent(IDENTIFIED, session.id, plain(named), details, session.site_id, refs, actor))
        return session.reread()


def open_session(
    bay: Place,
    at: datetime,
    source: str,
    actor: UUID | None,
    named: dict[str, str],
    context: tuple[str, ...] = (),
    filmed: dict[str, object] | None = None,
    left_at: datetime = FOREVER,
) -> Session:
    """With `left_at`, the caller will record that departure."""
    with writing() as ledger:
        later = sessions_during([bay.id], (at, FOREVER))
        replaced = [one for one in later if not one.departed_at and one.arrived_at <= at]
        interrupted = any(one.progress.transferring for one in replaced)
        context += ("hose_left_on",) if interrupted else ()
        for earlier in replaced:
            append_step(earlier, Step.DEPARTED, INFERRED, at, context=("no_departure",))
        last = Session.objects.filter(site=bay.site_id).order_by("-position").values_list("number", flat=True).first()
        body = {
            "place": bay,
            "number": (last or 0) + 1,
            "terms": {name: bay.values[name] for name in Place.LOADING_TERMS},
        }
        body |= {
            "vehicle": _vehicle(bay.site, named.get("vehicle", ""), actor),
            "driver": _driver(bay.site, named.get("driver", ""), actor),
        }
        id, details = uuid4(), {"product": named["product"]} if named.get("product") else None
        ledger.append(NewEvent(OPENED, id, plain(body), details, bay.site_id, [id, bay.id], actor, at))
        session = append_step(
            Session.objects.get(id=id), Step.ARRIVED, source, at, actor=actor, context=context, filmed=filmed
        )
        if following := next(
            (one for one in later if at < one.arrived_at < left_at), None
        ):  # entered after the next one came
            return append_step(session, Step.DEPARTED, INFERRED, following.arrived_at, context=("no_departure",))
        if interrupted:
            alert_about(session, Topic.LOADING_UNFINISHED, Severity.SEVERE, occurred_at=at)
        return with_present_reading(session)


def arrive(
    *, bay: Place, source: str = Source.PERSON, at: datetime | None = None, actor: UUID | None = None, **named: str
) -> Session:
    """A second report of the same arrival joins the first."""
    with writing() as ledger:
        at = min(at or ledger.moment, ledger.moment)
        there = session_at(bay, at) or _just_after(bay, at)
        if there and _is_same_visit(there, named.get("vehicle", ""), at):
            return identify(session=append_step(there, Step.ARRIVED, source, at, actor=actor), **named, actor=actor)
        return open_session(bay, at, source, actor, named)


def _just_after(bay: Place, at: datetime) -> Session | None:
    """Clocks differ, and people record an arrival when they get to it."""
    filmed = Session.objects.filter(place=bay, arrived_at__range=(at, at + FILMED_ARRIVAL)).exclude(footage="")
    return at_bays([bay.id]).filter(arrived_at__lte=at + SAME_ARRIVAL).first() or filmed.first()


def _is_same_visit(session: Session, plate: str, at: datetime) -> bool:
    """In doubt it is another, which inherits nothing that would make it safe."""
    progress = session.progress
    if plate and session.vehicle:
        lately = max(one.at for one in session.taken if one.source != Source.MONITOR) >= at - SAME_ARRIVAL
        return plate_key(plate) == session.vehicle.key and (lately or progress.loading)
    return (at - session.arrived_at <= SAME_ARRIVAL or progress.loading) and not progress.settled_at


def record_step(
    *,
    session: Session,
    step: str,
    source: str = Source.PERSON,
    at: datetime | None = None,
    note: str = "",
    actor: UUID | None = None,
) -> Session:
    with writing() as ledger:
        at = min(at or ledger.moment, ledger.moment)
        if source in SENSORS and step in GROUND_STEPS:
            keep_reading(session.place, source, step == Step.GROUNDED, at)
        return append_step(session, step, source, at, actor=actor, note=note)


def record_at_bay(
    *,
    bay: Place,
    step: str,
    source: str = Source.PERSON,
    at: datetime | None = None,
    note: str = "",
    actor: UUID | None = None,
) -> Session:
    """For equipment that knows the bay and not the session. With no tanker on record, it opens a session."""
    with writing() as ledger:
        at = min(at or ledger.moment, ledger.moment)
        if step == Step.ARRIVED:
            return arrive(bay=bay, source=source, at=at, actor=actor)
        session = session_at(bay, at)
        if not session and step in (*ENDINGS, Step.GROUND_REMOVED):
            session = Session.objects.filter(place=bay, departed_at__lte=at).order_by("-departed_at").first()
        session = session or _just_after(bay, at) or open_session(bay, at, INFERRED, None, {}, ("no_arrival",))
        return record_step(session=session, step=step, source=source, at=at, note=note, actor=actor)


def start_loading(*, session: Session, signature: Signature, source: str = Source.PERSON) -> Session:
    """Asks first: it is refused unless the bay is safe. What has already started goes to `record_step`."""
    with writing() as ledger:
        session = session.reread()
        if session.departed_at or session.progress.loading:
            raise Conflict(_("This tanker has left.") if session.departed_at else _("Loading has already started."))
        (bay,) = states_of([session.place], ledger.moment)
        if not bay.safe_to_load:
            raise Conflict(" ".join(map(str, [_("It is not safe to load."), *bay.explanations])))
        return append_step(session, Step.LOADING_STARTED, source, ledger.moment, signature=signature)
