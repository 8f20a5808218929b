"""Judges a close photo of one tool."""
