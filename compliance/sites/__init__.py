"""Sites, their cameras and their clocks."""
