"""Work permits, from request to closure, and stopping all work."""
