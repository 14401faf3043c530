"""The page's words: its catalogues as pwa/core/fluent.js takes them, and those in its files."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import msgspec

from referee.core import fluent
from referee.core.catalogues import names_in, sources
from referee.core.languages import ENGLISH, Language
from referee.core.values import Object
from referee.runtime.heavy_work import paced

_BLANK = re.compile(r"\{\{ ([\w-]+) \}\}")


def compiled(folder: Path, language: Language, english_files: Iterable[Path]) -> Object:
    """The messages that those files name."""
    return _compiled(folder, language, (name for path in english_files for name in names_in(path)))


def view_words(folder: Path, language: Language) -> Object:
    """A game's words for the keys and values of its view, which the default board shows."""
    names = (name for name in sources(folder, ENGLISH) if name.startswith("view_"))
    return _compiled(folder, language, names)


def _compiled(folder: Path, language: Language, names: Iterable[str]) -> Object:
    patterns = {name: fluent.compiled(folder, language, name) for name in paced(names)}
    as_json: Object = msgspec.to_builtins(patterns, str_keys=True)
    return as_json


def filled_in(
    template: str,
    folder: Path,
    language: Language,
    given: Mapping[str, str],
    escape: Callable[[str], str] = html.escape,
) -> str:
    """A file with each `{{ name }}` replaced by what is given for it, or else by that message."""

    def value(blank: re.Match[str]) -> str:
        if blank[1] in given:
            return given[blank[1]]
        if blank[1] in sources(folder, ENGLISH):
            return escape(str(fluent.compiled(folder, language, blank[1])))
        return blank[0]

    return _BLANK.sub(value, template)
