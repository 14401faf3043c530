"""Digest authentication (RFC 7616), which is all that a newer Shelly accepts."""

import hashlib

from werkzeug.datastructures import WWWAuthenticate
from werkzeug.http import quote_header_value

_HASHES = {"MD5": "md5", "SHA-256": "sha256"}
_FIRST_USE = "00000001"


def answer(challenge: str, login: str, method: str, path: str, cnonce: str) -> str | None:
    """The `Authorization` header, unless it is not a digest challenge that can be met."""
    asked = WWWAuthenticate.from_header(challenge)
    if asked is None or asked.type != "digest":
        return None
    algorithm = (asked.get("algorithm") or "MD5").upper()
    if algorithm not in _HASHES:
        return None

    def digest(*parts: str) -> str:
        return hashlib.new(_HASHES[algorithm], ":".join(parts).encode()).hexdigest()

    user, _, password = login.partition(":")
    realm, nonce = asked.get("realm") or "", asked.get("nonce") or ""
    quoted = {"username": user, "realm": realm, "nonce": nonce, "uri": path}
    bare, session = [f"algorithm={algorithm}"], [nonce]
    if asked.get("qop"):
        bare += ["qop=auth", f"nc={_FIRST_USE}"]
        session += [_FIRST_USE, cnonce, "auth"]
        quoted["cnonce"] = cnonce
    quoted["response"] = digest(digest(user, realm, password), *session, digest(method, path))
    if opaque := asked.get("opaque"):
        quoted["opaque"] = opaque
    pairs = [f"{k}={quote_header_value(v, allow_token=False)}" for k, v in quoted.items()]
    return "Digest " + ", ".join(pairs + bare)
