"""Wording: phrases are keys and values until a formatter puts them into a language.

A game's words are Fluent messages. A pack's lines are templates, as are some stored phrases and
the texts that a `guide.toml` spells out. A template's fields take one of these specs:

    {seat:name}       a player's name
    {note:text}       free text, from its reference
    {n:click|clicks}  a number and the noun that fits it
    {card:tr.card}    the catalogue's entry `tr.card.<value>`

In both, a phrase inside a phrase is worded in turn, and a tuple becomes "a, b and c".
"""

import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

import msgspec

from referee.core.bidi import isolated
from referee.core.catalogues import pinned_texts, sources
from referee.core.fluent import Call, Expression, Pattern, Selection, Variable, variant_for
from referee.core.languages import ENGLISH, PSEUDO, Language, grammar
from referee.core.messages import Message
from referee.core.pseudo import pseudo
from referee.core.values import Json, Object, Seat, Value, replace

REFUSAL = "refusal."
REFUSALS: dict[str, str] = {}
"""Those of every catalogue so far: a refusal's code is the same wherever it is raised."""
_SEQUENCES = (tuple, list)


class Phrase(Value):
    key: str
    values: Object
    template: str | None = None


class StoredPhrase(Phrase):
    """One from a log, whose words a later release may no longer have."""


class BoundPhrase(Phrase, kw_only=True):
    """One that has left its table, and takes the table's words and names along."""

    formatter: "Formatter"


def say(key: str, /, **values: Json) -> Phrase:
    """The catalogue's entry `key`, with these values."""
    return Phrase(key, values)


def because(code: str, /, **values: Json) -> Phrase:
    """The reason for a refusal: the entry `refusal.<code>` of any catalogue."""
    return Phrase(REFUSAL + code, values)


def quote(template: str, /, **values: Json) -> Phrase:
    """A template that comes from a table's own content instead of the catalogue."""
    return Phrase("", values, template)


def verbatim(text: str) -> Phrase:
    """Text to show exactly as it is, braces and all."""
    return quote("{text}", text=text)


def pinned(text: str) -> Phrase:
    """Text from a table's own content, to show as it is unless the game has a translation."""
    return say("pinned", text=text)


def joined(phrases: Iterable[Phrase], between: str = " ") -> Phrase:
    """Whole sentences, one after another. It goes by the first one's key."""
    values = {f"_{number}": phrase for number, phrase in enumerate(phrases)}
    key = values["_0"].key if values else ""
    return Phrase(key, values, between.join(f"{{{name}}}" for name in values))


def placed(where: Json, why: Phrase) -> Phrase:
    """A complaint after the field or line that it is about. It goes by the complaint's key."""
    return Phrase(why.key, {"said": say("placed", where=where, why=why)}, "{said}")


def stored(phrase: Phrase) -> Object:
    """As an event can hold it: keys and values, to be put into words when it is read."""
    as_json: Object = msgspec.json.decode(msgspec.json.encode(phrase))
    return as_json


def restored(kept: Object) -> Phrase:
    def value(each: Json) -> Json:
        if isinstance(each, dict):
            return restored(each)
        return [value(inner) for inner in each] if isinstance(each, list) else each

    values = {name: value(each) for name, each in kept["values"].items()}
    return StoredPhrase(kept["key"], values, kept["template"])


def load_words(*folders: Path) -> dict[str, str]:
    """Each folder's `locales/en/*.ftl`, by dotted key. Later folders win."""
    return {key: text for folder in folders for key, text in _words_in(folder).items()}


@cache
def _words_in(folder: Path) -> dict[str, str]:
    names = (name for name in sources(folder, ENGLISH) if not name.startswith("-"))
    words: dict[str, str] = {name.replace("_", "."): Message.at(folder, name) for name in names}
    for key in words:
        if key.startswith(REFUSAL):
            REFUSALS.setdefault(key, words[key])
    return words


COMMON = load_words(Path(__file__).parent)


