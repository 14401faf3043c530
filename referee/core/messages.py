"""The texts of a catalogue, as a game's words hold them."""

from collections.abc import Mapping
from pathlib import Path

from referee.core.catalogues import sources
from referee.core.fluent import Call, Expression, Pattern, Selection, Variable, compiled
from referee.core.languages import ENGLISH, Language


class _Patterns(dict[Language, Pattern]):
    """One message's, each compiled when it is first asked for."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name

    def __missing__(self, language: Language) -> Pattern:
        return self.setdefault(language, compiled(self._folder, language, self._name))


class Message(str):
    """A catalogue's English text, which knows where its translations are.

    A game's words are a plain mapping that it may merge and override as it likes, and each text
    still finds its own translation.
    """

    __slots__ = ("folder", "name", "patterns")
    folder: Path
    name: str
    patterns: Mapping[Language, Pattern]

    @classmethod
    def at(cls, folder: Path, name: str) -> "Message":
        message = cls(sources(folder, ENGLISH)[name].partition("=")[2].strip())
        message.folder, message.name, message.patterns = folder, name, _Patterns(folder, name)
        return message

    def outline(self) -> str:
        """Its usual English, with each value's name in braces."""
        return _outline(self.patterns[ENGLISH])


def _outline(part: Expression) -> str:
    match part:
        case tuple():
            return "".join(map(_outline, part))
        case Selection():
            return _outline(part.variants[part.otherwise])
        case Call():
            return _outline(part.args[-1:])
        case Variable():
            return f"{{{part.arg}}}"
    return str(part)
