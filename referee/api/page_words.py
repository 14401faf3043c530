"""The page's Fluent catalogues, compiled to the JSON that pwa/core/fluent.js fills in.

References to messages and terms are resolved here, so the page needs no parser.
"""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fluent.syntax import ast

from referee.core.catalogues import parsed
from referee.core.languages import ENGLISH
from referee.runtime.heavy_work import paced

Part = str | dict[str, Any]
Pattern = str | list[Part]

_MESSAGE = re.compile(r"^([A-Za-z][\w-]*) *=", re.MULTILINE | re.ASCII)
_BLANK = re.compile(r"\{\{ ([\w-]+) \}\}")


def compiled(folder: Path, language: str, english_files: Iterable[Path]) -> dict[str, Pattern]:
    """The messages that those files name, each in English if the language lacks it."""
    texts = (path.read_text("utf-8-sig") for path in english_files)
    names = (name for text in texts for name in _MESSAGE.findall(text))
    compiler = _Compiler(folder, language)
    return {name: compiler.message(name) for name in paced(names)}


def filled_in(
    template: str,
    folder: Path,
    language: str,
    given: Mapping[str, str],
    escape: Callable[[str], str] = html.escape,
) -> str:
    """A file with each `{{ name }}` replaced by what is given for it, or else by that message."""

    def value(blank: re.Match[str]) -> str:
        if blank[1] in given:
            return given[blank[1]]
        known = parsed(folder, ENGLISH, blank[1])
        return escape(str(_Compiler(folder, language).message(blank[1]))) if known else blank[0]

    return _BLANK.sub(value, template)


@dataclass(frozen=True)
class _Compiler:
    folder: Path
    language: str
    within: tuple[str, ...] = ()
    """The entries that lead here, so that one which refers to itself ends."""
    term_arguments: Mapping[str, str] | None = None

    def message(self, name: str) -> Pattern:
        return _packed(self._reference(name, None, None))

    def _reference(
        self, name: str, attribute: ast.Identifier | None, arguments: Mapping[str, str] | None
    ) -> list[Part]:
        entry = parsed(self.folder, self.language, name) or parsed(self.folder, ENGLISH, name)
        pattern = entry.value if entry else None
        if entry and attribute:
            pattern = next((a.value for a in entry.attributes if a.id.name == attribute.name), None)
        whole = f"{name}.{attribute.name}" if attribute else name
        if pattern is None or whole in self.within:
            return [f"{{{whole}}}"]
        return replace(self, within=(*self.within, whole), term_arguments=arguments)._parts(pattern)

    def _parts(self, node: ast.SyntaxNode) -> list[Part]:
        match node:
            case ast.Pattern():
                return [part for each in node.elements for part in self._parts(each)]
            case ast.Placeable():
                return self._parts(node.expression)
            case ast.TextElement() | ast.NumberLiteral():
                return [node.value]
            case ast.StringLiteral():
                return [node.parse()["value"]]
            case ast.SelectExpression():
                return self._selection(node)
            case _:
                return self._named(node)

    def _named(self, node: ast.SyntaxNode) -> list[Part]:
        match node:
            case ast.VariableReference() if self.term_arguments is not None:
                return [self.term_arguments.get(node.id.name, "")]
            case ast.VariableReference():
                return [{"arg": node.id.name}]
            case ast.MessageReference():
                return self._reference(node.id.name, node.attribute, None)
            case ast.TermReference():
                named = node.arguments.named if node.arguments else []
                arguments = {each.name.name: each.value.value for each in named}
                return self._reference(f"-{node.id.name}", node.attribute, arguments)
            case ast.FunctionReference(
                id=ast.Identifier(name="NUMBER"),
                arguments=ast.CallArguments(positional=[ast.VariableReference() as variable]),
            ):
                options = {each.name.name: each.value.value for each in node.arguments.named}
                return [{"arg": variable.id.name, "options": options}]
        return ["{?}"]

    def _selection(self, node: ast.SelectExpression) -> list[Part]:
        variants = {_key(each): self._parts(each.value) for each in node.variants}
        otherwise = next(_key(each) for each in node.variants if each.default)
        selector = _packed(self._parts(node.selector))
        if isinstance(selector, str):
            return variants.get(selector, variants[otherwise])
        packed = {key: _packed(parts) for key, parts in variants.items()}
        return [{"select": selector[0], "variants": packed, "otherwise": otherwise}]


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _packed(parts: list[Part]) -> Pattern:
    texts = [part for part in parts if isinstance(part, str)]
    return "".join(texts) if len(texts) == len(parts) else parts
