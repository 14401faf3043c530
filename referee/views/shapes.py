"""The shape of all that is shown of a table.

This is the one source: mypy holds the views to it, and the OpenAPI document and the page's types
are made from it. Later releases may add fields.
"""

from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta

from referee.core.values import Json, Object, Seat
from referee.engine.table_state import Status, Subject, Verdict


def _about(text: str) -> Meta:
    return Meta(description=text)


Allowed: TypeAlias = Literal["sit-out", "join", "lighten"]


class Player(TypedDict):
    id: Seat
    name: str
    label: Annotated[str, _about("The name, numbered if another seat has it too. Show this one")]
    bot: bool
    colour: NotRequired[Annotated[str, _about("Of their pieces, in a game that has colours")]]
    picked: NotRequired[Annotated[bool, _about("In the lobby: nobody else can take that colour")]]
    out: NotRequired[Annotated[bool, _about("They are sitting out")]]
    conceded: NotRequired[Annotated[bool, _about("They are sitting out, and have given up")]]
    entropy: NotRequired[str]
    kit: NotRequired[Json]


class Arrival(Player):
    """A latecomer, while the game is at a point before it gave them their pieces."""

    yours: bool


class Choice(TypedDict):
    """A game may add fields of its own, for its drawings."""

    value: str
    label: str


class Condition(TypedDict):
    name: str
    value: str


class Question(TypedDict):
    """A game may add fields of its own, for its drawings."""

    kind: Literal["pick", "draw", "roll", "form", "number", "numbers", "text"]
    text: str
    default: Annotated[Any, _about("An answer that is always legal")]
    options: NotRequired[Annotated[list[Choice], _about("Pick, draw: answer with one's value")]]
    fields: NotRequired[Annotated[list["Field"], _about("Form: answer with an object, by name")]]
    min: NotRequired[Annotated[int, _about("Number: an integer from min to max. Numbers: a list")]]
    max: NotRequired[int]
    dice: NotRequired[Annotated[int, _about('Roll: answer "roll", or with so many faces if real')]]
    sides: NotRequired[int]
    real: NotRequired[bool]
    min_length: NotRequired[int]
    max_length: NotRequired[Annotated[int, _about("Text: answer with a string")]]


class Field(Question):
    """A game may add fields of its own, for its drawings."""

    name: str
    when: NotRequired[
        Annotated[Condition, _about("It matters only while that field has that value")]
    ]


class _Prompt(Question):
    id: str
    seat: Annotated[Seat, _about("Who answers")]
    key: Annotated[str, _about("Names the kind of prompt, for a page that draws it specially")]
    clause: str
    deadline: Annotated[int | None, _about("On the game clock")]
    optional: bool
    see: NotRequired[Annotated[list[str], _about("More clauses that bear on it")]]
    barred: NotRequired[Annotated[dict[str, str], _about("By piece or way, the clause against it")]]
    awaits_phone: NotRequired[Annotated[bool, _about("`ready` would start its time afresh")]]


# A keyword can only be a field in this form.
_For = TypedDict("_For", {"for": NotRequired[Annotated[Seat, _about("Whose it is, if another's")]]})


class Prompt(_Prompt, _For):
    """A game may add fields of its own, for its drawings."""


class Fact(Question):
    """A game may add fields of its own, for its drawings."""

    id: str
    secret_of: NotRequired[Seat]
    unlisted: NotRequired[
        Annotated[bool, _about("Another fact covers it, so a page need not offer it")]
    ]
    key: NotRequired[Annotated[str, _about("That of a prompt whose answer sets only this")]]


class Facts(TypedDict):
    facts: list[Fact]


class TableEvent(TypedDict):
    type: str
    text: Annotated[str, _about("Empty for an event that is not worth telling")]
    clause: str
    data: Json
    reveals: NotRequired[bool]
    secret: NotRequired[bool]


class Entry(TypedDict):
    seq: int
    time: int
    turn: Annotated[int, _about("The `number` of the turn that it belongs to")]
    played_turn: Annotated[int, _about("That turn, as people count them")]
    by: str
    play: Annotated[bool, _about("A move, which a rewind takes back; not a vote or a pause")]
    undone: bool
    again: Annotated[bool, _about("It has happened before, and is only run again: make no noise")]
    replaces: NotRequired[Annotated[int, _about("The entry whose place a revision gave it")]]
    events: list[TableEvent]


class History(TypedDict):
    entries: list[Entry]
    next: int | None


class Turn(TypedDict):
    number: Annotated[
        int, _about("Never used twice: the turn that a rewind returns to gets a new one")
    ]
    seat: Seat


class Video(TypedDict):
    rolling: Annotated[bool, _about("It has been counted in")]
    file_ms: Annotated[int | None, _about("The length of the file that a screen is playing")]
    takes_reports: Annotated[bool, _about("A linked screen can say what it is playing")]


class Timing(TypedDict):
    waits_until_ms: NotRequired[Annotated[int, _about("The game itself is waiting until then")]]
    video: NotRequired[Annotated[Video, _about("At a table whose clock follows a video")]]


class Clock(Timing):
    elapsed_ms: int
    count_in_ms: int
    limit_ms: int | None
    running: bool
    stalls_in_ms: NotRequired[Annotated[int, _about("Until any player may skip, or resume")]]
    turn_left_ms: NotRequired[Annotated[int, _about("With a turn clock. It goes below zero")]]
    turn_runs: NotRequired[Annotated[bool, _about("The turn is waiting for its own player")]]
    last_round_ms: NotRequired[Annotated[int, _about("From then on, this round is the last")]]


