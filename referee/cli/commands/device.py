"""`referee device`: a stand-in gadget, for trying the release with no hardware."""

import secrets
import sys
import threading
import time
from queue import Empty, SimpleQueue

import click
import urllib3

from referee.cli.terminal import plain
from referee.core.refusals import Anonymous, Illegal
from referee.core.values import Object
from referee.integrations.tls import system_trust

_TIMEOUT_SECONDS = 3


class StandIn:
    """Does what the programs in infra/devices do, and prints where they would move a servo."""

    def __init__(self, server: str, token: str, jams: bool) -> None:
        self._base = f"{server.rstrip('/')}/api/v1/device"
        self._outcome = "jammed" if jams else "released"
        self._http = urllib3.PoolManager(
            headers={"Authorization": f"Bearer {token}"},
            retries=False,
            timeout=_TIMEOUT_SECONDS,
            ssl_context=system_trust(),
        )
        self._unsent: list[Object] = []
        self._go_ahead: str | None = None
        self._online: bool | None = None
        self.commands = 0
        self.report("armed")

    @property
    def has_reported(self) -> bool:
        return not self._unsent

    def report(self, kind: str, **more: str) -> None:
        self._unsent.append({"type": kind, "id": secrets.token_hex(8), **more})

    def press(self) -> None:
        if self._go_ahead:
            self.report("pressed", go_ahead=self._go_ahead)
        else:
            click.echo("Nobody is being asked for a go-ahead.")

    def step(self, poll: bool = True) -> None:
        try:
            self._send_reports()
            if poll:
                self._poll()
                self._send_reports()
        except (urllib3.exceptions.HTTPError, ConnectionError):
            self._note(online=False)
        else:
            self._note(online=True)

    def _send_reports(self) -> None:
        while self._unsent:
            self._call("POST", "events", self._unsent[0])
            del self._unsent[0]

    def _poll(self) -> None:
        asked = time.monotonic()
        response = self._call("GET", "command")
        go_ahead = response.headers.get("Referee-Go-Ahead")
        if go_ahead and not self._go_ahead:
            click.echo("The table asks for a go-ahead. Enter presses the button.")
        self._go_ahead = go_ahead
        if response.status == 200:
            given = response.json()
            self._obey(given["id"], asked + given["expires_in_ms"] / 1000)

    def _obey(self, command: str, expires: float) -> None:
        if time.monotonic() >= expires:
            click.echo(f"Command {plain(command)} came too late, so nothing moves.")
            return
        click.echo(f"{self._outcome.capitalize()}: command {plain(command)}.")
        self.commands += 1
        self.report(self._outcome, command=command)
        self.report("armed")

    def _call(self, method: str, path: str, body: Object | None = None) -> urllib3.BaseHTTPResponse:
        response = self._http.request(method, f"{self._base}/{path}", json=body)
        if response.status == 429 or response.status >= 500:
            raise ConnectionError
        kind = response.headers.get("Content-Type", "")
        if response.status == 401 and "problem+json" in kind:
            raise Anonymous(response.json()["detail"])
        if response.status != 204 and "json" not in kind:
            raise Illegal("That address is not a Referee server's. Check --server.")
        return response

    def _note(self, online: bool) -> None:
        if online != self._online:
            click.echo("Online." if online else "The server cannot be reached. Still trying.")
        self._online = online


def _presses() -> SimpleQueue[str]:
    lines: SimpleQueue[str] = SimpleQueue()

    def read() -> None:
        # Unbuffered, since Python cannot exit cleanly while a thread holds the buffer's lock.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            for _ in keyboard:
                lines.put("pressed")

    threading.Thread(target=read, daemon=True).start()
    return lines


@click.command()
@click.option("--server", envvar="REFEREE_URL", required=True, help="The server's address.")
@click.option("--token", envvar="REFEREE_DEVICE_TOKEN", required=True, help="From pairing.")
@click.option("--jam", is_flag=True, help="Report a jam instead of each release.")
@click.option("--count", type=click.IntRange(min=1), help="Stop after this many commands.")
@click.option(
    "--every", type=click.FloatRange(0.05, 2), default=0.5, help="Seconds between polls: 0.5."
)
def command(server: str, token: str, jam: bool, count: int | None, every: float) -> None:
    """Stand in for a gadget, with no hardware. Pair one in a table's settings to get a token."""
    if not token.isascii() or not token.strip().isprintable():
        raise Illegal("That is not a device token. Copy it again from where you paired the gadget.")
    gadget = StandIn(server if "://" in server else f"http://{server}", token.strip(), jam)
    presses = _presses()
    while True:
        gadget.step(poll=gadget.commands != count)
        if gadget.commands == count and gadget.has_reported:
            return
        try:
            presses.get(timeout=every)
        except Empty:
            continue
        gadget.press()
