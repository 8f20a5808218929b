"""Settings, URLs, ASGI, Celery and the command line: wiring only."""
