"""Which names this server answers to, and whose pages may act on it.

A browser on the home network runs other sites' pages too. Such a page can send a form or open a
socket to any address, or point its own name at this one and pass for our page.
"""

import html
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, request

from referee.api.http import PREFIX, referee
from referee.api.language import language
from referee.core.refusals import Forbidden
from referee.core.wording import because
from referee.settings import Settings

# Nobody can register a name under these.
_AT_HOME = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".test",
)
_PAGE = (
    '<!doctype html><html lang="{language}"><meta name="viewport" content="width=device-width">'
    "<title>Referee</title><h1>Referee</h1><p>{text}</p></html>"
)


def register(app: Flask) -> None:
    app.before_request(_check_name)
    app.before_request(_check_page)


def is_from_our_page() -> bool:
    """No page can forge these two headers. The first is sent only over HTTPS or to localhost."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return _is_origin(request.host_url, referee().settings.url)


def _check_name() -> Response | None:
    # A page can forge X-Forwarded-Host if it can go round the proxy, so both names count.
    direct = request.environ.get("werkzeug.proxy_fix.orig", request.environ).get("HTTP_HOST")
    names = (_name_in(host) for host in (request.environ.get("HTTP_HOST"), direct) if host)
    foreign = next((name for name in names if not _answers_to(name, referee().settings)), None)
    if foreign is None:
        return None
    refusal = Forbidden(because("host-not-allowed", host=foreign))
    if request.path.startswith(PREFIX):
        raise refusal
    text = html.escape(refusal.worded(language()))
    return Response(_PAGE.format(language=language(), text=text), 403)


def _answers_to(name: str, settings: Settings) -> bool:
    if "." not in name or name.endswith(_AT_HOME) or _is_address(name):
        return True
    named = {
        _name_in(each) for each in (settings.url, settings.lan_url, *settings.hosts.split(","))
    }
    return not named.isdisjoint([name, "*"])


def _name_in(host_or_url: str) -> str:
    text = host_or_url.strip()
    try:
        return (urlsplit(text if "://" in text else f"//{text}").hostname or "").rstrip(".")
    except ValueError:
        return text


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _check_page() -> None:
    """Programs send no origin. A browser sends one with all but a plain read."""
    is_socket = request.url_rule is not None and request.url_rule.websocket
    if request.origin is None or (request.method in ("GET", "HEAD") and not is_socket):
        return
    settings = referee().settings
    if not (is_from_our_page() or _is_origin(settings.url, *settings.origins.split(","))):
        raise Forbidden(because("origin-not-allowed"))


def _is_origin(*urls: str) -> bool:
    sites = {urlsplit(url.strip()).netloc.lower() for url in urls} - {""}
    return (request.origin or "").lower().partition("://")[2] in sites
