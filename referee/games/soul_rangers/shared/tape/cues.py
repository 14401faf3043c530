"""A tape's cues, and how far it has got."""

import hashlib
from functools import lru_cache

import msgspec

from referee.games.soul_rangers.shared.effects import Order
from referee.rules import (
    EVERYONE,
    NOBODY,
    Event,
    Phrase,
    Seat,
    Setup,
    Value,
    event,
    quote,
    replace,
    say,
)

WHOLE = 1000
"""Places on a tape of any length are in thousandths."""

WINDOWS = {"any": (0, WHOLE), "early": (0, 400), "middle": (250, 750), "late": (600, WHOLE)}
NEVER = -1
_LINES_REMEMBERED = 1000


class Cue(Order, kw_only=True):
    """It is timed, a landmark at a `place`, or a remark `after` something; or else it floats."""

    line: str
    at_ms: int | None = None
    place: int | None = None
    when: str = "any"
    weight: int = 1
    players: int | None = None
    """It is an extra, laid between the usual cues at a table of this many or fewer."""
    left_ms: int | None = None
    """Its time, on a clock that counts down."""
    also: tuple[str, ...] = ()
    """Other wordings, for a group that has heard the first."""
    reply: str | None = None
    """It is a demand: its effects fall only on those who do not give this answer in time."""
    after: str | None = None
    source: str | None = None
    """It was taken down from the owner's own copy, by the game's clock or by the video's."""
    title: str | None = None
    """What he calls those whom it falls on, where he cannot see who they are."""
    if_able: bool = False
    """He cannot see whether it can be obeyed."""
    barred: bool = False
    """It needs a rule that this table does not use."""

    @property
    def floats(self) -> bool:
        return (self.at_ms, self.left_ms, self.place, self.after) == (None,) * 4

    @property
    def is_drawn(self) -> bool:
        """A name is better than a title, so he uses one only for a cue that has its place."""
        return self.floats and not self.title

    def time_on(self, tape: "Tape", start_ms: int) -> int | None:
        if self.left_ms is not None:
            return tape.length_ms - self.left_ms
        lead_in = start_ms if self.source == "video" else 0
        return None if self.at_ms is None else self.at_ms - lead_in


class Slot(Value, order=True):
    at_ms: int
    cue: int


class Tape(Value):
    cues: tuple[Cue, ...]
    length_ms: int
    real: bool
    laid: bool = False
    slots: tuple[Slot, ...] = ()
    passed: int = 0
    """How many slots are behind us."""
    last: "Spoken | None" = None
    heard: tuple[str, ...] = ()
    """Digests of the lines that this group has heard, tonight or before, oldest first."""
    remarks: "tuple[Remarked, ...]" = ()
    setbacks: dict[Seat, int] = {}  # noqa: RUF012 (msgspec copies it)
    """How long each player's run of bad luck is."""
    blind: bool = False
    """He cannot see the board. He only speaks, and the table carries out his orders."""

    @classmethod
    def set_up(cls, setup: Setup) -> "Tape":
        cues = msgspec.convert(setup.content["cues"], tuple[Cue, ...])
        return cls(
            tuple(cue for cue in cues if setup.options["demands"] or not cue.reply),
            1000 * setup.options["seconds"],
            setup.options.get("tape") == "real",
            heard=tuple(setup.content.get("memory", ())),
        )

    def wording(self, cue: Cue) -> str:
        """The one that was heard longest ago, if all have been."""
        return min((cue.line, *cue.also), key=self._heard_at)

    def staleness(self, cue: Cue) -> int:
        """`NEVER` if it has a wording that is new to this group; or else higher is more recent."""
        return self._heard_at(self.wording(cue))

    def hearing(self, line: str) -> "Tape":
        digest = _digest(line)
        earlier = [each for each in self.heard if each != digest]
        return replace(self, heard=(*earlier[1 - _LINES_REMEMBERED :], digest))

    def _heard_at(self, line: str) -> int:
        return self.heard.index(digest) if (digest := _digest(line)) in self.heard else NEVER


@lru_cache(maxsize=4096)
def _digest(line: str) -> str:
    return hashlib.sha256(line.encode()).hexdigest()[:10]


def worded(
    line: str,
    seats: tuple[Seat, ...],
    left_ms: int,
    title: str | None = None,
    if_able: bool = False,
) -> Phrase:
    seconds = max(0, round(left_ms / 1000))
    if seconds < 90:
        left = say("tape.seconds", n=seconds if seconds < 30 else 5 * round(seconds / 5))
    else:
        left = say("tape.minutes", n=round(seconds / 60))
    player = say(f"tape.title.{title}") if title else say("just.name", seat=seats)
    said = quote(line, player=player, left=left)
    return say("tape.if-able", order=said) if if_able else said


@event("tape.blindfolded", Tape, seen_by=EVERYONE, silent=True)
class Blindfolded(Event):
    titles: tuple[str, ...]
    """The effects and targets that fall on somebody whom only the table can pick out."""
    doubtful: tuple[str, ...]
    """The effects that not every player could obey."""
    barred: tuple[str, ...]

    def apply(self, tape: Tape) -> Tape:
        def unseen(cue: Cue) -> Cue:
            return replace(
                cue,
                title=next((each for each in (*cue.do[:1], cue.who) if each in self.titles), None),
                if_able=not (tape.real or cue.reply) and not set(cue.do).isdisjoint(self.doubtful),
                barred=any(each in self.barred for each in cue.do[:1]),
            )

        return replace(tape, blind=True, cues=tuple(map(unseen, tape.cues)))


@event("tape.laid", Tape, seen_by=NOBODY, silent=True)
class Laid(Event):
    slots: tuple[Slot, ...]

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, laid=True, slots=self.slots)


@event("tape.cue", Tape, seen_by=EVERYONE)
class Spoken(Event):
    number: int
    line: str
    seats: tuple[Seat, ...]
    left_ms: int
    aloud: bool
    """The referee never talks over a real tape."""
    title: str | None = None
    if_able: bool = False

    def apply(self, tape: Tape) -> Tape:
        return replace(tape.hearing(self.line), passed=self.number, last=self)

    def told(self, setup: Setup) -> Phrase:
        return worded(self.line, self.seats, self.left_ms, self.title, self.if_able)

    def reveals(self) -> bool:
        return True


@event("tape.remark", Tape, seen_by=EVERYONE)
class Remarked(Event):
    """He has noticed something. It changes nothing, so it does not stand in the way of an undo."""

    after: str
    line: str
    seats: tuple[Seat, ...]
    left_ms: int

    def apply(self, tape: Tape) -> Tape:
        return replace(tape.hearing(self.line), remarks=(*tape.remarks, self))

    def told(self, setup: Setup) -> Phrase:
        return worded(self.line, self.seats, self.left_ms)


@event("tape.passed", Tape, seen_by=EVERYONE, silent=True)
class Passed(Event):
    """Past cues that fitted nobody, or that the clock was set beyond."""

    number: int

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, passed=self.number)
