"""Writes docs/rule-reference.md from the public modules: python infra/rule_reference.py"""

import ast
import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path

TARGET = Path(__file__).parents[1] / "docs/rule-reference.md"
_HEADER = """# Rule reference

Every public name, with its signature. [The rule API](rule-api.md) says how they fit together.
A field with `= ...` may be left out. `python infra/rule_reference.py` writes this page.
"""
_MODULES = ("referee.rules", "referee.testing")
_PRIVATE_BASES = {
    "Table": ("referee.rules.acting", "Acting"),
    "Scene": ("referee.simulation.offline", "OfflineTable"),
}
# Where a class has methods that are the engine's own, those that a game may use.
_METHODS = {
    "Conformance": "check|with_other_secrets",
    "CueHeard|Cues|Entry|Game|Option|Rulebook": "",
    "Draw|Form|Number|Numbers|Pick|Roll|Text": "",
    "Event": "apply|told|reveals|only_explains",
    "OfflineTable": "pass_time",
    "Pack": "__init__|built_in|parse",
    "Prompt": "key",
    "Table|Acting": "(?!__init__|can_release|see_off|after_the_end).*",
    "Video": "count_in|clock_was_set|was_screened|while_asking",
}
_PUBLIC = re.compile(r"__init__|__getitem__|(?!.*error_messages)[a-zA-Z]\w*")


def markdown() -> str:
    parts = [_HEADER]
    for module in _MODULES:
        names = sorted(importlib.import_module(module).__all__, key=lambda n: (n.lower(), n))
        parts.append(f"## `{module}`\n")
        parts += (f"### `{name}`\n\n```python\n{stub(module, name)}\n```\n" for name in names)
    return "\n".join(parts)


def stub(module: str, name: str) -> str:
    """Its definition as it is written, without the code or anything private."""
    source, body, place = _defined(module, name)
    return "\n".join(_statement(source, body, place)).strip()


@cache
def _parsed(module: str) -> tuple[str, list[ast.stmt]]:
    source = inspect.getsource(importlib.import_module(module))
    return source, ast.parse(source).body


def _defined(module: str, name: str) -> tuple[str, list[ast.stmt], int]:
    source, body = _parsed(module)
    for place, node in enumerate(body):
        if _name_of(node) == name:
            return source, body, place
        if isinstance(node, ast.ImportFrom) and name in (each.name for each in node.names):
            if not (node.module or "").startswith("referee"):
                return ast.unparse(node), ast.parse(ast.unparse(node)).body, 0
            return _defined(node.module or "", name)
    raise LookupError(f"{module} does not define {name}")


def _name_of(node: ast.stmt) -> str:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return ""


def _statement(source: str, body: list[ast.stmt], place: int) -> Iterator[str]:
    node = body[place]
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        yield from _definition(source, node)
        return
    value = getattr(node, "value", None)
    written = ast.get_source_segment(source, node) or ""
    default = ast.get_source_segment(source, value) if value else ""
    # A private name would tell the reader nothing.
    hidden = default and re.search(r"\b_|lambda|\n", default)
    yield f"{written.removesuffix(default or '')}..." if hidden else written
    yield from _docstring(body[place + 1 : place + 2])


def _definition(source: str, node: ast.ClassDef | ast.FunctionDef) -> Iterator[str]:
    decorators = [ast.unparse(each) for each in node.decorator_list]
    yield from (f"@{each}" for each in decorators if each in ("property", "classmethod"))
    lines = source.split("\n")[node.lineno - 1 :]
    last = next(n for n, line in enumerate(lines) if re.search(r":( \.\.\.)?(  #.*)?$", line))
    head = textwrap.dedent("\n".join(lines[: last + 1]))
    head = re.sub(r"( \.\.\.)?(  #.*)?$", "", head)
    inside = list(_docstring(node.body[:1]))
    if isinstance(node, ast.ClassDef):
        inside += _members(source, node)
    if node.name in _PRIVATE_BASES:
        module, base = _PRIVATE_BASES[node.name]
        head = head.replace(f"({base})", "")
        inherited, body, place = _defined(module, base)
        inside += _members(inherited, body[place])
    yield head if inside else f"{head} ..."
    yield from (textwrap.indent(each, "    ") for each in inside)


def _members(source: str, owner: ast.stmt) -> Iterator[str]:
    assert isinstance(owner, ast.ClassDef)
    methods = next((_METHODS[of] for of in _METHODS if owner.name in of.split("|")), ".*")
    for place, node in enumerate(owner.body):
        name, is_method = _name_of(node), isinstance(node, ast.FunctionDef)
        if _PUBLIC.fullmatch(name) and (not is_method or re.fullmatch(methods, name)):
            yield from _statement(source, owner.body, place)


def _docstring(nodes: list[ast.stmt]) -> Iterator[str]:
    match nodes:
        case [ast.Expr(value=ast.Constant(value=str(text)))]:
            text = inspect.cleandoc(text)
            yield f'"""{text}\n"""' if "\n\n" in text else f'"""{text}"""'


if __name__ == "__main__":
    TARGET.write_text(markdown(), "utf-8")
