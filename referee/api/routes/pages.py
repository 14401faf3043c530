"""The PWA's static files."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, request
from werkzeug.wrappers import Response as AnyResponse

from referee.kernel.refusals import Missing

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the page inside the package; a clone has it alongside.
PWA = _PACKAGE / "pwa" if (_PACKAGE / "pwa").is_dir() else _PACKAGE.parent / "pwa"

_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; "
    "connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

blueprint = Blueprint("pages", __name__)


@cache
def _files() -> dict[str, Path]:
    return {path.relative_to(PWA).as_posix(): path for path in PWA.rglob("*") if path.is_file()}


@cache
def _contents(name: str) -> tuple[bytes, bytes, str]:
    plain = _files()[name].read_bytes()
    return plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16]


@blueprint.get("/")
@blueprint.get("/<any(t, tv, rules, replay):page>/<path:rest>")
def shell(page: str = "", rest: str = "") -> AnyResponse:
    return static("index.html")


def static(name: str) -> AnyResponse:
    if name not in _files():
        raise Missing("There is no such page.")
    plain, packed, tag = _contents(name)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = Response(plain, mimetype=kind)
    if request.accept_encodings["gzip"] and len(packed) < len(plain):
        response.set_data(packed)
        response.content_encoding = "gzip"
    response.set_etag(tag, weak=True)
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    response.headers["Content-Security-Policy"] = _POLICY.format(host=request.host)
    return response.make_conditional(request)


for _name in _files():
    blueprint.add_url_rule(f"/{_name}", "static", static, defaults={"name": _name})
