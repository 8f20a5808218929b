import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from sitewarden.cli.output import note, say
from sitewarden.home import home_path, open_home, start_django

Port = Annotated[int, typer.Option(min=0, max=65535)]


def serve(
    port: Port = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
) -> None:
    """Run the pages and the API and, unless REDIS_URL is set, a worker."""
    open_home()
    from compliance.accounts.models import Account
    from compliance.accounts.services import setup_code
    from sitewarden import server

    listener, address = server.listen(host, port)
    say(f"Sitewarden is at {address}, with its records in {home_path()}")
    if not Account.objects.exists():
        say(f"Create the first account at {address}/setup/?code={setup_code()}")
    server.run(listener)


def demo(
    port: Port = 8000,
    browser: Annotated[bool, typer.Option(help="Open the browser.")] = True,
) -> None:
    """Run a separate demo installation, filled with a working day at a fuel depot."""
    # Whatever is configured belongs to the real installation.
    os.environ["SITEWARDEN_HOME"] = str(Path(home_path(), "demo"))
    for name in ("DATABASE_URL", "REDIS_URL", "S3_ENDPOINT", "SITEWARDEN_URL", "EMAIL_URL"):
        os.environ.pop(name, None)
    open_home()
    from sitewarden import server
    from workers.demo import fill_demo

    listener, address = server.listen("127.0.0.1", port)
    note("Auditing the sample media…")
    sign_ins = fill_demo(home_path() / "samples")
    say(f"The demo is at {address}\nSign in as one of:")
    for username, password in sign_ins.items():
        say(f"  {username:14} {password}")
    say("Each signs steps with that password, until it sets a PIN under Account.")
    say(f"Files to try uploading are in {home_path() / 'samples'}")
    server.run(listener, open_at=address if browser else None)


def worker(
    only: Annotated[Literal["uploads", "teaching"] | None, typer.Option(help="Take one kind of job.")] = None,
    embedded: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Run uploads' audits and teaching jobs, one at a time. Start as many as you have cores for."""
    start_django()  # the server creates the ledger, or its key would end up on this machine
    from sitewarden import server

    if not embedded:
        note("Waiting for jobs. Stop with Ctrl-C.")
    server.work(only=only, until_input_closes=embedded)
