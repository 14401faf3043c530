"""For testing rules: set a scene, rig the dice, answer prompts, read what happened."""

from collections import defaultdict, deque
from typing import Any, Self

from referee.core.values import Json, Object, Seat, Value, replace
from referee.engine.decide.feeding import fact_named
from referee.engine.open_prompts import OpenPrompt, open_prompts
from referee.engine.steps import Position, run
from referee.rules.chance import RandomSource
from referee.rules.events import E
from referee.rules.flow import Flow
from referee.rules.game import Game
from referee.rules.prompts import Moment
from referee.rules.replay import RunInputs
from referee.rules.state import Part, State
from referee.simulation.offline import OfflineTable
from referee.views.outbound import Outbound


class RiggedSource:
    """Gives out queued outcomes by purpose, and the seed's when there are none."""

    def __init__(self, honest: RandomSource) -> None:
        self.queued: defaultdict[str, deque[int]] = defaultdict(deque)
        self._honest = honest
        self._given: dict[tuple[str, Seat, int], int] = {}

    def below(self, bound: int, purpose: str, seat: Seat, counter: int) -> int:
        # A step is run again for each input, and must get the same outcomes each time.
        key = (purpose, seat, counter)
        if key not in self._given:
            queue = self.queued[purpose]
            self._given[key] = queue.popleft() if queue else self._honest.below(bound, *key)
        return self._given[key]


class Scene(OfflineTable):
    """A started game between s1, s2 and so on. Its log is rigged, so it will not verify."""

    def __init__(self, game: Game, players: int = 2, seed: int | str = 0, **options: Json) -> None:
        super().__init__(game, options, seed)
        self.start(players)
        assert self.table.random_source
        self.random_source = RiggedSource(self.table.random_source)
        self._amend(random_source=self.random_source)

    def __getitem__(self, kind: type[Part]) -> Part:
        return self.table.play.state[kind]

    def given(self, *parts: Value) -> Self:
        """Put these parts of the state in place, and begin the open step again from there."""
        state = State.of([*self.table.play.step.checkpoint.parts.values(), *parts])
        now = Moment(self.table.seq, self.table.clock)
        position = Position.at(state, now)
        feed = RunInputs(self.random_source, self.senses.__contains__, now)
        rulings = run(self.table.game, position.step, feed).records
        self._amend(position=position.after(rulings, now))
        return self

    def _amend(self, **changes: Any) -> None:
        self.log[-1] = replace(self.log[-1], table=replace(self.table, **changes))

    def rig_dice(self, purpose: str, *faces: int) -> Self:
        """The next dice that the app rolls for this purpose."""
        return self.rig(purpose, *(face - 1 for face in faces))

    def rig(self, purpose: str, *outcomes: int) -> Self:
        """The same for `table.chance`, whose outcomes count from 0."""
        self.random_source.queued[purpose].extend(outcomes)
        return self

    def asked(self, seat: Seat | None = None, key: str | None = None) -> OpenPrompt:
        """The one open prompt that fits. An optional one must be named by its key."""
        (found,) = (
            each
            for each in open_prompts(self.table)
            if seat in (None, each.answerer)
            and (each.prompt.key == key if key else not each.optional)
        )
        return found

    def prompt(self, seat: Seat | None = None, key: str | None = None) -> Object:
        """That prompt as its phone shows it."""
        asked = self.asked(seat, key)
        shown: list[Object] = self.view(asked.answerer)["prompts"]
        return next(p for p in shown if p["id"] == asked.id)

    def options(self, seat: Seat | None = None, key: str | None = None) -> list[str]:
        return [each["value"] for each in self.prompt(seat, key)["options"]]

    def say(self, value: Json = None, seat: Seat | None = None, key: str | None = None) -> Self:
        """Answer, by default with the default."""
        asked = self.asked(seat, key)
        self.answer(asked, asked.prompt.question.default() if value is None else value)
        return self

    def correct(self, fact: str, value: Json, seat: Seat = "s1", note: str = "") -> Self:
        """The table agrees, if it takes a vote."""
        found = fact_named(fact, self.table, frozenset([seat]))
        self.send(lambda writer: writer.correction(self.table, found, value, seat, note), seat)
        self.agree()
        return self

    def view(self, *seats: Seat) -> Object:
        return dict(Outbound(self.table, frozenset(seats)).view(self.time))

    def events(self, kind: type[E]) -> list[E]:
        return [r.event for entry in self.entries for r in entry.records if type(r.event) is kind]

    def feed(self, *seats: Seat) -> list[tuple[str, str]]:
        """The last entry in words, with its clauses."""
        (entry,) = Outbound(self.table, frozenset(seats)).history(self.entries[-1:])
        return [(each["text"], each["clause"]) for each in entry["events"] if each["text"]]

    @property
    def turn(self) -> Seat | None:
        return self[Flow].seat

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self[Flow].winners
