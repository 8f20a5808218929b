from datetime import UTC, datetime
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from compliance.pages import PAGE_SIZE
from tests.support import records

pytestmark = pytest.mark.storage


@pytest.fixture
def client(site):
    return records.signed_in(records.person("administrator"))


def test_a_day_is_each_sites_own(site, other_site, client):
    evening = datetime(2026, 3, 2, 18, 45, tzinfo=UTC)  # 00:15 on the 3rd in Kolkata
    kolkata, berlin = (records.violation(one, started_at=evening) for one in (site, other_site))
    for day, wanted in (("2026-03-02", berlin), ("2026-03-03", kolkata)):
        assert client.get("/violations/", {"since": day, "until": day}).context["page"].rows == [wanted]
    assert "2026-03-03 00:15:06 UTC+05:30" in client.get(kolkata.get_absolute_url()).text


def test_paging_reaches_every_row_once_and_comes_back(site, client):
    records.audit(site, [records.finding()] * (2 * PAGE_SIZE + 5))
    pages = [client.get("/violations/").context["page"]]
    while pages[-1].older:
        pages.append(client.get("/violations/", {"before": pages[-1].older}).context["page"])
    assert len({row.id for page in pages for row in page.rows}) == sum(len(p.rows) for p in pages) == 2 * PAGE_SIZE + 5
    for newer, older in pairwise(pages):
        assert client.get("/violations/", {"after": older.newer}).context["page"].rows == newer.rows


@pytest.mark.parametrize("url", ["/", "/violations/", "/footage/", "/trail/", "/review/", "/api/v1/violations/"])
def test_queries_do_not_grow_with_rows(site, client, url):
    counts = []
    for more in (1, 12):
        [records.audit(site) for _ in range(more)]
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("query", ["since=never", "until=9999-12-31", "site=7", "status=%00", "audit=x", "stream=%00"])
def test_a_bad_filter_is_named_and_widens_nothing(site, client, query):
    records.audit(site)
    page, route = ("/trail/", "events") if "stream" in query else ("/violations/", "violations")
    response = client.get(f"{page}?{query}")
    assert (response.context["filters"].errors != {}, response.context["page"].rows) == (True, [])
    assert client.get(f"/api/v1/{route}/?{query}").status_code == 400


def test_blind_time_is_shown_apart_from_no_violations(site, client):
    records.audit(site, [], blind=[{"start_s": 3, "end_s": 60, "reason": "dark"}])
    assert "Cannot see 0:03–1:00: too dark" in client.get("/footage/").text


def test_evidence_is_served_in_ranges(site, client):
    url = records.violation(site).evidence_urls["annotated"]
    whole, part = client.get(url, headers={"Accept": "image/*"}), client.get(url, headers={"Range": "bytes=2-9"})
    assert (whole["Content-Type"], part.status_code, part.content) == ("image/jpeg", 206, whole.content[2:10])
