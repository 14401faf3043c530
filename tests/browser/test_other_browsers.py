"""A short game of each kind in WebKit and in Firefox, on an insecure origin."""

import pytest

from tests.browser.support.answering import MOST_TAPS, NEXT_TAPS, TEXT_BOX
from tests.browser.support.film import FILM as OWN_FILM
from tests.browser.support.film import offer
from tests.browser.support.phone import OPEN_PROMPT
from tests.browser.support.webdriver import ENGINES, Missed, other_browser
from tests.support.clients import seated
from tests.support.waiting import until

# No timer may answer for a player who could not.
TAPE = {"seconds": 20, "duel_seconds": 600, "demands": False}
SHORT = {
    "tornado-rex": {"rex": "simulated", "trail": 3},
    "soul-rangers": {"landings": "app", **TAPE},
    "sharknado": {"rounds": 1, "storm_round": 1, "pace_ms": 0, "mover_seconds": 0},
    "sharknado-mountain": {"rex": "simulated", "trail": 5, "mover_seconds": 0, **TAPE},
}
COVER = """const cover = document.body.appendChild(document.createElement("div"));
cover.style.cssText = "position: fixed; inset: 0; z-index: 999";"""
FILM = """const film = document.querySelector("video.blank-film");
return film && !film.paused && film.currentTime > 0 &&
  { muted: film.muted, loop: film.loop, sound: film.audioTracks.length, live: !!film.srcObject };"""


def each_engine(*names):
    return [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in names]


@pytest.fixture(scope="module")
def engine(request, server, tmp_path_factory):
    with other_browser(request.param, server.port, tmp_path_factory.mktemp("home")) as browser:
        browser.open("/")
        assert browser.run("return isSecureContext") is False
        yield browser


def sit_down(browser, host):
    browser.run("localStorage['referee.token'] = JSON.stringify(arguments[0])", host.token)
    browser.open(f"/t/{host.code}")
    until(lambda: browser.has("[data-live]"), every=0.1)


def answer(browser, host, prompt):
    """By the screen alone. The server is asked only whether it is still waiting."""
    card, missed = f"{OPEN_PROMPT}[data-prompt='{prompt['id']}']", None

    def has_gone():
        return prompt["id"] not in [each["id"] for each in host.view()["prompts"]]

    for _ in range(MOST_TAPS):
        until(lambda: has_gone() or browser.has(card), seconds=15, every=0.1)
        if has_gone():
            return
        try:
            if browser.has(box := f"{card} :is({TEXT_BOX})"):
                browser.type(box, "Wet socks")
            if target := next(filter(browser.has, (f"{card} {each}" for each in NEXT_TAPS)), None):
                browser.tap(target)
        except Missed as error:  # A cue may have moved it, so it gets another try.
            missed = error
    raise AssertionError(f"a player is stuck at {prompt['key']}: {missed}")


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("engine", each_engine(*ENGINES), indirect=True)
def test_a_short_game_against_a_bot(engine, server, game):
    (host,) = seated(server, 1, game, start=False, bot_ms=0, **SHORT[game])
    host.seat_bot()
    sit_down(engine, host)
    engine.tap(".lobby-dock button")
    if game == "sharknado":  # It asks before it uses the sample forces.
        until(lambda: engine.has("[data-start]"), every=0.1)
        engine.tap("[data-start]")

    def play():
        if prompt := host.prompt():
            answer(engine, host, prompt)
        return host.view()["winners"]

    until(play, seconds=180, every=0.1)
    until(lambda: engine.has("[data-status=over] .winner"), every=0.1)
    mine = [each["data"] for each in host.events("answered") if each["data"]["seat"] == "s1"]
    assert mine
    assert [each for each in mine if each["how"] == "timeout"] == []
    assert engine.run("return faults") == []
    polled = "return performance.getEntriesByType('resource').some((e) => e.name.includes('/next'))"
    assert not engine.run(polled)


@pytest.mark.parametrize("engine", each_engine(*ENGINES), indirect=True)
def test_a_player_whose_answers_are_covered_is_found_stuck(engine, server):
    (host,) = seated(server, 1)
    sit_down(engine, host)
    engine.run(COVER)
    with pytest.raises(AssertionError, match=r"stuck at tr\.draw"):
        answer(engine, host, host.prompt())


@pytest.mark.parametrize("engine", each_engine(*ENGINES), indirect=True)
def test_the_cookie_gives_back_a_seat_whose_storage_was_emptied(engine, server):
    (host,) = seated(server, 1)
    sit_down(engine, host)
    asked = "return performance.getEntriesByType('resource').some((e) => /session$/.test(e.name))"
    until(lambda: engine.run(asked))
    engine.run("localStorage.clear()")
    engine.open(f"/t/{host.code}")
    until(lambda: engine.has(OPEN_PROMPT), every=0.1)


@pytest.mark.parametrize("engine", each_engine("webkit"), indirect=True)
def test_webkit_plays_the_kind_of_film_that_it_stays_awake_for(engine, server):
    (host,) = seated(server, 1, start=False)
    sit_down(engine, host)
    until(lambda: engine.has("img.qr"), every=0.1)
    film = until(lambda: engine.tap("img.qr").run(FILM), every=0.2)
    assert film == {"muted": False, "loop": False, "sound": 1, "live": False}


@pytest.mark.parametrize("engine", each_engine(*ENGINES), indirect=True)
def test_the_checking_page_runs_the_modules_that_it_holds(engine):
    engine.open("/verify.html")
    until(lambda: engine.has("#save a"), seconds=15, every=0.1)


COUNT_STALLS = """window.stalls = [];
for (const kind of ["ratechange", "seeking", "waiting"])
  document.querySelector(".film video").addEventListener(kind, () => stalls.push(kind));"""


@pytest.mark.parametrize("engine", each_engine("webkit"), indirect=True)
def test_an_owners_film_keeps_step_without_stalling(engine, server):
    host, _ = seated(server, 2, "soul-rangers", tracking="light", tape="real")
    sit_down(engine, host)
    until(lambda: engine.has("input[type=file]"), seconds=15, every=0.1)
    engine.type("input[type=file]", str(OWN_FILM))
    until(lambda: engine.has(".film.marking"), every=0.1)
    engine.tap(".film-bar .primary")
    until(lambda: host.view()["state"]["tape"]["file_ms"], every=0.1)
    offer([host], "tape.set", {"seconds": 1})

    def play_until(ms):
        until(lambda: host.view()["clock"]["elapsed_ms"] > ms, seconds=60, every=0.25)

    play_until(5000)
    engine.run(COUNT_STALLS)
    play_until(15_000)
    stalls, before = engine.run("return stalls"), host.view()["clock"]["elapsed_ms"]
    film = 1000 * engine.run("return document.querySelector('.film video').currentTime")
    assert before - 700 < film < host.view()["clock"]["elapsed_ms"] + 700
    assert "ratechange" not in stalls
    assert stalls.count("seeking") <= 3, stalls
