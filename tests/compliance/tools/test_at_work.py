from datetime import timedelta

import pytest
from django.utils import timezone

from compliance.tools.misuse import note_lapses
from compliance.tools.models import Tool
from compliance.tools.reminders import remind_of_tests
from tests.support.depot import assert_rebuilds_the_same, photo, refused


@pytest.mark.storage
def test_work_starts_only_with_fresh_checks_and_stops_when_a_tool_fails(kit, depot, clock):
    hook, rope, spare = kit.add("K-1"), kit.add("R-1", "rope"), kit.add("K-2")
    assert "K-9" in refused(depot.send("holder", "permits", site=depot.site, tagged_tools=["K-1, K-9"]))
    permit = depot.issued("Work at height", hours=48, tagged_tools=["k 1"], tools=["Ladder", "R-1"])
    kit.check(hook)
    assert "Rope R-1: It needs a pre-check" in refused(depot.try_step("holder", permit, "accept"))
    clock.shift(timedelta(hours=13))
    kit.check(rope)
    assert "Hook K-1: Its pre-check ran out" in refused(depot.try_step("holder", permit, "accept"))
    kit.check(hook)
    depot.step("holder", permit, "accept")

    kit.check(hook, by="mate", no=[1])
    assert (depot.get(f"permits/{permit}")["cause"], depot.kinds_found()) == ("tool", [])
    assert "quarantine" in refused(depot.try_step("issuer", permit, "resume", reason="Go on"))
    assert "one of its kind" in refused(depot.try_step("holder", permit, "tools", tagged_tools=["R-1"]))
    depot.step("holder", permit, "tools", tagged_tools=["R-1", "K-2"])
    kit.check(spare)
    assert depot.step("issuer", permit, "resume", reason="Hook replaced")["state"] == "active"

    depot.step("holder", permit, "sign-off")
    clock.shift(timedelta(hours=13))
    assert "ran out" in refused(depot.try_step("holder", permit, "sign-on"))
    assert_rebuilds_the_same()


def test_starting_work_after_a_failure_that_was_not_yet_sent_is_the_violation(kit, depot, clock):
    hook = kit.add("K-1")
    kit.check(hook)
    clock.shift(60)
    failed_at = timezone.now()
    clock.shift(60)
    permit = depot.at_work("Work at height", tagged_tools=["K-1"])
    clock.shift(60)
    for _ in range(2):
        kit.check(hook, no=[1], at=failed_at)
    (violation,) = depot.rows("violations")
    assert (violation["kind"], violation["permits"], depot.state(permit)) == ("damaged_tool", [permit], "suspended")


def test_a_test_that_runs_out_at_work_is_a_violation_once(kit, depot, clock):
    kit.check(kit.add("K-1", due=depot.site.today))
    permit = depot.at_work("Work at height", hours=48, tagged_tools=["K-1"])
    note_lapses()
    assert depot.state(permit) == "active"
    clock.move_to(Tool.objects.get().lapses_at + timedelta(seconds=5))
    note_lapses(), note_lapses()
    assert (depot.state(permit), depot.kinds_found()) == ("suspended", ["overdue_tool"])


def test_a_paper_permit_is_judged_by_what_its_tools_were_when_it_began(kit, depot, clock):
    early, late = kit.add("K-1"), kit.add("K-2")
    kit.check(early, no=[1])
    clock.shift(60)
    began = timezone.now()
    clock.shift(60)
    kit.check(late, no=[1])
    hours = {"valid_from": began, "valid_until": began + timedelta(hours=2), "scan": photo()}
    people = {"issuer": depot.id("issuer"), "holder": depot.id("holder")}
    job = {"kind": depot.kinds["Work at height"], "place": depot.pumps, "work": "Climb", "tagged_tools": "K-1\nK-2"}
    assert depot.add("permits/paper", "issuer", **hours, **people, **job)["irregular"] == ["tool"]
    assert [(one["kind"], one["description"]) for one in depot.rows("violations")] == [("damaged_tool", "Hook K-1")]


