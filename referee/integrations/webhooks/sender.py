"""One HTTP request to a checked address: no retry, no redirect, and no reading of the body."""

import hashlib
import logging
import secrets
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from http.client import HTTPException
from typing import TypeAlias

from urllib3 import BaseHTTPResponse
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import ConnectTimeoutError, HTTPError, InvalidHeader
from urllib3.util import Retry, make_headers, wait_for_read

from referee.core.refusals import Illegal, Unavailable
from referee.core.values import Value
from referee.core.wording import Phrase
from referee.integrations.problems import failed
from referee.integrations.tls import no_trust, system_trust
from referee.integrations.webhooks import digest
from referee.integrations.webhooks.targets import Destination, Policy
from referee.runtime import metrics

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15.0
SHORT_SECONDS = 5.0
"""When a person is waiting to see how it went."""
WITHDRAWN = failed("withdrawn")
_HANG_UP_SECONDS = 0.2
_STATUSES = {401: "password", 403: "forbidden", 404: "not-found"}


class OutboundRequest(Value):
    url: str
    method: str = "POST"
    headers: Mapping[str, str] = {}
    body: bytes = b""
    patience_seconds: float = PATIENCE_SECONDS
    certificate: str | None = None
    """The fingerprint of the only one to trust, in place of the system's authorities."""


class Outcome(Value):
    """All that is kept of a response. The words are our own."""

    status: int | None = None
    problem: Phrase | None = None
    retry_after_ms: int = 0
    https_port: int | None = None
    """It has redirected from http to https on its own host."""


class HttpSender:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def in_background(self, task: Callable[[], object]) -> None:
        """On a thread of its own, so that a slow receiver holds none that a timer needs."""

        def run() -> None:
            try:
                task()
            except Unavailable:
                log.debug("delivery cut short while the store is down")
            except Exception:
                log.exception("delivery failed")

        threading.Thread(target=run, daemon=True).start()

    def send(
        self, request: OutboundRequest, still_wanted: Callable[[], bool] = lambda: True
    ) -> Outcome:
        """`still_wanted` is asked once there is a connection, since getting one can take long."""

        def call(target: Destination, connect: _Connect) -> Outcome:
            def exchange(login: Mapping[str, str]) -> BaseHTTPResponse | None:
                with connect() as connection:
                    return _exchange(connection, target, request, login) if still_wanted() else None

            response = exchange(make_headers(basic_auth=target.login))
            # A request that was refused for its password has done nothing, so this is no repeat.
            if response and (login := _digest_login(response, target, request.method)):
                response = exchange({"authorization": login})
            return Outcome(problem=WITHDRAWN) if response is None else _outcome(response, target)

        outcome = self._attempt(request, call)
        if outcome.problem:
            metrics.failed_deliveries.inc()
        return outcome

    def probe(self, request: OutboundRequest) -> Phrase | None:
        """Connects and sends nothing, since any request at all might move a gadget."""

        def listen(target: Destination, connect: _Connect) -> Outcome:
            with connect() as connection:
                return Outcome(problem=failed("hung-up") if connection.is_hung_up() else None)

        return self._attempt(request, listen).problem

    def _attempt(
        self, request: OutboundRequest, talk: "Callable[[Destination, _Connect], Outcome]"
    ) -> Outcome:
        deadline = time.monotonic() + request.patience_seconds
        try:
            target = Destination.of(request.url)
            addresses = self.policy.addresses(target.host)
            return talk(target, lambda: _trusted(target, addresses, deadline, request.certificate))
        except Illegal as refusal:
            return Outcome(problem=refusal.reason)
        except (OSError, ValueError, HTTPException, HTTPError) as error:
            cut_off = time.monotonic() >= deadline and not isinstance(error, ConnectTimeoutError)
            return Outcome(problem=failed("timeout" if cut_off else _cause(error)))


class _Plain(HTTPConnection):
    """urllib3's timeouts are for each read, and a receiver that drips would never reach one."""

    handle: socket.socket | None = None
    """A copy of the socket, which outlives the one that TLS takes over."""

    def _new_conn(self) -> socket.socket:
        opened = super()._new_conn()
        self.handle = opened.dup()
        return opened

    def is_hung_up(self) -> bool:
        assert self.handle
        has_news = wait_for_read(self.handle, _HANG_UP_SECONDS)
        return has_news and not self.handle.recv(1, socket.MSG_PEEK)

    def fingerprint(self) -> str:
        assert isinstance(self.sock, ssl.SSLSocket)
        return hashlib.sha256(self.sock.getpeercert(binary_form=True) or b"").hexdigest()

    def hang_up(self) -> None:
        if self.handle:
            with suppress(OSError), self.handle:
                self.handle.shutdown(socket.SHUT_RDWR)


