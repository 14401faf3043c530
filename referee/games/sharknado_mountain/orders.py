"""All that Dr Mastiff or a Fate card can do to a player: the vocabulary of this game's packs."""

from referee.games.sharknado_mountain import keystones, laws, sharks
from referee.games.sharknado_mountain.funnel import steer
from referee.games.sharknado_mountain.rex import release_rex
from referee.games.sharknado_mountain.weather import in_the_open
from referee.games.sharknado_mountain.winning import progress
from referee.games.soul_rangers import orders as in_the_sewers
from referee.games.soul_rangers.keystones import holds_any
from referee.games.soul_rangers.shared import fate, owed_turns, weapons
from referee.games.soul_rangers.shared.choices import choose_player
from referee.games.soul_rangers.shared.effects import Effect, Vocabulary, common_targets, rivals
from referee.games.tornado_rex.cards import Hand, distinct_uses
from referee.games.tornado_rex.mountain import Hiker, Mountain
from referee.games.tornado_rex.turn import move_by
from referee.rules import Object, Seat, State, Table, rule, say

SLIP = 3


@rule("SM.fate")
def _take_fate(table: Table, seat: Seat) -> None:
    fate.draw(table, seat, VOCABULARY)


def _free_card(card: str) -> Effect:
    def play(table: Table, seat: Seat) -> None:
        keystones.shed_on_arrival(table, move_by(table, seat, card))

    return Effect(play, lambda state, seat: bool(distinct_uses(Hand(state[Mountain], seat), card)))


def _slip(table: Table, seat: Seat) -> None:
    sharks.drive_back(table, in_the_open(table.state, seat)[0], SLIP)


def _bait(state: State, seat: Seat) -> list[Hiker]:
    return [hiker for hiker in in_the_open(state, seat) if sharks.landings(state, hiker)]


def _drop_a_shark(table: Table, seat: Seat) -> None:
    sharks.land_a_shark(table, seat, _bait(table.state, seat)[0].id)


def _duel(table: Table, seat: Seat) -> None:
    if rival := choose_player(table, seat, say("sm.duel-whom"), lambda: rivals(table.state, seat)):
        keystones.duel(table, seat, rival)


_OF_THE_RACE = {
    fate.EFFECT: Effect(_take_fate),
    **owed_turns.EFFECTS,
    **{card: _free_card(card) for card in ("move-3", "move-7", "back-5", "copter")},
    "slip": Effect(_slip, lambda state, seat: bool(in_the_open(state, seat))),
    "rex": Effect(release_rex, lambda state, seat: bool(state[Mountain].on_trail())),
}
_OF_THE_STORM = {
    "steer": Effect(steer),
    "shark": Effect(_drop_a_shark, lambda state, seat: bool(_bait(state, seat))),
    "frenzy": Effect(sharks.let_sharks_bite, lambda state, seat: bool(sharks.bites(state))),
}
_OF_DUELS = {
    "duel": Effect(_duel),
    "shed": Effect(keystones.shed, holds_any),
    **{name: in_the_sewers.VOCABULARY.effects[name] for name in ("gain", "give")},
    **weapons.EFFECTS,
}
_NEEDS = {
    **dict.fromkeys([*_OF_THE_STORM, *laws.OF_THE_STORM], "storm"),
    **dict.fromkeys([*_OF_DUELS, *laws.OF_DUELS], "duels"),
}

VOCABULARY = Vocabulary(
    effects=_OF_THE_RACE | _OF_THE_STORM | _OF_DUELS,
    targets=common_targets(progress),
    laws=laws.LAWS,
)


def playable(entry: Object, options: Object) -> bool:
    """Whether a pack's cue or Fate card needs only parts that are switched on."""
    words = [*entry.get("do", ()), entry.get("law")]
    return all(options[_NEEDS[word]] for word in words if word in _NEEDS)
