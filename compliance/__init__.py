"""Decides, stores evidence and keeps the record. One Django app per subject."""
