"""Which addresses a webhook or a trigger may be sent to."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeAlias
from urllib.parse import unquote

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from referee.core.refusals import Illegal
from referee.core.values import Value
from referee.core.wording import because

Resolver: TypeAlias = Callable[[str], Sequence[str]]
"""A host's addresses. It raises `OSError` if there are none."""

_PORTS = {"http": 80, "https": 443}
_NAT64 = ip_network("64:ff9b::/96")
# Cloud metadata services that are not on a link-local address.
_METADATA = (ip_network("fd00:ec2::/32"), ip_network("100.100.100.200/32"))


class Destination(Value):
    secure: bool
    host: str
    port: int
    path: str
    login: str | None
    """`user:password`, for basic or digest authentication."""
    shown: str
    """The URL without its login."""
    authority: str
    """Its host and port, as they were written."""

    @property
    def origin(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self.authority}"

    @classmethod
    def of(cls, url: str) -> "Destination":
        try:
            parts = parse_url(url)
        except LocationParseError:
            raise Illegal(because("url-unreadable")) from None
        if parts.scheme not in _PORTS or not parts.host or parts.port == 0:
            raise Illegal(because("url-not-http"))
        return cls(
            parts.scheme == "https",
            parts.host.strip("[]"),
            parts.port or _PORTS[parts.scheme],
            parts.request_uri,
            parts.auth and unquote(parts.auth),
            parts._replace(auth=None, fragment=None).url,
            parts.netloc or "",
        )


def over_https(url: str, port: int) -> str:
    return parse_url(url)._replace(scheme="https", port=None if port == 443 else port).url


def look_up(host: str) -> list[str]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except ValueError as error:
        raise OSError("not a host name") from error
    return list(dict.fromkeys(str(each[4][0]) for each in found))


class Policy(Value):
    public: bool = False
    loopback: bool = False
    resolve: Resolver = look_up

    def addresses(self, host: str) -> list[str]:
        """Resolves once, and gives only what may be connected to.

        A gadget's name often has a link-local address beside its usable one.
        """
        objections = {each: self.objection(each) for each in self._resolved(host)}
        if all(objections.values()):
            raise Illegal(because(f"target.{next(iter(objections.values()))}", host=host))
        return [address for address, objection in objections.items() if not objection]

    def require(self, url: str) -> None:
        """A name that does not resolve passes: the gadget may be off, and each send checks anew."""
        try:
            self.addresses(Destination.of(url).host)
        except OSError:
            return

    def objection(self, written: str) -> str | None:
        given = ip_address(written)
        address = _carried(given)
        if address.is_loopback and not (address is given or _is_mapped(given)):
            return "unusual"
        if address.is_loopback:
            return None if self.loopback else "loopback"
        if address.is_link_local or any(address in each for each in _METADATA):
            return "link-local"
        if address.is_multicast or address.is_reserved or not address.packed[0]:
            return "unusual"
        if self.public and not _is_global(address):
            return "private"
        return None

    def _resolved(self, host: str) -> Sequence[str]:
        try:
            return [str(ip_address(host))]
        except ValueError:
            return self.resolve(host)


def _carried(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one leads to, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or (address.teredo or (None, address))[1]


def _is_mapped(address: IPv4Address | IPv6Address) -> bool:
    return isinstance(address, IPv6Address) and address.ipv4_mapped is not None


def _is_global(address: IPv4Address | IPv6Address) -> bool:
    return address.is_global and not (isinstance(address, IPv6Address) and address.is_site_local)
