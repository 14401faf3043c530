"""The language of a reply."""

from flask import request

from referee.core.languages import Language, choose


def language() -> Language:
    return choose(request.headers.get("Accept-Language"))
