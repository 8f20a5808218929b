import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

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
