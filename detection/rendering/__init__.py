"""Seeded scenes of tankers and boom trucks with exact labels, for training, measuring, the tests and the demo."""
