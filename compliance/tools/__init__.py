"""The tool register, and the check before each use."""
