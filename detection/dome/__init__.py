"""Steers a dome camera at what a fixed wide camera sees."""
