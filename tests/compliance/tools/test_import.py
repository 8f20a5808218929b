import io
from datetime import timedelta

import cv2
import numpy as np
import pytest
from openpyxl import Workbook

from compliance.ledger.selectors import ledger_size
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same
from tests.support.kit import as_file


def send(depot, content):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    file.name = "tools"
    return depot.send("tester", "imports/tools", site=depot.site, file=file).json()


def table(today):
    return [
        ["Tag No.", "Type", "Serial number", "Class", "Issued to", "Last tested", "Result", "Status"],
        ["G-1", "insulating gloves", "00731", "00", "HOLDER", today - timedelta(20), "Pass", "In use"],
        ["G-2", "Glove", "", "2", "", today - timedelta(20), "FAIL", ""],
        ["H-1", "Harnesses", "", "", "Mate", "", "", "Tagged out"],
        ["R-1", "rope", "", "", "", "", "", "Scrapped"],
    ]


def as_csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def as_european_csv(rows):
    spelt = [[f"{cell:%d.%m.%Y}" if hasattr(cell, "year") else cell for cell in row] for row in rows]
    return "\ufeffTool register\r\n\r\n" + "\r\n".join(";".join(row) for row in spelt)


def as_xlsx(rows):
    for row in rows if (book := Workbook()) else ():
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("saved", [as_csv, as_european_csv, as_xlsx])
def test_a_register_comes_in_with_its_tests_and_its_unfit_tools(kit, depot, saved):
    assert send(depot, content := saved(table(depot.site.today)))["counts"]["new"] == 4
    tools = {tool["name"]: tool for tool in depot.rows("tools")}
    assert {tag: tool["bars"] for tag, tool in tools.items()} == {
        "G-1": [],
        "G-2": ["quarantined", "test_failed"],
        "H-1": ["quarantined", "untested"],
        "R-1": ["scrapped"],
    }
    assert [tools["G-1"][name] for name in ("serial", "voltage_class", "holder")] == ["00731", "00", depot.id("holder")]
    size = ledger_size()
    assert send(depot, content)["counts"]["same"] == 4 and ledger_size() == size
    assert_rebuilds_the_same()


def test_an_old_file_undoes_nothing(kit, depot):
    today, glove = depot.site.today, kit.add("G-1", "glove")
    depot.post("tester", f"tools/{glove}/test", result="failed")
    later = today + timedelta(100)
    for row in (f"{today},{later}", f"{today - timedelta(9)},", f",{later}"):
        assert send(depot, f"tag,tested on,due,status\ng1,{row},in service")["faults"] == []
        assert kit.tool(glove)["bars"] == ["quarantined", "test_failed"]


def test_each_fault_is_named_and_nothing_is_imported(kit, depot):
    rows = [
        "A,Spanner,,",
        "B,,,",
        "C,Hook,Nobody,",
        "D,Glove,,2072-01-01",
        "E,Hook,,",
        "e,Hook,,",
        "F,Hook,,3/4/2027",
        ",Hook,,",
    ]
    faults = send(depot, "\n".join(["tag,kind,holder,due", *rows]))["faults"]
    causes = ["Spanner", "needs its kind", "Nobody", "due by", "repeats row 6", "not one clear date", "Tag"]
    assert all(cause in fault for cause, fault in zip(causes, faults, strict=True)) and not depot.rows("tools")


def test_a_printed_label_leads_back_to_its_tool(kit, depot, page):
    kit.add("K-2")
    hook = kit.add("<b>K-1</b>")
    sheet = records.signed_in(depot.people["tester"]).get("/tools/labels/", {"tag": "bk1"}).text
    page.set_content(sheet)
    assert page.locator(".labels strong").all_inner_texts() == ["<b>K-1</b>"]
    page.locator(".qr").evaluate("code => code.style.width = '220px'")
    printed = cv2.imdecode(np.frombuffer(page.locator(".qr").screenshot(), np.uint8), cv2.IMREAD_COLOR)
    found = depot.post("holder", "phone/tag", picture=as_file(np.pad(np.rot90(printed), ((90, 90), (90, 90), (0, 0)))))
    assert [tool["id"] for tool in found["tools"]] == [hook]
    assert depot.post("holder", "phone/tag", picture=kit.photo("hook"))["tools"] == []
