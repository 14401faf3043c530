"""Network addresses: this machine's for phones, and a caller's for limits."""

from ipaddress import IPv4Address, IPv6Network, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun", "tailscale")


def lan_address() -> str | None:
    found = [
        (adapter.nice_name.startswith(_VIRTUAL), not str(address).startswith("192.168."), address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(found)[2]) if found else None


def is_local(host: str) -> bool:
    """Whether a phone that was given this host would look for it on itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def household(caller: str) -> str:
    """What a caller's limits are counted under. One home has a whole /64 of IPv6 addresses."""
    try:
        address = ip_address(caller)
    except ValueError:
        return ""
    if isinstance(address, IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
