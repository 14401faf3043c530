"""Whom to trust at the other end of a connection."""

import ssl
import sys
from functools import cache


@cache
def system_trust() -> ssl.SSLContext:
    """Made once, since reading the system's certificates is slow."""
    context = ssl.create_default_context()
    if sys.platform == "darwin":
        # python.org's build looks only in a folder of its own, which starts out empty.
        context.load_verify_locations("/etc/ssl/cert.pem")
    return context


@cache
def no_trust() -> ssl.SSLContext:
    """For a caller that goes by the certificate's fingerprint."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
