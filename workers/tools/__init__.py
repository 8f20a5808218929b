"""Jobs for the pre-check of tools."""
