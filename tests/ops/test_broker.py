"""Celery reaches the store's Redis by any URL that the store takes, and as carefully."""

import tempfile
from urllib.parse import quote

import pytest
import redis
from celery import Celery
from kombu.exceptions import OperationalError

from tests.support.certificates import self_signed
from tests.support.servers import RedisServer, free_port
from worker.broker import broker_settings

PASSWORD = quote("p@ss/w;rd", safe="")


@pytest.fixture(scope="module")
def blanks(tmp_path_factory):
    """A Redis with TLS, a socket and a password. Its certificate is its own."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    cert, key = self_signed(folder)
    with tempfile.TemporaryDirectory(suffix=" b") as short:
        settings = ["--tls-port", str(port), "--tls-auth-clients", "no"]
        settings += ["--tls-cert-file", cert, "--tls-key-file", key, "--unixsocket", f"{short}/r"]
        with RedisServer(folder, *settings) as running:
            running.client.config_set("requirepass", "p@ss/w;rd")
            yield {"tls": port, "tcp": running.port, "ca": cert, "socket": quote(f"{short}/r")}


def send(url):
    with Celery(set_as_current=False) as app:
        app.conf.update(broker_settings(url))
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
            app.send_task("wake-up", queue="tried", connection=connection)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:PASSWORD@127.0.0.1:{tcp}?db=3",
        "redis://default:PASSWORD@127.0.0.1:{tcp}/4?socket_timeout=5",
        "unix://{socket}?db=5&password=PASSWORD",
        "unix://:PASSWORD@{socket}",
        "rediss://:PASSWORD@localhost:{tls}/6?ssl_ca_certs={ca}",
        "rediss://:PASSWORD@localhost:{tls}/7?ssl_cert_reqs=none",
    ],
)
def test_a_task_lands_in_the_stores_own_database(blanks, url):
    url = url.format(**blanks).replace("PASSWORD", PASSWORD)
    send(url)
    with redis.Redis.from_url(url) as store:
        assert store.llen("tried") == 1


@pytest.mark.parametrize("place", ["localhost:{tls}", "127.0.0.1:{tls}?ssl_ca_certs={ca}"])
def test_a_strangers_certificate_or_another_names_is_refused(blanks, place):
    with pytest.raises(OperationalError, match="certificate verify failed"):
        send(f"rediss://:{PASSWORD}@{place.format(**blanks)}")
