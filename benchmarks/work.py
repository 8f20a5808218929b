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
from pathlib import Path

import httpx

from benchmarks.timing import median_ms, print_table
from sitewarden.home import open_home
from tests.support import services
from tests.support.product import serving

SIZES = 1_000, 100_000


def fill(size: int) -> None:
    """Prints the addresses to time, how many queries each makes, and a manager's cookie."""
    open_home()
    from django.conf import settings
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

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
    client, queries = records.signed_in(depot.people["issuer"]), {}
    for url in lists(depot, (crowd.start + EVERY * (size // 2)).date()):
        client.get(url)
        with CaptureQueriesContext(connection) as made:
            client.get(url)
        queries[url] = len(made)
    print(json.dumps({"queries": queries, "cookies": {name: one.value for name, one in client.cookies.items()}}))


def label(url: str) -> str:
    path, _, query = url.partition("?")
    filters = " and ".join(
        part if len(part) < 22 and "-" not in part else part.partition("=")[0] for part in query.split("&")
    )
    return f"`{'/'.join('…' if len(part) == 36 else part for part in path.split('/'))}` {filters}".strip()


def main() -> None:
    with ExitStack() as stack:
        folder, clients, queries = Path(stack.enter_context(tempfile.TemporaryDirectory())), [], []
        databases = [stack.enter_context(services.postgresql()) for _ in SIZES if "--postgresql" in sys.argv]
        for size in SIZES:
            environment = os.environ | {"SITEWARDEN_HOME": str(folder / str(size))}
            environment |= {"DATABASE_URL": f"{databases.pop()}/postgres"} if databases else {}
            command = [sys.executable, "-m", "benchmarks.work", str(size)]
            filled = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
            server = stack.enter_context(serving(env=environment))
            clients.append(stack.enter_context(httpx.Client(base_url=server.url, cookies=filled["cookies"])))
            queries.append(filled["queries"])
        rows = {}
        for urls in zip(*queries, strict=True):
            contenders = {
                url + str(size): partial(_get, client, url)
                for size, client, url in zip(SIZES, clients, urls, strict=True)
            }
            small, large = median_ms(contenders, 7).values()
            rows[label(urls[0])] = [
                small,
                large,
                large / small,
                *(made[url] for made, url in zip(queries, urls, strict=True)),
            ]
        print_table("List or board", ["ms at 1,000", "ms at 100,000", "Ratio", "Queries at 1,000", "At 100,000"], rows)


def _get(client: httpx.Client, url: str) -> None:
    client.get(url).raise_for_status()


if __name__ == "__main__":
    fill(int(sys.argv[1])) if sys.argv[1:] and sys.argv[1].isdecimal() else main()
