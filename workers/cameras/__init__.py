"""Watches live cameras."""
