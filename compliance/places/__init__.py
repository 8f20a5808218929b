"""Places, their zones on cameras' pictures, and what they require in which shifts."""
