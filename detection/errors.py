class BadInput(Exception):
    """Something the user supplied cannot be used. The message names it and the cause."""


def gettext_noop(cause: str) -> str:
    """Marks a cause for the pages to translate."""
    return cause
