from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from compliance.accounts.access import Can
from compliance.checklists.models import Checklist
from compliance.checklists.questions import MOST_QUESTIONS, Questions, Type, faults_between
from compliance.commands import fields
from compliance.imports.cells import YES_OR_NO, chosen, read_number, spellings
from compliance.imports.importer import Effect, Importer, Row
from compliance.ledger.events import NewEvent

TYPES = spellings(
    {
        "yes_no": "yes or no,y/n,boolean,check,是否,是或否,判断",
        "number": "numeric,reading,数字,数值",
        "text": "free text,comment,文本,文字",
        "photo": "picture,image,照片",
        "signature": "sign,签名",
    }
)
NAMES = {"question": "text", "min": "least", "max": "most", "only if answer": "only_if_is"}


class QuestionOptions(forms.Form):
    name = fields.Name(_("Checklist"), help_text=_("Its name. If it exists, these questions become its next edition."))


class ChecklistQuestions(Importer):
    title, power, options, listing = _("Import checklist questions"), Can.CONFIGURE, QuestionOptions, "checklist-list"
    explanation = _(
        "Only the question is needed: by default it is required, and passes on yes. A condition names an earlier "
        "question by its number."
    )
    needed = ("question",)
    columns = {
        "no": "number,nr,item no,question number,序号,编号",
        "question": "questions,item,check,问题,检查项,检查项目,检查内容",
        "type": "answer type,response type,类型",
        "required": "mandatory,必填",
        "passes on": "pass,expected,expected answer,合格答案",
        "may not apply": "allow na,na allowed,可不适用",
        "min": "minimum,least,lower limit,下限,最小值",
        "max": "maximum,most,upper limit,上限,最大值",
        "unit": "units,单位",
        "points": "score,weight,分值",
        "critical": "关键项",
        "only if": "only if question,depends on,前提问题",
        "only if answer": "only if is,前提答案",
    }

    def read(self, row: Row) -> None:
        def is_yes(text: str) -> bool:
            return chosen(text, YES_OR_NO) == "yes"

        converters: dict[str, Any] = dict.fromkeys(
            ("min", "max", "points"), partial(read_number, decimal_comma=self.table.decimal_comma)
        )
        converters |= dict.fromkeys(("required", "may not apply", "critical"), is_yes) | {
            "type": partial(chosen, words=TYPES)
        }
        converters["passes on"] = partial(chosen, words=YES_OR_NO | spellings({"either": "any,均可"}))
        converters["only if answer"] = partial(chosen, words=YES_OR_NO | spellings({"failed": "fail,不合格"}))
        values = {
            NAMES.get(column, column.replace(" ", "_")): value
            for column, value in self.converted(row, converters).items()
        }
        values.pop("no", None)
        if values.keys() & {"least", "most"}:
            values.setdefault("type", Type.NUMBER)
        row.values = self.checked(row, Questions().item_form(values, 1))

    def plan(self, rows: list[Row]) -> list[NewEvent]:
        keys = {_label(row, index): str(index) for index, row in enumerate(self.rows, 1)}
        seen: dict[object, int] = {}
        for index, row in enumerate(self.rows, 1):
            if index == MOST_QUESTIONS + 1:
                row.faults.append(str(_("A checklist can hold at most %(most)d questions.") % {"most": MOST_QUESTIONS}))
            if "only if" in self.table.columns:
                self.is_repeat(row, _label(row, index), seen)
            if row.values:
                named = row.cells.get("only if")
                row.values |= {"key": str(index), "only_if": keys.get(_number(named), "?") if named else ""}
        if len(rows) == len(self.rows):
            for index, cause in faults_between([row.values for row in rows]):
                rows[index].faults.append(str(cause))
        name = self.chosen["name"]
        existing = next((one for one in Checklist.in_use(self.site) if one.name.casefold() == name.casefold()), None)
        before = {question["text"]: question for question in existing.questions} if existing else {}
        for row in rows:
            earlier = before.get(row.values["text"])
            row.effect = Effect.NEW if not earlier else Effect.SAME if earlier == row.values else Effect.CHANGED
        changes = {"name": existing.name if existing else name, "questions": [row.values for row in rows]}
        event = (existing or Checklist.blank(self.site)).change(changes, self.access.person)
        return [event] if event else []


def _number(text: str) -> str:
    return text.casefold().removeprefix("q").removesuffix(".0").strip(" .)#")


def _label(row: Row, index: int) -> str:
    """What a condition calls it."""
    return _number(row.cells.get("no", str(index)))