class Range(TypedDict):
    min: int
    max: int


class Dispute(TypedDict):
    seq: int
    opened: Annotated[int, _about("The entry that began this round of voting")]
    turn: int
    played_turn: int
    by: str
    note: str
    about: Annotated[Subject, _about("What the ballot asks")]
    proposal: Annotated[str | None, _about("The amendment or correction, in words")]
    rule: str
    voters: list[Seat]
    votes: dict[Seat, Verdict]
    closes_in_ms: int
    can_extend: Annotated[bool, _about("Whether the caller can still send `more-time`")]
    undoes: Annotated[list[Entry], _about("The first 50 entries that a yes would take back")]


class Countdown(TypedDict):
    seat: Annotated[Seat, _about("Who asked")]
    closes_in_ms: int


class SeatRequest(TypedDict):
    id: str
    name: str
    seat: Annotated[Seat | None, _about("A bot's, or null for a new one")]
    promised: Annotated[bool, _about("The host has given them a place in the rematch")]


class News(TypedDict):
    seq: int
    type: str
    text: str


class SettledPart(TypedDict):
    """What no move changes."""

    code: str
    game: str
    commitment: str
    seed: Annotated[str | None, _about("Once the table is closed")]
    options: Object
    pack: NotRequired[Annotated[str, _about("The title of the table's content")]]
    players: Annotated[Range, _about("How many the options allow")]
    together: NotRequired[Annotated[bool, _about("The players win or lose as one")]]
    seats: list[Player]
    arriving: NotRequired[list[Arrival]]
    requests: NotRequired[Annotated[list[SeatRequest], _about("From those who have no seat")]]
    you: list[Seat]
    is_host: bool
    rematch: str | None
    allows: NotRequired[Annotated[list[Allowed], _about("What this game allows, once started")]]
    revised_at: NotRequired[Annotated[int, _about("Entries read before this may be `undone` now")]]
    fault: NotRequired[Annotated[str, _about("Why the game itself cannot be shown")]]


class SharedPart(TypedDict):
    """What is the same for every caller."""

    seq: int
    head: Annotated[str, _about("With seq, a receipt for the whole log so far")]
    status: Status
    paused_by: Literal["host", "outage"] | None
    turn: Turn | None
    played_turn: Annotated[int, _about("The turn as people count them. Show this one")]
    waiting_for: list[Seat]
    holding_up: Annotated[list[Seat], _about("Of those, who has been waited on for longest")]
    winners: list[Seat]
    since_last_tap: Annotated[list[News], _about("What the real board has yet to catch up with")]
    rewind: NotRequired[Annotated[int, _about("A rewind that a dispute can still take back")]]
    clock: Clock
    state: Annotated[Any, _about("The game's own view")]


class OwnPart(TypedDict):
    """What depends on who asks."""

    prompts: list[Prompt]
    undo: Annotated[int | None, _about("The caller's entry that `undo` can take back")]
    dispute: Dispute | None
    claim: NotRequired[Annotated[Countdown, _about("Somebody is taking over as the host")]]
    closing: NotRequired[Annotated[Countdown, _about("The table is about to close")]]


class View(SettledPart, SharedPart, OwnPart):
    recent: list[Entry]


class Amendment(TypedDict):
    prompt: Annotated[Prompt, _about("As it was asked, with the answer given as its default")]
    secret: Annotated[bool, _about("The others do not know the answer that was given")]


class Stakes(TypedDict):
    """What the change that is being voted on would cost."""

    moves: Annotated[int, _about("How many it would take back, or hold for a new answer")]
    held: Annotated[int, _about("Of those, how many will be run again if they still fit")]
    revealed: Annotated[list[str], _about("The first 20 things that were shown, and would go")]
    revealed_in_all: int
    results: Annotated[list[str], _about("What it would do to a roll or to the game's result")]


class Review(TypedDict):
    turn: int
    played_turn: int
    entries: list[Entry]
    before: View
    after: View
    shown_in_secret: Annotated[list[Seat], _about("Who has seen a card since the disputed entry")]
    stakes: Annotated[Stakes | None, _about("During a dispute")]
    amendment: Annotated[Amendment | None, _about("If another answer could take its place")]


class RecapTurn(TypedDict):
    number: int
    played: int
    seat: Seat | None


class RacePoint(TypedDict):
    turn: int
    seq: Annotated[int, _about("The turn's last move")]
    progress: dict[Seat, int]


class DiceTally(TypedDict):
    seat: Seat
    declared: bool
    counts: Annotated[list[int], _about("Of 1 to 6")]
    expected: Annotated[float, _about("Of each face")]
    mean: float


class Incident(TypedDict):
    kind: Literal["dispute", "rewind", "correction"]
    seq: int
    about: Annotated[int, _about("The move that was disputed or taken back, or else `seq`")]
    played_turn: Annotated[int, _about("That of `about`")]
    text: str


class Recap(TypedDict):
    turns: list[RecapTurn]
    race: list[RacePoint]
    unit: Annotated[str, _about("What the race is measured in")]
    dice: list[DiceTally]
    played_ms: Annotated[int, _about("The game's length, without its pauses and votes")]
    turn_ms: Annotated[dict[Seat, int], _about("How long each player's turns waited for them")]
    incidents: list[Incident]
    disputes: int
    rewinds: int
    corrections: int


REPLIES = (View, Question, History, Facts, Review, Recap)
