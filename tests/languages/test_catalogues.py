"""Every catalogue in the repository, the page's too, against its English and against the code."""

import ast
import re

import pytest

import referee.integrations.catalogue  # noqa: F401 (it brings refusals of its own)
from referee.core.catalogues import pinned_texts
from referee.core.languages import grammar, shipped
from referee.core.wording import REFUSALS
from referee.games import sharknado, sharknado_mountain, soul_rangers
from referee.games.sharknado.rosters.samples import sample_names
from referee.rules.packs import UNTITLED
from referee.testing.catalogues import faults, folders_under, languages_of, missing
from tests.support.servers import ROOT

OURS = [*folders_under(ROOT / "referee"), *folders_under(ROOT / "pwa")]
TRANSLATED = shipped()[1:]
# These speak only to the command line.
IN_ENGLISH = re.compile(
    r"cli/|log/audit/|ops/(backups/|importing)|simulation/|storage/(migration|opening|whole_)"
    r"|speech/voices|views/transcript|registry|settings"
)


def name_of(folder):
    return folder.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("folder", OURS, ids=name_of)
def test_it_is_whole_and_sound_in_every_language(folder):
    assert set(languages_of(folder)) == set(shipped())
    assert list(faults(folder)) == []
    assert [(tag, name) for tag in TRANSLATED for name in missing(folder, tag)] == []


def test_cldr_knows_every_language():
    assert {"en", "es", "de"} <= set(shipped())
    assert all(grammar(tag).plural(100) for tag in shipped())


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("game", [soul_rangers, sharknado_mountain], ids=lambda each: each.GAME.id)
def test_every_text_of_a_built_in_pack_has_a_counterpart(game, language):
    pack = game.options.PACKS.built_in
    texts = {pack["title"], UNTITLED, *soul_rangers.bot.SLIPS}
    texts |= {name for names in pack["weapons"] for name in names}
    texts |= {card[part] for card in pack["fate"] for part in ("title", "text")}
    for cue in pack["cues"]:
        texts |= {cue["line"], cue.get("reply", cue["line"]), *cue.get("also", ())}
    assert texts - pinned_texts(game.HERE, language).keys() == set()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sample_figure_has_a_name_of_its_own(language):
    names = pinned_texts(sharknado.HERE, language)
    assert (names.keys(), len(set(names.values()))) == (sample_names(), len(names))


ENGLISH = "drew = { NAME($seat) } draws { $n }.\nhello = Hello"
BROKEN = {
    "drew = { $seat } roba { $n }.": "drew differs from English in ['NAME($seat)']",
    "drew = { NAME($seat) } roba.": "drew differs from English in ['n']",
    "hello = Hola, { $name }": "hello differs from English in ['name']",
    "hello = { GREET() }": "hello refers to ['GREET']",
    "hello = { -greeting }": "hello refers to ['-greeting']",
    "hello = Hola {": "this is not Fluent",
    "hello = Hola\nhello = Buenas": "hello is given twice",
    "bye = Adiós": "bye is not in English",
}


def folder_with(root, name, spanish):
    for language, file, text in (("en", "words.ftl", ENGLISH), ("es", name, spanish)):
        (root / "locales" / language).mkdir(parents=True)
        (root / "locales" / language / file).write_text(text, "utf-8")
    return root


@pytest.mark.parametrize("spanish", BROKEN)
def test_a_broken_translation_is_found(tmp_path, spanish):
    (fault,) = faults(folder_with(tmp_path, "words.ftl", spanish))
    assert BROKEN[spanish] in fault


def test_a_missing_text_and_a_lost_blank_are_found(tmp_path):
    folder = folder_with(tmp_path, "pack.po", 'msgid "Run, {player}!"\nmsgstr "¡Corre!"')
    assert missing(folder, "es") == ["drew", "hello"]
    assert "has other blanks" in next(faults(folder))


def calls_in_the_server():
    for path in (ROOT / "referee").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                called = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                yield path.relative_to(ROOT / "referee").as_posix(), called, node.args[0]


def test_every_refusal_that_a_caller_can_meet_has_a_code_and_words():
    kinds = "Anonymous Forbidden Illegal Malformed Missing NotInstalled RulesFailed Stale TooLarge"
    kinds = {*kinds.split(), "TooMany", "Unavailable", "Unreadable", "ValidationError", "refuse"}
    prefixes = {"because": "refusal.", "invalid": "refusal.", "complaint": "refusal.invalid."}
    plain, unknown = [], []
    for path, called, first in calls_in_the_server():
        if called in kinds and isinstance(first, ast.Constant | ast.JoinedStr):
            said = ast.unparse(first)
            for_a_caller = not IN_ENGLISH.match(path) and not re.search("Redis (URL|user)", said)
            plain += [(path, said)] * (for_a_caller and said != "None")
        if called in prefixes and isinstance(first, ast.Constant):
            unknown += [first.value] * (prefixes[called] + first.value not in REFUSALS)
    assert (plain, unknown) == ([], [])
