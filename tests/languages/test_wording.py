"""Choosing a language, and putting phrases into it."""

import gzip
import re

import pytest
from fluent.runtime import FluentBundle, FluentResource

from referee.core.catalogues import files, parsed
from referee.core.fluent import variables
from referee.core.languages import PSEUDO, choose, shipped
from referee.core.wording import Formatter, load_words, quote, say
from referee.engine.evolve import fold
from referee.log.audit import audit
from referee.registry import GAMES
from referee.rules import TABLE_WORDS
from referee.testing.catalogues import folders_under
from referee.views.outbound import Outbound
from tests.support.servers import ROOT

HEADERS = {
    "es-MX": "es",
    "DE_at": "de",
    "es-MX,en;q=0.5": "es",
    "fr, en;q=0.4, de;q=0.8": "de",
    "es;q=0, fr": "en",
    "tlh": "en",
    "ar": "en",
    "ar-xb": PSEUDO,
    "../../en": "en",
    "es;q=lots": "en",
    "*": "en",
    "": "en",
}


@pytest.mark.parametrize("header", HEADERS)
def test_a_caller_gets_the_best_language_that_there_is(header):
    assert choose(header) == HEADERS[header]


def at_a_table(language, *names, words=TABLE_WORDS):
    seats = {f"s{number}": name for number, name in enumerate(names, 1)}
    return Formatter(words, seats, {}, language)


@pytest.mark.parametrize(
    ("language", "names", "told"),
    [
        ("en", ("Ana", "Ben", "Inés"), "Ana, Ben and Inés win!"),
        ("es", ("Ana", "Ben", "Inés"), "¡Ganan Ana, Ben e Inés!"),
        ("es", ("Inés", "Ben", "Ana"), "¡Ganan Inés, Ben y Ana!"),
        ("de", ("Ana", "Ben", "Inés"), "Ana, Ben und Inés gewinnen!"),
    ],
)
def test_a_list_is_joined_as_its_language_does(language, names, told):
    assert at_a_table(language, *names)(say("game.shared", winners=("s1", "s2", "s3"))) == told


def test_a_place_takes_the_case_that_its_sentence_needs():
    start, to = say("tr.place.base-camp"), say("tr.place.cave", space=7)
    climb, words = say("tr.moved.climb", seat="s1", start=start, to=to), GAMES["tornado-rex"].words
    assert [at_a_table(tag, "Ana", words=words)(climb) for tag in ("en", "es", "de")] == [
        "Ana climbs from Base Camp to the cave at 7.",
        "Ana sube del Campamento a la cueva de la 7.",
        "Ana steigt vom Basislager in die Höhle bei 7.",
    ]


@pytest.mark.parametrize(
    ("language", "name", "shown"),
    [
        ("en", "שרה", "\u2068שרה\u2069"),
        ("en", "Zoë", "Zoë"),
        ("en", "\u2069\u202eAna", "Ana"),
        ("en", "\u2069\u202bعلي", "\u2068علي\u2069"),
        ("en", "{ $seat } {seat}", "{ $seat } {seat}"),
    ],
)
def test_a_name_stays_text_and_cannot_reorder_its_sentence(language, name, shown):
    assert at_a_table(language, name)(say("turn.started", seat="s1")) == f"It is {shown}'s turn."


def test_every_name_is_isolated_in_a_language_that_runs_right_to_left():
    assert "\u2068Ana\u2069" in at_a_table(PSEUDO, "Ana")(say("turn.started", seat="s1"))


def test_an_outside_game_falls_back_to_english_text_by_text(tmp_path):
    english = "whole = Roll\nlacking = Stop\nunparsed = Push\nwrong = { $n } left\ngame_lost = Oink"
    spanish = "-die = dado\nwhole = Tira el { -die }\nunparsed = Otra {\nwrong = Quedan { $m }"
    english, spanish = f"{english}\nastray = Away", f"{spanish}\nastray = {{ -nowhere }}"
    for language, text in (("en", english), ("es", spanish)):
        (tmp_path / "locales" / language).mkdir(parents=True)
        (tmp_path / "locales" / language / "words.ftl").write_text(
            text, "utf-8-sig", newline="\r\n"
        )
    formatter = at_a_table("es", "Ana", words={**TABLE_WORDS, **load_words(tmp_path)})
    keys = ("whole", "lacking", "unparsed", "wrong", "game.lost", "astray", "turn.started")
    assert [formatter(say(key, n=2, seat="s1")) for key in keys] == [
        *("Tira el dado", "Stop", "Push", "2 left", "Oink", "Away"),
        "Le toca a Ana.",
    ]


@pytest.mark.parametrize("language", shipped())
def test_every_message_without_a_function_reads_as_fluents_own_runtime_has_it(language):
    compared = 0
    for folder in (each for each in folders_under(ROOT / "referee") if each.name != "drawings"):
        bundle, formatter = FluentBundle([language], use_isolating=False), at_a_table(language)
        for path in files(folder, language):
            bundle.add_resource(FluentResource(path.read_text("utf-8")))
        for message in load_words(folder).values():
            entry = parsed(folder, language, message.name)
            if "FunctionReference" in str(entry.to_json()):
                continue
            for value in (0, 1, 2, "front") if variables(entry) else (1,):
                values = dict.fromkeys(variables(entry), value)
                expected = bundle.format_pattern(bundle.get_message(message.name).value, values)
                assert (formatter(quote(message, **values)), []) == expected
                compared += 1
    assert compared > 2000


def texts_of(name, language):
    """Every sentence and label of a released game, as a player would have been shown it."""
    log = ROOT / f"tests/frozen/format-1/logs/{name}.jsonl.gz"
    report = audit(gzip.decompress(log.read_bytes()), GAMES)
    seats = frozenset(report.table.seats)
    shown = [Outbound(report.table, seats, language=language).history(report.entries)]
    tables = [each for each in fold(report.entries, GAMES) if each.position]
    shown += [Outbound(each, seats, language=language).past_view(0) for each in tables[::25]]

    def walk(data):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data):
            if isinstance(each, dict | list) and key not in ("data", "dispute"):
                yield from walk(each)
            elif key in ("text", "title", "about", "pack") and each:
                yield each

    return list(walk(shown))


RELEASED = [
    "tornado-rex-all-real-meddled",
    "soul-rangers-all-real-meddled",
    "soul-rangers-short-tape",
    "sharknado-zones-real-meddled",
    "sharknado-solo-map-meddled",
    "sharknado-mountain-tape-meddled",
]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_log_leaves_no_english_outside_its_names(name):
    outside = (re.sub("\u2068.*?\u2069", "", each) for each in texts_of(name, PSEUDO))
    assert [each for each in outside if re.search("[A-Za-z]", each)] == []


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_log_replays_in_spanish(name):
    pairs = list(zip(texts_of(name, "en"), texts_of(name, "es"), strict=True))
    assert len(pairs) > 50
    assert [english for english, spanish in pairs if english == spanish] == []
