from typing import TYPE_CHECKING, Annotated

import typer

from compliance.errors import Refused
from sitewarden.cli.output import say
from sitewarden.home import open_home

if TYPE_CHECKING:
    from compliance.accounts.models import Account

app = typer.Typer(help="Manage accounts from the server's console.", no_args_is_help=True)


def _account(username: str) -> "Account":
    open_home()
    from compliance.accounts.models import Account

    try:
        return Account.objects.get_by_natural_key(username)
    except Account.DoesNotExist:
        raise Refused(f"there is no account named {username}") from None


@app.command()
def add(
    username: str,
    role: Annotated[str, typer.Option(help="administrator, manager, supervisor, worker, regulator or equipment.")],
    site: Annotated[str | None, typer.Option(help="Where the role holds. By default, at all sites.")] = None,
    name: Annotated[str, typer.Option(help="The name that others see.")] = "",
) -> None:
    """Add a person, and print their generated password."""
    open_home()
    from compliance.accounts.models import Role
    from compliance.accounts.services import add_person, new_password
    from compliance.sites.services import existing_site

    if role.lower() not in Role.values:
        raise Refused(f"the role must be one of {', '.join(Role.values)}")
    password = new_password()
    add_person(
        username=username, password=password, role=role.lower(), site=existing_site(site) if site else None, name=name
    )
    say(password)


@app.command()
def reset_password(username: str) -> None:
    """Print a new password, and end the account's sessions and tokens."""
    account = _account(username)
    from compliance.accounts import services

    say(services.reset_password(account=account))


@app.command()
def token(username: str, name: Annotated[str, typer.Option(help="What it is for.")] = "command line") -> None:
    """Print a new API token."""
    account = _account(username)
    from compliance.accounts.services import create_token

    say(create_token(account=account, name=name))


@app.command()
def erase(username: str, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Erase a person's name, details and account, for good. What they did stays, under an id."""
    account = _account(username)
    from compliance.accounts.models import Person
    from compliance.custody.erasure import erase_person, mentions_of

    person = Person.objects.get(id=account.id)
    if yes or typer.confirm(f"Erase {person} for good?"):
        elsewhere = mentions_of(person)
        erase_person(person=person)
        say(
            "Erased."
            + (f" Free text still has their name at positions {elsewhere}; see `ledger erase`." if elsewhere else "")
        )
