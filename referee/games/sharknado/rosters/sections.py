"""The parts of a team sheet that are not its force: a sideline, objects, maps and the like."""

import re

from referee.games.sharknado.rosters.reading import UNIT, Reading, plain_words, quoted

_SIDELINE = r"side ?(?:lined?|lines|board)|bench|reserves"
_THING = (
    r"(?:special )?object|map|relic|resource(?: dial)?|feat|tarot|bfc|ata"
    r"|(?:(?:id|mystery|tarot|feat) )?card|battlefield condition"
)
_THINGS = rf"{_SIDELINE}|equipment|terrain|(?:additional )?team abilit(?:y|ies)|(?:{_THING})s"
_NOT_CHARACTERS = re.compile(rf"{_THINGS}|{_THING}|.* card")
_LABEL = re.compile(
    rf"{_THINGS}|{_THING}|sb|theme(?: \w+)?|keywords?|notes?|format|age|player(?: name)?|team name"
)
_FORCE = re.compile(r"(?:main|starting)(?: force| team)?|characters|figures|units")
_COUNTS = re.compile(rf"\d+ ?(?:{UNIT})?", re.I)
_MARKED_SIDELINE = re.compile(rf"[(\[,;|-] ?(?:{_SIDELINE}) ?(?:[)\],;|]|$)", re.I)
_THEME_BONUS = re.compile(r"\btheme\b.*\+\d\d?\W*$", re.I)


def is_sideline(cell: str) -> bool:
    return bool(re.fullmatch(_SIDELINE, plain_words(cell)))


def is_no_character(kind: str) -> bool:
    return bool(_NOT_CHARACTERS.fullmatch(plain_words(kind)))


class Sections:
    """Follows a list's headings from the top down."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._aside = ""

    def skips(self, place: str, line: str) -> bool:
        """Says whether the line is no part of the force, and if so notes why."""
        if why := self._why(line):
            self._reading.note(place, f"skipped {quoted(line)}, {why}.")
        return bool(why)

    def _why(self, line: str) -> str:
        heading = plain_words(_COUNTS.sub(" ", line))
        label, _, rest = line.partition(":")
        if _FORCE.fullmatch(heading):
            self._aside = ""
            return "which is not a figure"
        # "Relic 150" is a figure, so a heading must be a plural.
        if re.fullmatch(_THINGS, heading):
            self._aside = heading
            return "a heading"
        if self._aside:
            return f"which is under the heading {quoted(self._aside)}"
        labelled = _LABEL.fullmatch(plain_words(label)) and plain_words(_COUNTS.sub(" ", rest))
        if labelled or _MARKED_SIDELINE.search(line) or _THEME_BONUS.search(line):
            return "which is not in the force"
        return ""
