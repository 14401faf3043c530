"""The conformance suite on each of our games, and what only the server's own code can break."""

from msgspec.json import decode, encode

from referee.views.frames import NOTHING, Broadcast
from referee.views.outbound import Outbound
from tests.support.clients import next_view
from tests.support.games import OURS, suite_of

ENTRIES = 40


class Broadcasts:
    def test_frames_give_each_phone_exactly_its_own_view(self, case):
        _, erratic = self.games(case)
        broadcast, phones, kinds = Broadcast("en"), {}, set()
        # Between them, a game's cases go from its lobby to its end.
        first = max(0, len(erratic.log) - ENTRIES) * self.cases.index(case) // (len(self.cases) - 1)
        for table in [written.table for written in erratic.log[first : first + ENTRIES]]:
            for seats in [frozenset(), *(frozenset([seat]) for seat in table.seats[:3])]:
                view, last = phones.get(seats, (None, NOTHING))
                sent, last = broadcast.next(table, seats, table.time, (), last)
                message = decode(sent + b"}")
                view = message.get("view") or next_view(view, message)
                assert view == decode(encode(Outbound(table, seats).view(table.time)))
                phones[seats] = view, last
                kinds.add(message["type"])
        assert kinds == {"view", "frame"}


class TestTornadoRex(suite_of("tornado-rex"), Broadcasts):
    pass


class TestSoulRangers(suite_of("soul-rangers"), Broadcasts):
    pass


class TestSharknado(suite_of("sharknado"), Broadcasts):
    pass


class TestScorePad(suite_of("score-pad"), Broadcasts):
    pass


class TestSharknadoMountain(suite_of("sharknado-mountain"), Broadcasts):
    pass


def test_no_game_is_left_out():
    assert {suite.game.id for suite in Broadcasts.__subclasses__()} == set(OURS)
