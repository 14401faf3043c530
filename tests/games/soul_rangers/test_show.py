"""Demands, remarks, and lines that are new to the group."""

import pytest

from referee.core.values import replace
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.shared.tape.cues import Remarked, Spoken, Tape
from referee.log.audit import audit
from referee.registry import GAMES
from referee.services import Referee
from referee.settings import Settings
from referee.simulation.offline import OfflineTable
from referee.storage.opening import open_store
from referee.tables.access.tokens import hashed
from referee.tables.reading.queries import export
from referee.testing import Scene
from tests.games.soul_rangers.sewer import Sewer


def demanding(**options):
    game = Sewer(**options).cued("miss-turn")
    *cues, last = game[Tape].cues
    return game.given(replace(game[Tape], cues=(*cues, replace(last, reply="Yes!")))).wait(1000)


def test_a_demand_that_is_answered_in_time_costs_nothing():
    game = demanding().wait(11_999).say("reply", "s1")
    assert (game.told(), game.player("s1")["missed"]) == (["Player 1 answers: “Yes!”"], 0)
    assert game.prompt()["key"] == "sr.turn"


def test_silence_costs_what_he_threatened():
    assert demanding(demand_seconds=5).wait(5000).player("s1")["missed"] == 1


def test_a_table_can_switch_demands_off():
    assert any(cue.reply for cue in Scene(GAME)[Tape].cues)
    assert not any(cue.reply for cue in Scene(GAME, demands=False)[Tape].cues)
    assert GAME.rulebook.clauses()["SR.demands"].origin == "house"


def remarks(game):
    return [(each.after, each.seats) for each in game.events(Remarked)]


def test_he_mocks_a_duels_loser_and_then_keeps_quiet_for_a_while():
    game = Sewer(2, remarks=True).rig_dice("duel", 6, 1, 6, 1, 6, 1)
    game.lands("skull").say("red").lands("skull").say("red")
    assert remarks(game) == [("duel-lost", ("s2",))]
    game.wait(180_000).lands("skull").say("blue")
    assert remarks(game)[1:] == [("duel-won", ("s1",))]


def test_he_notices_eight_empty_landings_and_the_last_can_still_be_undone():
    game = Sewer(2, remarks=True)
    for _ in range(14):
        game.lands("nothing")
    assert remarks(game) == []
    assert remarks(game.lands("nothing")) == [("bad-luck", ("s1",))]
    assert game.view("s1")["undo"] == game.table.seq


def test_he_notices_a_failed_draw_but_never_talks_over_a_real_tape():
    for tape, heard in ("generated", [("failed-draw", ("s1",))]), ("real", []):
        assert remarks(Sewer(remarks=True, tape=tape).home("s1").rig("pit", 1).say()) == heard


def lines_of(offline):
    events = (record.event for entry in offline.entries for record in entry.records)
    return [each.line for each in events if isinstance(each, Spoken | Remarked)]


def remembering(game, memory):
    class Options(game.options):
        def load(self, given):
            options = super().load(given)
            return options | {"content": options["content"] | {"memory": memory}}

    return replace(game, options=Options)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("soul-rangers", 2, {"demands": False}),
        ("soul-rangers", 6, {}),
        ("sharknado-mountain", 4, {"rex": "simulated"}),
        ("sharknado-mountain", 2, {"rex": "simulated", "storm": False, "duels": False}),
    ],
)
def test_three_whole_tapes_repeat_no_line(game, players, options):
    """Going by all that is laid, since a game that is won hears only part of its tape."""
    game = GAMES[game]
    for group in range(5):
        lines, memory = [], []
        for evening in range(3):
            seed = f"{group} {evening}"
            table = OfflineTable(remembering(game, memory), options, seed, chained=False)
            tape = table.start(players).table.play.state[Tape]
            for slot in tape.slots:
                lines.append(tape.wording(tape.cues[slot.cue]))
                tape = tape.hearing(lines[-1])
            memory = list(tape.heard)
        assert len(lines) == len(set(lines)) > 60


def test_three_evenings_of_play_repeat_no_cue_or_remark():
    lines, memory = [], []
    for evening in range(3):
        table = OfflineTable(remembering(GAME, memory), GAME.offline, evening, chained=False)
        lines += lines_of(table.start(5, bot=True).play_out())
        memory = GAME.memory(table.table.play.state)
    assert len(lines) == len(set(lines)) > 45


class Club:
    """One phone's tables on one server."""

    def __init__(self, folder):
        settings = Settings(data=str(folder))
        self.referee, self.token = Referee(open_store(settings), settings), None
        self.sent = 0

    def play(self, *names):
        lobby, options = self.referee.lobby, {"pit": "real", "turns": "free"}
        self.code, self.token = lobby.make(self.token, {"game": GAME.id, "options": options})
        for name in names:
            lobby.sit(self.token, self.code, {"name": name, "entropy": "00"})
        self.send("start")
        self.referee.scheduler.tick(self.code)
        return self.referee.tables.current(self.code)

    def send(self, kind, **fields):
        self.sent += 1
        command = {"id": str(self.sent), "type": kind, **fields}
        return self.referee.commands.send(hashed(self.token), self.code, command)

    def record(self, seat, key, value):
        loaded = self.referee.tables.current(self.code)
        prompts = self.referee.queries.view(loaded, hashed(self.token))["prompts"]
        prompt = next(p for p in prompts if p["key"] == key and seat in (None, p["seat"]))
        return self.send("answer", prompt=prompt["id"], value=value)


def test_the_next_table_knows_what_was_heard_and_who_won_and_still_verifies(tmp_path):
    club = Club(tmp_path)
    first = club.play("Ana", "Ben").table.play.state[Tape].last.line
    sheds = (f"shed:{colour}" for colour in ("purple", "yellow", "orange", "blue", "red", "green"))
    for deed in ("headstone:Nof", *sheds, "home", "pit"):
        club.record("s2", "sr.record", deed)
    assert club.record(None, "pit.report", "own").table.status == "over"

    tape = club.play("ben", "Cy").table.play.state[Tape]
    assert [(each.after, each.seats) for each in tape.remarks] == [("last-win", ("s1",))]
    third = club.play("Cy", "Di").table.play.state[Tape]
    assert third.remarks == ()
    assert len({first, tape.last.line, third.last.line}) == 3

    log = b"".join(export(club.send("close"), frozenset()))
    assert not audit(log, GAMES).older
