"""Debian's WebKit and Firefox, over W3C WebDriver. They reach only the test's server."""

import glob
import os
import re
import shutil
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

import requests

from tests.browser.support.chromium import NAME
from tests.support.servers import environment, free_port
from tests.support.waiting import until

_FOR_US = re.compile(rf"(CONNECT |\w+ (http|ws)://){re.escape(NAME)}[:/]".encode())
_WATCH = """window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (e) => faults.push(`${e.message ?? e.reason ?? e.blockedURI}`));"""


def _pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def _proxy(server_port):
    """It gives the server a name, so that its origin is as insecure as one at home."""

    def relay(client):
        with client, suppress(OSError):
            head = client.recv(65536)
            if not _FOR_US.match(head):
                return
            with socket.create_connection(("127.0.0.1", server_port)) as server:
                if head.startswith(b"CONNECT"):
                    client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    server.sendall(head)
                threading.Thread(target=_pipe, args=(server, client), daemon=True).start()
                _pipe(client, server)

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=relay, args=listener.accept()[:1], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        listener.shutdown(socket.SHUT_RDWR)


def _webkit(port):
    (binary,) = glob.glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")  # noqa: PTH207
    options = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
    return ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], options


def _firefox(port):
    options = {"binary": shutil.which("firefox-esr"), "args": ["-headless"]}
    options["prefs"] = {"ui.prefersReducedMotion": 1, "layout.frame_rate": 20}
    command = ["geckodriver", "--port", str(port), "--websocket-port", "0"]
    return command, {"moz:firefoxOptions": options}


ENGINES = {"webkit": _webkit, "firefox": _firefox}


class Missed(Exception):
    pass


class Browser:
    def __init__(self, url):
        self._url, self._http = url, requests.Session()
        self._http.trust_env = False

    def is_up(self):
        with suppress(requests.ConnectionError):
            return self._http.get(f"{self._url}/status").ok
        return False

    def begin(self, capabilities):
        made = self.ask("/session", capabilities={"alwaysMatch": capabilities})
        self._url += f"/session/{made['sessionId']}"
        self.ask("/window/rect", width=500, height=900)

    def ask(self, path, **body):
        reply = self._http.post(self._url + path, json=body, timeout=120)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def run(self, script, *args):
        return self.ask("/execute/sync", script=script, args=args)

    def open(self, path):
        self.ask("/url", url=f"http://{NAME}{path}")
        self.run(_WATCH)

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def tap(self, selector):
        return self._use(selector, "click")

    def type(self, selector, text):
        return self._use(selector, "value", text=text)

    def _use(self, selector, how, **body):
        """As a person would, so not if it is covered, out of reach or gone."""
        try:
            (element,) = self.ask("/element", using="css selector", value=selector).values()
            self.ask(f"/element/{element}/{how}", **body)
        except AssertionError as refused:
            raise Missed(f"{selector}: {str(refused)[:300]}") from None
        return self


@contextmanager
def other_browser(engine, server_port, folder):
    port = free_port()
    command, options = ENGINES[engine](port)
    # Motion is off, as in Chromium: with no graphics card, drawing it is most of the work.
    (gtk := folder / ".config/gtk-3.0").mkdir(parents=True)
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    settings = environment(
        WEBKIT_DISABLE_COMPOSITING_MODE="1", HOME=str(folder), TMPDIR=str(folder)
    )
    with (
        _proxy(server_port) as proxy,
        subprocess.Popen(command, env=settings, start_new_session=True) as driver,
    ):
        try:
            browser = Browser(f"http://127.0.0.1:{port}")
            until(browser.is_up)
            through = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
            browser.begin({**options, "proxy": through})
            yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
