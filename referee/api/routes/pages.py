"""The PWA's static files, and its catalogues."""

import base64
import gzip
import hashlib
import html
import json
import mimetypes
import re
from collections.abc import Callable
from functools import cache, partial
from importlib import metadata, resources
from itertools import product
from pathlib import Path
from urllib.parse import quote, urlencode

import msgspec
from flask import Blueprint, Response, redirect, request
from werkzeug.routing import BaseConverter
from werkzeug.wrappers import Response as AnyResponse

from referee.api.http import referee
from referee.api.page_words import compiled, filled_in, view_words
from referee.core.catalogues import files, names_in, sources
from referee.core.languages import ENGLISH, choose, shipped
from referee.core.values import Json, Object
from referee.registry import GAMES

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the page inside the package; a clone has it alongside.
PWA = _PACKAGE / "pwa" if (_PACKAGE / "pwa").is_dir() else _PACKAGE.parent / "pwa"

_POLICY = (
    "default-src 'self'; script-src 'self' {import_map}; img-src 'self' data:; "
    "media-src 'self' data: blob:; connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The system's own table of types is missing some of these, or has them wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
# The kinds of file that have messages written into them.
_ESCAPES: dict[str, Callable[[str], str]] = {
    ".html": html.escape,
    ".webmanifest": lambda text: json.dumps(text)[1:-1],
}
_WORKER = "sw.js"
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
OWN_MODULES = "#pwa/"
"""How the modules of the checking page name each other, so that a saved copy can hold them."""

blueprint = Blueprint("pages", __name__)


@cache
def _games() -> dict[str, Path]:
    """Each game's package, by the address of its drawings."""
    return {f"games/{g.id}/": Path(str(resources.files(g.package))) for g in GAMES.values()}


@cache
def _folders() -> dict[str, Path]:
    """By address: the page's own, and each game's drawings."""
    return {"": PWA} | {address: package / "drawings" for address, package in _games().items()}


@cache
def _files() -> dict[str, tuple[Path, Path]]:
    """By address: each file, and the folder whose catalogue it goes by."""
    return {
        address + path.relative_to(folder).as_posix(): (path, folder)
        for address, folder in _folders().items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".ts", ".ftl")
    }


@cache
def _catalogues() -> dict[str, Callable[[str], Object]]:
    """By address, with * for the language. The page's come a file at a time, and a game's whole."""
    found: dict[str, Callable[[str], Object]] = {
        f"locales/*/{path.stem}.json": partial(compiled, PWA, english_files=[path])
        for path in files(PWA, ENGLISH)
    }
    for address, package in _games().items():
        drawings = package / "drawings"
        whole = partial(compiled, drawings, english_files=files(drawings, ENGLISH))
        found[f"{address}locales/*/drawings.json"] = whole
        found[f"{address}locales/*/view.json"] = partial(view_words, package)
    return found


@cache
def _read(path: Path) -> bytes:
    """Once, so that a version's files stay as they were hashed, whatever is edited meanwhile."""
    return path.read_bytes()


@cache
def _version() -> str:
    """Any change to a file changes this, and so every address under `/v/`."""
    version = hashlib.sha256(metadata.version("referee").encode())
    for name, (path, _) in _files().items():
        version.update(name.encode() + hashlib.sha256(_read(path)).digest())
    for folder, language in product([*_folders().values(), *_games().values()], shipped()):
        version.update(json.dumps([language, sources(folder, language)]).encode())
    for path in files(PWA, ENGLISH):
        version.update(json.dumps([path.name, names_in(path)]).encode())
    return version.hexdigest()[:16]


def _shell_line() -> bytes:
    """What the service worker keeps."""
    shell = {
        "version": _version(),
        "files": [f"/{name}" for name in _files() if name != _WORKER],
        "catalogues": [f"/{name}" for name in _catalogues()],
    }
    return f"const SHELL = {json.dumps(shell)};\n".encode()