class _Secure(_Plain, HTTPSConnection):
    pass


_Connect: TypeAlias = Callable[[], AbstractContextManager[_Plain]]


@contextmanager
def _trusted(
    target: Destination, addresses: list[str], deadline: float, certificate: str | None
) -> Iterator[_Plain]:
    """A certificate that is refused is named, so that a gadget's owner can trust just that one."""
    try:
        with _connected(target, addresses, deadline, verify=not certificate) as connection:
            if target.secure and certificate and (shown := connection.fingerprint()) != certificate:
                raise Illegal(failed("other-certificate", fingerprint=shown))
            yield connection
    except ssl.SSLCertVerificationError:
        with _connected(target, addresses, deadline, verify=False) as connection:
            raise Illegal(failed("certificate", fingerprint=connection.fingerprint())) from None


@contextmanager
def _connected(
    target: Destination, addresses: list[str], deadline: float, verify: bool
) -> Iterator[_Plain]:
    """To the first address that answers, and cut off at the deadline."""
    address, *others = addresses
    left = deadline - time.monotonic()
    share = max(left / len(addresses), 0.001)
    if target.secure:
        trust = system_trust() if verify else no_trust()
        connection: _Plain = _Secure(
            address, target.port, server_hostname=target.host, ssl_context=trust
        )
    else:
        connection = _Plain(address, target.port)
    cut_off = threading.Timer(left, connection.hang_up)
    cut_off.daemon = True
    cut_off.start()
    try:
        connection.timeout = share
        try:
            connection.connect()
        except ConnectTimeoutError:
            if not others:
                raise
        else:
            connection.timeout = None
            yield connection
            return
    finally:
        cut_off.cancel()
        connection.hang_up()
        connection.close()
    with _connected(target, others, deadline, verify) as connection:
        yield connection


def _exchange(
    connection: _Plain, target: Destination, request: OutboundRequest, login: Mapping[str, str]
) -> BaseHTTPResponse:
    ours = {"Host": target.authority, "User-Agent": "Referee", "Connection": "close"}
    headers = {**ours, **login, **request.headers}
    connection.request(
        request.method, target.path, request.body or None, headers, preload_content=False
    )
    with closing(connection.getresponse()) as response:
        return response


def _digest_login(response: BaseHTTPResponse, target: Destination, method: str) -> str | None:
    if response.status != 401 or not target.login:
        return None
    answers = (
        digest.answer(challenge, target.login, method, target.path, secrets.token_hex(8))
        for challenge in response.headers.getlist("WWW-Authenticate")
    )
    return next(filter(None, answers), None)


def _outcome(response: BaseHTTPResponse, target: Destination) -> Outcome:
    status, wait = response.status, response.headers.get("Retry-After", "0")
    if 200 <= status < 300:
        return Outcome(status)
    code = "redirect" if 300 <= status < 400 else _STATUSES.get(status, "status")
    port = _https_port(response.headers.get("Location", ""), target) if code == "redirect" else None
    return Outcome(status, failed(code, status=status), _milliseconds(wait), port)


def _https_port(location: str, target: Destination) -> int | None:
    with suppress(Illegal):
        moved = Destination.of(location)
        if moved.secure and not target.secure and moved.host == target.host:
            return moved.port
    return None


def _milliseconds(retry_after: str) -> int:
    try:
        return round(1000 * Retry().parse_retry_after(retry_after))
    except (InvalidHeader, ValueError, OverflowError):
        return 0


def _cause(error: BaseException) -> str:
    match error:
        case HTTPError(__cause__=OSError() as wrapped):
            return _cause(wrapped)
        case socket.gaierror():
            return "no-name"
        case ssl.SSLError():
            return "not-https"
        case ConnectionRefusedError():
            return "refused"
        case ConnectionError():
            return "hung-up"
        case OSError():
            return "unreachable"
    return "not-http"
