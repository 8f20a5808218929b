import io
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from compliance.errors import Refused
from compliance.imports.cells import read_day, read_number
from compliance.imports.vehicles import Vehicles
from compliance.ledger.selectors import ledger_size
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, refused

CLEAN = "plate,carrier,inspected until\nAB 123,Müller Öl,2031-03-04\n007,,2031-12-25\n"
EXPECTED = [("007", "", "2031-12-25"), ("AB 123", "Müller Öl", "2031-03-04")]


def workbook(*sheets):
    (book := openpyxl.Workbook()).remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell in sheet["A"]:
            cell.number_format = "000"
    book.save(file := io.BytesIO())
    return file.getvalue()


def send(depot, kind, content, by="issuer", **values):
    return depot.send(
        by,
        f"imports/{kind}",
        site=depot.site,
        file=io.BytesIO(content.encode() if isinstance(content, str) else content),
        **values,
    )


SAVED = {
    "clean": CLEAN,
    "semicolons, BOM, CRLF": "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "a total": CLEAN + "Total,2,\n",
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "Chinese headings": CLEAN.replace("plate,carrier,inspected until", "车牌号,承运商,检验有效期"),
    "title and blank rows": "sep=;\nFleet, as of March;;\n;;\n" + CLEAN.replace(",", ";").replace("\n", "\n\n;;\n"),
    "case, order, spaces": " Inspected_Until , Notes,PLATE\t,Haulier\n"
    '4 Mar 2031,x, AB 123 ,"Müller Öl"\n"Dec 25, 2031",,="007"',
    "day first": CLEAN.replace("2031-03-04", "04/03/2031").replace("2031-12-25", "25/12/2031"),
    "month first": CLEAN.replace("2031-03-04", "3/4/31").replace("2031-12-25", "12/25/31"),
    "dots and Chinese dates": CLEAN.replace("2031-03-04", "04.03.2031").replace("2031-12-25", "2031年12月25日"),
    "workbook": workbook(
        [["Read me"]],
        [
            ["Fleet"],
            [],
            ["Plate", "Carrier", "Expires"],
            ["AB 123", "Müller Öl", datetime(2031, 3, 4)],
            [],
            [7, None, "2031/12/25"],
        ],
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_gives_the_same_vehicles(depot, name):
    assert send(depot, "vehicles", SAVED[name]).json()["counts"] == {"new": 2, "changed": 0, "same": 0}
    assert [(row["name"], row["carrier"], row["inspected_until"]) for row in depot.rows("vehicles")] == EXPECTED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Fleet\n\n" + CLEAN + "CD 1,,soon\n", "Row 6: inspected until: “soon” is not one clear date"),
        (CLEAN + "CD 1,,04/03/2031\n", "Row 4: inspected until: “04/03/2031” is not one clear date"),
        (CLEAN + "CD 1,,31/02/2031\n", "Row 4"),
        (CLEAN + "ab-123,,\n", "Row 4: It repeats row 2"),
        (CLEAN + ",Haulier,\n", "Row 4: Plate: This field is required"),
        (CLEAN + "CD 1,Smith, Sons,2031-01-01\n", "Row 4: It has more cells"),
        (CLEAN + 'CD 1,"Smith,\nEF 2,,\n', "Row 4 has a quotation mark"),
        (CLEAN + "CD 1,#N/A,\n", "Row 4: A formula failed"),
        ("name,colour\nx,y\n", "column named “plate”"),
        ("plate,registration\nx,y\n", "mean the same"),
        ("plate\n", "no rows"),
        ("plate\n" + "x\n" * 10_001, "at most 10000 rows"),
        (workbook([["plate"], ["A"]], [["plate"], ["B"]]), "Several sheets"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 old", "old or password-protected"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_one_bad_row_is_named_and_nothing_is_imported(depot, content, cause):
    size = ledger_size()
    assert cause in refused(send(depot, "vehicles", content), 400)
    assert ledger_size() == size


@given(st.binary(max_size=60) | st.text(',;\t"\n\r\0 pa1/-', max_size=40).map(lambda text: b"plate\n" + text.encode()))
def test_any_bytes_are_read_or_refused(content):
    try:
        assert Vehicles.table_in(content).rows
    except Refused as error:
        assert str(error)


@given(
    st.dates(date(2001, 1, 1), date(2060, 1, 1)),
    st.sampled_from(
        [
            "%Y-%m-%d",
            "%Y/%m/%d",
            "%d.%m.%Y",
            "%d %b %Y",
            "%B %d, %Y",
            "%d-%b-%Y",
            "%Y%m%d",
            "%Y-%m-%d 00:00:00",
            "%d/%m/%Y",
            "%m/%d/%Y",
        ]
    ),
)
def test_a_date_is_read_right_or_refused_as_ambiguous(day, layout):
    if layout.startswith(("%d/", "%m/")) and day.month != day.day <= 12:
        with pytest.raises(Refused):
            read_day(day.strftime(layout), None)
    else:
        assert read_day(day.strftime(layout), None) == day


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("19,5", 19.5),
        ("0,125", 0.125),
        ("1.234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("1 200", 1200),
        ("−5", -5),
        ("1.234", 1.234),
        ("1,234", None),
        ("ten", None),
    ],
)
def test_numbers(text, number):
    if number is None:
        with pytest.raises(Refused):
            read_number(text, decimal_comma=False)
    else:
        assert read_number(text, decimal_comma=False) == number


@pytest.mark.storage
def test_people_are_added_updated_and_authorised(depot):
    first = "First name;Surname;Role;Staff no.;Tests gas until\nFitter;One;WORKER;17;31.12.2090\n三;张;司机;;\n"
    assert send(depot, "people", first, preview=True).json()["counts"]["new"] == 2
    assert depot.rows("crew", name="Fitter") == []
    assert "Row 2: Only a manager" in refused(send(depot, "people", first, by="tester"))
    assert [send(depot, "people", first).json()["counts"]["new"] for _ in range(2)] == [2, 0]
    assert (
        send(depot, "people", "name,number,company\nFitter Renamed,17,\n张三,,Haulier\n").json()["counts"]["changed"]
        == 2
    )
    driver, fitter = depot.rows("crew")[:2]
    assert (driver["name"], driver["outsider"], driver["company"], fitter["name"]) == (
        "张三",
        "driver",
        "Haulier",
        "Fitter Renamed",
    )
    assert [row["last_day"] for row in depot.rows("authorisations", person=fitter["id"])] == ["2090-12-31"]
    assert depot.post("issuer", f"crew/{fitter['id']}/enrol")["url"]
    assert "not one of: worker" in refused(send(depot, "people", "name,role\nBoss,administrator\n"))
    assert "does not let you change Admin" in refused(send(depot, "people", "name,email\nAdmin,a@example.com\n"))
    assert_rebuilds_the_same()


def test_questions_become_an_edition(depot):
    content = "No.;Question;Type;Passes on;Max;Unit;Critical;Only if;Only if answer\n"
    content += "1.1;Any leak?;Yes/No;NO;;;x;;\n1.2;Where?;text;;;;;1.1;Yes\n2;Resistance;;;10,5;Ω;;;\n"
    send(depot, "questions", content, name="Round"), send(depot, "questions", content, name="ROUND")
    (checklist,) = depot.rows("checklists")
    leak, where, resistance = checklist["questions"]
    assert (checklist["edition"], leak["passes_on"], leak["critical"], leak["required"]) == (1, "no", True, True)
    assert (where["only_if"], where["only_if_is"], resistance["type"], resistance["most"]) == (
        leak["key"],
        "yes",
        "number",
        10.5,
    )
    assert "Row 3: Its condition" in refused(send(depot, "questions", content.replace(";1.1;", ";9;"), name="Round"))


def test_the_page_imports_what_it_previewed(depot):
    client = records.signed_in(depot.people["tester"])
    preview = client.post("/import/vehicles/", {"file": io.BytesIO(SAVED["case, order, spaces"].encode())})
    assert "2031-03-04" in preview.text and "not read: Notes" in preview.text and depot.rows("vehicles") == []
    assert client.post("/import/vehicles/", {"table": preview.context["table"] + "x"}).status_code == 403
    assert "2 new" in client.post("/import/vehicles/", {"table": preview.context["table"]}, follow=True).text


def test_headings_that_could_mislead(depot):
    (
        send(depot, "vehicles", "Plate (tractor),Colour\nAB 123,red\n"),
        send(depot, "people", "Name,First name\nOne,Fitter\n"),
    )
    assert (depot.rows("vehicles")[0]["name"], depot.rows("crew")[0]["name"]) == ("AB 123", "Fitter One")
    assert "Row 2 has a quotation" in refused(send(depot, "people", 'name,company\nA,"Acme\nB,Oil\nC,"Gas\n'))
    assert send(depot, "questions", '"question";"unit"\n"Two\nlines";"m"\n', name="Round").json()["counts"]["new"] == 1
    year = depot.site.today.year % 100
    assert "not one clear date" in refused(send(depot, "vehicles", f"plate,expires\nA,{year}/3/28\n"))


def test_a_drivers_number_never_overwrites_a_worker(depot):
    depot.add("crew", name="Fitter", reference="1001")
    assert "another role" in refused(send(depot, "people", "name,licence number\nDriver,1001\n", role="driver"))


def test_an_earlier_date_shortens_an_authorisation(depot):
    send(depot, "people", "name,tests gas until\nTester,2080-01-01\n", by="admin")
    assert [row["last_day"] for row in depot.rows("authorisations", duty="test_gas") if not row["revoked_at"]] == [
        "2080-01-01"
    ]


@pytest.mark.parametrize(("carrier", "encoding"), [("Müller Öl", "cp1252"), ("中石化", "gb18030")])
def test_an_encoding_is_asked_for_and_never_guessed(depot, carrier, encoding):
    content = f"plate,carrier\nA,{carrier}\n".encode(encoding)
    assert "Choose the encoding" in refused(send(depot, "vehicles", content))
    send(depot, "vehicles", content, encoding=encoding)
    assert depot.rows("vehicles")[0]["carrier"] == carrier
