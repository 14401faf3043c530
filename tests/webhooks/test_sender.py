"""One request, against receivers on loopback."""

import hashlib
import socket
import ssl
import threading
import time
from contextlib import suppress
from email.utils import formatdate

import pytest

from referee.integrations.problems import failed, worded
from referee.integrations.tls import system_trust
from referee.integrations.webhooks import digest, sender
from referee.integrations.webhooks.sender import HttpSender, OutboundRequest, Outcome
from referee.integrations.webhooks.targets import Policy
from tests.support.certificates import self_signed
from tests.support.receivers import Receiver, drip, flood, hang, hang_up, status


def send(url, patience=30, **policy):
    http = HttpSender(Policy(**{"loopback": True} | policy))
    return http.send(OutboundRequest(url, patience_seconds=patience))


def named(receiver):
    return receiver.url.replace("127.0.0.1", "rex.test")


def test_a_name_is_resolved_once_and_its_checked_address_is_used():
    answers = [["127.0.0.1"]]
    with Receiver() as receiver:
        assert send(named(receiver), resolve=lambda host: answers.pop()) == Outcome(204)
    assert receiver.arrivals[0].headers["Host"] == f"rex.test:{receiver.server_port}"


def test_the_policy_is_applied_at_each_send():
    with Receiver() as receiver:
        outcome = send(named(receiver), loopback=False, resolve=lambda host: ["127.0.0.1"])
    assert ("ALLOW_LOOPBACK" in worded(outcome.problem), receiver.arrivals) == (True, [])


def test_a_redirect_is_not_followed():
    with Receiver() as elsewhere, Receiver(status(307, {"Location": elsewhere.url})) as receiver:
        assert send(receiver.url) == Outcome(307, failed("redirect", status=307))
    assert elsewhere.arrivals == []


@pytest.mark.parametrize("answer", [hang, drip])
def test_a_receiver_that_never_finishes_is_cut_off(answer):
    with Receiver(answer) as receiver:
        assert send(receiver.url, patience=0.3) == Outcome(None, failed("timeout"))


def test_an_endless_body_is_not_read():
    with Receiver(flood) as receiver:
        assert send(receiver.url, patience=600) == Outcome(200)


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (status(500, body=b"private"), "It answered 500."),
        (lambda handler: handler.wfile.write(b"private\r\n"), "Its answer was not HTTP."),
        (hang_up, "It hung up without answering."),
    ],
)
def test_a_response_is_never_echoed(answer, problem):
    with Receiver(answer) as receiver:
        assert worded(send(receiver.url).problem).startswith(problem)


def test_retry_after_may_be_seconds_or_a_date_or_nonsense():
    values = ["120", formatdate(time.time() + 610, usegmt=True), "soon"]
    with Receiver(first=[status(429, {"Retry-After": each}) for each in values]) as receiver:
        assert [round(send(receiver.url).retry_after_ms / 60_000) for _ in values] == [2, 10, 0]


def test_a_certificate_must_be_trusted_and_be_for_the_name(tmp_path, monkeypatch):
    pem, key = self_signed(tmp_path, "rex.test")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem, key)
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem.read_text())).hexdigest()
    untrusted = Outcome(None, failed("certificate", fingerprint=fingerprint))
    with Receiver(tls=tls) as receiver:
        assert send(named(receiver), resolve=lambda host: ["127.0.0.1"]) == untrusted
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(sender, "system_trust", system_trust.__wrapped__)
        assert send(named(receiver), resolve=lambda host: ["127.0.0.1"]) == Outcome(204)
        assert send(receiver.url) == untrusted


def test_the_next_address_is_tried_if_one_refuses():
    with Receiver() as receiver:
        assert send(named(receiver), resolve=lambda host: ["127.0.0.2", "127.0.0.1"]).status == 204
        refused = send(named(receiver), resolve=lambda host: ["127.0.0.2"])
    assert refused.problem == failed("refused")


def test_a_probe_finds_a_relay_that_hangs_up_at_once(monkeypatch):
    monkeypatch.setattr(sender, "_HANG_UP_SECONDS", 30)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=lambda: listener.accept()[0].close(), daemon=True).start()
        request = OutboundRequest(f"http://127.0.0.1:{listener.getsockname()[1]}")
        assert HttpSender(Policy(loopback=True)).probe(request) == failed("hung-up")


def test_a_handshake_that_drips_is_cut_off():
    def drip_a_record(listener):
        with listener.accept()[0] as peer, suppress(OSError):
            peer.sendall(b"\x16\x03\x03\x40\x00")
            while peer.send(b"\0"):
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip_a_record, args=[listener], daemon=True).start()
        outcome = send(f"https://127.0.0.1:{listener.getsockname()[1]}", patience=0.3)
    assert outcome.problem == failed("timeout")


@pytest.mark.parametrize(
    ("algorithm", "response"),
    [
        ("MD5", "8ca523f5e9506fed4657c9700eebdbec"),
        ("SHA-256", "753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1"),
    ],
)
def test_the_digests_of_rfc_7616(algorithm, response):
    nonce = "7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v"
    cnonce = "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ"
    asked = (
        f'Digest realm="http-auth@example.org", qop="auth", algorithm={algorithm}, nonce="{nonce}"'
    )
    given = digest.answer(asked, "Mufasa:Circle of Life", "GET", "/dir/index.html", cnonce)
    assert f'response="{response}"' in given


@pytest.mark.parametrize("wanted", [[True, True], [True, False]])
def test_a_digest_challenge_is_met_once_and_only_while_the_request_is_wanted(wanted):
    challenge = {
        "WWW-Authenticate": 'Digest qop="auth", realm="shelly", nonce="1", algorithm=SHA-256'
    }
    with Receiver(status(401, challenge)) as shelly:
        request = OutboundRequest(shelly.url.replace("//", "//admin:wrong@"), "GET")
        outcome = HttpSender(Policy(loopback=True)).send(request, iter(wanted).__next__)
    schemes = [each.headers["Authorization"].split()[0] for each in shelly.arrivals]
    assert (schemes, outcome.status) == (
        (["Basic", "Digest"], 401) if all(wanted) else (["Basic"], None)
    )
