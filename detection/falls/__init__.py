"""Tells falls from how people move, since the detector seldom finds someone who lies."""
