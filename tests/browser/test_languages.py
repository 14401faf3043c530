"""Each phone in its own language. The accessibility sweep walks every screen in two more."""

import gzip
import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from referee.core.languages import PSEUDO
from tests.browser.support.phone import eventually
from tests.browser.support.room import Room
from tests.support.clients import seated
from tests.support.servers import ALONE, ROOT, Server

_FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"


def catalogues_fetched(phone):
    return set(re.findall(r"/locales/([\w-]+)/", phone.page.evaluate(_FETCHED)))


def switch(phone, name):
    phone.tap(phone("dialog .language, body:not(:has(dialog)) .language")).tap(name)
    phone("dialog").wait_for(state="detached")


def test_one_table_is_played_in_three_languages(room):
    ana, ben, cleo = room.phone(), room.phone(locale="es-MX"), room.phone(locale="de-AT")
    code = ana.make("tornado-rex", "Ana", cards="real", tracking="light")
    ben.open(f"/t/{code}").field("Tu nombre").fill("Ben")
    ben.tap("Unirme a la partida").sees("¡Ya estás dentro!")
    cleo.open(f"/t/{code}").field("Dein Name").fill("Cleo")
    cleo.tap("Mitspielen").sees("Du bist dabei!")
    tv = room.tv(code, locale="es-ES").tap("Activar sonido")

    ana.start()
    ben.sees("Turno de Ana", ".dock")
    cleo.sees("Ana ist am Zug", ".dock")
    ana.answer("move-7")
    for phone, card in ((ana, "Move 7"), (ben, "Avanza 7"), (cleo, "Vor 7")):
        phone.sees(card, ".feed")
    ben.tap(ben.prompt().get_by_role("button", name="Avanza 3"))
    cleo.tap(cleo.prompt().get_by_role("button", name="Vor 10")).sees("Vor 10", ".feed")
    cleo.answer("won")

    for phone, cheer in ((ana, "Cleo wins!"), (ben, "¡Gana Cleo!"), (cleo, "Cleo gewinnt!")):
        phone.sees(cheer, ".winner")
    assert [catalogues_fetched(each) for each in (ana, ben, cleo)] == [{"en"}, {"es"}, {"de"}]
    eventually(tv, lambda: "¡Ana! Sube 7 pasos." in tv.heard["speech"])
    assert set(tv.heard["languages"]) == {"es-ES"}


def test_dr_mastiff_speaks_the_tables_language_and_is_captioned_in_the_screens(room, server):
    host, _ = seated(server, 2, "soul-rangers", start=False, voice="es")
    tv = room.tv(host.code, locale="de").tap("Ton einschalten")
    host.command("start")
    cue = eventually(tv, lambda: host.events("tape.cue"))[0]
    line = cue["data"]["speech"]["text"]

    tv.sees("Minuten", ".mastiff")
    eventually(tv, lambda: line in tv.heard["speech"])
    assert "60 minutos" in line
    assert tv.heard["languages"][tv.heard["speech"].index(line)] == "es"


def test_a_change_of_language_in_mid_game_loses_nothing_and_is_remembered(room, server):
    (ana,) = seated(server, 1, cards="real")
    for card in ["move-10", *["move-1"] * 5, "rex"]:
        ana.answer(card)
        while ana.prompt()["key"] not in ("tr.which-card", "tr.who-was-hit"):
            ana.answer()
    phone = room.phone().become(ana)
    phone.tap(phone.prompt().get_by_role("button", name="Down").first).sees("Rex hit 1 hiker")
    phone.sees("Move 10", ".feed")

    switch(phone.tap("Menu"), "Deutsch")
    phone.sees("Rex hat 1 Wanderer getroffen")
    # The view brings only the last few lines, and this one is older.
    phone.sees("Vor 10", ".feed")
    expect(phone(".feed")).not_to_contain_text("Move")
    phone.sees("Gipfel", ".goal")
    expect(phone("html")).to_have_attribute("lang", "de")
    phone.answer()

    phone.page.reload()
    switch(phone.tap("Menü"), "Wie auf diesem Gerät")
    phone.sees("What happened")


def test_the_first_page_the_join_page_and_the_tv_have_the_switch(room, server):
    (host,) = seated(server, 1, start=False)
    phone = room.phone(locale="fr-FR").open(f"/t/{host.code}")
    phone.field("Your name").fill("Mamie")
    phone.tap(phone(".language")).sees("model-written, and have not been reviewed", "dialog")
    expect(phone.tap("Español").field("Tu nombre")).to_have_value("Mamie")

    phone.go("/").sees("¿A qué jugamos?")
    blurb = phone(".game-box .muted").first.inner_text().partition(".")[0]
    switch(phone, "English")
    expect(phone(".game-box .muted").first).not_to_contain_text(blurb)

    switch(phone.go(f"/tv/{host.code}"), "Deutsch")
    phone.sees("Freier Platz")

    phone.page.route("**/locales/es/table.json", lambda route: route.abort())
    phone.tap(phone(".language")).tap("Español").sees("Der Schiri ist nicht erreichbar")
    phone.sees("Freier Platz")


@pytest.mark.parametrize("stored", ["tlh", {"not": "a tag"}])
def test_a_language_that_is_unknown_or_malformed_falls_back_quietly(room, stored):
    phone = room.phone()
    phone.remember("language", stored)
    wanted = json.dumps(["", "ar", "e$_", "DE_at", "es-419"])
    phone.page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})"
    )
    phone.open().sees("¿A qué jugamos?")


def test_a_name_keeps_to_itself_and_right_to_left_turns_the_page_but_not_the_board(room, server):
    (host,) = seated(server, 1, start=False)
    host.sit("مريم")
    phone = room.phone().become(host)
    phone.tap(phone(".seat .icon-button").last).tap("Move to another phone")
    phone.sees("Move \u2068مريم\u2069", "#sheet-title")
    assert phone("html").get_attribute("dir") == "ltr"

    mirrored = room.phone(locale=PSEUDO).become(seated(server, 2)[0])
    assert mirrored("html").get_attribute("dir") == "rtl"
    assert mirrored(".bar h1").bounding_box()["x"] > mirrored(".bar button").bounding_box()["x"]
    first, second = (each.bounding_box()["x"] for each in mirrored(".tr-hiker").all()[:2])
    assert first < second


def test_a_released_log_replays_in_spanish(browser, tmp_path):
    log = gzip.decompress(
        (ROOT / "tests/frozen/format-1/logs/tornado-rex-alone.jsonl.gz").read_bytes()
    )
    with Server(tmp_path, "sqlite", ALONE) as server, Room(browser, server.port) as room:
        command = [sys.executable, "-m", "referee", "import", "--data", server.data, "-"]
        printed = subprocess.run(command, input=log, capture_output=True, check=True).stdout
        link = re.search(r"/replay/\S+", printed.decode())[0]
        phone = room.phone(locale="es").open(link)
        phone.sees("Cómo ha ido")
        phone.sees("Mirador", ".steps")
        phone.tap("Turno anterior").sees("Turno", ".replay-turn")
        assert not re.search(r"\b(the|draws|hiker|moves)\b", phone(".replay").inner_text())
