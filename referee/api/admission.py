"""What stands between the internet and the tables: rates, guesses, the key and the origin."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from flask import Flask, g, request

from referee.api import http
from referee.api.addresses import household
from referee.core.refusals import Anonymous, Forbidden, Missing
from referee.core.values import Object
from referee.core.wording import because
from referee.settings import Settings
from referee.tables.access import limits
from referee.tables.access.rates import RateLimiter
from referee.tables.access.tokens import Holder, hashed


def register(app: Flask, settings: Settings) -> None:
    if settings.public:
        app.before_request(_admit_request)
        app.teardown_request(_charge_for_the_body)


def address() -> str:
    return household(request.remote_addr or "")


def admit(holder: str | None, code: str | None) -> None:
    """A request, or a socket's first message."""
    if not _is_public():
        return
    known = _known(holder)
    pace(holder if known else None)
    # A table's own phones are guessing nothing, whatever else their household has tried.
    if code is not None and not _belongs(known, code):
        # Looked up first, so that guesses sent together cannot all pass before any is counted.
        exists = bool(http.referee().store.read(code, limit=1))
        wrong_codes = _allowance(limits.WRONG_TABLE_CODES)
        (wrong_codes.require if exists else wrong_codes.spend)(address())


def pace(holder: str | None) -> None:
    """One request or message, from a token that is known to be real or from nobody."""
    if not _is_public():
        return
    g.accounts = (
        [(limits.REQUESTS_PER_TOKEN, holder), (limits.REQUESTS_PER_ADDRESS, address())]
        if holder
        else [(limits.REQUESTS_WITHOUT_TOKEN, address())]
    )
    for rate, key in g.accounts:
        _allowance(rate).spend(key)


def admit_command(command: Object) -> None:
    if command["type"] == "rematch":
        _count_new_table()


def admit_new_table(key: str | None) -> None:
    if wanted := http.referee().settings.table_key:
        if not key:
            raise Forbidden(because("table-key-needed"))
        with _guessing(limits.WRONG_KEYS, address(), Forbidden):
            if not is_key(key, wanted):
                raise Forbidden(because("table-key-wrong"))
    _count_new_table()


@contextmanager
def trying_pass(code: str) -> Iterator[None]:
    """At home too: a pass is the one short secret that gives a seat."""
    with _guessing(limits.WRONG_PASSES, (address(), code), Missing):
        yield


def is_key(given: str, wanted: str) -> bool:
    return hmac.compare_digest(hashed(given.strip()), hashed(wanted.strip()))


@contextmanager
def _guessing(rate: limits.Rate, who: object, wrong: type[Exception]) -> Iterator[None]:
    """Every try is paid for in advance, and all but the wrong ones are refunded."""
    allowance = _allowance(rate)
    allowance.spend(who)
    try:
        yield
    except Exception as error:
        if not isinstance(error, wrong):
            allowance.refund(who)
        raise
    allowance.refund(who)


def _admit_request() -> None:
    if request.url_rule and request.url_rule.websocket:
        _check_origin()
    elif request.path.startswith(http.PREFIX):
        admit(http.holder(), (request.view_args or {}).get("code"))
    elif request.blueprint == "health" and request.endpoint != "health.alive":
        pace(None)


def _charge_for_the_body(_: BaseException | None) -> None:
    if extra := getattr(request, "bytes_read", 0) // limits.BYTES_PER_REQUEST:
        for rate, key in g.get("accounts", ()):
            _allowance(rate).charge(key, extra)


def _check_origin() -> None:
    """Programs send no origin. A browser always does, and a page cannot forge it."""
    origin, settings = request.origin, http.referee().settings
    if origin is None:
        return
    ours = [request.host_url, settings.url, *settings.origins.split(",")]
    hosts = {urlsplit(url.strip()).netloc.lower() for url in ours} - {""}
    if origin.lower().partition("://")[2] not in hosts:
        raise Forbidden(because("origin-not-allowed"))


def _known(holder: str | None) -> Holder | None:
    try:
        return http.referee().tokens.known(holder)
    except Anonymous:
        return None


def _belongs(known: Holder | None, code: str) -> bool:
    return known is not None and (code in known.tables or code == known.reads)


def _count_new_table() -> None:
    if _is_public():
        _allowance(limits.NEW_TABLES).spend(address())


def _is_public() -> bool:
    return http.referee().settings.public


def _allowance(rate: limits.Rate) -> RateLimiter:
    return RateLimiter(rate, http.referee().store)
