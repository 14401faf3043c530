"""A real Mosquitto on loopback, and a client that keeps what it hears."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import suppress

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.support.servers import free_port
from tests.support.waiting import until


class Mosquitto:
    """A test may kill it and start it again on the same port."""

    def __init__(self, folder, *settings):
        self.port, self._config = free_port(), folder / "mosquitto.conf"
        self.url = f"mqtt://127.0.0.1:{self.port}"
        settings = settings or ["allow_anonymous true"]
        self._config.write_text(
            "\n".join([f"listener {self.port} 127.0.0.1", "set_tcp_nodelay true", *settings, ""])
        )

    def start(self):
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "these tests need mosquitto"
        self.process = subprocess.Popen([program, "-c", self._config], stderr=subprocess.DEVNULL)
        until(self._answers)
        return self

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def kill(self, *_):
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, kill


class Listener:
    def __init__(self, broker, pattern="#"):
        self.heard, self.times, subscribed = [], {}, threading.Event()
        self.client = Client(CallbackAPIVersion.VERSION2)
        self.client.on_message = self._hear
        self.client.on_subscribe = lambda *_: subscribed.set()
        self.client.connect("127.0.0.1", broker.port)
        self.client.subscribe(pattern, qos=1)
        self.client.loop_start()
        assert subscribed.wait(30)

    def _hear(self, client, userdata, message):
        self.times.setdefault(message.topic, []).append(time.perf_counter())
        self.heard.append(message)

    def on(self, topic):
        return [each for each in self.heard if each.topic == topic]

    def wait_for(self, topic, count=1):
        """The `count`th message on that topic, as JSON."""
        return json.loads(until(lambda: self.on(topic)[count - 1 :], every=0.005)[0].payload)

    def publish(self, topic, payload, **more):
        self.client.publish(topic, payload, qos=1, **more).wait_for_publish(30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()