def test_reminders_come_once_before_and_once_after(kit, depot, clock):
    for tag in ("G-1", "G-2"):
        glove = kit.add(tag, "glove", due=depot.site.today + timedelta(31))
    for days, topics in (
        (0, []),
        (1, ["tool_test_due"]),
        (30, ["tool_test_due"]),
        (1, ["tool_test_due", "tool_test_overdue"]),
    ):
        clock.shift(timedelta(days))
        remind_of_tests(), remind_of_tests()
        assert kit.topics() == topics
    assert depot.rows("alerts")[0]["text"].count("Insulating glove") == len(depot.rows("tools", test="overdue")) == 2
    depot.post("tester", f"tools/{glove}/test", result="passed", due=depot.site.today + timedelta(5))
    remind_of_tests()
    assert kit.topics()[-1] == "tool_test_due" and len(depot.rows("tools", test="soon")) == 1


def test_the_register_refuses_what_would_keep_an_unfit_tool_in_use(kit, depot):
    glove, today = kit.add("G-1", "glove"), depot.site.today

    def test(**values):
        return depot.send("tester", f"tools/{glove}/test", **{"result": "passed"} | values)

    assert "due by" in refused(test(due=today + timedelta(3650)))
    assert "future" in refused(test(tested_on=today + timedelta(2)))
    assert test(result="failed").json()["bars"] == ["quarantined", "test_failed"]
    assert "only a later test" in refused(test(tested_on=today - timedelta(1)))
    depot.post("tester", f"tools/{glove}/scrap", note="Burnt")
    assert "scrapped" in refused(kit.release(glove))
    assert "already in use" in refused(
        depot.send("admin", "tools", site=depot.site, name="g 1", kind=kit.kinds["hook"])
    )
    assert depot.post("admin", f"tools/{glove}/edit", serial="7")["state"] == "scrapped"
    assert_rebuilds_the_same()


def test_a_checklist_sent_late_keeps_its_time_and_never_hides_a_newer_failure(depot, clock):
    checklist = depot.add("checklists", name="Gate", questions=[{"text": "Clear?"}])["id"]
    depot.post("admin", f"permit-kinds/{depot.kinds['Work at height'].id}/edit", checklist=checklist)
    permit, then = depot.issued("Work at height"), timezone.now()
    clock.shift(60)

    def send(answer, **values):
        return depot.send("holder", f"checklists/{checklist}/send", permit=permit, **{"answer-1": answer}, **values)

    send("no")
    assert send("yes", at=then).json()["passed"]
    assert "failed" in refused(depot.try_step("holder", permit, "accept"))
    depot.post("admin", f"checklists/{checklist}/edit", questions=[{"text": "Clear and dry?"}])
    clock.shift(timedelta(hours=13))
    assert send("yes", edition=1, at=then).status_code == send("no", edition=1).status_code == 200
    assert "edited since" in refused(send("yes", edition=1), 409)
    assert len(depot.rows("inspections")) == 4


def test_a_late_check_accuses_nobody_who_worked_with_a_fit_tool(kit, depot, clock):
    lapsing, mended = kit.add("K-1", due=depot.site.today + timedelta(1)), kit.add("K-2")
    clock.shift(60)
    offline = timezone.now()
    clock.shift(60)
    kit.check(mended, no=[1]), kit.release(mended), kit.check(mended), kit.check(lapsing)
    permit = depot.at_work("Work at height", tagged_tools=["K-1", "K-2"])
    depot.step("holder", permit, "hand-back")
    clock.shift(timedelta(days=3))
    assert kit.check(lapsing, at=offline)["reasons"] == ["overdue"]
    assert kit.check(mended, no=[1], at=offline)["caught"] and depot.kinds_found() == []


def test_a_failed_tool_that_joined_the_work_is_found_after_it_has_left_it(kit, depot, clock):
    for tag in ("K-1", "K-2"):
        kit.check(hook := kit.add(tag))
    permit = depot.at_work("Work at height", tagged_tools=["K-1"])
    failed_at = timezone.now()
    for tag in ("K-2", "K-1"):
        clock.shift(60)
        depot.step("holder", permit, "tools", tagged_tools=[tag])
    kit.check(hook, no=[1], at=failed_at)
    assert (depot.kinds_found(), depot.state(permit)) == (["damaged_tool"], "active")


def test_a_test_does_not_carry_over_to_another_kind(kit, depot):
    hook = kit.add("K-1", due=depot.site.today + timedelta(3000))
    assert depot.post("admin", f"tools/{hook}/edit", kind=kit.kinds["glove"])["bars"] == ["untested"]
