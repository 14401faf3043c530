"""Serving under a path such as /referee, whether the proxy strips it or passes it on."""

from collections.abc import Iterable
from urllib.parse import unquote
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import HTTPException, NotFound


def serve_under(app: Flask, base: str) -> None:
    inner, routes = app.wsgi_app, app.url_map.bind("")
    prefix = unquote(base, "latin-1")

    def is_route(path: str) -> bool:
        try:
            routes.match(path)
        except HTTPException as error:
            return not isinstance(error, NotFound)
        return True

    def mounted(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        rest = path.removeprefix(prefix) or "/"
        # Under /games, the proxy may have stripped one /games from a game's drawing already.
        if rest.startswith("/") and is_route(rest):
            environ["PATH_INFO"] = rest
        return inner(environ, start)

    app.wsgi_app = mounted  # type: ignore[method-assign,assignment]
