"""Refusals as RFC 9457 problems."""

import logging
import traceback
from http import HTTPStatus

import msgspec
from flask import Response
from werkzeug.exceptions import HTTPException

from referee.api.language import language
from referee.core import refusals
from referee.core.languages import Language
from referee.core.values import Object
from referee.core.wording import because
from referee.rules.complaints import complaints
from referee.runtime import metrics
from referee.tables.access.rates import TooFast

log = logging.getLogger(__name__)


class Malformed(refusals.Refusal):
    """Not JSON at all."""


class TooSlow(refusals.Refusal):
    def __init__(self) -> None:
        super().__init__(because("too-slow"))


_STATUS = {
    Malformed: 400,
    refusals.Anonymous: 401,
    refusals.Forbidden: 403,
    refusals.Missing: 404,
    TooSlow: 408,
    refusals.Stale: 409,
    refusals.TooLarge: 413,
    refusals.Illegal: 422,
    refusals.TooMany: 429,
    refusals.Unreadable: 500,
    refusals.RulesFailed: 500,
    refusals.NotInstalled: 501,
    refusals.Unavailable: 503,
}
_FROM_FLASK = {400: "http.bad-request", 404: "http.not-found", 405: "http.wrong-method"}
_LONGEST_DETAIL = 2000
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "1"},
}


def _refusal(error: Exception) -> tuple[int, refusals.Refusal]:
    if isinstance(error, refusals.Refusal):
        return next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS), error
    if not isinstance(error, HTTPException):
        return 500, refusals.Refusal(because("fault", error=type(error).__name__))
    if messages := getattr(error, "data", {}).get("messages"):
        return error.code or 500, refusals.Illegal(complaints(list(messages.values())))
    status = error.code or 500
    reason = because(_FROM_FLASK[status]) if status in _FROM_FLASK else error.description or ""
    return status, refusals.Refusal(reason)


def problem(error: Exception, language: Language) -> Object:
    status, refusal = _refusal(error)
    detail, clause = refusal.worded(language), refusal.clause
    metrics.problems.labels(status).inc()
    if status == 500:
        log.error(refusal.detail, exc_info=error)
    _clear_frames(error)
    return {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        # A caller's own mistakes are quoted back, and there may be a megabyte of them.
        "detail": detail if len(detail) <= _LONGEST_DETAIL else f"{detail[:_LONGEST_DETAIL]}…",
        **({"clause": clause} if clause else {}),
    }


def _clear_frames(error: BaseException | None) -> None:
    """marshmallow's error and its frame hold each other, and so all that the caller sent."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def problem_response(error: Exception) -> Response:
    body = problem(error, language())
    response = Response(
        msgspec.json.encode(body),
        body["status"],
        _HEADERS.get(body["status"]),
        mimetype="application/problem+json",
    )
    if isinstance(error, TooFast):
        response.headers["Retry-After"] = str(error.seconds)
    response.allow.update(getattr(error, "valid_methods", None) or ())
    return response
