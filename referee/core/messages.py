"""The texts of a catalogue, as a game's words hold them."""

from pathlib import Path

from referee.core.catalogues import sources
from referee.core.fluent import Call, Expression, Pattern, Selection, Variable, compiled
from referee.core.languages import ENGLISH, Language


class Message(str):
    """A catalogue's English text, which knows where its translations are.

    A game's words are a plain mapping that it may merge and override as it likes, and each text
    still finds its own translation.
    """

    __slots__ = ("folder", "name", "patterns")
    folder: Path
    name: str
    patterns: dict[Language, Pattern]

    @classmethod
    def at(cls, folder: Path, name: str) -> "Message":
        message = cls(sources(folder, ENGLISH)[name].partition("=")[2].strip())
        message.folder, message.name, message.patterns = folder, name, {}
        return message

    def pattern(self, language: Language) -> Pattern:
        if language not in self.patterns:
            self.patterns[language] = compiled(self.folder, language, self.name)
        return self.patterns[language]

    def outline(self) -> str:
        """Its usual English, with each value's name in braces."""
        return _outline(self.pattern(ENGLISH))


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
