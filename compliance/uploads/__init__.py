"""Uploaded files as durable jobs."""
