class StoreUnavailable(Exception):
    """The store is down or full."""


class EvidenceDamaged(Exception):
    """A file is missing from the store, or is not what its name says."""
