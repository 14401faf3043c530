"""What every route needs: the referee, the caller, and JSON in and out."""

from collections.abc import Callable
from typing import Any

import flask_smorest
import msgspec
from flask import Request, Response, current_app, request
from marshmallow import Schema
from webargs.flaskparser import FlaskParser

from referee.api.problems import Malformed
from referee.core.refusals import Anonymous, Illegal
from referee.core.values import Json
from referee.core.wording import because
from referee.runtime.heavy_work import paced
from referee.services import Referee
from referee.tables.access.limits import DEEPEST_NESTING, MOST_KEYS, MOST_VALUES
from referee.tables.access.tokens import hashed
from referee.tables.commands.validation import refuse_long_lists

PREFIX = "/api/v1"
# A bound on the values, known before parsing. It leaves room for the marks in a pack's text.
_MOST_MARKS = 3 * MOST_VALUES
TOKEN_HEADER = "Referee-Token"
"""For a caller whose `Authorization` is taken up by a proxy's password."""
_FOR_A_PROXY = ("basic", "digest", "negotiate", "ntlm")


def referee() -> Referee:
    found: Referee = current_app.extensions["referee"]
    return found


def token() -> str | None:
    if sent := request.headers.get(TOKEN_HEADER):
        return sent
    given = request.authorization
    if "Authorization" not in request.headers or (given and given.type in _FOR_A_PROXY):
        return None
    if given is None or given.type != "bearer" or not given.token:
        raise Anonymous(because("token-malformed"))
    return given.token


def holder() -> str | None:
    given = token()
    return None if given is None else hashed(given)


def parse_json(data: bytes) -> Json:
    if len(data) > _MOST_MARKS and sum(map(data.count, b"[{,")) > _MOST_MARKS:
        raise _too_much()
    try:
        parsed = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise _too_much() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed(because("not-json", error=str(error))) from None
    # An ordinary command is too short, and has too few brackets, to pass any limit.
    if len(data) > MOST_KEYS or data.count(b"[") + data.count(b"{") > DEEPEST_NESTING:
        _check_size(parsed)
    return parsed


def _check_size(parsed: Json) -> None:
    """Each level is counted before it is looked into."""
    level, count = [parsed], 0
    for _ in range(DEEPEST_NESTING + 1):
        nests = [each for each in paced(level) if type(each) in (dict, list)]
        if not nests:
            return
        count += sum(map(len, nests))
        if count > MOST_VALUES:
            raise _too_much()
        if any(len(each) > MOST_KEYS for each in nests if type(each) is dict):
            raise Illegal(because("too-many-keys", most=MOST_KEYS))
        level = [inner for n in paced(nests) for inner in (n.values() if type(n) is dict else n)]
    raise _too_much()


def _too_much() -> Illegal:
    return Illegal(because("too-many-values", most=MOST_VALUES, depth=DEEPEST_NESTING))


def reply(body: Json, status: int = 200) -> Response:
    """The schemas describe replies but do not build them: the outbound filter has done that."""
    return Response(msgspec.json.encode(body), status, mimetype="application/json")


class _Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Json:
        """Whatever the content type says: small devices and curl get it wrong."""
        sent = parse_json(req.get_data() or b"{}")
        refuse_long_lists(schema, sent)
        return sent


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _Parser()

    def __init__(self, name: str, description: str, **more: Any) -> None:
        more.setdefault("url_prefix", PREFIX)
        super().__init__(name, __name__, description=description, **more)

    def route(self, rule: str, **options: Any) -> Callable[[Any], Any]:
        """A function's name is its operation's id, which generated clients are written against."""
        register = super().route(rule, **options)
        return lambda view: register(self.doc(operationId=view.__name__)(view))
