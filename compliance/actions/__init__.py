"""Corrective actions, from a finding to a second person's sign-off."""
