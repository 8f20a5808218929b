from sitewarden.home import open_home

open_home()

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

import sitewarden.celery  # noqa: F401
from compliance.dashboard.live import LiveFeed
from sitewarden.middleware import limit_bodies

application = ProtocolTypeRouter({"http": limit_bodies(get_asgi_application()), "websocket": LiveFeed.as_asgi()})
