"""Every list and board of permits and sessions, with 1,000 and with 100,000 of each, on two servers side by side.

Embedded, or on PostgreSQL with `--postgresql`.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial

import httpx

from benchmarks.timing import median_ms, print_table
from sitewarden.home import open_home
from tests.support import services
from tests.support.product import serving

SIZES = 1_000, 100_000


def fill(size: int) -> None:
    """Prints the addresses to time, with their queries and a cookie, for roles at one site, two and all."""
    open_home()
    from django.conf import settings
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from compliance.accounts.services import grant_role
    from compliance.sites.services import create_site
    from tests.support import records
    from tests.support.crowd import EVERY, Crowd, lists
    from tests.support.depot import Depot

    settings.ALLOWED_HOSTS.append("testserver")
    crowd = Crowd(depot := Depot(create_site(name="Depot", time_zone="Europe/Berlin")), size)
    crowd.grow_to(size)
    crowd.fill_boards(12)
    if connection.vendor == "postgresql":
        records.sql("ANALYZE")  # as autovacuum would have by now
    two_sites = records.person("manager", depot.site)
    grant_role(person=two_sites.id, role="manager", site=create_site(name="Other", time_zone="Asia/Shanghai"))
    viewers = []
    for account in (depot.people["issuer"], two_sites, records.person("administrator")):
        client, queries = records.signed_in(account), {}
        for url in lists(depot, (crowd.start + EVERY * (size // 10)).date()):
            client.get(url)
            with CaptureQueriesContext(connection) as made:
                client.get(url)
            queries[url] = len(made)
        viewers.append({"queries": queries, "cookies": {name: one.value for name, one in client.cookies.items()}})
    print(json.dumps(viewers))


def label(url: str) -> str:
    path, _, query = url.partition("?")
    filters = " and ".join(
        part if len(part) < 22 and "-" not in part else part.partition("=")[0] for part in query.split("&")
    )
    return f"`{'/'.join('…' if len(part) == 36 else part for part in path.split('/'))}` {filters}".strip()


def serve(size: int, stack: ExitStack) -> list[tuple[httpx.Client, dict[str, int]]]:
    environment = os.environ | {"SITEWARDEN_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
    if "--postgresql" in sys.argv:
        environment["DATABASE_URL"] = f"{stack.enter_context(services.postgresql())}/postgres"
    command = [sys.executable, "-m", "benchmarks.work", str(size)]
    viewers = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    url = stack.enter_context(serving(env=environment)).url
    return [
        (stack.enter_context(httpx.Client(base_url=url, cookies=one["cookies"])), one["queries"]) for one in viewers
    ]


def main() -> None:
    """Each row is that of whichever role fared worst."""
    rows: dict[str, list[float]] = {}
    with ExitStack() as stack:
        for (few, few_queries), (many, many_queries) in zip(*(serve(size, stack) for size in SIZES), strict=True):
            for url, other in zip(few_queries, many_queries, strict=True):
                small, large = median_ms(
                    {"few": partial(_get, few, url), "many": partial(_get, many, other)}, 5
                ).values()
                row = [small, large, large / small, few_queries[url], many_queries[other]]
                rows[label(url)] = max(row, rows.get(label(url), row), key=lambda one: one[2])
    print_table("List or board", ["ms at 1,000", "ms at 100,000", "Ratio", "Queries at 1,000", "At 100,000"], rows)


def _get(client: httpx.Client, url: str) -> None:
    client.get(url).raise_for_status()


if __name__ == "__main__":
    fill(int(sys.argv[1])) if sys.argv[1:] and sys.argv[1].isdecimal() else main()
