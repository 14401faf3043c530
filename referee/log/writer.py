"""Writing the next entry of a log."""

import os
from collections.abc import Callable
from typing import Any

from referee.core.refusals import Illegal
from referee.core.texts import SaltedText
from referee.core.values import HOST, Json, Object, Seat, Value, replace
from referee.core.wording import placed, say, stored
from referee.engine.decide import Decision, DecisionContext, decide
from referee.engine.decide.core import cite
from referee.engine.decide.mending import NOT_AMENDABLE, amendable_prompt
from referee.engine.decide.rerun import UNDO
from referee.engine.entry import FORMAT, Entry
from referee.engine.evolve import Past, evolve
from referee.engine.names import formatter_of
from referee.engine.open_prompts import Ballot, OpenPrompt
from referee.engine.table_events import Meant, Opened, Seeded, Voted
from referee.engine.table_state import TABLE_RULES, TableState
from referee.log.chain import write_line
from referee.rules.chance import commitment
from referee.rules.events import Event
from referee.rules.flow import Answered, Corrected
from referee.rules.game import Game
from referee.rules.questions import InField, Question
from referee.rules.table import CORRECTION, Fact


class NewEntry(Value):
    entry: Entry
    line: bytes
    table: TableState
    """The table once this entry counts."""


def _random_salt() -> str:
    return os.urandom(16).hex()


def _senseless(fact: str) -> bool:
    return False


class EntryWriter:
    """Writes one entry: free text first, with `keep`, and then the input that refers to it."""

    def __init__(
        self,
        time: int,
        sense: Callable[[str], bool] = _senseless,
        salt: Callable[[], str] = _random_salt,
        chained: bool = True,
    ) -> None:
        """A log that nobody will store or check, such as a simulation's, need not be `chained`."""
        self.time = time
        self._sense, self._salt, self._chained = sense, salt, chained
        self._texts: dict[str, SaltedText] = {}

    def keep(self, text: str, public: bool = True) -> str:
        if not text:
            return ""
        salted = SaltedText(self._salt(), text, public)
        reference = salted.reference()
        self._texts[reference] = salted
        return reference

    def accept(
        self, question: Question[Any], value: Json, clause: str, table: TableState | None = None
    ) -> Json:
        """Given the table, a refusal names a form's field as its players see it."""
        try:
            return question.accept(value, self.keep)
        except Illegal as refusal:
            if table and isinstance(refusal, InField):
                label = formatter_of(table).bound(refusal.label)
                raise Illegal(placed(label, refusal.why), clause) from None
            raise Illegal(refusal.reason, clause) from None

    def correction(
        self, table: TableState, fact: Fact, value: Json, seat: Seat, note: str = ""
    ) -> Corrected:
        question = fact.question
        accepted = self.accept(question, value, CORRECTION, table)
        change = stored(question.changed(fact.label, question.default(), accepted))
        return Corrected(seat, fact.id, accepted, self.keep(note), change)

    def amendment(self, table: TableState, entry: Entry, value: Json, past: Past) -> Meant:
        table.require("playing", "paused", "over", clause=UNDO)
        given = entry.records[0].event
        prompt = amendable_prompt(table, given, entry.seq, past)
        if prompt is None or not isinstance(given, Answered):
            raise Illegal(NOT_AMENDABLE, UNDO)
        accepted = self.accept(prompt.question, value, prompt.clause, table)
        meant = prompt.question.meant(given.value, accepted)
        told = meant if prompt.tells(accepted) else say("entry.secret")
        answer = replace(given, value=accepted)
        return Meant(seat=entry.by, seq=entry.seq, answer=answer, proposal=stored(told))

    def answer(self, asked: OpenPrompt, value: Json, table: TableState | None = None) -> Event:
        """The input that gives this answer to this prompt."""
        prompt = asked.prompt
        accepted = self.accept(prompt.question, value, prompt.clause, table)
        if isinstance(prompt.question, Ballot):
            return Voted(prompt.seat, accepted)
        return Answered(prompt.seat, prompt.key, accepted, "offered" if asked.optional else "asked")

    def open(self, game: Game, code: str, options: Object, seed: str) -> NewEntry:
        """The first entry. `options` are as the game's schema loaded them."""
        options = dict(options)
        content = options.pop("content", {})
        opened = Opened(
            FORMAT,
            code,
            game.id,
            game.version,
            options,
            content,
            commitment(seed),
            TABLE_RULES,
            game.distribution,
        )
        decision = cite("TABLE.log", opened, Seeded(seed))
        return self._enter(TableState(game=game), decision, self.time, HOST, lambda seq: None, {})

    def write(self, table: TableState, given: Event, by: str, past: Past) -> list[NewEntry]:
        """The input's entry, and any that follow from it. They are stored as one, or not at all."""
        time = table.time if table.closed else max(self.time, table.time)
        decision = decide(given, table, DecisionContext(time, by, self._sense, past))
        written = [self._enter(table, decision, time, by, past, self._texts)]
        for author, following in decision.then:
            written.append(self._enter(written[-1].table, following, time, author, past, {}))
        return written

    def _enter(
        self,
        table: TableState,
        decision: Decision,
        time: int,
        by: str,
        past: Past,
        texts: dict[str, SaltedText],
    ) -> NewEntry:
        entry, line = Entry(table.seq + 1, time, by, tuple(decision.records), texts), b""
        if self._chained:
            entry, line = write_line(entry, table.head, self._salt)
        table = evolve(table, entry, past)
        if decision.asked is not None:
            table.play.asked = decision.asked
        return NewEntry(entry, line, table)
