"""What the imports share: read each row, plan the changes, and make all of them or none."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property, partial
from typing import Any, ClassVar

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Access, Can
from compliance.commands.fields import causes
from compliance.errors import Refused
from compliance.imports.cells import day_first_in, may_be_year_first, read_day, spellings
from compliance.imports.tables import Table, read_table
from compliance.ledger.events import NewEvent
from compliance.ledger.writer import writing
from compliance.sites.models import Site


class Effect(models.TextChoices):
    NEW = "new", _("New")
    CHANGED = "changed", _("Changed")
    SAME = "same", _("Unchanged")


@dataclass
class Row:
    number: int
    cells: Mapping[str, str]
    values: dict[str, Any] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    effect: Effect | None = None
    understood: dict[str, Any] = field(default_factory=dict)  # each cell as it was read


class Importer:
    title: ClassVar[Any]
    explanation: ClassVar[Any]
    power: ClassVar[Can]
    columns: ClassVar[dict[str, str]]  # each with its other spellings
    needed: ClassVar[tuple[str, ...]]
    dates: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[type[forms.Form]] = forms.Form
    listing: ClassVar[str]

    def __init__(self, access: Access, site: Site, table: Table, **chosen: Any) -> None:
        self.access, self.site, self.table, self.chosen = access, site, table, chosen
        self.rows = [Row(number, cells) for number, cells in table.rows]
        overlong = set(table.overlong)
        for row in self.rows:
            if row.number in overlong:
                row.faults.append(str(_("It has more cells than there are headings. Is a separator inside a cell?")))
            elif errors := [
                cell for cell in row.cells.values() if cell in ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!")
            ]:
                row.faults.append(str(_("A formula failed: %(error)s.") % {"error": errors[0]}))
            else:
                self.read(row)

    @classmethod
    def table_in(cls, content: bytes, encoding: str = "") -> Table:
        return read_table(content, spellings(cls.columns), cls.needed, encoding)

    def read(self, row: Row) -> None:
        """Fills in its values or its faults, from the row alone."""
        raise NotImplementedError

    def plan(self, rows: list[Row]) -> list[NewEvent]:
        """Gives each sound row its effect or a fault, by what the site has now."""
        raise NotImplementedError

    def after_events(self) -> None:
        """What the plan needs besides, in the same transaction."""

    @property
    def faults(self) -> list[str]:
        line = _("Row %(number)d: %(cause)s")
        return [line % {"number": row.number, "cause": cause} for row in self.rows for cause in row.faults]

    @property
    def counts(self) -> dict[str, int]:
        return {effect.value: sum(row.effect == effect for row in self.rows) for effect in Effect}

    def preview(self) -> list[NewEvent]:
        return self.plan([row for row in self.rows if not row.faults])

    def commit(self) -> bool:
        """False, with nothing changed, where any row has a fault."""
        with writing() as ledger:
            events = self.preview()
            if faultless := not self.faults:
                ledger.extend(events)
                self.after_events()
            return faultless

    def converted(self, row: Row, converters: Mapping[str, Callable[[str], Any]]) -> dict[str, Any]:
        values = row.understood
        for column, text in row.cells.items():
            if column in converters and text.casefold() in ("-", "–", "—", "n/a"):
                continue
            try:
                values[column] = converters.get(column, str)(text)
            except Refused as error:
                row.faults.append(f"{column}: {error}")
        return dict(values)

    def as_read(self, row: Row) -> list[str]:
        words = {True: _("Yes"), False: _("No")}
        values = (row.understood.get(column, "") for column in self.table.columns)
        return [
            str(words[one]) if isinstance(one, bool) else f"{one:.12g}" if isinstance(one, float) else str(one)
            for one in values
        ]

    def checked(self, row: Row, form: forms.Form) -> dict[str, Any]:
        row.faults = row.faults or causes(form)
        return {} if row.faults else form.cleaned_data

    @cached_property
    def day(self) -> Callable[[str], date]:
        """Reads a date in the order that the whole file's dates show."""
        texts = [cell for row in self.rows for column, cell in row.cells.items() if column in self.dates]
        return cache(
            partial(
                read_day, day_first=day_first_in(texts), or_year_first=may_be_year_first(texts, self.site.today.year)
            )
        )

    def is_repeat(self, row: Row, key: object, seen: dict[object, int]) -> bool:
        if (first := seen.setdefault(key, row.number)) != row.number:
            row.faults.append(str(_("It repeats row %(number)d.") % {"number": first}))
        return first != row.number
