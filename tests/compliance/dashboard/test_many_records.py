import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from compliance.accounts.services import grant_role
from tests.support import records
from tests.support.crowd import EVERY, Crowd, lists


@pytest.mark.storage
def test_lists_and_boards_make_a_fixed_number_of_queries(depot):
    crowd, client = Crowd(depot, 300), records.signed_in(depot.people["issuer"])
    urls = lists(depot, (crowd.start + EVERY).astimezone(depot.site.zone).date())

    def queries(url):
        assert client.get(url).status_code == 200
        with CaptureQueriesContext(connection) as made:
            client.get(url)
        return len(made)

    counts = []
    for closed, open_now in ((15, 2), (300, 12)):
        crowd.grow_to(closed), crowd.fill_boards(open_now)
        counts.append({url: queries(url) for url in urls})
    assert counts[0] == counts[1]


@pytest.mark.storage
def test_days_page_in_order_of_time_both_ways_and_miss_nothing(depot):
    crowd, client = Crowd(depot, 300), records.signed_in(depot.people["issuer"])
    for _ in range(2):  # the second lot is recorded later, and has the same times
        crowd.count = 0
        crowd.grow_to(60)
    query, pages = {"until": (crowd.start + EVERY * 200).date()}, []
    while not pages or pages[-1].older:
        pages.append(client.get("/sessions/", query | ({"before": pages[-1].older} if pages else {})).context["page"])
    listed = [row for page in pages for row in page.rows]
    assert listed == sorted(set(listed), key=lambda row: (row.arrived_at, row.position), reverse=True)
    assert len(listed) == 120
    assert client.get("/sessions/", query | {"after": pages[2].newer}).context["page"].rows == pages[1].rows
    page, ids = depot.get("sessions", limit=7, **query), []
    while ids.extend(row["id"] for row in page["results"]) or page["next"]:
        page = depot.client("admin").get(page["next"]).json()
    assert ids == [str(row.id) for row in listed]


def test_sqlite_does_no_more_work_for_five_times_the_records(depot, other_site):
    """Counts its instructions, which shows an index that is not used without timing anything."""
    crowd, two_sites = Crowd(depot, 5000), records.person("manager", depot.site)
    grant_role(person=two_sites.id, role="manager", site=other_site)
    viewers = {"one": depot.people["issuer"], "two": two_sites, "all": records.person("administrator")}
    urls = lists(depot, (crowd.start + EVERY * 800).date())

    def work(client, url):
        ticks = []
        connection.connection.set_progress_handler(lambda: ticks.append(1), 100)
        assert client.get(url).status_code == 200
        return len(ticks)

    crowd.grow_to(1000), crowd.fill_boards(3)
    before = {(name, url): work(records.signed_in(one), url) for name, one in viewers.items() for url in urls}
    crowd.grow_to(5000)
    after = {(name, url): work(records.signed_in(viewers[name]), url) for name, url in before}
    assert {key: (before[key], after[key]) for key in before if after[key] > 1.3 * before[key] + 5} == {}
