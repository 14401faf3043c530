"""The options that every table has, and how a game declares its own."""

from collections.abc import Callable, Collection, Container
from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from referee.core.files import decode_text
from referee.core.languages import ENGLISH, TAG, Language, shipped
from referee.core.refusals import Illegal, Refusal
from referee.core.values import Json, Object
from referee.core.wording import Formatter, say
from referee.rules.complaints import complaints

_LANGUAGES = "languages"


def choice(title: str, *values: str, **labels: str) -> fields.String:
    """One of a few named ways to play; the first is the default.

    A title or a label may be a key of the game's words. A bare value's label is `<title>.<value>`.
    """
    labels = {value: f"{title}.{value}" for value in values} | {
        value.replace("_", "-"): label for value, label in labels.items()
    }
    return fields.String(
        load_default=next(iter(labels)),
        validate=validate.OneOf(list(labels), list(labels.values())),
        metadata={"title": title},
    )


def number(title: str, default: int | None, low: int, high: int) -> fields.Integer:
    return fields.Integer(
        strict=True,
        load_default=default,
        validate=validate.Range(low, high),
        metadata={"title": title},
    )


def switch(title: str, default: bool) -> fields.Boolean:
    return fields.Boolean(
        truthy={True}, falsy={False}, load_default=default, metadata={"title": title}
    )


def spoken_language(title: str) -> fields.String:
    """It starts as that of whoever makes the table. Any tag is kept, so that every log opens."""
    return fields.String(
        load_default=ENGLISH,
        validate=[validate.Length(max=35), validate.Regexp(rf"{TAG}\Z")],
        metadata={"title": title, _LANGUAGES: True},
    )


def in_language(schema: Schema, language: Language) -> Object:
    """The options that start in a caller's language."""
    spoken = (name for name, field in schema.fields.items() if _LANGUAGES in field.metadata)
    return dict.fromkeys(spoken, language) if language in shipped() else {}


class FileOption(fields.String):
    """The text of a file. It becomes the table's content, and is never among its options."""

    def __init__(self, title: str, read: Callable[[bytes], Object]) -> None:
        super().__init__(load_default=None, metadata={"title": title})
        self.read = read

    def preview(self, data: bytes) -> Object:
        """What the page is told of a file, with the `text` to send as this option."""
        return self.read(data) | {"text": decode_text(data)}

    def content(self, name: str, data: bytes | None) -> Object:
        return {name: self.read(data)} if data else {}

    def pins(self, name: str) -> Collection[str]:
        """The keys that its content may have."""
        return [name]


def file_option(title: str, read: Callable[[bytes], Object]) -> FileOption:
    """A text file that the host may bring. The page has a picker for it.

    What `read` returns is JSON, and is pinned in `Setup.content` under the option's name. No view
    shows it. `read` refuses a file by raising `Illegal` or `TooLarge`.
    """
    return FileOption(title, read)


def files_of(schema: Schema) -> dict[str, FileOption]:
    return {name: each for name, each in schema.fields.items() if isinstance(each, FileOption)}


def left_alone(schema: Schema, given: Container[str], content: Object) -> Object:
    """The content from those files that a change of options does not name."""
    files = files_of(schema)
    keys = (key for name in files if name not in given for key in files[name].pins(name))
    return {key: content[key] for key in keys if key in content}


def readers_of(options: type[Schema]) -> dict[str, Callable[[bytes], Object]]:
    return {name: each.preview for name, each in files_of(options()).items()}


class TableOptions(Schema):
    """The options that every table has. A game's own are the fields of a subclass."""

    votes = choice("option.votes", "unanimous", "majority", "host")
    vote_seconds = number("option.vote-seconds", 30, 1, 600)
    stall_seconds = number("option.stall-seconds", 120, 2, 86_400)
    turn_seconds = number("option.turn-seconds", 0, 0, 3600)
    bot_ms = number("option.bot-ms", None, 0, 10_000)

    @post_load
    def _pin_files(self, options: Object, **_: Any) -> Object:
        for name, file in files_of(self).items():
            text = options.pop(name, None)
            try:
                content = file.content(name, text.encode(errors="replace") if text else None)
            except Refusal as refusal:
                raise ValidationError([refusal.reason], name) from None
            options["content"] = options.get("content", {}) | content
        return options


def load(schema: Schema, given: Json) -> Object:
    """What the schema makes of `given`, or a refusal that names each place and cause."""
    try:
        loaded: Object = schema.load(given)
    except ValidationError as error:
        raise Illegal(complaints(error.messages)) from None
    return loaded


def worked_out(schema: Schema, loaded: Object) -> set[str]:
    """The options that nobody chose: the schema gives them those values, going by the others."""
    blank = (name for name, field in schema.fields.items() if field.load_default is None)
    return {
        name
        for name in blank
        if loaded.get(name) is not None
        and load(schema, loaded | {name: None})[name] == loaded[name]
    }


def describe(schema: Schema, label: Callable[[str], str], language: Language = ENGLISH) -> Object:
    """Each option's title, default and range, for a page to build its form from."""
    described = {}
    for name, field in schema.fields.items():
        default = field.load_default() if callable(field.load_default) else field.load_default
        about = {"type": type(field).__name__.lower(), "default": default, **field.metadata}
        if "title" in about:
            about["title"] = label(about["title"])
        if isinstance(field, FileOption):
            about |= {"type": "string", "file": name}
        if about.pop(_LANGUAGES, False):
            about["default"] = in_language(schema, language).get(name, default)
            about["choices"] = [
                {"value": tag, "label": Formatter(language=tag)(say("language"))}
                for tag in shipped()
            ]
        for check in field.validators:
            if isinstance(check, validate.OneOf):
                about["choices"] = [
                    {"value": value, "label": label(text)} for value, text in check.options()
                ]
            elif isinstance(check, validate.Range):
                about |= {"min": check.min, "max": check.max}
        described[name] = {**about, "common": name in TableOptions().fields}
    return described


@cache
def defaults(options: type[Schema]) -> Object:
    """Every option's value at a table that chose nothing."""
    return {name: value for name, value in load(options(), {}).items() if name != "content"}


def impossible_option(schema: Schema, loaded: Object) -> str | None:
    """The name of one whose value the schema could not have loaded."""
    for name in sorted(schema.fields.keys() & loaded.keys()):
        try:
            schema.fields[name].deserialize(loaded[name])
        except ValidationError:
            return name
    return None
