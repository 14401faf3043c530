"""Whether what a seat or the TV is sent depends on anything that it may not know.

The real table is compared with others that differ only in what is hidden: with its twins, for as
long as the seat has seen the same events, and with whatever the game's author builds.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import cycle, groupby, islice
from typing import NoReturn

from msgspec.json import encode
from msgspec.structs import asdict, astuple

from referee.core.values import HOST, Json, Object, Seat, Value, replace
from referee.engine.names import formatter_of
from referee.engine.open_prompts import waited_on
from referee.engine.table_state import TableState
from referee.rules.chance import Chanced, Counters
from referee.rules.events import Event
from referee.rules.flow import Input, Sensed, StepEnded, TurnStarted
from referee.rules.state import State
from referee.simulation.offline import OfflineTable
from referee.testing.staleness import asked_from
from referee.testing.twins import (
    Move,
    hidden_outcomes,
    is_secret,
    secret_prompt,
    stretches,
    twin_of,
)
from referee.views.outbound import Outbound

OtherSecrets = Callable[[State, Seat, random.Random], Iterable[Value]]
Viewer = tuple[Seat, ...]
"""One seat, two that share a phone, or none for the TV."""
Place = tuple[type, str]
"""A part of the state, and one of its fields."""

_TV: Viewer = ()
_ASKED = "list of who is being asked"
_POSITIONS = 16
_TWINS, _MOVES_OF_TWINS = 100, 800
_SHARE_WITH_HELP = 10
_TELL_THEM = (
    "If they may know it, emit an event that tells them, or write `with_other_secrets` and leave "
    "it as it is there."
)
_LEAVE_IT = "If they may know it by then, leave it as it is in `with_other_secrets`."
_EVEN_OUT = (
    "Everybody sees how many records are sealed. Tell several seats with one event that is "
    "`seen_by=ITS_SEATS`, or emit as many whatever the secret is."
)
_ASK_ALIKE = "Ask or wait whatever the secret is, or emit an event that tells everybody why not."
_CITE_ALIKE = "Everybody who sees an event sees its clause, so cite the same one either way."
_SPLIT_IT = (
    "Put the secret in an event that is not seen by `EVERYONE`. If it is no secret, show it in "
    "the event's words or the view, or write `with_other_secrets`."
)

_HIDE_IT = (
    "The view keeps it from the TV, but the event is seen by `EVERYONE`. Declare it "
    "`seen_by=ITS_SEAT` or `ITS_SEATS`. If it is no secret, show it in the public view too."
)


class SecretCheck:
    def __init__(self, rng: random.Random, other_secrets: OtherSecrets | None) -> None:
        self._rng, self._other_secrets = rng, other_secrets
        self._written: defaultdict[str, set[Place]] = defaultdict(set)
        """By each kind of secret event."""
        self._tried: set[Place] = set()

    def go_through(self, offline: OfflineTable) -> None:
        played = list(stretches(offline))
        moves = [move for each in played for move in each if move.after.status == "playing"]
        with_new_secrets = [move for move in moves if self._note_secrets(move)]
        if self._other_secrets:
            for move in moves[:: len(moves) // _POSITIONS + 1] + with_new_secrets:
                self._try_other_secrets(move.after, self._other_secrets)
        share = _SHARE_WITH_HELP if self._other_secrets else 1
        forks = islice(_forks(played, self._rng), _TWINS // share)
        followed = (move for moves in forks for move in self._follow_a_twin(moves))
        for _ in islice(followed, _MOVES_OF_TWINS // share):
            pass

    def require_every_secret_tried(self) -> None:
        untried = sorted(kind for kind, places in self._written.items() if not places & self._tried)
        fields = {f"{part.__name__}.{name}" for k in untried for part, name in self._written[k]}
        assert not untried, (
            f"{untried} hide something in {sorted(fields)}, but the suite cannot check that it "
            "stays hidden. Write `with_other_secrets` so that it returns the parts of the state "
            "with all that the seat may not see changed."
        )

    def _note_secrets(self, move: Move) -> bool:
        """Whether the move hides something where nothing of its kind was hidden before."""
        state, is_new = move.before.play.state, False
        for event in move.events:
            was, state = state, state.after(event)
            says_something = is_secret(event) and any(astuple(event))
            if says_something and (places := _differences(was, state)):
                is_new |= not places <= self._written[event.wire]
                self._written[event.wire] |= places
        return is_new

    def _try_other_secrets(self, table: TableState, other_secrets: OtherSecrets) -> None:
        real = table.play.state
        for viewer in _viewers(table):
            parts = other_secrets(real, viewer[0] if viewer else HOST, self._rng)
            state = State.of([*real.parts.values(), *parts])
            if state != real:
                self._tried |= _differences(real, state)
                asked = asked_from(state, table) or table.play.asked
                other = replace(table, position=replace(table.play, state=state, asked=asked))
                _require_alike(table, other, viewer, _LEAVE_IT)

    def _follow_a_twin(self, moves: list[Move]) -> Iterator[None]:
        """Yields after each move, until the games meet again or everybody has seen them part."""
        seats, differs = moves[0].after.seats, False
        viewers = [*_viewers(moves[0].after), *[seats[:2]] * (len(seats) > 2)]
        for real, twin in zip(moves, twin_of(moves, self._rng), strict=False):
            differs = differs or _has_other_secrets(real, twin)
            viewers = [each for each in viewers if _told(real, each) == _told(twin, each)]
            if not viewers:
                if not self._other_secrets:
                    _require_no_hidden_data(real, twin)
                    if differs:
                        _require_the_same_pace(real, twin)
                    if real is moves[0] and hidden_outcomes(real):
                        _require_no_open_deal(real, twin)
                return
            if differs:
                self._compare(real, twin, viewers, is_fork=real is moves[0])
            yield
            if twin.after.play.step == real.after.play.step:
                return

    def _compare(self, real: Move, twin: Move, viewers: list[Viewer], is_fork: bool) -> None:
        for viewer in viewers:
            one, other = (_sealed(each, viewer, is_fork) for each in (real, twin))
            if one != other:
                _fail(real.after, viewer, "count of sealed records", one, other, _EVEN_OUT)
            for (kind, cited), (_, otherwise) in zip(
                _cited(real, viewer), _cited(twin, viewer), strict=True
            ):
                if cited != otherwise:
                    _fail(real.after, viewer, f"clause for {kind}", cited, otherwise, _CITE_ALIKE)
        places = _differences(real.after.play.state, twin.after.play.state)
        # A game that is over may show all, and an author who helps says what the state may show.
        if real.after.status != "playing" or (places and self._other_secrets):
            return
        self._tried |= places
        for viewer in dict.fromkeys([self._rng.choice(viewers), _TV]):
            _require_alike(real.after, twin.after, viewer, _TELL_THEM)


def _forks(played: list[list[Move]], rng: random.Random) -> Iterator[list[Move]]:
    """The rest of the game from a move that could go otherwise.

    Luck and answers take turns, since one deal may hide more than many answers. So do their kinds.
    """
    by_luck, by_answer = defaultdict(list), defaultdict(list)
    for moves in played:
        for at, move in enumerate(moves):
            for purpose in dict.fromkeys(purpose for purpose, _, _ in hidden_outcomes(move)):
                by_luck[purpose].append((moves, at))
            if prompt := secret_prompt(move):
                by_answer[prompt.key].append((moves, at))
    for kinds in cycle([cycle(each.values()) for each in (by_luck, by_answer) if each]):
        moves, at = rng.choice(next(kinds))
        yield moves[at:]


def _viewers(table: TableState) -> list[Viewer]:
    return [*((seat,) for seat in table.seats), _TV]


def _told(move: Move, viewer: Viewer) -> list[Event]:
    """What the game chose to tell, and not the engine's notes of how it ran."""
    seen = (each for each in move.events if each.visible_to(viewer))
    return [each for each in seen if not isinstance(each, StepEnded | Sensed)]


