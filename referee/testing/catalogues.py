"""Checking translations against their English."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from referee.core.catalogues import Entry, files, pinned_texts
from referee.core.fluent import variables
from referee.core.languages import ENGLISH
from referee.core.wording import FUNCTIONS

# Without one of these, a value would show as a seat's id or a reference.
_LOOK_UPS = ("NAME", "TEXT", "PINNED")
_FORMS = {"case"}

_parse = cache(FluentParser(with_spans=False).parse)


def folders_under(root: Path) -> list[Path]:
    return sorted(each.parents[1] for each in root.glob(f"**/locales/{ENGLISH}"))


def languages_of(folder: Path) -> list[str]:
    return sorted(each.name for each in (folder / "locales").iterdir() if each.is_dir())


def missing(folder: Path, language: str) -> list[str]:
    translated = _texts(folder, language)
    return [name for name in _texts(folder, ENGLISH) if name not in translated and name[0] != "-"]


def faults(folder: Path) -> Iterator[str]:
    """In any language: what is not Fluent, is not in English, or does not use English's values."""
    english = _texts(folder, ENGLISH)
    functions = {*FUNCTIONS, *(name for each in english.values() for name in _Uses(each).functions)}
    for language in languages_of(folder):
        where, texts = f"{folder}/locales/{language}", _texts(folder, language)
        yield from (f"{where}: {fault}" for fault in _unreadable(folder, language))
        for name, pattern in texts.items():
            uses = _Uses(pattern)
            if unknown := (uses.functions - functions) | (uses.references - texts.keys()):
                yield f"{where}: {name} refers to {sorted(unknown)}, which is not there"
            if name.startswith("-"):
                continue
            if name not in english:
                yield f"{where}: {name} is not in English"
            elif differing := uses.differences(_Uses(english[name])):
                yield f"{where}: {name} differs from English in {sorted(differing)}"
        for text, translation in pinned_texts(folder, language).items():
            if _blanks(translation) != _blanks(text):
                yield f"{where}: {translation!r} has other blanks than {text!r}"


def _blanks(template: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in Formatter().parse(template) if name is not None}
    except ValueError:
        return None


def _body(folder: Path, language: str) -> list[ast.SyntaxNode]:
    resources = (_parse(each.read_text("utf-8-sig")) for each in files(folder, language))
    return [entry for resource in resources for entry in resource.body]


def _unreadable(folder: Path, language: str) -> Iterator[str]:
    body = _body(folder, language)
    yield from (f"this is not Fluent: {e.content!r}" for e in body if isinstance(e, ast.Junk))
    given = Counter(_name(each) for each in body if isinstance(each, Entry))
    yield from (f"{name} is given twice" for name, times in given.items() if times > 1)


def _name(node: Entry | ast.MessageReference | ast.TermReference) -> str:
    return f"-{node.id.name}" if isinstance(node, ast.Term | ast.TermReference) else node.id.name


def _texts(folder: Path, language: str) -> dict[str, ast.Pattern]:
    texts: dict[str, ast.Pattern] = {}
    for entry in (each for each in _body(folder, language) if isinstance(each, Entry)):
        texts |= {_name(entry): entry.value} if entry.value else {}
        texts |= {f"{_name(entry)}.{each.id.name}": each.value for each in entry.attributes}
    return texts


class _Uses(Visitor):
    def __init__(self, pattern: ast.Pattern) -> None:
        self.functions: set[str] = set()
        self.references: set[str] = set()
        self._all = set(variables(pattern))
        self._shown: set[str] = set()
        self._looked_up: set[str] = set()
        self.visit(pattern)

    def differences(self, english: "_Uses") -> set[str]:
        """A language may choose by a value that English shows, or not choose where it does."""
        lost, new = english._shown - self._all, self._all - english._all - _FORMS
        return lost | new | (self._looked_up ^ english._looked_up)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        if isinstance(node.selector, ast.FunctionReference):
            self.functions.add(node.selector.id.name)
        self.visit(node.variants)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self._shown.add(node.id.name)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:  # noqa: N802
        self.functions.add(node.id.name)
        if node.id.name in _LOOK_UPS:
            self._looked_up |= {f"{node.id.name}(${each})" for each in variables(node)}
        self.generic_visit(node)

    def visit_MessageReference(self, node: ast.MessageReference | ast.TermReference) -> None:  # noqa: N802
        self.references.add(_name(node) + (f".{node.attribute.name}" if node.attribute else ""))

    visit_TermReference = visit_MessageReference  # noqa: N815
