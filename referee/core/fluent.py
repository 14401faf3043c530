"""Fluent, compiled to patterns: data that the server and the page (pwa/core/fluent.js) fill in.

References to messages and terms are resolved here. fluent.runtime's resolver is too slow for a
view on every move, so it serves only as the reference in a test.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeAlias

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from referee.core.catalogues import parsed
from referee.core.languages import ENGLISH, Language, grammar
from referee.core.values import Value, replace

Literal: TypeAlias = str | int | float


class Variable(Value):
    arg: str


class Call(Value):
    call: str
    args: tuple["Expression", ...]
    options: dict[str, Literal]


class Selection(Value):
    select: "Expression"
    variants: dict[Literal, "Pattern"]
    otherwise: Literal


Pattern: TypeAlias = str | tuple["Expression", ...]
"""Its text, if there is nothing to fill in."""
Expression: TypeAlias = Literal | Variable | Call | Selection | Pattern


@cache
def compiled(folder: Path, language: Language, name: str) -> Pattern:
    """A message, in English if the language lacks it or anything that it refers to."""
    with suppress(LookupError):
        return _Compiler(folder, language).reference(name)
    return compiled(folder, ENGLISH, name)


def variant_for(selection: Selection, key: object, language: Language) -> Pattern:
    if key not in selection.variants and type(key) is int:
        key = grammar(language).plural(key)
    variants = selection.variants
    return variants[key if key in variants else selection.otherwise]


def variables(node: ast.SyntaxNode) -> list[str]:
    found: list[str] = []

    class Finder(Visitor):
        def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
            found.append(node.id.name)

    Finder().visit(node)
    return found


class _Compiler(Value):
    folder: Path
    language: Language
    within: tuple[str, ...] = ()
    """The entries that lead here, so that one which refers to itself ends."""
    term_arguments: dict[str, Literal] | None = None

    def reference(self, name: str, attribute: ast.Identifier | None = None) -> Pattern:
        entry = parsed(self.folder, self.language, name)
        pattern = entry.value if entry else None
        if entry and attribute:
            pattern = next((a.value for a in entry.attributes if a.id.name == attribute.name), None)
        whole = f"{name}.{attribute.name}" if attribute else name
        if pattern and whole not in self.within:
            return replace(self, within=(*self.within, whole))._pattern(pattern)
        if self.language != ENGLISH:
            raise LookupError(whole)
        return f"{{{whole}}}"

    def _pattern(self, pattern: ast.Pattern) -> Pattern:
        parts = tuple(map(self._expression, pattern.elements))
        return "".join(map(str, parts)) if all(isinstance(p, Literal) for p in parts) else parts

    def _expression(self, node: ast.SyntaxNode) -> Expression:
        match node:
            case ast.Placeable():
                return self._expression(node.expression)
            case ast.VariableReference():
                name, given = node.id.name, self.term_arguments
                return Variable(name) if given is None else given.get(name, "")
            case ast.SelectExpression():
                return self._selection(node)
            case ast.FunctionReference():
                arguments = tuple(map(self._expression, node.arguments.positional))
                return Call(node.id.name, arguments, _named(node.arguments))
            case ast.MessageReference():
                return self.reference(node.id.name, node.attribute)
            case ast.TermReference():
                term = replace(self, term_arguments=_named(node.arguments))
                return term.reference(f"-{node.id.name}", node.attribute)
        return _literal(node)

    def _selection(self, node: ast.SelectExpression) -> Expression:
        selection = Selection(
            self._expression(node.selector),
            {_literal(each.key): self._pattern(each.value) for each in node.variants},
            next(_literal(each.key) for each in node.variants if each.default),
        )
        if isinstance(selection.select, Literal):
            return variant_for(selection, selection.select, self.language)
        return selection


def _named(arguments: ast.CallArguments | None) -> dict[str, Literal]:
    return {each.name.name: _literal(each.value) for each in arguments.named} if arguments else {}


def _literal(node: ast.SyntaxNode) -> Literal:
    if isinstance(node, ast.Identifier):
        return node.name
    if isinstance(node, ast.TextElement):
        return node.value
    assert isinstance(node, ast.StringLiteral | ast.NumberLiteral)
    value: Literal = node.parse()["value"]
    return int(value) if isinstance(value, float) and value.is_integer() else value
