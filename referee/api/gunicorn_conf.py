"""gunicorn's settings, the same under `referee serve` and in a container."""

import logging
import os

from referee.service.logs import JsonLines

wsgi_app = "referee.wsgi:app"
worker_class = "gevent"
worker_connections = 20_000
# Sockets never finish by themselves, and phones reconnect, so there is little to wait for.
graceful_timeout = 1
keepalive = 30
loglevel = "warning"
control_socket_disable = True
# gunicorn would believe proxy headers from localhost. Only REFEREE_PROXIES decides that.
forwarded_allow_ips = ""
# A worker must be able to start while the disk is full.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def on_starting(server: object) -> None:
    for handler in logging.getLogger("gunicorn.error").handlers:
        handler.setFormatter(JsonLines())
