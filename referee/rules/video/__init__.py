"""The owner's video: a count-in, a clock that gives way, and a person's word for the end."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from referee.core.values import GAME, Object, Seat, Value
from referee.core.wording import load_words, say
from referee.rules.acting import Abandoned
from referee.rules.flow import Flow
from referee.rules.packs.values import LONGEST_SECONDS
from referee.rules.prompts import Prompt
from referee.rules.questions import Field, Form, Number, Option, Pick, Question, option
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Alarm, Offer, Procedure, Table
from referee.rules.video.playback import Confirmed, Jumped, Overran, Playback, Screened, Synced

VIDEO_WORDS = load_words(Path(__file__).parent)
COUNT_IN_MS = 5000
ASK_AGAIN_MS = 60_000

_READY = Pick([option("count-in", say("tape.count-in"))])
_NUDGES = Pick(
    [
        Option(
            f"{seconds:+}", say("tape.on" if seconds > 0 else "tape.back", n=abs(seconds)), seconds
        )
        for seconds in (-10, -1, 1, 10)
    ],
    preferred="+1",
)
_TIME = Form(
    {
        "minutes": Field(say("tape.field.minutes"), Number(0, 999)),
        "seconds": Field(say("tape.field.seconds"), Number(0, 59)),
    }
)
_PUT_BACK = Pick([option("put-back", say("tape.put-back"))])
_REPORTS = ("gone", "loaded", "ended", "over")
_FILE = Form(
    {
        "file": Field(
            say("tape.field.file"),
            Pick([option(each, say(f"tape.file.{each}")) for each in _REPORTS]),
        ),
        "seconds": Field(say("tape.field.seconds"), Number(1, LONGEST_SECONDS)),
        "start_ms": Field(say("tape.field.start"), Number(0, 1000 * LONGEST_SECONDS)),
    }
)
_ON_A_SCREEN = {"screen": True}
_ENDED = option("ended", say("tape.ended"))
_RUNNING = option("running", say("tape.running"))


def _game_wins(table: Table) -> None:
    table.win(GAME)


def _first_player(state: State) -> Seat | None:
    return state[Setup].playing[0]


class Video(Value, kw_only=True):
    """A video that the table owns, and plays beside the board or as a file on any screen.

    The game clock follows it. Anybody can set or nudge the clock, and only a person says that the
    video is over. A subclass may override `clock_was_set`, `was_screened` and `while_asking`.
    """

    clause: str
    length_ms: Callable[[State], int | None]
    """How long it runs, until a file says otherwise. None at a table that plays without it."""
    end: Procedure = _game_wins
    """What follows its end, which must be a `table.win`. By default the game beats everybody."""
    keeper: Callable[[State], Seat | None] = _first_player
    """The player who minds it. While there is none, it cannot be started."""
    starts: Callable[[State], bool] = lambda state: True
    """Whether the next step may be its count-in. By default that comes before anything else."""
    end_clause: str = ""
    screen_clause: str = ""
    """For its end, and for a screen's reports. By default, `clause`."""

    def count_in(self, table: Table) -> None:
        """Has its keeper start it, for a game that does so in the middle of a step."""

        def ready() -> Pick[str] | None:
            return None if table[Playback].rolling else _READY

        keeper = self.keeper(table.state) or table.playing[0]
        with table.citing(self.clause):
            if table.ask_if(keeper, say("tape.ready"), ready, physical=True):
                self._sync(table, keeper, -COUNT_IN_MS)

    def clock_was_set(self, table: Table) -> None:
        """Runs after a person has moved the clock."""

    def was_screened(self, table: Table, before: Playback) -> None:
        """Runs after a screen has taken up the owner's file, or put it down."""
        if before.rolling and before.start_ms != table[Playback].start_ms:
            table.emit(Jumped(table.now))

    def while_asking(self, table: Table) -> AbstractContextManager[None]:
        """Surrounds the question of its end."""
        return nullcontext()

    def runs_for(self, state: State) -> int | None:
        return state[Playback].file_ms or self.length_ms(state)

    def _sync(self, table: Table, seat: Seat, ms: int) -> None:
        shifted_ms = ms - table.now if table[Playback].rolling else 0
        table.set_clock(ms)
        table.emit(Synced(seat, ms, self._time_to_ask(table.state, ms), shifted_ms))
        self.clock_was_set(table)

    def _time_to_ask(self, state: State, now_ms: int) -> int:
        """The clock may be a little fast, and the last seconds are no time for a question."""
        length_ms = self.runs_for(state) or 0
        return max(now_ms, length_ms) + length_ms // 100

    def alarm(self, state: State) -> Alarm | None:
        at_ms, keeper = state[Playback].ask_at_ms, self.keeper(state)
        return None if at_ms is None or not keeper else Alarm(at_ms, partial(self._ask, keeper))

    def _ask(self, keeper: Seat, table: Table) -> None:
        def question() -> Pick[str] | None:
            return Pick([_ENDED, _RUNNING]) if table[Playback].ask_at_ms is None else None

        with table.citing(self.end_clause or self.clause):
            table.emit(Overran(None))
            try:
                with self.while_asking(table):
                    answer = table.ask_if(keeper, say("tape.has-it-ended"), question, physical=True)
            except Abandoned:
                # The step has ended under the question, which must not be lost with it.
                if table[Playback].ask_at_ms is None and not table[Flow].over:
                    table.emit(Overran(table.now))
                raise
        if answer:
            self._report(keeper, table, answer)

    def _report(self, seat: Seat, table: Table, answer: str) -> None:
        with table.citing(self.end_clause or self.clause):
            if answer == "ended":
                table.emit(Confirmed(seat))
                self.end(table)
            elif table[Playback].ask_at_ms is None:
                table.emit(Overran(table.now + ASK_AGAIN_MS))

    def offers(self, state: State) -> Iterator[Offer]:
        # To everybody, so that the table never waits for one phone.
        playback, keeper = state[Playback], self.keeper(state)
        if not keeper:
            return

        def offer(seat: Seat, key: str, asks: Question[Any], then: Callable[..., None]) -> Offer:
            return Offer(Prompt(seat, say(key), asks, self.clause), partial(then, seat), True)

        for seat in state[Setup].seats:
            yield offer(seat, "tape.restart", _READY, self._restart)
            yield offer(seat, "tape.set", _TIME, self._set)
            if playback.rolling:
                yield offer(seat, "tape.nudge", _NUDGES, self._nudge)
                yield offer(seat, "tape.end", Pick([_RUNNING, _ENDED]), self._report)
            if playback.shifted_ms:
                yield offer(seat, "tape.undo", _PUT_BACK, self._put_back)
        text, clause = say("tape.screen"), self.screen_clause or self.clause
        prompt = Prompt(keeper, text, _FILE, clause, physical=True, detail=_ON_A_SCREEN, acts=True)
        yield Offer(prompt, partial(self._hear_a_screen, keeper), while_paused=True)

    def _restart(self, seat: Seat, table: Table, _: str) -> None:
        self._sync(table, seat, -COUNT_IN_MS)

    def _set(self, seat: Seat, table: Table, time: Object) -> None:
        self._sync(table, seat, 1000 * (60 * time["minutes"] + time["seconds"]))

    def _nudge(self, seat: Seat, table: Table, seconds: int) -> None:
        self._sync(table, seat, max(0, table.now + 1000 * seconds))

    def _put_back(self, seat: Seat, table: Table, _: str) -> None:
        """To where it would be by now."""
        self._sync(table, seat, max(0, table.now - table[Playback].shifted_ms))

    def _hear_a_screen(self, keeper: Seat, table: Table, told: Object) -> None:
        before, file = table[Playback], told["file"]
        if file == "over":
            self._report(keeper, table, "ended")
        elif file != "ended":
            loaded = Screened(1000 * told["seconds"], told["start_ms"])
            table.emit(loaded if file == "loaded" else Screened(None, before.start_ms))
            self.was_screened(table, before)
        if table[Playback].ask_at_ms is not None:
            later = self._time_to_ask(table.state, table.now)
            table.emit(Overran(table.now if file == "ended" else later))