class Formatter(Value):
    """Words phrases for one table, in one language."""

    catalogue: Mapping[str, str] = {}
    names: Mapping[Seat, str] = {}
    texts: Mapping[str, str] = {}
    language: Language = ENGLISH
    folder: Path | None = None
    """The game's, whose `pack.po` files translate what its tables pin."""

    def knows(self, phrase: Phrase) -> bool:
        key = phrase.key
        return key in self.catalogue or phrase.template is not None or bool(self._template(key))

    def __call__(self, phrase: Phrase) -> str:
        template = phrase.template or self.catalogue.get(phrase.key)
        if type(template) is Message:
            return self._message(template, phrase.values)
        if phrase.template is None:
            return self.entry(phrase.key, phrase.values)
        return self._fill(phrase.template, phrase.values, quoted=True)

    def entry(self, key: str, values: Object) -> str:
        template = self.catalogue.get(key) or self._template(key)
        if type(template) is Message:
            return self._message(template, values)
        if template is None:
            raise KeyError(key)
        return self._fill(template, values)

    def _message(self, message: Message, values: Object) -> str:
        try:
            return self._filled(message.patterns[self.language], values)
        except (LookupError, TypeError):  # A translation may ask for what nobody gives it.
            return self._filled(message.patterns[ENGLISH], values)

    def _filled(self, pattern: Pattern, values: Object) -> str:
        if isinstance(pattern, str):
            return pattern
        worded = ""
        for part in pattern:
            if type(part) is str:
                worded += part
            elif type(part) is Variable:
                worded += self.word(values[part.arg])
            else:
                worded += str(self._value(part, values))
        return worded

    def _value(self, part: Expression, values: Object) -> Json:
        if type(part) is Variable:
            return values[part.arg]
        if type(part) is Call:
            arguments = map(self._value, part.args, repeat(values))
            return FUNCTIONS[part.call](self, *arguments, **part.options)
        if type(part) is Selection:
            try:
                key = self._value(part.select, values)
            except KeyError:  # A form that only some callers ask for, such as $case.
                key = part.otherwise
            return self._filled(variant_for(part, key, self.language), values)
        return self._filled(part, values) if type(part) is tuple else part

    def _template(self, key: str) -> str | None:
        # A Fluent id writes a key's dots as underscores, so its underscores are hyphens.
        for words in (self.catalogue, COMMON, REFUSALS):
            for name in (key, key.replace("_", "-")):
                if name in words:
                    return words[name]
        return None

    def label(self, text: str) -> str:
        """A title or the like, which a game may give as a key, a catalogue's text or plain text."""
        if isinstance(text, Message):
            return self(quote(text))
        return self.entry(text, {}) if text in self.catalogue else text

    def within(self, data: Json) -> Json:
        """JSON, with each phrase in it put into words."""
        if isinstance(data, dict):
            return {name: self.within(each) for name, each in data.items()}
        if isinstance(data, _SEQUENCES):
            return [self.within(each) for each in data]
        return self(data) if isinstance(data, Phrase) else data

    def bound(self, phrase: Phrase) -> Phrase:
        return BoundPhrase("", {"said": phrase}, "{said}", formatter=self)

    def pinned(self, text: str) -> str:
        return pseudo(text) if self.language == PSEUDO else self._isolated(self._translated(text))

    def inflected(self, value: Json, form: Object) -> str:
        """A phrase in the grammatical form that the sentence around it needs."""
        if isinstance(value, Phrase):
            value = replace(value, values=value.values | form)
        return self.word(value)

    def word(self, value: Json, spec: str = "") -> str:
        if type(value) is int and not spec:
            return str(value)
        if isinstance(value, Phrase):
            return self(value) if type(value) is Phrase else self._nested(value)
        if isinstance(value, _SEQUENCES):
            return self._listed([self.word(each, spec) for each in value])
        if not spec:
            return self._isolated(value) if isinstance(value, str) else str(value)
        if spec == "name":
            return self.name(value)
        if spec == "text":
            return self._isolated(self.texts[value]) if value in self.texts else self._absent(value)
        if "|" in spec:
            one, many = spec.split("|")
            return f"{value} {one if value == 1 else many}"
        return self.entry(f"{spec}.{value}", {})

    def name(self, seat: Json) -> str:
        if not isinstance(seat, str):
            return self.word(seat, "name") if isinstance(seat, _SEQUENCES) else str(seat)
        if name := self.names.get(seat):
            return self._isolated(name)
        return self.entry(f"who.{seat}", {}) if f"who.{seat}" in self.catalogue else seat

    def text(self, reference: str) -> str:
        """Free text by itself, with no sentence around it."""
        return self.texts[reference] if reference in self.texts else self._absent(reference)

    def _absent(self, reference: str) -> str:
        return self.entry("left-out", {}) if reference else ""

    def _nested(self, phrase: Phrase) -> str:
        """One that is bound, or stored."""
        if isinstance(phrase, BoundPhrase):
            return replace(phrase.formatter, language=self.language)(phrase)
        with suppress(LookupError, ValueError, TypeError):
            return self(phrase)
        return self.entry("left-out", {})

    def _fill(self, template: str, values: Object, quoted: bool = False) -> str:
        if quoted:
            template = _pseudo(template) if self.language == PSEUDO else self._translated(template)
        worded = ""
        for literal, field, spec in _parse(template):
            worded += literal if field is None else literal + self.word(values[field], spec)
        return worded

    def _translated(self, text: str) -> str:
        if self.folder is None:
            return text
        return pinned_texts(self.folder, self.language).get(text, text)

    def _isolated(self, text: str) -> str:
        return isolated(text, grammar(self.language).right_to_left)

    def _listed(self, words: list[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        listed = Worded(words[0])
        for each in words[1:-1]:
            listed = Worded(self.entry("list.more", {"items": listed, "next": Worded(each)}))
        return self.entry("list.last", {"items": listed, "last": Worded(words[-1])})


FUNCTIONS: dict[str, Callable[..., Json]] = {
    "NAME": Formatter.name,
    "TEXT": lambda formatter, reference: formatter.word(reference, "text"),
    "WORD": lambda formatter, group, name, **form: formatter.entry(f"{group}.{name}", form),
    "FORM": lambda formatter, phrase, **form: formatter.inflected(phrase, form),
    "PINNED": Formatter.pinned,
    "NUMBER": lambda formatter, n: grammar(formatter.language).grouped(n),
    "COUNT": lambda formatter, items: len(items),
    "INITIAL": lambda formatter, text: _initial(formatter.word(text)),
}
"""What a message may call. docs/languages.md describes each."""


def _initial(text: str) -> str:
    found = re.search(r"\w", unicodedata.normalize("NFD", text))
    return found[0].lower() if found else ""


class Worded:
    """Text that is in words already, and so is not isolated again."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


def _pseudo(template: str) -> str:
    return re.sub(
        r"\{[^{}]*\}|([^{}]+)", lambda part: pseudo(part[1]) if part[1] else part[0], template
    )


@lru_cache(maxsize=4096)
def _parse(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple(
        (text, field, spec or "") for text, field, spec, _ in string.Formatter().parse(template)
    )