def _cited(move: Move, viewer: Viewer) -> list[tuple[str, str]]:
    rulings = (each for each in move.records if not isinstance(each.event, Input))
    return [(each.event.wire, each.clause) for each in rulings if each.event.visible_to(viewer)]


def _sealed(move: Move, viewer: Viewer, is_fork: bool) -> list[str]:
    """How many outcomes it takes to make a secret may depend on how the first ones fall."""
    counted = (each for each in move.events if not (is_fork and isinstance(each, Chanced)))
    names = (each.wire if each.visible_to(viewer) else "sealed" for each in counted)
    return [f"{len([*run])} {name}" for name, run in groupby(names)]


def _has_other_secrets(real: Move, twin: Move) -> bool:
    one, other = ([each for each in move.events if is_secret(each)] for move in (real, twin))
    given = real.events[0]
    return one != other or bool(
        isinstance(given, Input) and given != twin.events[0] and secret_prompt(real)
    )


def _differences(one: State, other: State) -> set[Place]:
    kinds = (kind for kind in other.parts if kind is not Counters and one[kind] != other[kind])
    return {
        (kind, name)
        for kind in kinds
        for name, value in asdict(other[kind]).items()
        if value != getattr(one[kind], name)
    }


def _sent(table: TableState, viewer: Viewer) -> Object:
    outbound = Outbound(table, frozenset(viewer))
    view: Object = dict(outbound.view(table.time))
    return {
        _ASKED: view.pop("waiting_for"),
        # It shows when the default is played.
        "wait for an answer": [each.prompt.timeout_ms for each in waited_on(table)],
        "view": view.pop("state"),
        **view,
        "facts": outbound.facts(),
        "recap's progress": dict(table.game.progress(table.play.state)),
    }


