"""From a tap until the next prompt is painted, on a quarter of the CPU: infra/bench paint

Two players share a phone, so that every tap leads to something on it: a prompt, or the hand-over
before one. The pauses that a game makes for people to follow are switched off.
"""

import statistics
import tempfile
from pathlib import Path

import click
from playwright.sync_api import Locator, sync_playwright

from referee.core.values import Object
from referee.registry import GAMES
from tests.browser.support.answering import NEXT_TAPS, TEXT_BOX
from tests.browser.support.chromium import launch_options
from tests.browser.support.phone import Phone
from tests.browser.support.room import Room
from tests.support.servers import Server

CPU_SLOWDOWN = 4
FINGER_RESTS_MS = 80
OPTIONS: dict[str, Object] = {
    "tornado-rex": {"rex": "simulated", "trail": 200},
    "soul-rangers": {"landings": "app"},
    "sharknado": {"pace_ms": 0},
    "sharknado-mountain": {"rex": "simulated", "trail": 200, "pace_ms": 0},
    "score-pad": {},
}

_STOPWATCH = """() => {
  const asked = () => {
    const card = document.querySelector(":is(.dock, .overlay) .prompt, .hand-over");
    return card && (card.dataset.prompt ?? "hand-over");
  };
  let tap;
  window.painted = [];
  addEventListener("click", ({ target, timeStamp }) => {
    const answers = target.closest("[data-answer]");
    tap = answers && { began: timeStamp, prompt: asked() };
  }, true);
  new MutationObserver(() => {
    if (!tap || [tap.prompt, null].includes(asked())) return;
    const { began } = tap;
    tap = null;
    // A task that is set in a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => painted.push(performance.now() - began)));
  }).observe(document.body, { attributes: true, childList: true, subtree: true });
}"""


def press(phone: Phone, target: Locator) -> None:
    """Playwright's own tap lifts at once, and runs scripts in the page while it is being timed."""
    target.evaluate("target => target.scrollIntoView({ block: 'center' })")
    box = target.bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    phone.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    phone.page.wait_for_timeout(FINGER_RESTS_MS)
    phone.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap_on(phone: Phone) -> None:
    card = phone.prompt()
    for box in card.locator(TEXT_BOX).all():
        box.fill("Wet socks")
    targets = (card.locator(each) for each in NEXT_TAPS)
    if target := next((each for each in targets if each.count()), None):
        press(phone, target.first)
    # So that looking for the next prompt takes none of the page's time.
    phone.page.wait_for_timeout(300)


def timings_ms(room: Room, server: Server, game: str, taps: int) -> list[float]:
    timings: list[float] = []
    while len(timings) < taps:
        host, phone = server.caller(), room.phone(reduced_motion="no-preference")
        host.make(game, **OPTIONS[game])
        host.sit("Ana")
        host.sit("Ben")
        host.command("start")
        phone.become(host).devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        phone.page.evaluate(_STOPWATCH)
        wanted = taps - len(timings)
        while phone.status == "playing" and phone.page.evaluate("painted.length") < wanted:
            tap_on(phone)
        timings += phone.page.evaluate("painted")
        phone.page.close()
    return timings


@click.command(help=__doc__)
@click.option("--game", "games", type=click.Choice(list(OPTIONS)), multiple=True)
@click.option("--taps", type=click.IntRange(min=2), default=40, show_default=True)
def main(games: tuple[str, ...], taps: int) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
        Room(browser, server.port) as room,
    ):
        for game in games or OPTIONS:
            timings = timings_ms(room, server, game, taps)
            p95 = statistics.quantiles(timings, n=20, method="inclusive")[-1]
            middle = statistics.median(timings)
            click.echo(f"{GAMES[game].title}: median {middle:.0f} ms, p95 {p95:.0f} ms")


if __name__ == "__main__":
    main()
