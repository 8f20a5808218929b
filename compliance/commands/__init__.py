"""A command is one form that a page and the API both take. It translates; a service decides."""
