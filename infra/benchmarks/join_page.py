"""The page behind the QR code, on a slow phone with an empty cache: infra/bench join_page"""

import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

import click
from playwright.sync_api import sync_playwright

from tests.browser.support.chromium import launch_options
from tests.browser.support.room import Room
from tests.support.clients import seated
from tests.support.servers import Server

# Lighthouse's "slow 4G" phone.
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4

# The field is usable once it has the focus and the frame that shows it has been painted.
_STOPWATCH = """
window.usable = new Promise((settle) =>
  addEventListener("focusin", () =>
    requestAnimationFrame(() => setTimeout(() => settle(performance.now())))));
"""


def visit(room: Any, server: Any, language: str) -> dict[str, float]:
    (host,) = seated(server, 1, start=False)
    phone, sizes = room.phone(locale=language), []
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    phone.page.add_init_script(_STOPWATCH)

    phone.page.goto(f"{phone.origin}/t/{host.code}", wait_until="commit")
    usable_ms = phone.page.evaluate("usable")
    phone.page.wait_for_load_state("networkidle")
    page = {"kilobytes": sum(sizes) / 1000, "requests": len(sizes), "usable_ms": usable_ms}

    fields = phone("input").count()
    phone.page.keyboard.type("Ben")
    phone.tap(phone("form button")).waits_for("lobby")
    phone.context.close()
    return page | {"fields": fields, "taps": phone.taps}


@click.command()
@click.option("--visits", default=7, show_default=True)
@click.option("--language", default="en", show_default=True)
def main(visits: int, language: str) -> None:
    """Prints the median of each figure. Kilobytes are as sent, headers included."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
        Room(browser, server.port) as room,
    ):
        runs = [visit(room, server, language) for _ in range(visits)]
    medians = {name: round(statistics.median(run[name] for run in runs), 1) for name in runs[0]}
    click.echo(json.dumps(medians, indent=2))


if __name__ == "__main__":
    main()
