"""Audits of footage, the violations they found, and their review."""
