"""The page's catalogues: that they agree with its code, and what is made of their Fluent."""

import json
import re
import subprocess

import pytest

from referee.api.page_words import compiled, filled_in
from referee.core.catalogues import files
from tests.support.servers import ROOT

FOLDERS = [
    ROOT / "pwa",
    *sorted(ROOT.glob("referee/games/*/drawings")),
    *sorted(ROOT.glob("docs/examples/*/*/drawings")),
]
_CALL = re.compile(r"""\b(?:t|rich|message)\(\s*(?:"([^"]*)"|`([^`]*)`)""")
_BLANK = re.compile(r"\{\{ ([\w-]+) \}\}")
_REFERENCE = re.compile(r"\{ ([a-z][\w-]*) \}")
_FROM_THE_SERVER = {"language", "languages", "base", "files", "import-map"}
_FROM_THE_SERVER |= {"messages", "policy", "script", "style"}


def disagreements(folder):
    """A key with a computed part, as in `zone-${zone}`, stands for every message that fits it."""

    def text_of(*kinds):
        return "\n".join(path.read_text() for kind in kinds for path in folder.rglob(kind))

    known = set(compiled(folder, "en", files(folder, "en")))
    used = {plain or computed for plain, computed in _CALL.findall(text_of("*.js"))}
    used |= set(_BLANK.findall(text_of("*.html", "*.webmanifest"))) - _FROM_THE_SERVER
    used |= set(_REFERENCE.findall(text_of("en/*.ftl")))
    fitting = {
        key: set(filter(re.compile(re.sub(r"\$\{.*?\}", ".+", key)).fullmatch, known))
        for key in used
    }
    missing = sorted(key for key, found in fitting.items() if not found)
    return missing, sorted(known.difference(*fitting.values()))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_every_key_in_the_code_has_a_message_and_every_message_is_used(folder):
    assert disagreements(folder) == ([], [])


def catalogue(folder, **texts):
    for language, text in texts.items():
        (folder / "locales" / language).mkdir(parents=True)
        (folder / "locales" / language / "words.ftl").write_text(text)
    return folder


def test_that_check_can_fail(tmp_path):
    (tmp_path / "index.js").write_text('t("gone"); rich(`zone-${zone}`); t(`card-${card}`)')
    catalogue(tmp_path, en="zone-in = In\nspare = Spare")
    assert disagreements(tmp_path) == (["card-${card}", "gone"], ["spare"])


ENGLISH = """
only-english = Hello, { $name }!
broken = Mended
sharks = Sharks
winners = Winners
beside = Beside
mean = Mean
loop = { loop } and { nowhere }
"""
GERMAN = """
-funnel = { $case ->
   *[nominative] der Wirbel
    [dative] dem Wirbel
  }
  .gender = masculine
broken = { $oops
sharks = { $n ->
    [0] Kein Hai
    [one] Ein Hai
   *[other] { $n } Haie
  }
winners = { $names ->
    [one] { $names } gewinnt
   *[other] { $names } gewinnen
  }
beside = Neben { -funnel(case: "dative") }, { -funnel.gender ->
    [masculine] der
   *[other] das
  } tobt
mean = { NUMBER($mean, minimumFractionDigits: 2) }
"""
_FORMAT = """
import { Formatter } from "./pwa/core/fluent.js";
const [messages, calls] = JSON.parse(process.argv[1]);
const formatter = new Formatter("de");
const said = calls.map(([key, args]) => formatter.format(messages[key], args).join(""));
console.log(JSON.stringify(said));
"""


def test_the_page_fills_in_what_a_translator_can_write(tmp_path):
    expected = [
        ("sharks", {"n": 0}, "Kein Hai"),
        ("sharks", {"n": 1}, "Ein Hai"),
        ("sharks", {"n": 7}, "7 Haie"),
        ("winners", {"names": ["Ana"]}, "Ana gewinnt"),
        ("winners", {"names": ["Ana", "Ben", "Cy"]}, "Ana, Ben und Cy gewinnen"),
        ("winners", {"names": ["مريم", "3"]}, "\u2068مريم\u2069 und 3 gewinnen"),
        ("winners", {"names": ["\u2069\u202eAna"]}, "\u2068\u202eAna\u2069 gewinnt"),
        ("beside", {}, "Neben dem Wirbel, der tobt"),
        ("mean", {"mean": 3.5}, "3,50"),
        ("only-english", {"name": "{ $name }"}, "Hello, { $name }!"),
        ("broken", {}, "Mended"),
        ("loop", {}, "{loop} and {nowhere}"),
    ]
    folder = catalogue(tmp_path, en=ENGLISH, de=GERMAN)
    given = json.dumps([compiled(folder, "de", files(folder, "en")), expected])
    said = subprocess.check_output(["node", "--input-type=module", "-e", _FORMAT, given], cwd=ROOT)
    assert json.loads(said) == [text for _, _, text in expected]


def test_a_translation_stays_text_in_a_page_and_other_braces_are_left_alone(tmp_path):
    folder = catalogue(tmp_path, en="title = Title", es='title = <b>"{"{{ language }}"}"')
    page = filled_in("{{ language }}: {{ title }} {{ other }}", folder, "es", {"language": "es"})
    assert page == "es: &lt;b&gt;&quot;{{ language }}&quot; {{ other }}"


@pytest.mark.parametrize(
    ("path", "wanted", "words"),
    [
        ("/", "es-MX,en;q=0.5", "Referee necesita JavaScript."),
        ("/", "tlh, ;;q=", "Referee needs JavaScript."),
        ("/manifest.webmanifest", "de", '"lang": "de"'),
        ("/verify.html?language=de", "es", "Eine Partie prüfen"),
        ("/games/sharknado/tokens.html?language=es", "", "Fichas de Sharknado"),
        ("/locales/es/page.json", "de", '"your-name":"Tu nombre"'),
        ("/locales/nonsense/page.json", "de", '"your-name":"Your name"'),
        ("/replay/recap.js", "de", 't("recap")'),
        ("/games/tornado-rex/locales/de/drawings.json", "", "Basislager"),
    ],
)
def test_a_file_is_served_in_the_language_that_is_asked_for(server, path, wanted, words):
    reply = server.caller().http.get(server.url + path, headers={"Accept-Language": wanted})
    assert words in reply.content.decode()
