"""gunicorn's settings, the same under `referee serve` and in a container."""

wsgi_app = "referee.wsgi:app"
worker_class = "gevent"
worker_connections = 20_000
# Sockets never finish by themselves, and phones reconnect, so there is little to wait for.
graceful_timeout = 1
keepalive = 30
loglevel = "warning"
control_socket_disable = True
