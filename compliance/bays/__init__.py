"""Loading bays: tankers, their sessions, and whether it is safe to load."""
