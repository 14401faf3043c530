"""Whether phones can reach the server, and the server its broker."""

import base64
import http.client
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from urllib.parse import quote, unquote, urlsplit

from referee.api.addresses import http_url, is_local, urls_for_phones
from referee.cli import starting
from referee.cli.doctor.findings import Finding, Installation, problem
from referee.core.refusals import Illegal
from referee.integrations.mqtt import topics
from referee.integrations.mqtt.broker import client_for
from referee.integrations.tls import system_trust

_PATIENCE_SECONDS = 5
_FIREWALLS = {
    "win32": "In Windows, mark this Wi-Fi as Private, and allow Python through the firewall.",
    "darwin": "In System Settings, Network, Firewall, allow Python's incoming connections.",
}


def address(here: Installation) -> Iterator[Finding]:
    urls = urls_for_phones(http_url(here.host, here.port))
    url, *others = [here.settings.url] if here.settings.url else urls
    if is_local(urlsplit(url).hostname or ""):
        yield problem(
            f"Only this machine can reach {url}.",
            "Join the phones' Wi-Fi, and name no loopback address in --host or REFEREE_URL.",
        )
        return
    firewall = _FIREWALLS.get(sys.platform, f"Open TCP port {here.port} in any firewall.")
    yield Finding(
        f"Phones are sent to {url}.",
        f"If they cannot open it, see that they are not on a guest network. {firewall}",
    )
    for other in others:
        yield Finding(
            f"This machine is also {other} ({urls[other]}).",
            "If that is the phones' network, pick it under the QR code, or set REFEREE_URL.",
        )


def port(here: Installation) -> Iterator[Finding]:
    if _is_running(here):
        if starting.is_ready(starting.from_here(here.host), here.port, _PATIENCE_SECONDS):
            yield Finding(f"Referee is running on port {here.port}.")
        else:
            yield problem("Referee is running, but cannot take a move.", "See disk and store.")
        return
    try:
        starting.listen(here.host, here.port).close()
    except Illegal as refusal:
        yield problem(refusal.detail, "It is not Referee that answers there.")
    else:
        start = here.command("serve", "--host", here.host, "--port", str(here.port))
        yield Finding(f"Referee is not running, and port {here.port} is free.", f"Run: {start}")


def proxy(here: Installation) -> Iterator[Finding]:
    settings, url = here.settings, here.settings.url.rstrip("/")
    if settings.public and not settings.proxies:
        yield Finding(
            "Public mode trusts no proxy.",
            "Behind one, set REFEREE_PROXIES=1, or all visitors share one rate limit.",
        )
    if not url:
        yield Finding("REFEREE_URL is not set, so there is no proxy to try.")
    elif not _is_running(here):
        yield Finding(f"{url} was not tried.", "Start Referee, and run this again.")
    else:
        try:
            yield _through(url, settings.base)
        except (OSError, http.client.HTTPException) as error:
            yield problem(
                f"{url} does not answer: {error}.",
                "Check the name, the certificate, and that the proxy is running.",
            )


def _through(url: str, base: str) -> Finding:
    status, page = _get(f"{url}/")
    if status in (401, 403):
        return Finding(f"{url} asks for a password, so nothing behind it was tried.")
    if status != 200 or b'/main.js"' not in page:
        return problem(
            f"{url} answers {status}, and not with Referee's page.",
            "Point the proxy at Referee's port, or correct REFEREE_URL.",
        )
    if f'"{base}/manifest.webmanifest"'.encode() not in page:
        return problem(
            f"The page at {url} will be blank.", "Start Referee with this same REFEREE_URL."
        )
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = base64.b64encode(os.urandom(16)).decode()
    if _get(f"{url}/api/v1/tables/NONE/live", upgrade)[0] != 101:
        return problem(
            f"{url} blocks WebSockets, so moves arrive more slowly.",
            "Have the proxy speak HTTP/1.1, and pass on the Upgrade and Connection headers.",
        )
    return Finding(f"{url} passes the page and WebSockets.")


def mqtt(here: Installation) -> Iterator[Finding]:
    if not here.settings.mqtt:
        return
    url = urlsplit(here.settings.mqtt)
    no_connection, no_message = _try_broker(here.settings.mqtt)
    if no_connection:
        yield problem(
            f"The broker at {url.hostname} gives no connection: {no_connection}.",
            "Check that it is running, and the port and password in REFEREE_MQTT.",
        )
    elif no_message:
        yield problem(
            f"The broker at {url.hostname} takes no message on {topics.PROBE}: {no_message}.",
            "Let Referee's user read and write referee/#, and write homeassistant/#.",
        )
    else:
        yield Finding(f"The broker at {url.hostname} takes a connection and a message.")


def _try_broker(broker: str) -> tuple[str, str]:
    """Why it gives no connection, and why it takes no message.

    With a client of its own, since the server's would tell every listener that it is online.
    """
    client, answers = client_for(broker), []
    client.on_connect = lambda _client, _data, _flags, reason, _more: answers.append(reason)
    client.on_publish = lambda _client, _data, _id, reason, _more: answers.append(reason)

    def objection() -> str:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not answers and time.monotonic() < deadline and not client.loop(0.1):
            pass
        if not answers:
            return "it does not answer as MQTT 5"
        reason = answers.pop()
        return str(reason).lower() if reason.is_failure else ""

    try:
        client.connect(client.host, client.port)
    except OSError as error:
        return str(error.strerror or error), ""
    try:
        if cause := objection():
            return cause, ""
        client.publish(topics.PROBE, qos=1)
        return "", objection()
    finally:
        client.disconnect()


def _is_running(here: Installation) -> bool:
    try:
        reply = _get(f"{http_url(starting.from_here(here.host), here.port)}/healthz")
    except (OSError, http.client.HTTPException):
        return False
    return reply == (200, b'{"status":"ok"}')


def _get(address: str, headers: dict[str, str] | None = None) -> tuple[int, bytes]:
    url = urlsplit(address)
    opened = (
        http.client.HTTPSConnection(url.netloc, timeout=_PATIENCE_SECONDS, context=system_trust())
        if url.scheme == "https"
        else http.client.HTTPConnection(url.netloc, timeout=_PATIENCE_SECONDS)
    )
    with closing(opened) as connection:
        connection.request("GET", quote(unquote(url.path)), headers=headers or {})
        reply = connection.getresponse()
        return reply.status, reply.read(64 * 1024)
