class BadInput(Exception):
    """Something the user supplied cannot be used. The message names it and the cause."""
