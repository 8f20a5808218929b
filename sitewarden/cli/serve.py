import os
import ssl
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

import typer

from compliance.errors import Refused
from sitewarden.cli.output import note, say
from sitewarden.home import home_path, open_home, start_django

Port = Annotated[int, typer.Option(min=0, max=65535)]


def serve(
    port: Port = 8000,
    host: Annotated[
        str | None,
        typer.Option(help="0.0.0.0 lets other machines in.", show_default="127.0.0.1; with --https, 0.0.0.0"),
    ] = None,
    https: Annotated[
        bool, typer.Option("--https", help="Serve phones on this network, with a certificate of its own.")
    ] = False,
    certificate: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Serve HTTPS with this PEM file: chain and key.")
    ] = None,
) -> None:
    """Run the pages and the API and, unless REDIS_URL is set, the workers."""
    host = host or ("0.0.0.0" if https or certificate else "127.0.0.1")
    if https or certificate:
        certificate = _secure(host, port, certificate)
    open_home()
    from compliance.accounts.models import Account
    from compliance.accounts.services import setup_code
    from sitewarden import server

    listener, address = server.listen(host, port)
    say(f"Sitewarden is at {address}, with its records in {home_path()}")
    if not Account.objects.exists():
        say(f"Create the first account at {address}/setup/?code={setup_code()}")
    if authority := os.environ.get("SITEWARDEN_AUTHORITY"):
        from sitewarden.tls import fingerprint

        say(f"Each phone trusts it once, at {address}/phone/trust/")
        say(f"The certificate's SHA-256 fingerprint is {fingerprint(Path(authority))}")
    server.run(listener, certificate=certificate)


def _secure(host: str, port: int, certificate: Path | None) -> Path:
    """Before Django starts, since its cookies and links follow the address."""
    from sitewarden import tls

    if not (url := os.environ.get("SITEWARDEN_URL")):
        name = tls.network_address() if host in ("0.0.0.0", "::") else host
        if certificate or not name or not port:
            raise Refused(f"set SITEWARDEN_URL to the address that phones will open, such as https://depot.lan:{port}")
        url = os.environ["SITEWARDEN_URL"] = f"https://{f'[{name}]' if ':' in name else name}:{port}"
    if not url.startswith("https://") or not (name := urlsplit(url).hostname):
        raise Refused("for HTTPS, SITEWARDEN_URL has to start with https://")
    if certificate:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, password="")
        except ssl.SSLError:
            raise Refused(
                f"{certificate} has to hold the certificate and its key, in PEM and without a password"
            ) from None
        return certificate
    home_path().mkdir(mode=0o700, parents=True, exist_ok=True)
    certificate, authority = tls.certificate_for(name, home_path() / "tls")
    os.environ["SITEWARDEN_AUTHORITY"] = str(authority)
    return certificate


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
    only: Annotated[
        Literal["cameras", "tools", "uploads", "teaching", "reports"] | None, typer.Option(help="Take one kind of job.")
    ] = None,
    embedded: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Watch a share of the cameras; judge tools' photos, audit uploads and run teaching jobs, one at a time."""
    start_django()  # the server creates the ledger, or its key would end up on this machine
    from sitewarden.working import work

    if not embedded:
        note("Waiting for jobs. Stop with Ctrl-C.")
    work(only=only, embedded=embedded)
