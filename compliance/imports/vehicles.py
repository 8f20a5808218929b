from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.bays.commands import VehicleDetails
from compliance.bays.models import Vehicle, plate_key
from compliance.imports.importer import Effect, Importer, Row
from compliance.ledger.events import NewEvent


class Vehicles(Importer):
    title, power, listing, needed = _("Import vehicles"), Can.SUPERVISE, "vehicle-list", ("plate",)
    explanation = _("A row updates the vehicle with its plate, however that is spaced. An empty cell changes nothing.")
    dates = ("inspected until",)
    columns = {
        "plate": "registration,reg,reg no,registration number,number plate,"
        "licence plate,license plate,plate number,plate no,vehicle,车牌,车牌号,车牌号码",
        "carrier": "company,haulier,operator,owner,承运商,单位,公司",
        "inspected until": "inspection due,inspection expiry,inspection valid until,"
        "valid until,expiry,expires,检验有效期,检验有效期至",
    }

    def read(self, row: Row) -> None:
        values = self.converted(row, {"inspected until": self.day})
        given = {
            "name": values.get("plate"),
            "carrier": values.get("carrier"),
            "inspected_until": values.get("inspected until"),
        }
        row.values = {name: value for name, value in self.checked(row, VehicleDetails(given)).items() if value}

    def plan(self, rows: list[Row]) -> list[NewEvent]:
        known, events = {vehicle.key: vehicle for vehicle in Vehicle.in_use(self.site)}, []
        seen: dict[object, int] = {}
        for row in rows:
            if not self.is_repeat(row, key := plate_key(row.values["name"]), seen):
                event = (known.get(key) or Vehicle.blank(self.site)).change(row.values, self.access.person)
                row.effect = Effect.NEW if key not in known else Effect.CHANGED if event else Effect.SAME
                events += [event] if event else []
        return events
