"""This process's connection to the broker. It is kept up in the background, and no move waits."""

from __future__ import annotations

import logging
import secrets
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Refusal
from referee.core.values import Value
from referee.integrations.mqtt import topics
from referee.integrations.problems import failed
from referee.integrations.webhooks.sender import SHORT_SECONDS, WITHDRAWN, Outcome

# paho is loaded only by a server that has a broker.
if TYPE_CHECKING:
    from paho.mqtt.client import Client, MQTTMessage, MQTTMessageInfo
    from paho.mqtt.reasoncodes import ReasonCode

log = logging.getLogger(__name__)

_KEEPALIVE_SECONDS = 15
_PROBE_SECONDS = 2.0
_NO_ANSWER = "it cannot be reached, or its certificate is not trusted"
_UNREACHABLE = Outcome(problem=failed("broker-down"))


class Publication(Value):
    topic: str
    payload: bytes
    retain: bool = False


def client_for(broker: str) -> Client:
    """It knows where to connect, and as whom, but has not tried yet."""
    from paho.mqtt.client import Client, MQTTv5
    from paho.mqtt.enums import CallbackAPIVersion

    url = urlsplit(broker)
    client = Client(CallbackAPIVersion.VERSION2, f"referee-{secrets.token_hex(6)}", protocol=MQTTv5)
    if url.username:
        client.username_pw_set(unquote(url.username), unquote(url.password or ""))
    if secure := url.scheme == "mqtts":
        client.tls_set()
    client.host, client.port = url.hostname or "", url.port or (8883 if secure else 1883)
    return client


class Broker:
    def __init__(self, url: str, language: Language = ENGLISH) -> None:
        self.language = language
        """Of the texts that are published."""
        self.on_connect: list[Callable[[], None]] = []
        self._filters: list[str] = []
        self._complained = False
        client = self._client = client_for(url)
        client.will_set(topics.AVAILABILITY, "offline", qos=1, retain=True)
        client.reconnect_delay_set(1, 4)
        client.enable_logger(log)
        # A callback that raised would end the thread that keeps the connection up.
        client.suppress_exceptions = True
        client.on_connect = self._connected
        client.on_connect_fail = lambda *_: self._complain(_NO_ANSWER)
        client.on_socket_open = _send_at_once
        client.message_callback_add(topics.AVAILABILITY, self._stay_online)

    def start(self) -> None:
        client = self._client
        client.connect_async(client.host, client.port, _KEEPALIVE_SECONDS, clean_start=True)
        client.loop_start()

    def stop(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    @property
    def is_connected(self) -> bool:
        return self._client.is_connected()

    def listen(self, pattern: str, hear: Callable[[str, bytes], None]) -> None:
        """Each live message is heard by just one of the server's processes."""

        def heard(client: Client, userdata: Any, message: MQTTMessage) -> None:
            try:
                if not message.retain:
                    hear(message.topic, bytes(message.payload))
            except Refusal as refusal:
                log.warning("A message on %r was ignored. %s", message.topic, refusal.detail)

        self._filters.append(f"$share/referee/{pattern}")
        self._client.message_callback_add(pattern, heard)

    def post(self, publications: Iterable[Publication]) -> list[MQTTMessageInfo]:
        """At least once, without waiting."""
        return [self._client.publish(p.topic, p.payload, 1, p.retain) for p in publications]

    def deliver(self, publications: Iterable[Publication], seconds: float = SHORT_SECONDS) -> bool:
        """Whether the broker has taken them all."""
        return self.is_connected and all(_taken(each, seconds) for each in self.post(publications))

    def send_once(
        self, publications: Callable[[], Iterable[Publication]], still_wanted: Callable[[], bool]
    ) -> Outcome:
        """At QoS 0, which neither end keeps or repeats, and only to a broker that is answering.

        A stalled connection would hold them in its buffers, and deliver them late.
        """
        from paho.mqtt.packettypes import PacketTypes
        from paho.mqtt.properties import Properties

        if not self.deliver([Publication(topics.PROBE, b"")], _PROBE_SECONDS):
            return _UNREACHABLE
        if not still_wanted():
            return Outcome(problem=WITHDRAWN)
        # For a broker that has been told to keep even these for absent subscribers.
        expiry = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
        expiry.MessageExpiryInterval = 1
        sent = [self._client.publish(p.topic, p.payload, properties=expiry) for p in publications()]
        return Outcome() if all(_taken(each, _PROBE_SECONDS) for each in sent) else _UNREACHABLE

    def _connected(self, client: Client, _: Any, flags: Any, reason: ReasonCode, more: Any) -> None:
        if reason.is_failure:
            self._complain(str(reason).lower())
            return
        self._complained = False
        client.subscribe([(each, 0) for each in (*self._filters, topics.AVAILABILITY)])
        self._say_online()
        for listener in self.on_connect:
            listener()

    def _stay_online(self, client: Client, userdata: Any, message: MQTTMessage) -> None:
        """The will of another process does not speak for this one."""
        if message.payload == b"offline":
            self._say_online()

    def _say_online(self) -> None:
        self.post([Publication(topics.AVAILABILITY, b"online", retain=True)])

    def _complain(self, why: str) -> None:
        if not self._complained:
            log.warning("No connection to the MQTT broker at %s: %s.", self._client.host, why)
        self._complained = True


def _send_at_once(client: Client, userdata: Any, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _taken(sent: MQTTMessageInfo, seconds: float) -> bool:
    with suppress(RuntimeError, ValueError):
        sent.wait_for_publish(seconds)
        return sent.is_published()
    return False
