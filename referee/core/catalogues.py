"""The files in a folder's `locales/<language>/`: Fluent messages, and gettext for pinned texts."""

import re
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Transformer

from referee.core.languages import ENGLISH, PSEUDO
from referee.core.pseudo import pseudo

Entry = ast.Message | ast.Term

# An entry runs until the next line that begins a message, a term or a comment.
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE | re.ASCII)
_PARSER = FluentParser(with_spans=False)


def files(folder: Path, language: str) -> list[Path]:
    return sorted((folder / "locales" / language).glob("*.ftl"))


@cache
def names_in(path: Path) -> list[str]:
    """Of a file's messages, and not its terms."""
    return [name for name in _ENTRY.findall(path.read_text("utf-8-sig")) if name[0] != "-"]


@cache
def sources(folder: Path, language: str) -> dict[str, str]:
    """Each entry's text by its id, which for a term starts with "-". Parsing can wait for a use."""
    if language == PSEUDO:
        return sources(folder, ENGLISH)
    texts = (path.read_text("utf-8-sig") for path in files(folder, language))
    return {found[1]: found[0].rstrip() for text in texts for found in _ENTRY.finditer(text)}


def parsed(folder: Path, language: str, name: str) -> Entry | None:
    """None if that language lacks the entry, or has one that is not Fluent."""
    entry = _PARSER.parse_entry(sources(folder, language).get(name, ""))
    if not isinstance(entry, Entry):
        return None
    made: Entry = _Pseudo().visit(entry) if language == PSEUDO else entry
    return made


@cache
def pinned_texts(folder: Path, language: str) -> dict[str, str]:
    """Translations of texts that logs hold in English, by that English."""
    path = folder / "locales" / language / "pack.po"
    if not path.is_file():
        return {}
    with path.open(encoding="utf-8-sig") as file:
        entries = [each for each in read_po(file) if each.id and each.string and not each.fuzzy]
    return {str(each.id): str(each.string) for each in entries}


class _Pseudo(Transformer):
    def visit_TextElement(self, node: ast.TextElement) -> ast.TextElement:  # noqa: N802
        return ast.TextElement(pseudo(node.value))
