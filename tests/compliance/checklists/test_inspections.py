import io

import pytest
from PIL import Image

from compliance.checklists.schedule import note_missed
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, photo, refused

QUESTIONS = [
    {"text": "Clamp sound?", "critical": True},
    {"text": "Any leak?", "passes_on": "no", "may_not_apply": True, "points": 2},
    {"text": "Where?", "type": "text", "only_if": "2", "only_if_is": "yes"},
    {"text": "Resistance", "type": "number", "least": 0, "most": 10, "unit": "Ω", "points": 7},
    {"text": "The meter", "type": "photo", "only_if": "4", "only_if_is": "failed"},
    {"text": "Driver", "type": "signature", "required": False},
]
GOOD = {1: "yes", 2: "no", 4: 0}


@pytest.fixture
def checklist(depot):
    return depot.add("checklists", name="Round", questions=QUESTIONS, pass_mark=80)["id"]


def fill(depot, checklist, answers, **more):
    return depot.send(
        "holder", f"checklists/{checklist}/fill", **{f"answer-{key}": value for key, value in answers.items()}, **more
    )


@pytest.mark.parametrize(
    ("answers", "score", "passed", "actions"),
    [
        ({}, 100, True, []),
        ({2: "na", 4: 10}, 100, True, []),
        ({2: "yes", 3: "Flange"}, 80, True, ["Round: Any leak? → Yes"]),
        ({1: "no"}, 90, False, ["Round: Clamp sound? → No"]),
    ],
)
def test_scores_and_failed_items(depot, checklist, answers, score, passed, actions):
    made = fill(depot, checklist, GOOD | answers).json()
    assert (made["score"], made["passed"]) == (score, passed)
    assert [(one["task"], one["owner"]) for one in depot.rows("actions")] == [
        (task, depot.id("holder")) for task in actions
    ]


def test_conditions_decide_what_is_required_and_what_is_kept(depot, checklist):
    assert "answer-3" in refused(fill(depot, checklist, GOOD | {2: "yes"}))
    assert "photo-5" in refused(fill(depot, checklist, GOOD | {4: 10.1}))
    assert "answer-1" in refused(fill(depot, checklist, GOOD | {1: "na"}))
    assert "answer-4" in refused(fill(depot, checklist, GOOD | {4: True}))
    kept = fill(depot, checklist, GOOD | {3: "Stale text", 6: "M1 1 L5 5"}).json()["items"]
    assert [(item["key"], item["answer"]) for item in kept] == [("1", "yes"), ("2", "no"), ("4", 0), ("6", "M1 1 L5 5")]


@pytest.mark.storage
def test_a_photo_is_shown_upright_and_without_where_it_was_taken(depot, checklist):
    (exif := Image.Exif())[0x0112] = 6
    exif.get_ifd(0x8825)[1] = "N"
    made = fill(depot, checklist, GOOD | {4: 12.5}, **{"photo-5": photo(exif=exif)}).json()
    shown = Image.open(io.BytesIO(depot.client("mate").get(url := made["items"][3]["photo"]).content))
    assert (shown.size, dict(shown.getexif()), made["passed"]) == ((48, 64), {}, False)
    assert depot.client("admin").get(url.replace("photo-5", "photo-5-original")).status_code == 404
    assert "not a picture" in refused(fill(depot, checklist, GOOD, **{"photo-1": io.BytesIO(b"<html>")}))
    assert_rebuilds_the_same()


def test_a_past_inspection_shows_the_questions_as_they_were_asked(depot, checklist, clock):
    made = fill(depot, checklist, GOOD).json()
    assert depot.post("issuer", f"checklists/{checklist}/edit", questions=[{"text": "Something else?"}])["edition"] == 2
    page = records.signed_in(depot.people["mate"]).get(f"/inspections/{made['id']}/").text
    assert "Clamp sound?" in page and "Something else?" not in page
    assert fill(depot, checklist, GOOD, edition=1).json()["items"][0]["text"] == "Clamp sound?"  # it was under way
    clock.shift(13 * 3600)
    assert "edited since" in refused(fill(depot, checklist, {1: "yes"}, edition=1))


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ([], "at least one"),
        (
            [{"text": "A", "only_if": "2", "only_if_is": "yes"}, {"text": "B"}],
            "Question 1: Its condition has to name an earlier",
        ),
        (
            [{"text": "A", "type": "text"}, {"text": "B", "only_if": "1", "only_if_is": "no"}],
            "Question 2: The question that",
        ),
        ([{"text": "A", "type": "number", "least": 2, "most": 1}], "below the lower"),
        ([{"text": "A", "most": 1}], "Only a number"),
        ([{"text": "A", "critcal": True}], "no field named critcal"),
        ([{"text": "A", "critical": "no"}], "true or false"),
        ([{"text": "A", "key": "2"}, {"text": "B"}], "same key"),
        (["A"], "objects"),
    ],
)
def test_a_template_that_could_mislead_is_refused(depot, questions, cause):
    assert cause in refused(depot.send("issuer", "checklists", site=depot.site, name="Round", questions=questions))


def test_it_gates_a_permit_and_the_latest_inspection_decides(depot, checklist):
    depot.kinds["Lifting"].edit(checklist=checklist)
    permit, other = depot.issued("Lifting"), depot.issued("Lifting")
    fill(depot, checklist, GOOD, permit=other), fill(depot, checklist, GOOD)
    assert "has not been filled in" in refused(depot.try_step("holder", permit, "accept"))
    fill(depot, checklist, GOOD, permit=permit)
    depot.step("holder", permit, "accept")
    fill(depot, checklist, GOOD | {1: "no"}, permit=permit)
    assert depot.state(permit) == "suspended"
    assert "“Round” failed" in refused(depot.try_step("issuer", permit, "resume", reason="x"))
    shown = [moment["type"] for moment in depot.get(f"permits/{permit}/timeline")]
    assert shown[-5:] == ["inspection.made", "permit.accepted", "inspection.made", "action.opened", "permit.suspended"]


def test_it_gates_a_session(depot, checklist):
    depot.bay.edit(checklist=checklist)
    session = depot.arrive("engine_off", "chocked", "grounded")
    assert depot.safety() == ("unsafe", "no_checklist")
    fill(depot, checklist, GOOD, session=session)
    assert depot.safety() == ("safe",)


def test_a_schedule_falls_due_at_each_place_and_a_missed_day_is_recorded_once(depot, checklist, clock):
    depot.post("issuer", f"checklists/{checklist}/edit", every="day", places=[depot.bay, depot.pumps])
    clock.shift(86400)
    note_missed()
    assert depot.rows("alerts") == []  # the day on which it was scheduled was not a whole one
    fill(depot, checklist, GOOD, place=depot.bay)
    assert [slot["place"] for slot in depot.get("checklists/due")] == [str(depot.pumps.id)]
    clock.shift(86400)
    note_missed(), note_missed()
    assert [(alert["topic"], alert["place"]) for alert in depot.rows("alerts")] == [
        ("inspection_missed", str(depot.pumps.id))
    ]
    assert len(depot.get("checklists/due")) == 2
