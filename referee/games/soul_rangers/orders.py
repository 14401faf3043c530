"""All that Dr Mastiff or a Fate card can do to a player: the vocabulary of this game's packs."""

from referee.games.soul_rangers import grunts, keystones
from referee.games.soul_rangers.duels import dice_duel, weapon_duel
from referee.games.soul_rangers.keystones import holds_any, is_ranger
from referee.games.soul_rangers.powers import LAWS, has
from referee.games.soul_rangers.setup import promote_at_random
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared import fate, owed_turns, weapons
from referee.games.soul_rangers.shared.choices import choose_player
from referee.games.soul_rangers.shared.effects import (
    Effect,
    Target,
    Vocabulary,
    common_targets,
    rivals,
)
from referee.games.soul_rangers.winning import progress
from referee.rules import EVERYONE, Event, Seat, Setup, State, Table, event, rule, say


@event("sr.shrugged", seen_by=EVERYONE)
class Shrugged(Event):
    seat: Seat


@rule("SR.fate")
def _take_fate(table: Table, seat: Seat) -> None:
    fate.draw(table, seat, VOCABULARY, "SR.fate-cards")


def _miss_a_turn(table: Table, seat: Seat) -> None:
    if has(table.state, seat, "thick-skin"):
        table.emit(Shrugged(seat), "SR.house-powers")
    else:
        owed_turns.miss_a_turn(table, seat)


def _shed(table: Table, seat: Seat) -> None:
    if colour := keystones.choose_from_slab(table, seat, say("sr.shed-which")):
        keystones.get_rid_of(table, seat, colour)


def _gain(table: Table, seat: Seat) -> None:
    keystones.move(table, table.one_of("keystone", table[Sewers].at("board"), seat), "slab", seat)


def _give(table: Table, seat: Seat) -> None:
    if to := choose_player(table, seat, say("sr.give-whom"), lambda: rivals(table.state, seat)):
        keystones.give_one(table, seat, to)


def _can_drop(state: State, seat: Seat) -> bool:
    """A Grunt that is kidnapped or frozen keeps its load."""
    return grunts.can_move(state, seat) and bool(state[Sewers].at("grunt", seat))


def _drop_load(table: Table, seat: Seat) -> None:
    for keystone in table[Sewers].at("grunt", seat):
        keystones.move(table, keystone, "board")


def _armed_rivals(state: State, seat: Seat) -> list[Seat]:
    """An order to duel needs cards, but not the power."""
    return weapons.armed_rivals(state, seat) if weapons.is_armed(state, seat) else []


def _weapon_duel(table: Table, seat: Seat) -> None:
    text = say("sr.weapon-rival")
    if rival := choose_player(table, seat, text, lambda: _armed_rivals(table.state, seat)):
        weapon_duel(table, seat, rival)


def _awaits_promotion(state: State, seat: Seat) -> bool:
    return bool(state[Setup].options["house_promotion"]) and not is_ranger(state, seat)


def _filthiest(state: State, you: Seat) -> list[Seat]:
    filthiest = state[Sewers].filthiest
    return [filthiest] if filthiest else []


def _escaping(state: State, you: Seat) -> list[Seat]:
    sewers = state[Sewers]
    return [seat for seat in sewers.players if len(sewers.at("slab", seat)) <= 1]


VOCABULARY = Vocabulary(
    effects={
        fate.EFFECT: Effect(_take_fate),
        **owed_turns.EFFECTS,
        "miss-turn": Effect(_miss_a_turn),
        "shed": Effect(
            _shed, lambda state, seat: is_ranger(state, seat) and holds_any(state, seat)
        ),
        "gain": Effect(_gain, lambda state, seat: bool(state[Sewers].at("board"))),
        "give": Effect(_give, holds_any),
        "dice-duel": Effect(dice_duel),
        "weapon-duel": Effect(_weapon_duel, lambda state, seat: bool(_armed_rivals(state, seat))),
        **weapons.EFFECTS,
        "drop-load": Effect(_drop_load, _can_drop),
        "promote": Effect(promote_at_random, _awaits_promotion),
    },
    targets={
        **common_targets(progress),
        "filthiest": Target(_filthiest),
        "escaping": Target(_escaping, "all"),
    },
    laws=LAWS,
)
