"""What has been understood so far, and the checks that every form of roster shares."""

import re
import unicodedata
from typing import NoReturn

from referee.games.sharknado.rosters.kit import LONGEST_NAME, MOST_FIGURES, MOST_POINTS
from referee.kernel.refusals import Illegal, TooLarge
from referee.kernel.values import Json, Object

MOST_FIGURES_IN_A_FILE = 2000
UNIT = r"(?:points?|pts?|p)\b\.?"
TOTAL = re.compile(
    r"\W*(?:(?:grand|team|force|build|points?|sub)[\s-]*)?(?:totals?|sum|summe|gesamt)"
    r"(?:\s+(?:points?|pts|cost|build))?\W*(?:\d[\d\W]*(?:(?:of|points?|pts?|figures?)[\d\W]*)*)?",
    re.I,
)

_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_WHOLE = re.compile(
    rf"\+?(\d{{1,2}}(?:[,.' ]\d{{3}})|\d{{1,9}})(?:[.,]0{{1,2}})?\s*(?:{UNIT})?", re.I
)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def whole_number(cell: str) -> int | None:
    """As people and spreadsheets write one: 35, 35.0, 35 pts, 1,000, '35 or ="35"."""
    found = _WHOLE.fullmatch(tidy(cell).lstrip("='\"").rstrip('"'))
    return int(re.sub(r"\D", "", found[1])) if found else None


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_NAME else f'"{text[:LONGEST_NAME]}…"'


def refuse(place: str, cause: str) -> NoReturn:
    raise Illegal(f"{place}: {cause}")


class Reading:
    def __init__(self) -> None:
        self.figures: list[Object] = []
        self.notes: list[str] = []
        self._total: tuple[str, int] | None = None

    def add(self, place: str, name: str, points: int, copies: int = 1, **more: Json) -> None:
        name = tidy(name)
        if not name:
            refuse(place, "there are points but no name.")
        if len(name) > LONGEST_NAME:
            refuse(place, f"the name {quoted(name)} is longer than {LONGEST_NAME} characters.")
        if points > MOST_POINTS:
            refuse(
                place,
                f"{points} is too many points for {quoted(name)}: the most is {MOST_POINTS}. "
                "If that number is part of its name, put the points after it.",
            )
        if copies > MOST_FIGURES:
            refuse(place, f"{copies} copies of {quoted(name)} are more than a force can hold.")
        if copies == 0:
            self.note(place, f"skipped {quoted(name)}, of which there are none.")
        self.figures += [{"name": name, "points": points, **more} for _ in range(copies)]
        if len(self.figures) > MOST_FIGURES_IN_A_FILE:
            raise TooLarge(f"A file can hold {MOST_FIGURES_IN_A_FILE} figures at most.")

    def note(self, place: str, text: str) -> None:
        self.notes.append(f"{place}: {text}")

    def total(self, place: str, points: int | None) -> None:
        if points is not None:
            self._total = place, points

    def understood(self) -> Object:
        if not self.figures:
            hint = 'Give each a line with its name and points, such as "Pier Guard 45".'
            raise Illegal(" ".join(["No figures were found.", *self.notes[:3], hint]))
        points = sum(each["points"] for each in self.figures)
        if self._total and self._total[1] != points:
            place, stated = self._total
            self.note(place, f"the total says {stated}, but the figures add up to {points}.")
        return {"figures": self.figures, "points": points, "notes": self.notes}
