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
    names = (name for path in english_files for name in names_in(path))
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
