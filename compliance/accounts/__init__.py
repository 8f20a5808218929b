"""People, their roles at each site, and their credentials."""
