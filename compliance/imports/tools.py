from functools import cached_property, partial
from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.accounts.models import Person
from compliance.accounts.selectors import crew_at
from compliance.errors import Refused
from compliance.imports.cells import chosen, spellings
from compliance.imports.importer import Effect, Importer, Row
from compliance.imports.tables import spelling
from compliance.ledger.events import NewEvent
from compliance.text import LONGEST_NAME, listed
from compliance.tools import register
from compliance.tools.commands import ToolDetails
from compliance.tools.models import Tool, ToolKind
from compliance.tools.models.register import tag_key
from compliance.tools.vocabulary import Standing

RESULTS = spellings({"passed": "pass,ok,yes,合格,通过", "failed": "fail,no,rejected,不合格,未通过"})
STATES = spellings(
    {
        "in service": "in use,active,ok,good,available,在用,正常,可用",
        "quarantined": "quarantine,out of service,tagged out,damaged,defective,隔离,已隔离,停用,损坏",
        "scrapped": "scrap,retired,disposed,lost,报废,已报废,丢失",
    }
)


class Tools(Importer):
    title, power, listing, needed = _("Import tools"), Can.SUPERVISE, "tool-list", ("tag", "serial")
    explanation = _(
        "A row updates the tool with its tag or, in a file without tags, its serial number. An empty cell changes "
        "nothing, an older test never replaces a newer one, and no row releases a tool. A test without a result "
        "counts as passed."
    )
    dates = ("tested on", "due")
    columns = {
        "tag": "tag number,tag no,tag id,id,tool id,tool number,tool no,asset,asset number,asset no,asset id,"
        "asset tag,number,编号,标签,标签号,工具编号,工器具编号",
        "kind": "type,tool,tool type,category,item,类型,种类,名称,工具类型,工器具名称",
        "serial": "serial number,serial no,sn,序列号,出厂编号",
        "voltage class": "class,voltage,voltage rating,rating,电压等级",
        "holder": "issued to,assigned to,owner,user,持有人,使用人,保管人",
        "tested on": "tested,last test,last tested,last test date,test date,date tested,试验日期,上次试验日期",
        "due": "due date,test due,next test,next test due,next test date,retest,retest date,retest due,"
        "valid until,expiry,expires,下次试验日期,有效期至",
        "result": "test result,试验结果,结论",
        "certificate": "certificate number,certificate no,cert,cert no,report number,证书编号,报告编号",
        "status": "state,condition,状态",
    }

    @cached_property
    def kinds(self) -> dict[str, ToolKind]:
        return {spelling(kind.name).removesuffix("s"): kind for kind in ToolKind.in_use(self.site)}

    @cached_property
    def crew(self) -> dict[str, list[Person]]:
        found: dict[str, list[Person]] = {}
        for person in crew_at(self.site):
            for key in {spelling(person.name), spelling(person.reference)} - {""}:
                found.setdefault(key, []).append(person)
        return found

    def kind_called(self, text: str) -> ToolKind:
        """In the plural too, or by its last word where only one kind ends so."""
        keys = [spelling(text).removesuffix(ending) for ending in ("s", "ses", "es")]
        ending = [kind for key, kind in self.kinds.items() if len(keys[0]) > 1 and key.endswith(keys[0])]
        if found := [self.kinds[key] for key in keys if key in self.kinds] or ending * (len(ending) == 1):
            return found[0]
        known = listed(self.kinds.values()) or _("none yet; add them under Set-up, Kinds of tool")
        raise Refused(_("“%(text)s” is not one of: %(known)s.") % {"text": text, "known": known})

    def person_called(self, text: str) -> Person:
        if len(found := self.crew.get(spelling(text), [])) > 1:
            raise Refused(str(_("Several people have this name. Give the number.")))
        if not found:
            raise Refused(_("Nobody in the crew has the name or number “%(text)s”.") % {"text": text})
        return found[0]

    def read(self, row: Row) -> None:
        words = {"result": partial(chosen, words=RESULTS), "status": partial(chosen, words=STATES)}
        named = {"kind": self.kind_called, "holder": self.person_called}
        values = self.converted(row, words | named | dict.fromkeys(self.dates, self.day))
        tag = values.get("tag" if "tag" in self.table.columns else "serial")
        details = ToolDetails(
            {"name": tag, "serial": values.get("serial"), "voltage_class": values.get("voltage class")}
        )
        row.values = {name: text for name, text in self.checked(row, details).items() if text}
        row.values |= {name: values[name].id for name in named if name in values}
        row.values |= {name: values[name] for name in (*self.dates, *words, "certificate") if name in values}

    def plan(self, rows: list[Row]) -> list[NewEvent]:
        known = {tool.key: tool for tool in Tool.objects.filter(site=self.site)}
        self._by_id: dict[UUID, ToolKind] = ToolKind.objects.filter(site=self.site).in_bulk()
        self._today, self._taken_out, events = self.site.today, list[tuple[Tool, str]](), []
        seen: dict[object, int] = {}
        for row in rows:
            if not self.is_repeat(row, key := tag_key(row.values["name"]), seen):
                try:
                    events += self._plan_row(row, known.get(key))
                except Refused as error:
                    row.faults.append(str(error))
        return events

    def _plan_row(self, row: Row, present: Tool | None) -> list[NewEvent]:
        values, tool = row.values, present or Tool.blank(self.site)
        if not present and "kind" not in values:
            raise Refused(str(_("A new tool needs its kind.")))
        if tool.retired:
            row.effect = Effect.SAME
            return []
        details = {name: values[name] for name in (*Tool.TEXTS, "kind", "holder") if name in values}
        saved = tool.change(details, self.access.person)
        if present and values.get("kind", tool.kind_id) != tool.kind_id:
            tool.due = None
        tool.kind = self._by_id[values.get("kind") or tool.kind_id]
        tested = self._test(tool, values)
        cause = "test_failed" if tested and not tested.body["passed"] else ""
        if values.get("status") == "scrapped":
            cause = "scrapped"
        elif values.get("status") == "quarantined" and tool.state == Standing.IN_SERVICE:
            cause = cause or "imported"
        self._taken_out += [(tool, cause)] if cause else []
        row.effect = Effect.NEW if not present else Effect.CHANGED if saved or tested or cause else Effect.SAME
        return [event for event in (saved, tested) if event]

    def _test(self, tool: Tool, values: dict[str, Any]) -> NewEvent | None:
        tested_on, due, passed = values.get("tested on"), values.get("due"), values.get("result") != "failed"
        if tested_on and tool.tested_on:
            corrects = not tool.test_failed and (
                not passed or (due != tool.due if due else not tool.due and tool.kind.test_months)
            )
            news = tested_on > tool.tested_on or (tested_on == tool.tested_on and corrects)
        elif not passed:
            news = not tool.test_failed
        else:
            news = tested_on or (due and not tool.test_failed and (not tool.due or due > tool.due))
        facts = {"tested_on": tested_on, "due": due, "certificate": values.get("certificate", "")[:LONGEST_NAME]}
        return (
            register.testing(tool, today=self._today, passed=passed, actor=self.access.person, **facts)
            if news
            else None
        )

    def after_events(self) -> None:
        for tool, cause in self._taken_out:
            if cause == "scrapped":
                register.scrap(tool=tool, note="", actor=self.access.person)
            else:
                register.quarantine(tool, [cause], actor=self.access.person, tell=False)
