"""Seeded ways to spoil a file or a JSON value."""

import copy
import json
import os
import re

LONGER = int(os.environ.get("FUZZ_LONGER", 1))
"""How many times longer than usual each property test runs."""

ODD_VALUES = [None, True, False, 0, -1, 1, 7, 2**31, 2**53, 2**64, -(2**64), 1.5, 1e308, "", " "]
ODD_VALUES += ["s1", "s9", "host", "game", "roll", "\0", "\ud800", "🦈", "{0}", "%s", "x" * 5000]
ODD_VALUES += ["text:" + "0" * 64, [], [[]], [None], [1, 2], ["s1", "s1"], {}, {"": {}}, {"s1": 1}]
_ODD_WORDS = [
    "",
    "0",
    "-1",
    "9" * 5000,
    "1e999",
    "nan",
    "²",
    "٣",
    "true",
    "[]",
    "{}",
    '"',
    "{x",
    "\0",
]
_ODD_WORDS += ["\n", ",", ";", "\t", "\\ud800", "[" * 3000, "a." * 500, "\ufeff", "x" * 5000]
_WORD = re.compile(r'"[^"\n]*"|\w+|\S')


def spoilt_value(value, rng):
    """With one part, at any depth, replaced, dropped or doubled."""
    root = [copy.deepcopy(value)]
    places = list(_places(root))
    holder, key = rng.choice(places)
    how = rng.random()
    if how < 0.15 and holder is not root:
        del holder[key]
    elif how < 0.25 and isinstance(holder, list):
        holder.insert(key, holder[key])
    elif how < 0.5:
        other, other_key = rng.choice(places)
        holder[key] = copy.deepcopy(other[other_key])
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return root[0]


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def spoilt_file(data, rng):
    ways = [_bytes, _words, _words, _lines]
    ways += [_json] * 6 * data.startswith((b"{", b'["'))
    return rng.choice(ways)(data, rng)


def _bytes(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.randrange(4)) + data[at + rng.choice([0, 1, 9, 10**9]) :]


def _words(data, rng):
    text = data.decode()
    words = list(_WORD.finditer(text))
    word, other = rng.choice(words), rng.choice([rng.choice(words)[0], rng.choice(_ODD_WORDS)])
    changed = text[: word.start()] + other + text[word.end() :]
    return changed.encode(rng.choice(["utf-8", "utf-8", "utf-16"]))


def _lines(data, rng):
    lines = data.splitlines()
    lines[rng.randrange(len(lines))] = rng.choice([b"", *lines])
    return b"\n".join(lines)


def _json(data, rng):
    lines = data.splitlines()
    at = rng.randrange(len(lines))
    lines[at] = json.dumps(spoilt_value(json.loads(lines[at]), rng)).encode()
    return b"\n".join(lines)