@cache
def _import_map(home: str) -> str:
    """Drawings import /sdk.js and each other as if Referee were at the root of its site."""
    from_the_root = ["/sdk.js", *(f"/{address}" for address in _folders() if address)]
    imports = {address: home + address for address in from_the_root}
    return inline_json({"imports": imports | {OWN_MODULES: f"{home}/"}})


def _home(base: str) -> str:
    """Where the page finds this version of its files."""
    return f"{base}/v/{_version()}"


def inline_json(data: Json) -> str:
    """For a script element, which it must not end."""
    return json.dumps(data).replace("<", "\\u003c")


def allowing(inline: str) -> str:
    """How a Content-Security-Policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _source(name: str, language: str, base: str) -> bytes:
    if name in _catalogues():
        return msgspec.json.encode(_catalogues()[name](language))
    path, folder = _files()[name]
    if path.suffix not in _ESCAPES:
        return (_shell_line() if name == _WORKER else b"") + _read(path)
    given = {"language": language, "languages": " ".join(shipped())}
    given |= {"base": html.escape(base), "import-map": _import_map(_home(base))}
    if folder == PWA:
        given["files"] = html.escape(_home(base))
    # A game's own page may be in any encoding.
    template = _read(path).decode(errors="surrogateescape")
    text = filled_in(template, folder, language, given, _ESCAPES[path.suffix])
    return text.encode(errors="surrogateescape")


@cache
def _contents(name: str, language: str, base: str) -> tuple[bytes, bytes, str]:
    plain = _source(name, language, base)
    return plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:16]


def language_of_page() -> str:
    """A link can send no header, so it names the language that was chosen on the page."""
    return choose(request.args.get("language") or request.headers.get("Accept-Language"))


@blueprint.get("/")
@blueprint.get("/me")
@blueprint.get("/tv")
@blueprint.get("/<any(g, new, t, tv, rules, replay):page>/<path:rest>")
def shell(page: str = "", rest: str = "") -> AnyResponse:
    return static("index.html")


@blueprint.route("/v/<version>/", methods=_METHODS)
@blueprint.route("/v/<version>/<path:rest>", methods=_METHODS)
def beside_the_files(version: str, rest: str = "") -> AnyResponse:
    """A game's drawings may reach the API or a page from their own address."""
    query = f"?{urlencode([*request.args.items(multi=True)])}" if request.args else ""
    return redirect(f"{referee().settings.base}/{quote(rest)}{query}", 307)


def static(name: str, language: str = ENGLISH, version: str = "") -> AnyResponse:
    worded = Path(name).suffix in _ESCAPES
    language = language_of_page() if worded else choose(language)
    base = referee().settings.base
    plain, packed, tag = _contents(name, language, base)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = Response(plain, mimetype=kind)
    if request.accept_encodings["gzip"] and len(packed) < len(plain):
        response.set_data(packed)
        response.content_encoding = "gzip"
    response.set_etag(tag, weak=True)
    response.vary.update(["Accept-Encoding", *["Accept-Language"] * worded])
    # A page that was opened before an upgrade gets today's file, but must not keep it as its own.
    lasts = version == _version() and not worded
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasts else "no-cache"
    policy = _POLICY.format(host=request.host, import_map=allowing(_import_map(_home(base))))
    response.headers["Content-Security-Policy"] = policy
    return response.make_conditional(request)


class _File(BaseConverter):
    """Any of them. A rule for each would be compiled as the server starts, and slow each match."""

    regex = f"(?:{'|'.join(map(re.escape, _files()))})"
    part_isolating = False
    weight = 0  # /replay/recap.js is a file, and not the replay of a table.


blueprint.record_once(lambda state: state.app.url_map.converters.update(file=_File))
for _root in ("/", "/v/<version>/"):
    blueprint.add_url_rule(f"{_root}<file:name>", "file", static)
    for _name in _catalogues():
        _rule = _root + _name.replace("/*/", "/<language>/")
        blueprint.add_url_rule(_rule, "catalogue", static, defaults={"name": _name})
