"""Alerts: who is told what, until someone acknowledges it."""
