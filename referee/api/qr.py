"""QR codes for the page."""

import base64
import io

import segno


def qr_data_url(url: str) -> str:
    """For a reply to hold, so that a secret is in no address that a proxy would log."""
    return f"data:image/svg+xml;base64,{base64.b64encode(qr_svg(url)).decode()}"


def qr_svg(text: str) -> bytes:
    drawn = io.BytesIO()
    segno.make_qr(text).save(drawn, "svg", light="#fff", omitsize=True)
    return drawn.getvalue()
