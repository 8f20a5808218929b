"""Exports, which need the people model to find faces."""
