import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sitewarden.settings")

app = Celery("sitewarden", include=["workers.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
