"""Writes pwa/api.d.ts from referee/views/shapes.py: python infra/page_types.py"""

from collections.abc import Iterator
from pathlib import Path

from referee.api.schemas.replies import shape_components
from referee.core.values import Object

TARGET = Path(__file__).parents[1] / "pwa/api.d.ts"
_HEADER = (
    "// What the server sends. infra/page_types.py writes this file: change the shapes instead.\n"
)
_PLAIN = {
    "string": "string",
    "integer": "number",
    "number": "number",
    "boolean": "boolean",
    "null": "null",
}
# The browser has types of its own by these names.
_RENAMED = {"History": "EntryPage", "Range": "Bounds"}


def typescript() -> str:
    interfaces = ("\n".join(_interface(*each)) for each in shape_components().items())
    return _HEADER + "".join(f"\n{each}\n" for each in interfaces)


def _interface(name: str, schema: Object) -> Iterator[str]:
    yield f"interface {_RENAMED.get(name, name)} {{"
    is_open = "fields of its own" in schema.get("description", "")
    for field, about in schema["properties"].items():
        if "description" in about:
            yield f"  /** {about['description']}. */"
        required = field in schema["required"]
        # Which numbers a question has depends on its kind, which the page has already looked at.
        kind = (
            "Json" if not required and about.get("type") == "integer" and is_open else _type(about)
        )
        yield f"  {field}{'' if required else '?'}: {kind};"
    if is_open:
        yield "  [detail: string]: Json;"
    yield "}"


def _type(schema: Object) -> str:
    match schema:
        case {"$ref": str(reference)}:
            name = reference.rpartition("/")[2]
            return _RENAMED.get(name, name)
        case {"anyOf": list(kinds)}:
            return " | ".join(map(_type, kinds))
        case {"enum": list(values)}:
            return " | ".join("null" if each is None else f'"{each}"' for each in values)
        case {"type": "array"}:
            item = _type(schema.get("items", {}))
            return f"({item})[]" if " | " in item else f"{item}[]"
        case {"type": "object"}:
            return f"Record<string, {_type(schema.get('additionalProperties', {}))}>"
    return _PLAIN.get(schema.get("type", ""), "Json")


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")
