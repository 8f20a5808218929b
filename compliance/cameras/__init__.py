"""Live cameras: where they are reached, which worker watches each, and when they were blind."""
