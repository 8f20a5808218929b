"""Durable appends beside the `eventsourcing` package, on one PostgreSQL server with its default settings."""

import os
import tempfile
from functools import partial
from urllib.parse import urlsplit
from uuid import uuid4

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.timing import median_ms, print_table
from sitewarden.home import open_home
from tests.support.services import postgresql

BODY = {"kind": "no_helmet", "start_s": 6.4, "score": 0.91, "box": [310.5, 22.0, 402.5, 371.0], "model": "a" * 64}


class Subject(Aggregate):
    @event("Noted")
    def note(self, body: dict[str, object]) -> None:
        self.body = body


def main(server: str) -> None:
    os.environ["DATABASE_URL"] = f"{server}/postgres"
    open_home()
    from compliance.ledger.events import EventType, NewEvent
    from compliance.ledger.writer import writing

    address = urlsplit(server)
    settings = {
        "DBNAME": "postgres",
        "HOST": "127.0.0.1",
        "PORT": str(address.port),
        "USER": "sitewarden",
        "PASSWORD": "-",
    }
    peer = Application(
        env={"PERSISTENCE_MODULE": "eventsourcing.postgres"} | {f"POSTGRES_{k}": v for k, v in settings.items()}
    )
    subject, noted, stream = Subject(), EventType("benchmark.noted", ""), uuid4()

    def ours(count: int) -> None:
        with writing() as ledger:
            ledger.extend([NewEvent(noted, stream, BODY) for _ in range(count)])

    def theirs(count: int) -> None:
        for _ in range(count):
            subject.note(BODY)
        peer.save(subject)

    contenders = {"Sitewarden (hashed, in the tree, signed)": ours, "eventsourcing": theirs}
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for count, burst in ((1, 200), (10, 50), (1000, 2)):
        for name, taken in median_ms({name: partial(run, count) for name, run in contenders.items()}, 9, burst).items():
            rates[name].append(count * 1000 / taken)
    print_table("Events a second", ["1 a commit", "10 a commit", "1,000 a commit"], rates)
    peer.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SITEWARDEN_HOME"], postgresql() as url:
        main(url)
