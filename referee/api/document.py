"""The OpenAPI document, written when it is first asked for, so that a server starts sooner."""

from functools import cache

import flask_smorest
import msgspec
from flask import Flask, Response

from referee.api.http import PREFIX, Blueprint
from referee.api.problems import problem_response
from referee.api.schemas import openapi, replies
from referee.runtime.heavy_work import in_another_thread


class _Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = replies.Problem

    def handle_http_exception(self, error: Exception) -> Response:
        return problem_response(error)


def register(app: Flask, base: str) -> None:
    options = {
        "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}, {}],
    }
    app.config.update(
        API_TITLE="Referee",
        API_VERSION="1",
        OPENAPI_VERSION="3.1.0",
        API_SPEC_OPTIONS=options | ({"servers": [{"url": base}]} if base else {}),
    )
    api = _Api(app)
    document = cache(lambda: _written(api, app))

    @app.get(f"{PREFIX}/openapi.json")
    def openapi_json() -> Response:
        return Response(in_another_thread(document), mimetype="application/json")


def _written(api: _Api, app: Flask) -> bytes:
    for name, blueprint in app.blueprints.items():
        if isinstance(blueprint, Blueprint):
            blueprint.register_views_in_doc(api, app, api.spec, name=name, parameters=None)
            api.spec.tag({"name": name, "description": blueprint.description})
    openapi.add_shared_parts(api.spec)
    # flask-smorest takes every reply to be plain JSON.
    for response in api.spec.components.responses.values():
        if content := response.get("content"):
            response["description"] = "A problem (RFC 9457)"
            response["content"] = {"application/problem+json": content["application/json"]}
    return msgspec.json.format(msgspec.json.encode(api.spec.to_dict()))
