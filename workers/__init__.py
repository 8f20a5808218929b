"""Runs detection on behalf of compliance; the only package that imports both."""
