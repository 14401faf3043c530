"""The largest, widest and deepest inputs, for whatever takes JSON or a file."""

import io
import json
import random
from collections.abc import Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from marshmallow import Schema, fields, validate
from openpyxl import Workbook

from referee.tables.access import limits

_ROOM = limits.LARGEST_BODY - 1000
_COUNT = limits.MOST_VALUES - 100
_KEYS = dict.fromkeys(map(str, range(limits.MOST_KEYS)), 0)
_DEPTH = limits.DEEPEST_NESTING - 4


def _list_of(item: str, count: int) -> str:
    return f"[{','.join([item] * count)}]"


PAST_THE_LIMITS = {
    "340,000 objects": _list_of("{}", _ROOM // 3),
    "90,000 keys": json.dumps(dict.fromkeys(map(str, range(90_000)), 0), separators=(",", ":")),
    "500,000 deep": "[" * (_ROOM // 2) + "]" * (_ROOM // 2),
}
# The worst that get past the counting, as far as a schema or a rule.
WITHIN_THE_LIMITS = {
    "longest text": json.dumps("x" * _ROOM),
    "widest list": _list_of("{}", _COUNT),
    "most keys": json.dumps({str(n): _KEYS for n in range(_COUNT // (len(_KEYS) + 1))}),
    "deepest lists": _list_of("[" * _DEPTH + "]" * _DEPTH, _COUNT // _DEPTH),
}
HERE = "<the input goes here>"


def with_input(body: object, text: str) -> bytes:
    return json.dumps(body).replace(json.dumps(HERE), text).encode()


def plausible(field: fields.Field[Any], longest: bool = False) -> Any:
    """A value that the field's own checks pass, with every list as long as it may be if asked."""
    checks = {type(check): check for check in field.validators}
    length: Any = checks.get(validate.Length)
    choices: Any = checks.get(validate.OneOf)
    if isinstance(field, fields.Nested):
        return plausible_body(field.schema, longest)
    if isinstance(field, fields.List):
        count = (length and length.max) or limits.LONGEST_UNBOUNDED_LIST
        return [plausible(field.inner, longest)] * (count if longest else 1)
    if choices:
        return choices.choices[0]
    kinds = {fields.Integer: 1, fields.Boolean: True, fields.Dict: {}}
    return next((value for kind, value in kinds.items() if isinstance(field, kind)), "s1")


def plausible_body(schema: Schema, longest: bool = False) -> dict[str, Any]:
    wanted = {name: field for name, field in schema.fields.items() if longest or field.required}
    return {name: plausible(field, longest) for name, field in wanted.items()}


def places(schema: Schema, body: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The body with `HERE` in each field, at any depth, that is not a number or a switch."""
    for name, field in schema.fields.items():
        if not isinstance(field, fields.Number | fields.Boolean):
            yield name, body | {name: HERE}
        inner = field.inner if isinstance(field, fields.List) else field
        if isinstance(inner, fields.Nested):
            for place, filled in places(inner.schema, plausible_body(inner.schema)):
                yield f"{name}.{place}", body | {name: filled if inner is field else [filled]}


FILE_SIZES = (4 * 2**20, 800_000, 99_000, 14_000)
# How each begins, what it repeats, and how it ends.
_FILES = {
    "one dotted key": (b"", b"a.", b"a=1"),
    "empty objects": (b"[", b"{},", b"{}]"),
    "one unit of empty lists": (b'{"name":"A","points":1,"dial":[', b"[],", b"[]]}"),
    "objects one after another": (b"", b"{}", b""),
    "open brackets": (b"a=", b"[", b""),
    "one word": (b"", b"a", b""),
    "one line of words": (b"", b"a 1 ", b""),
    "one line of spaces": (b"a", b" ", b"a"),
    "one row of cells": (b"name,points\n", b"ab,", b""),
    "quotes": (b"", b'"', b""),
    "comments": (b"", b"//\n", b""),
    "short lines": (b"", b"a 1\n", b""),
    "long lines": (b"", b"ab 12 " * 170 + b"\n", b""),
    "long rows": (b"name,points\n", b"ab," * 330 + b"\n", b""),
    "empty entries": (b"", b"[[cues]]\n", b""),
    "subtitles": (b"", b"1\n00:00:01,000 --> 00:00:02,000\nRun!\n\n", b""),
    "accents in Windows-1252": (b"", b"\xe9 ", b""),
}


def files(size: int) -> dict[str, bytes]:
    made = {
        name: first + unit * ((size - len(first + last)) // len(unit)) + last
        for name, (first, unit, last) in _FILES.items()
    }
    return made | {"a video": random.Random(1).randbytes(size)}


def other_files() -> Iterator[tuple[str, bytes]]:
    """The largest that is read at all, and workbooks that are large only once unpacked."""
    yield "the largest file", bytes(limits.LARGEST_FILE)
    plain = io.BytesIO()
    Workbook().save(plain)
    sheets = {
        "a workbook of one long row": b"<row>" + b"<c/>" * 1_000_000 + b"</row>",
        "a workbook of one row that fits": b"<row>" + b"<c/>" * 55_000 + b"</row>",
        "a workbook of many rows": (b"<row>" + b"<c><v>1</v></c>" * 50 + b"</row>") * 5000,
        "a workbook of 100 MB": b" " * 10**8,
    }
    for name, rows in sheets.items():
        packed = io.BytesIO()
        with ZipFile(plain) as source, ZipFile(packed, "w", ZIP_DEFLATED) as book:
            for part in source.namelist():
                data = source.read(part).replace(b"<sheetData/>", b"<sheetData></sheetData>")
                book.writestr(part, data.replace(b"<sheetData>", b"<sheetData>" + rows))
        yield name, packed.getvalue()
