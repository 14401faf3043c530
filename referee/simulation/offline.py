"""A table with no server: its log in memory and its clock simulated."""

import copy
import random
from collections.abc import Callable, Iterator, Mapping

from referee.core.values import HOST, REFEREE, Json, Object, Seat
from referee.engine.decide.lobby import next_seat
from referee.engine.decide.play import fits_the_rules
from referee.engine.due import next_due
from referee.engine.entry import Entry
from referee.engine.open_prompts import OpenPrompt, open_prompts, waited_on
from referee.engine.steps import Position
from referee.engine.table_events import Closed, SeatTaken, Started
from referee.engine.table_state import TableState
from referee.log.writer import EntryWriter, NewEntry
from referee.rules import options as table_options
from referee.rules.attendance import LinedUp
from referee.rules.events import Event
from referee.rules.game import Game
from referee.simulation.bots import Bot, bot_move
from referee.views.outbound import Outbound

MOST_ENTRIES = 20_000
_FIRST_TIME = 1_700_000_000_000


class OfflineTable:
    """Everything about it, salts included, follows from `seed`."""

    def __init__(
        self, game: Game, options: Object | None = None, seed: int | str = 0, chained: bool = True
    ) -> None:
        self.rng = random.Random(f"bots {seed}")
        self.time = _FIRST_TIME
        self.senses: set[str] = set()
        self.log: list[NewEntry] = []
        self._secrets = random.Random(f"secrets {seed}")
        self._chained = chained
        self._rests: set[int] = set()
        loaded = table_options.load(game.options(), options or {})
        self.log.append(self.writer().open(game, "OFFLINE", loaded, self._salt() + self._salt()))

    @property
    def table(self) -> TableState:
        return self.log[-1].table

    @property
    def entries(self) -> list[Entry]:
        return [written.entry for written in self.log]

    def writer(self) -> EntryWriter:
        return EntryWriter(self.time, self.senses.__contains__, self._salt, self._chained)

    def send(self, given: Event | Callable[[EntryWriter], Event], by: str = HOST) -> Entry:
        """Append an input. One that holds free text is built from the entry's writer."""
        writer = self.writer()
        given = given if isinstance(given, Event) else given(writer)
        written = writer.write(self.table, given, by, self.position_after)
        self.log += written
        due = next_due(self.table) if fits_the_rules(self.table) else None
        if due and isinstance(due.given, LinedUp):
            self.send(due.given, REFEREE)
        self._rests.add(self.table.seq)
        return written[0].entry

    def sit(self, name: str, bot: bool = False) -> Seat:
        seat = next_seat(self.table)
        by = HOST if self.table.started else seat
        self.send(lambda writer: SeatTaken(seat, writer.keep(name), bot, self._salt()), by)
        return seat

    def start(self, players: int = 0, bot: bool = False) -> "OfflineTable":
        """Seat that many more players, and start."""
        for _ in range(players):
            self.sit(f"{'Bot' if bot else 'Player'} {self.table.seats_made + 1}", bot)
        self.send(Started())
        return self

    def answer(self, asked: OpenPrompt, value: Json) -> Entry:
        return self.send(lambda writer: writer.answer(asked, value), asked.answerer)

    def pass_time(self, ms: int) -> bool:
        """Let time pass, but stop at the first thing that falls due. Says whether one did."""
        due = next_due(self.table)
        if due is None or due.time > self.time + ms:
            self.time += ms
            return False
        self.time = max(self.time, due.time)
        self.send(due.given, REFEREE)
        return True

    def moves(
        self, bots: Mapping[Seat, Bot] | None = None, without: Seat | None = None
    ) -> Iterator[Entry]:
        """Play every seat at a person's pace, by the game's own bot unless `bots` has another.

        It stops if only the seat that it is `without` can get the table going again.
        """
        game = self.table.game
        thought: dict[str, int] = {}
        while self.table.status == "playing" and self.table.seq < MOST_ENTRIES:
            seats = [seat for seat in self.table.seats if seat != without]
            prompts = [each for each in waited_on(self.table) if each.answerer in seats]
            # Thinking goes on through interruptions, and players think side by side.
            thought = {
                each.id: thought.get(each.id) or self.time + game.pace_ms(each.prompt)
                for each in prompts
            }
            ready = min(prompts, key=lambda each: thought[each.id], default=None)
            if ready is None:
                if any(
                    each.answerer == without and not each.prompt.timeout_ms
                    for each in waited_on(self.table)
                ):
                    return
                if not self.pass_time(2**40):
                    raise RuntimeError(f"{game.id} waits for nobody, and nothing falls due")
            elif not self.pass_time(max(0, thought[ready.id] - self.time)):
                bot = (bots or {}).get(ready.answerer, game.bot)
                self.answer(*bot_move(self.table, ready, bot, self.rng))
            yield self.log[-1].entry

    def play_out(self, bots: Mapping[Seat, Bot] | None = None) -> "OfflineTable":
        for _ in self.moves(bots):
            pass
        return self

    def amend(self, entry: Entry, value: Json) -> Entry:
        past = self.position_after
        return self.send(lambda writer: writer.amendment(self.table, entry, value, past), entry.by)

    def agree(self) -> None:
        """Everybody votes yes, if there is a vote."""
        while self.table.dispute:
            self.answer(open_prompts(self.table)[0], "rewind")

    def branch(self, seq: int | None = None) -> "OfflineTable":
        """A copy as it stood after that entry, which goes its own way."""
        twin = copy.copy(self)
        twin.log, twin.rng = self.log[:seq], random.Random(f"branch {seq}")
        twin._rests = {each for each in self._rests if each <= twin.table.seq}
        twin.time = twin.table.time
        return twin

    def branch_anywhere(self, rng: random.Random) -> "OfflineTable":
        """In play, and never between entries that were written together."""
        table = self.table
        return self.branch(
            rng.choice([seq for seq in sorted(self._rests) if table.started <= seq < table.seq])
        )

    def close(self) -> "OfflineTable":
        self.send(Closed())
        return self

    def export(self) -> bytes:
        """The log as a caller with no seat would get it."""
        public = Outbound(self.table)
        return b"".join(public.export(written.line) + b"\n" for written in self.log)

    def position_after(self, seq: int) -> Position | None:
        return self.log[seq - 1].table.position

    def _salt(self) -> str:
        return self._secrets.randbytes(16).hex()
