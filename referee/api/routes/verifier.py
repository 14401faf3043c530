"""The checking page, as one file that can be saved and opened with no server."""

from functools import cache
from urllib.parse import quote

from flask import Blueprint, Response

from referee.api.page_words import compiled, filled_in
from referee.api.routes.pages import OWN_MODULES, PWA, allowing, inline_json, language_of_page
from referee.core.languages import ENGLISH
from referee.core.values import Object

_FOLDER = PWA / "proof"

blueprint = Blueprint("verifier", __name__)


@blueprint.get("/verify.html")
def verifier() -> Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
    return Response(one_file(language_of_page()), mimetype="text/html", headers=headers)


def messages(language: str) -> Object:
    return compiled(PWA, language, [PWA / "locales" / ENGLISH / "proof.ftl"])


@cache
def one_file(language: str = ENGLISH) -> str:
    """Its import map holds each module, unchanged, as a data: URL."""
    modules = {
        OWN_MODULES + path.relative_to(PWA).as_posix(): _data_url(path.read_bytes())
        for path in [PWA / "core" / "fluent.js", *sorted(_FOLDER.glob("*.js"))]
    }
    script = modules.pop(f"{OWN_MODULES}proof/page.js")
    import_map, style = inline_json({"imports": modules}), (_FOLDER / "page.css").read_text("utf-8")
    policy = (
        f"default-src 'none'; img-src data:; script-src data: {allowing(import_map)}; "
        f"style-src {allowing(style)}"
    )
    given = {
        "language": language,
        "policy": policy,
        "style": style,
        "import-map": import_map,
        "script": script,
        "messages": inline_json(messages(language)),
    }
    return filled_in((_FOLDER / "page.html").read_text("utf-8"), PWA, language, given)


def _data_url(module: bytes) -> str:
    return f"data:text/javascript;charset=utf-8,{quote(module, safe=' /*@=,;:(){}[]')}"
