"""What stands between callers and the tables: rates, guesses and the key."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, g, request

from referee.api import http
from referee.api.addresses import household
from referee.core.refusals import Anonymous, Forbidden, Missing
from referee.core.values import Object
from referee.core.wording import because
from referee.services import Referee
from referee.tables.access import limits
from referee.tables.access.exposure import Exposure
from referee.tables.access.rates import RateLimiter, TooFast
from referee.tables.access.tokens import Holder, hashed
from referee.tables.seating.lobby import CODE, Codes


def register(app: Flask, referee: Referee) -> None:
    exposure = Exposure(referee.store, referee.settings.public)

    @app.before_request
    def admit_request() -> None:
        if request.blueprint == "pages" or request.endpoint == "health.alive":
            return
        exposure.require_as_meant()
        if request.blueprint == "health":
            pace(None)
        elif request.path.startswith(http.PREFIX) and request.endpoint != "_live":
            code = (request.view_args or {}).get("code")
            if code or _is_public():
                admit(http.holder(), code)

    app.teardown_request(_charge_for_the_body)


def address() -> str:
    return household(request.remote_addr or "")


def admit(holder: str | None, code: str | None) -> None:
    """A request, or a socket's first message."""
    known = _known(holder)
    pace(holder if known else None)
    # A table's own phones are guessing nothing, whatever else their household has tried.
    if code is not None and CODE.fullmatch(code) and not _belongs(known, code):
        _count_if_wrong(code)


def _count_if_wrong(code: str) -> None:
    wrong_codes = _allowance(limits.WRONG_TABLE_CODES)
    # Looked up first, so that guesses sent together cannot all pass before any is counted.
    if Codes(http.referee().store).live.get(code) is not None:
        wrong_codes.require(address())
        return
    wrong_codes.spend(address())
    try:
        _allowance(limits.SAME_WRONG_CODE).spend((address(), code))
    except TooFast:  # A screen that keeps asking for one wrong code learns nothing more.
        wrong_codes.refund(address())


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


def _charge_for_the_body(_: BaseException | None) -> None:
    if extra := getattr(request, "bytes_read", 0) // limits.BYTES_PER_REQUEST:
        for rate, key in g.get("accounts", ()):
            _allowance(rate).charge(key, extra)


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
    return bool(http.referee().settings.public)


def _allowance(rate: limits.Rate) -> RateLimiter:
    return RateLimiter(rate, http.referee().store)
