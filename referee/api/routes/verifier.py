"""The checking page, joined into one file that can be saved and opened with no server."""

import base64
import hashlib
import json
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response

from referee.api.page_words import compiled, filled_in
from referee.api.routes.pages import PWA, language_of_page
from referee.core.languages import ENGLISH
from referee.core.values import Object

_FOLDER = PWA / "proof"
_IMPORT = re.compile(r'^import [^;]+ from "(\.[\w./-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)

blueprint = Blueprint("verifier", __name__)


@blueprint.get("/verify.html")
def verifier() -> Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
    return Response(one_file(language_of_page()), mimetype="text/html", headers=headers)


def messages(language: str) -> Object:
    return compiled(PWA, language, [PWA / "locales" / ENGLISH / "proof.ftl"])


@cache
def one_file(language: str = ENGLISH) -> str:
    script = "\n".join(_modules(_FOLDER / "page.js").values())
    style = (_FOLDER / "page.css").read_text("utf-8")
    policy = (
        f"default-src 'none'; img-src data:; script-src {_hash(script)}; style-src {_hash(style)}"
    )
    given = {
        "language": language,
        "policy": policy,
        "style": style,
        "script": script,
        "messages": json.dumps(messages(language)).replace("<", "\\u003c"),
    }
    return filled_in((_FOLDER / "page.html").read_text("utf-8"), PWA, language, given)


def _modules(path: Path) -> dict[Path, str]:
    """Each after those that it imports. They share one scope, so no two may declare one name."""
    source = path.read_text("utf-8")
    imported = ((path.parent / each).resolve() for each in _IMPORT.findall(source))
    needed = {key: text for each in imported for key, text in _modules(each).items()}
    return needed | {path: _EXPORT.sub("", _IMPORT.sub("", source))}


def _hash(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
