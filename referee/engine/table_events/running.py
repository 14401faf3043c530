"""Opening, starting, pausing and closing a table."""

from referee.core.values import Object, Seat, replace
from referee.core.wording import Phrase, say
from referee.engine.initial_state import read_parts
from referee.engine.steps import Position
from referee.engine.table_events.base import TableEvent
from referee.engine.table_state import Countdown, TableState
from referee.rules.chance import SeededSource
from referee.rules.events import EVERYONE, NOBODY, event
from referee.rules.options import defaults
from referee.rules.prompts import Moment
from referee.rules.setup import Setup


@event("table.opened", seen_by=EVERYONE)
class Opened(TableEvent):
    format: int
    code: str
    game: str
    rules: int
    options: Object
    content: Object
    commitment: str
    table_rules: int = 1
    package: str = ""
    """What to install to get the game."""

    def apply(self, table: TableState) -> TableState:
        return replace(
            table,
            code=self.code,
            rules=self.rules,
            table_rules=self.table_rules,
            # The game may have gained options since.
            options=defaults(table.game.options) | self.options,
            content=self.content,
            commitment=self.commitment,
        )


@event("table.seeded", seen_by=NOBODY, silent=True)
class Seeded(TableEvent):
    seed: str

    def apply(self, table: TableState) -> TableState:
        return replace(table, seed=self.seed)


@event("table.configured", seen_by=EVERYONE)
class Configured(TableEvent):
    options: Object
    content: Object | None
    """None keeps the content that the table has."""

    def apply(self, table: TableState) -> TableState:
        content = table.content if self.content is None else self.content
        return replace(table, options=defaults(table.game.options) | self.options, content=content)


@event("game.started", seen_by=EVERYONE)
class Started(TableEvent):
    parts: dict[str, str] | None = None
    """The game's first state. Version 1 of the table's rules did not record it."""

    def apply(self, table: TableState) -> TableState:
        parts = read_parts(table.game, table.setup, self.parts)
        entropy = [(player.seat, player.entropy) for player in table.players]
        return replace(
            table,
            started=table.seq,
            random_source=SeededSource.mixed(table.seed, table.game.id, entropy),
            position=Position.opening(table.setup, parts, Moment(table.seq, 0)),
        )


@event("game.paused", seen_by=EVERYONE)
class Paused(TableEvent):
    def apply(self, table: TableState) -> TableState:
        return replace(table, pause="host", paused_at=table.time)


@event("game.outage", seen_by=EVERYONE)
class Outage(TableEvent):
    """The server was down, which counts as a pause from its last heartbeat."""

    clock: int
    fault: bool = False
    """It was up, but its rules failed at what fell due."""

    def apply(self, table: TableState) -> TableState:
        afresh = Moment(table.seq, self.clock)
        table = replace(table, turn_ms=table.turn_ms_at(self.clock))
        return replace(
            table, pause="outage", paused_at=table.time, clock=self.clock, deadlines_from=afresh
        )

    def told(self, setup: Setup) -> Phrase:
        return say("game.fault" if self.fault else self.wire)


@event("game.resumed", seen_by=EVERYONE)
class Resumed(TableEvent):
    def apply(self, table: TableState) -> TableState:
        return replace(table, pause=None)


@event("table.closing", seen_by=EVERYONE)
class CloseAsked(TableEvent):
    """After the end, a player wants the seed. Only a dispute or a rewind keeps the table open."""

    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, closing=Countdown(self.seat, table.time + table.vote_ms))


@event("table.closed", seen_by=EVERYONE)
class Closed(TableEvent):
    rematch: str | None = None

    def apply(self, table: TableState) -> TableState:
        ended = replace(table, dispute=None, claim=None, closing=None)
        return replace(ended, closed=True, rematch=self.rematch)


@event("table.rematch", seen_by=EVERYONE)
class RematchCalled(TableEvent):
    """The only entry that may follow the close.

    It has the close's time and holds nothing, so whoever has the closed log can work out its head.
    The rematch's code is stored beside it.
    """


@event("rules.changed", seen_by=EVERYONE)
class RulesChanged(TableEvent):
    rules: int
    table_rules: int = 1

    def apply(self, table: TableState) -> TableState:
        return replace(table, rules=self.rules, table_rules=self.table_rules)


@event("prompt.timed-out", seen_by=EVERYONE)
class TimedOut(TableEvent):
    seat: Seat
