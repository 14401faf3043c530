"""Photographs the tour of every game. Run it as infra/screenshots."""

import base64
import tempfile
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from tests.browser.support import common_screens
from tests.browser.support.chromium import NARROW, launch_options
from tests.browser.support.room import Room
from tests.browser.support.tour import Tour
from tests.support.servers import ROOT, Server

NAMES = ["Ana", "Ben", "Cleo", "Dev"]
DOCS, EVERYTHING = ROOT / "docs/images", ROOT / "screenshots"

SHOWN = {
    "dispute": ["common/tv-hearing", "common/phone-hearing"],
    "phones": [
        "tornado-rex/phone-join",
        "tornado-rex/phone-lobby",
        "tornado-rex/phone-tr.which-card",
        "tornado-rex/phone-middle",
    ],
}
"""Pictures for the docs, besides one of each game in mid-play on a phone and a TV."""

_LOADED = "Promise.allSettled([...document.images].map((image) => image.decode())).then(() => {})"
_MOUNT = """
body { margin: 0 }
main { display: inline-flex; flex-wrap: wrap; gap: 20px; padding: 20px; background: #f5e7cd;
       max-width: 2200px; font: 18px sans-serif }
figure { margin: 0 }
img { display: block; max-width: 996px; max-height: 560px;
      border: 5px solid #2d2238; border-radius: 22px }
"""


def photograph(walk, device, prefix):
    for screen in walk(device):
        device.page.evaluate(_LOADED)
        yield f"{prefix}-{screen}", device.page.screenshot(caret="hide")


def side_by_side(browser, shots, path, labelled=False):
    figures = "".join(
        f"<figure><img src='data:image/png;base64,{base64.b64encode(png).decode()}'>"
        f"{name.partition('/')[2] * labelled}</figure>"
        for name, png in shots.items()
    )
    with browser.new_page(viewport={"width": 2300, "height": 600}) as page:
        page.set_content(f"<style>{_MOUNT}</style><main>{figures}</main>")
        page.locator("main").screenshot(path=path)
    click.echo(path.relative_to(ROOT))


def walks(room, server, games):
    """Each walk's name, the walk, and what to take it on."""
    if not games or "common" in games:
        yield "common/phone", lambda it: common_screens.on_a_phone(server, it, NAMES), room.phone
        yield "common/tv", lambda it: common_screens.on_a_tv(server, it, NAMES), room.screen
    for info in server.caller().get("/games")["games"]:
        if not games or info["id"] in games:
            tour = Tour(server, info, NAMES)
            yield f"{info['id']}/phone", tour.on_a_phone, room.phone
            yield f"{info['id']}/tv", tour.on_a_tv, room.screen


@click.command()
@click.argument("games", nargs=-1)
@click.option("--dark", is_flag=True, help="In the dark colours. Leaves docs/images alone.")
@click.option("--language", default="en", help="Another than English leaves docs/images alone.")
@click.option("--narrow", is_flag=True, help="On phones of 320 px. Leaves docs/images alone.")
def main(games, dark, language, narrow):
    """Puts a sheet of every screen of GAMES (or "common") in screenshots/.

    With no GAMES it takes them all, and also regenerates docs/images.
    """
    scheme, shots = "dark" if dark else "light", {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "sqlite") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
        Room(browser, server.port) as room,
    ):
        for name, walk, new_device in walks(room, server, games):
            size = NARROW if narrow and name.endswith("phone") else {}
            device = new_device(color_scheme=scheme, locale=language, **size)
            taken = dict(photograph(walk, device, name))
            device.page.close()
            sheet = EVERYTHING / f"{name.replace('/', '-')}-{scheme}-{language}.png"
            side_by_side(browser, taken, sheet, labelled=True)
            shots |= taken
        if not (games or dark or narrow) and language == "en":
            played = [name.partition("/")[0] for name in shots if name.endswith("tv-middle")]
            pairs = {game: [f"{game}/tv-middle", f"{game}/phone-middle"] for game in played}
            for picture, names in (SHOWN | pairs).items():
                side_by_side(browser, {n: shots[n] for n in names}, DOCS / f"{picture}.png")


if __name__ == "__main__":
    main()
