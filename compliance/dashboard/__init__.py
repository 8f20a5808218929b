"""The overview, the audit trail and the live feed: views across the other subjects."""