def _require_alike(table: TableState, other: TableState, viewer: Viewer, advice: str) -> None:
    real, otherwise = _sent(table, viewer), _sent(other, viewer)
    for name in real | otherwise:
        # As text, since the order of an object's keys is sent too.
        if encode(real.get(name)) != encode(otherwise.get(name)):
            _fail(table, viewer, name, real.get(name), otherwise.get(name), advice)


def _require_no_hidden_data(real: Move, twin: Move) -> None:
    """An event that says what neither its words nor any screen show is public by mistake."""
    told, otherwise = _told(real, _TV), _told(twin, _TV)
    formatter, setup = formatter_of(real.after), real.after.setup

    def words(event: Event) -> tuple[str, str]:
        phrase = event.told(setup)
        return event.wire, formatter(phrase) if formatter.knows(phrase) else ""

    if [*map(words, told)] == [*map(words, otherwise)] and real.after.status == "playing":
        one, other = next(pair for pair in zip(told, otherwise, strict=True) if pair[0] != pair[1])
        if _sent(real.after, _TV) == _sent(twin.after, _TV):
            _fail(real.after, _TV, f"copy of the event {one.wire}", one, other, _SPLIT_IT)


def _require_the_same_pace(real: Move, twin: Move) -> None:
    """Whether the next turn begins at once must not be all that tells two secrets apart."""
    held, gone_on = sorted((_told(each, _TV) for each in (real, twin)), key=len)
    if gone_on[: len(held)] == held and isinstance(gone_on[len(held)], TurnStarted):
        one, other = (_sent(each.after, _TV)[_ASKED] for each in (real, twin))
        _fail(real.after, _TV, _ASKED, one, other, _ASK_ALIKE)


def _require_no_open_deal(real: Move, twin: Move) -> None:
    """An event that deals what the view shows only to some seats is public by mistake."""
    if [each.wire for each in real.events] != [each.wire for each in twin.events]:
        return
    table, events = real.after, real.events
    for at, (one, other) in enumerate(zip(events, twin.events, strict=True)):
        if one != other and one.visible_to(_TV) and not isinstance(one, Input):
            swapped, shown_to = [*events[:at], other, *events[at + 1 :]], []
            with suppress(Exception):  # The rules never met this mixture, and need not bear it.
                state = reduce(State.after, swapped, real.before.play.state)
                mixed = replace(table, position=replace(table.play, state=state))
                shown_to = [v for v in _viewers(table) if _view(table, v) != _view(mixed, v)]
            if shown_to and _TV not in shown_to:
                _fail(table, _TV, f"copy of the event {one.wire}", one, other, _HIDE_IT)


def _view(table: TableState, viewer: Viewer) -> Object:
    return Outbound(table, frozenset(viewer)).game_view()


def _narrowed(real: Json, otherwise: Json) -> tuple[Json, Json]:
    """Only the keys that differ, unless it is their order that does."""
    if isinstance(real, dict) and isinstance(otherwise, dict):
        keys = [k for k in real | otherwise if encode(real.get(k)) != encode(otherwise.get(k))]
        if keys:
            return {k: real.get(k) for k in keys}, {k: otherwise.get(k) for k in keys}
    return real, otherwise


def _fail(
    table: TableState, viewer: Viewer, what: str, real: object, otherwise: object, advice: str
) -> NoReturn:
    whose = " and ".join(viewer) or "the TV"
    real, otherwise = _narrowed(real, otherwise)
    raise AssertionError(
        f"after entry {table.seq}, {whose}'s {what} can tell of a secret: "
        f"{real} would be {otherwise}\n{advice}"
    )
