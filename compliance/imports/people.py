import re
from collections import defaultdict
from datetime import date
from functools import partial
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.accounts import crew
from compliance.accounts.access import Can
from compliance.accounts.commands import MemberDetails
from compliance.accounts.models import Account, Authorisation, Duty, Person, Role
from compliance.accounts.selectors import crew_at, looks_after
from compliance.imports.cells import chosen, spellings
from compliance.imports.importer import Effect, Importer, Row
from compliance.ledger.events import NewEvent

ROLES = spellings(
    {
        "worker": "workers,employee,staff,工人,员工,作业人员",
        "driver": "drivers,司机,驾驶员",
        "contractor": "contractors,承包商,承包商人员",
    }
)
DUTIES = {
    "issues permits until": Duty.ISSUE_PERMITS,
    "tests gas until": Duty.TEST_GAS,
    "releases tools until": Duty.RELEASE_TOOLS,
}


class PeopleOptions(forms.Form):
    role = forms.ChoiceField(
        label=_("Role, where the file has no column for it"), choices=crew.CREW_ROLES, required=False
    )


class People(Importer):
    title, power, options, listing = _("Import crew"), Can.SUPERVISE, PeopleOptions, "member-list"
    explanation = _(
        "A row updates the person with its number or, without one, its name. An empty cell changes nothing. "
        "An administrator adds supervisors and managers under People."
    )
    needed, dates = ("name", "last name"), tuple(DUTIES)
    columns = {
        "name": "full name,person,employee name,worker name,driver name,姓名,名字",
        "first name": "given name,forename,名",
        "last name": "surname,family name,姓",
        "role": "type,角色,类型,人员类型",
        "number": "reference,id,staff number,staff no,staff id,employee number,"
        "employee no,employee id,licence number,license number,badge,工号,编号,工号或证件号",
        "company": "employer,contractor,organisation,organization,单位,公司",
        "email": "mail,email address,邮箱,电子邮件",
        "issues permits until": "issuer until,issuing permits until,签发授权截止",
        "tests gas until": "gas tester until,gas testing until,气体检测授权截止",
        "releases tools until": "releasing tools until,工具放行授权截止",
    }

    def read(self, row: Row) -> None:
        values = self.converted(row, {"role": partial(chosen, words=ROLES)} | dict.fromkeys(DUTIES, self.day))
        first, last = values.get("first name", ""), values.get("last name", "")
        if "first name" in self.table.columns and "last name" not in self.table.columns:
            last = values.pop("name", "")  # beside a first name, that is the surname
        whole = last + first if re.fullmatch("[\u4e00-\u9fff]+", last + first) else f"{first} {last}"
        details = self.checked(
            row, MemberDetails(values | {"name": values.get("name", whole), "reference": values.get("number")})
        )
        row.values = {name: text for name, text in details.items() if text}
        row.values["role"] = values.get("role") if "role" in self.table.columns else self.chosen.get("role") or None
        row.values |= {column: values[column] for column in DUTIES if column in values}
        if not row.faults and "role" in self.table.columns and not row.values["role"]:
            row.faults.append(str(_("Its role is missing.")))

    def plan(self, rows: list[Row]) -> list[NewEvent]:
        by_number, by_name = {}, defaultdict(list)
        for person in crew_at(self.site):
            by_number[person.reference.casefold()] = person
            by_name[person.name.casefold()].append(person)
        self._today, self._accounts, events = self.site.today, list[Account](), []
        self._held: dict[tuple[UUID, str], list[Authorisation]] = defaultdict(list)
        for held in Authorisation.objects.filter(site=self.site, revoked_at=None):
            self._held[held.person_id, held.duty].append(held)
        seen: dict[object, int] = {}
        for row in rows:
            number, name = row.values.get("reference", "").casefold(), row.values["name"].casefold()
            same = (
                [by_number[number]]
                if number and number in by_number
                else [one for one in by_name[name] if not (number and one.reference)]
            )
            if len(same) > 1:
                row.faults.append(str(_("Several people have this name. Give the number.")))
            elif not self.is_repeat(row, number or ("name", name), seen) and not (
                same and self.is_repeat(row, same[0].id, seen)
            ):
                events += self._plan_row(row, same[0] if same else None)
        return events

    def _plan_row(self, row: Row, person: Person | None) -> list[NewEvent]:
        details, actor = {name: row.values[name] for name in Person.DETAILS if name in row.values}, self.access.person
        role = person.outsider or Role.WORKER if person else row.values["role"] or Role.WORKER
        if person:
            events = crew.changing(person, details, actor)
            if row.values["role"] not in (None, role):
                row.faults.append(str(_("%(name)s is already listed in another role.") % {"name": person}))
            elif events and not looks_after(self.access, person):
                row.faults.append(str(_("Your role does not let you change %(name)s.") % {"name": person}))
        else:
            events, accounts = crew.joining(self.site, role, details, actor)
            self._accounts += accounts
        for column, duty in DUTIES.items():
            if column in row.values:
                events += self._plan_duty(
                    row, person.id if person else events[0].subject, role, duty, row.values[column]
                )
        row.effect = Effect.NEW if not person else Effect.CHANGED if events else Effect.SAME
        return events

    def _plan_duty(self, row: Row, person: UUID, role: str, duty: str, last_day: date) -> list[NewEvent]:
        held, actor = self._held[person, duty], self.access.person
        longer = [crew.revoking(one, actor) for one in held if one.last_day > last_day]
        known = any(one.last_day == last_day for one in held)
        if known and not longer:
            return []
        if role != Role.WORKER:
            row.faults.append(str(_("Only someone with an account at this site can be authorised.")))
        elif not self.access.at(Can.CONFIGURE, self.site.id):
            row.faults.append(str(_("Only a manager can grant an authorisation.")))
        elif last_day < self._today:
            row.faults.append(f"{last_day}: {_('That day has passed.')}")
        return longer + ([] if known else [crew.authorising(self.site, person, duty, self._today, last_day, actor)])

    def after_events(self) -> None:
        Account.objects.bulk_create(self._accounts)
