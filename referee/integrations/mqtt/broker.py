"""This process's connection to the broker. It is kept up in the background, and no move waits."""

import logging
import secrets
import socket
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client, MQTTMessage, MQTTMessageInfo, MQTTv5
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Refusal
from referee.core.values import Value
from referee.integrations.mqtt import topics
from referee.integrations.mqtt.network import NetworkLoop
from referee.integrations.problems import failed
from referee.integrations.tls import system_trust
from referee.integrations.webhooks.sender import SHORT_SECONDS, WITHDRAWN, Outcome
from referee.runtime import metrics

log = logging.getLogger(__name__)

_PROBE_SECONDS = 2.0
_ECHO_SECONDS = 2.0
_NO_ANSWER = "it cannot be reached, or its certificate is not trusted"
_UNREACHABLE = Outcome(problem=failed("broker-down"))


class Publication(Value):
    topic: str
    payload: bytes
    retain: bool = False


def client_for(broker: str) -> Client:
    """It knows where to connect, and as whom, but has not tried yet."""
    url = urlsplit(broker)
    client = Client(CallbackAPIVersion.VERSION2, f"referee-{secrets.token_hex(6)}", protocol=MQTTv5)
    if url.username:
        client.username_pw_set(unquote(url.username), unquote(url.password or ""))
    if secure := url.scheme == "mqtts":
        client.tls_set_context(system_trust())
    client.host, client.port = url.hostname or "", url.port or (8883 if secure else 1883)
    return client


class Broker:
    def __init__(self, url: str, language: Language = ENGLISH) -> None:
        self.language = language
        """Of the texts that are published."""
        self.on_connect: list[Callable[[], None]] = []
        self._filters: list[str] = []
        self._complained = False
        self._refused: dict[int, bool] = {}
        """By message id. paho counts a refusal as a delivery."""
        self._last_refused: list[str] = []
        self._echoes: dict[tuple[str, bytes], threading.Event] = {}
        self._loop: NetworkLoop | None = None
        client = self._client = client_for(url)
        client.will_set(topics.AVAILABILITY, "offline", qos=1, retain=True)
        client.enable_logger(log)
        # A callback that raised would end the thread that keeps the connection up.
        client.suppress_exceptions = True
        client.on_connect = self._connected
        client.on_publish = self._answered
        client.on_socket_open = _send_at_once
        client.message_callback_add(topics.AVAILABILITY, self._stay_online)
        client.message_callback_add(topics.release("+"), self._echoed)

    def start(self) -> None:
        self._loop = NetworkLoop(self._client, lambda: self._complain(_NO_ANSWER))

    def stop(self) -> None:
        if self._loop:
            self._loop.stop()
        self._loop = None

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

    def deliver(self, publications: Sequence[Publication], seconds: float = SHORT_SECONDS) -> bool:
        """False if they are worth sending again, which they are not if only some were refused."""
        taken = self._offer(publications, seconds)
        if taken is None:
            return False
        refused = [each.topic for each, ok in zip(publications, taken, strict=True) if not ok]
        if refused and refused != self._last_refused:
            log.warning("The MQTT broker refuses what Referee publishes on %s.", ", ".join(refused))
        self._last_refused = refused
        metrics.failed_deliveries.inc(len(refused))
        return any(taken) or not publications

    def announce(self, publications: Iterable[Publication], is_news: Callable[[], bool]) -> None:
        """Now or never."""
        if self._is_answering() and is_news():
            for each in publications:
                self._send_once(each)

    def command(
        self, publication: Callable[[], Publication], still_wanted: Callable[[], bool]
    ) -> Outcome:
        """Now or never. A broker gives no answer at QoS 0, so the proof is to hear it come back."""
        if not self._is_answering():
            return _UNREACHABLE
        if not still_wanted():
            return Outcome(problem=WITHDRAWN)
        sent = publication()
        echo = self._echoes[sent.topic, sent.payload] = threading.Event()
        try:
            self._send_once(sent)
            if echo.wait(_ECHO_SECONDS):
                return Outcome()
        finally:
            del self._echoes[sent.topic, sent.payload]
        if not self._is_answering():
            return _UNREACHABLE
        return Outcome(problem=failed("broker-refused", topic=sent.topic))

    def _offer(self, publications: Sequence[Publication], seconds: float) -> list[bool] | None:
        """Whether the broker took each, or None if it is not answering."""
        if not self.is_connected:
            return None
        sent = self.post(publications)
        if not all(_is_answered(each, seconds) for each in sent):
            return None
        return [not self._refused.pop(each.mid, False) for each in sent]

    def _is_answering(self) -> bool:
        """A stalled connection would hold a message in its buffers, and deliver it late."""
        return self._offer([Publication(topics.PROBE, b"")], _PROBE_SECONDS) is not None

    def _send_once(self, publication: Publication) -> None:
        """At QoS 0, which neither end keeps or repeats."""
        # For a broker that has been told to keep even these for absent subscribers.
        expiry = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
        expiry.MessageExpiryInterval = 1
        self._client.publish(publication.topic, publication.payload, properties=expiry)

    def _answered(self, client: Client, _: Any, mid: int, reason: ReasonCode, more: Any) -> None:
        if reason.is_failure:
            self._refused[mid] = True
        else:
            self._refused.pop(mid, None)

    def _echoed(self, client: Client, userdata: Any, message: MQTTMessage) -> None:
        if echo := self._echoes.get((message.topic, bytes(message.payload))):
            echo.set()

    def _connected(self, client: Client, _: Any, flags: Any, reason: ReasonCode, more: Any) -> None:
        if reason.is_failure:
            self._complain(str(reason).lower())
            return
        self._complained = False
        ours = (topics.AVAILABILITY, topics.release("+"))
        client.subscribe([(each, 0) for each in (*self._filters, *ours)])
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


def _is_answered(sent: MQTTMessageInfo, seconds: float) -> bool:
    with suppress(RuntimeError, ValueError):
        sent.wait_for_publish(seconds)
        return sent.is_published()
    return False
