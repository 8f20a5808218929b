"""Results go to standard output; progress and complaints go to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

VERIFICATION_FAILED, BAD_INPUT = 1, 2
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines and nothing else.")]


def _printable(text: str) -> str:
    """A file's name can hold terminal escapes, or bytes of another encoding."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def say(text: str) -> None:
    print(_printable(text), flush=True)


def note(text: str) -> None:
    print(_printable(text), file=sys.stderr, flush=True)


def complain(text: str) -> None:
    note(f"error: {text}")


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)


@contextmanager
def progress() -> Iterator[Callable[[str, float], None]]:
    """A bar on a terminal, and elsewhere a line every half minute."""
    if not sys.stderr.isatty():
        last = time.monotonic()

        def line(what: str, done: float) -> None:
            nonlocal last
            if time.monotonic() - last > 30:
                last = time.monotonic()
                note(f"{what} ({done:.0%})")

        yield line
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=1)
        yield lambda what, done: bar.update(task, description=escape(_printable(what)), completed=done)
