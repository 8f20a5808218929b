"""Checklists, and the inspections made with them."""
