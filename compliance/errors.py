class Refused(Exception):
    """A request that cannot be carried out. The message tells its author why."""


class Conflict(Refused):
    """The record changed after its reader last saw it."""
