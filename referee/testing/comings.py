"""People who leave, return and arrive at any moment, and a table that stops when it likes."""

import random
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from referee.core.refusals import Stale
from referee.core.values import HOST, Seat
from referee.engine.open_prompts import open_prompts
from referee.engine.table_events import SatIn, SatOut
from referee.engine.table_state import TableState
from referee.rules.flow import Finished, Flow, TurnStarted
from referee.simulation.offline import OfflineTable
from referee.testing.meddling import rewind
from referee.views.outbound import Outbound

_CHANGES = 10
_MOST_MOVES_BETWEEN = 12


def come_and_go(offline: OfflineTable, rng: random.Random) -> None:
    """Everybody is back in the end, and the game is played out."""
    offline.agree()
    for _ in range(_CHANGES):
        if offline.table.status != "playing":
            break
        _change(offline, rng)
        began = offline.table
        _check(began, began.seats)
        for entry in islice(offline.moves(), rng.randrange(_MOST_MOVES_BETWEEN)):
            _check(offline.table, [began.seats[entry.seq % len(began.seats)]])
            turns = {r.event.seat for r in entry.records if isinstance(r.event, TurnStarted)}
            assert not turns & set(began.out), f"entry {entry.seq} gives an absent player a turn"
    for seat in offline.table.out:
        offline.send(SatIn(seat), seat)
    assert offline.play_out().table.status == "over", "the game did not end"


def _change(offline: OfflineTable, rng: random.Random) -> None:
    table, seat = offline.table, rng.choice(offline.table.seats)
    recent = list(table.standing_play(table.seq - _MOST_MOVES_BETWEEN))
    if table.has_room and rng.random() < 0.3:
        offline.sit(f"Latecomer {table.seats_made + 1}")
    elif recent and rng.random() < 0.2:
        rewind(offline, rng.choice(recent), rng.choice(["move", "one-move"]))
    elif seat in table.out:
        offline.send(SatIn(seat), seat)
    else:
        with suppress(Stale):  # The last one cannot.
            offline.send(SatOut(seat), seat)
        won = offline.table.winners
        assert not won, f"{won} won because {seat} sat out in entry {table.seq + 1}"


def _check(table: TableState, viewers: Iterable[Seat]) -> None:
    asked: set[Seat] = {each.answerer for each in open_prompts(table)}
    assert not asked & set(table.out), f"after entry {table.seq} an absent player is asked"
    if table.status == "playing" and not table.held:
        assert table.game.progress(table.play.state).keys() == set(table.seats)
    for seat in viewers:
        Outbound(table, frozenset([seat])).view(table.time)
        Outbound(table, frozenset([seat])).facts()


def finish_and_take_it_back(offline: OfflineTable, rng: random.Random) -> None:
    before = offline.table
    winners = tuple(rng.sample(before.seats, rng.randint(0, len(before.seats))))
    if winners and before.game.together(before.options):
        winners = before.seats
    finish = offline.send(Finished(HOST, winners))
    assert (offline.table.status, offline.table.play.state[Flow].winners) == ("over", winners)
    rewind(offline, finish.seq)
    assert offline.table.play.state == before.play.state, "the finish cannot be taken back"
    offline.send(Finished(HOST, winners))
