"""What holds for every game, checked on seeded games by sensible and by erratic bots."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib import resources
from itertools import chain, islice, product
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from referee.core.refusals import Illegal
from referee.core.values import GAME, HOST, Seat, Value
from referee.engine.evolve import fold
from referee.engine.names import formatter_of
from referee.engine.open_prompts import open_prompts, waited_on
from referee.engine.table_state import TableState
from referee.log.audit import audit
from referee.log.chain import read_line
from referee.rules.events import NOBODY
from referee.rules.flow import Flow
from referee.rules.game import Game
from referee.rules.guide import MOST_CARDS
from referee.rules.options import load
from referee.rules.questions import Pick
from referee.rules.state import State
from referee.simulation.offline import OfflineTable
from referee.testing import comings, lost_phones, pairs, slips, slyness, staleness
from referee.testing.cases import Case, begin, play
from referee.testing.catalogues import faults, folders_under
from referee.testing.secrecy import SecretCheck
from referee.views.guide import guide_for
from referee.views.outbound import Outbound
from referee.views.recap import recap
from referee.views.transcript import tell

_NONSENSE = [None, True, 1.5, 10**9, [10**9], {"no such field": 1}, "?" * 5000]
_BUILD_AFRESH = (
    "Ask it with `table.pick` or `table.ask_if`, and read the state inside the function that "
    "you give them."
)
_TRIES_OF_A_QUESTION = 3
_MOVES_WITH_EACH_PAIR = 60
_SLY_MOMENTS = 6
_played: dict[tuple[type, Case], tuple[OfflineTable, OfflineTable]] = {}


class Conformance:
    """Subclass it in a test module, under a name that begins with `Test`, for pytest to run."""

    game: ClassVar[Game]
    cases: ClassVar[Sequence[Case]]

    def check(self, state: State) -> None:
        """Assert what must hold at every prompt, such as that no card is lost."""

    def with_other_secrets(self, state: State, seat: Seat, rng: random.Random) -> Iterable[Value]:
        """The parts of the state that `seat` may not see, with their secrets changed.

        Unless it is overridden, a seat may know only what the events that it sees have told it.
        """
        raise NotImplementedError

    def pytest_generate_tests(self, metafunc: Any) -> None:
        if "case" in metafunc.fixturenames:
            metafunc.parametrize("case", self.cases, ids=lambda case: case.name)

    def games(self, case: Case) -> tuple[OfflineTable, OfflineTable]:
        if (type(self), case) not in _played:
            _played[type(self), case] = play(self.game, case)
        return _played[type(self), case]

    def positions(self, case: Case, most: int = 0) -> Iterator[tuple[OfflineTable, TableState]]:
        """Tables in play, each with its game; about `most` of each game, evenly spread."""
        for offline in self.games(case):
            tables = [each.table for each in offline.log if each.table.status == "playing"]
            for table in tables[:: max(1, len(tables) // most) if most else 1]:
                yield offline, table

    def test_it_ends(self, case: Case) -> None:
        for offline in self.games(case):
            table = offline.table
            assert table.status == "over", f"it is still going after {table.seq} entries"
            assert set(table.play.state[Flow].winners) <= {*table.seats, GAME}, "a stranger won"

    def test_its_own_check_holds_at_every_prompt(self, case: Case) -> None:
        for _, table in self.positions(case):
            self.check(table.play.state)

    def test_folding_the_stored_log_gives_the_live_table(self, case: Case) -> None:
        for offline in self.games(case):
            entries = [read_line(written.line, self.game) for written in offline.log]
            assert entries == offline.entries, "an event does not read back as it was written"
            tables = fold(entries, {self.game.id: self.game})
            for folded, written in zip(tables, offline.log, strict=True):
                # Listing the prompts of the folded table runs the open step again from the log.
                again, live = ([p.id for p in open_prompts(t)] for t in (folded, written.table))
                assert again == live, f"entry {folded.seq} asks something else when run again"
                assert not folded.position or folded.play.state == written.table.play.state
            seats = frozenset(folded.seats)
            assert Outbound(folded, seats).view(0) == Outbound(offline.table, seats).view(0)

    def test_the_log_keeps_its_first_state_whole(self, case: Case) -> None:
        offline, _ = self.games(case)
        table = offline.log[offline.table.started - 2].table
        first = offline.entries[table.seq].records[0].event.apply(table).play.state
        for part in self.game.initial(table.setup):
            assert first[type(part)] == part, f"{type(part).__name__} does not fit its annotations"

    def test_every_offered_answer_is_accepted_and_others_are_refused(self, case: Case) -> None:
        rng, tried = random.Random(case.name), Counter[tuple[str, str]]()
        for offline, table in self.positions(case, most=25):
            for asked in open_prompts(table):
                question = asked.prompt.question
                listed = [o.value for o in question.options] if isinstance(question, Pick) else []
                for value in [question.default(), *rng.sample(listed, min(len(listed), 12))]:
                    writer, answer = offline.writer(), (asked.prompt.key, str(value))
                    given = writer.answer(asked, value)
                    tried[answer] += 1
                    # A standing offer's answer is played on at its 1st, 2nd, 4th, 8th… chance.
                    if not asked.optional or tried[answer].bit_count() == 1:
                        writer.write(table, given, asked.answerer, offline.position_after)
                for value in _NONSENSE:
                    try:
                        offline.writer().answer(asked, value)
                    except Illegal:
                        continue
                    raise AssertionError(f"{asked.prompt.key} accepts {value!r:.40}")

    def test_every_prompt_has_words_and_cites_a_clause(self, case: Case) -> None:
        clauses = self.game.rulebook.clauses().keys()
        for _, table in self.positions(case, most=60):
            everything = Outbound(table, frozenset(table.seats))
            view = everything.view(table.time)
            msgspec.json.encode([view, everything.facts()])
            for prompt in view["prompts"]:
                assert prompt["text"], f"{prompt['key']} has no words"
                more = [*prompt.get("see", ()), *prompt.get("barred", {}).values()]
                unknown = {prompt["clause"], *more} - clauses
                assert not unknown, f"{prompt['key']} cites {unknown}, which the rulebook lacks"
            assert self.game.progress(table.play.state).keys() == set(table.seats)

    def test_its_guide_is_short_and_has_words_and_pictures(self, case: Case) -> None:
        table = self.games(case)[0].table
        cards = guide_for(self.game, table.options, len(table.seats))["cards"]
        assert len(cards) <= MOST_CARDS, f"how to play has more than {MOST_CARDS} cards"
        drawings = resources.files(self.game.package) / "drawings"
        for picture in (card["picture"] for card in cards):
            own = picture and not picture.startswith("../")
            assert not own or (drawings / picture).is_file(), f"drawings/{picture} is missing"

    def test_every_event_has_words_and_cites_a_clause(self, case: Case) -> None:
        clauses = self.game.rulebook.clauses()
        for offline in self.games(case):
            formatter, setup = formatter_of(offline.table), offline.table.setup
            for record in (record for entry in offline.entries for record in entry.records):
                event, phrase = record.event, record.event.told(setup)
                assert record.clause in clauses, f"{event.wire} cites {record.clause!r}"
                assert event.silent or (formatter.knows(phrase) and formatter(phrase)), (
                    f"{event.wire} has no words under {phrase.key!r}, and is not declared silent"
                )

    def test_its_catalogues_are_sound(self) -> None:
        """A translation may lack a text, which is then shown in English."""
        folder = Path(str(resources.files(self.game.package)))
        assert not [fault for each in folders_under(folder) for fault in faults(each)]

    def test_no_question_goes_stale_under_an_interruption(self, case: Case) -> None:
        rng, asking = random.Random(case.name), defaultdict(list)
        for _, table in self.positions(case):
            asking[waited_on(table)[0].prompt.key].append(table)
        for tables in asking.values():
            for table in rng.sample(tables, min(len(tables), _TRIES_OF_A_QUESTION)):
                for fault in staleness.stale_questions(table, rng):
                    raise AssertionError(f"after entry {table.seq}, {fault}\n{_BUILD_AFRESH}")

    def test_no_view_prompt_or_fact_depends_on_the_secrets_of_others(self, case: Case) -> None:
        helped = type(self).with_other_secrets is not Conformance.with_other_secrets
        check = SecretCheck(random.Random(case.name), self.with_other_secrets if helped else None)
        for offline in self.games(case):
            check.go_through(offline)
        check.require_every_secret_tried()

    def test_no_secret_record_or_prompt_reaches_another_seat(self, case: Case) -> None:
        for offline in self.games(case):
            table, seat = offline.table, offline.table.seats[0]
            outbound = Outbound(table, frozenset([seat, HOST]))
            for written, told in zip(offline.log, outbound.history(offline.entries), strict=True):
                exported = msgspec.json.decode(outbound.export(written.line))
                opened = [secret["record"] for secret in exported.get("secrets", {}).values()]
                told_to = (each["data"].get("seats", [each["data"].get("seat")]) for each in opened)
                assert all(seat in seats for seats in told_to)
                hidden = {r.event.wire for r in written.entry.records if r.event.audience is NOBODY}
                assert not hidden & {each["type"] for each in [*opened, *told["events"]]}
        for _, table in self.positions(case, most=40):
            own = Outbound(table, frozenset(["s1"])).view(0)["prompts"]
            assert {prompt["seat"] for prompt in own} <= {"s1"}
            assert Outbound(table).view(0)["prompts"] == []

    def test_a_slip_noticed_late_is_mended_in_three_taps(self, case: Case) -> None:
        for first, offline in enumerate(self.games(case)):
            # The two games take turns, since they have the same kinds of prompt.
            tries = product(slips.chances_to_slip(offline), slips.TURNS_LATE)
            for (seq, asked), late in islice(tries, first, None, 2):
                slips.slip_and_mend(offline, seq, asked, late)

    def test_a_game_that_takes_reports_has_a_slip_to_try(self) -> None:
        def played() -> Iterator[OfflineTable]:
            return (offline for case in self.cases for offline in self.games(case))

        if not any(next(slips.chances_to_slip(each), None) for each in played()):
            tables = (each.table for offline in played() for each in offline.log)
            reports = any(asked.prompt.amendable for t in tables for asked in open_prompts(t))
            assert not reports, "no case gives a second answer to any card, die or report"

    def test_a_sly_player_costs_nobody_anything_without_a_vote(self, case: Case) -> None:
        rng = random.Random(case.name)
        for offline in self.games(case):
            moments = [each.table for each in offline.log if each.table.status == "playing"]
            for table in [*rng.sample(moments, min(len(moments), _SLY_MOMENTS)), offline.table]:
                last = (each.by for each in table.recent[::-1] if each.by in table.people)
                # With one person at the table, their own say carries any vote.
                for seat in list(dict.fromkeys(last))[:2] if len(table.people) > 1 else ():
                    slyness.try_everything(offline.branch(table.seq), seat, rng)

    def test_every_pair_of_option_values_is_played_and_shown(self) -> None:
        for number, options in enumerate(pairs.covering(self.game)):
            allowed = self.game.players(load(self.game.options(), options))
            case = Case(str(options), allowed[min(1, len(allowed) - 1)], options)
            offline, met = begin(self.game, case, number), set()
            viewers = [(), *((seat,) for seat in offline.table.seats)]
            for _ in chain([None], islice(offline.moves(), _MOVES_WITH_EACH_PAIR)):
                # Everybody looks when something new is asked, and otherwise they take turns.
                asked = tuple(each.prompt.key for each in waited_on(offline.table))
                looking = [viewers[offline.table.seq % len(viewers)]] if asked in met else viewers
                met.add(asked)
                for seats in looking:
                    try:
                        Outbound(offline.table, frozenset(seats)).view(offline.time)
                    except Exception as error:
                        raise AssertionError(f"a view fails with the options {options}") from error

    def test_whichever_phone_vanishes_the_rest_finish_and_call_a_rematch(self, case: Case) -> None:
        offline, rng = self.games(case)[0], random.Random(case.name)
        table = offline.table
        host, *guests = table.seats
        for lost in (host, rng.choice(guests)) if guests else ():
            branch = offline.branch(rng.randrange(table.started, table.seq))
            lost_phones.finish_without(branch, lost, hosting=lost == host)

    def test_people_leave_return_and_arrive_at_any_point(self, case: Case) -> None:
        rng = random.Random(case.name)
        for offline in self.games(case) if self.game.attendance else ():
            branch = offline.branch_anywhere(rng)
            comings.come_and_go(branch, rng)
            self._verify(branch)

    def test_it_can_be_finished_at_any_point(self, case: Case) -> None:
        offline, rng = self.games(case)[0], random.Random(case.name)
        branch = offline.branch_anywhere(rng)
        comings.finish_and_take_it_back(branch, rng)
        self._verify(branch)

    def test_a_closed_log_verifies_and_gives_the_live_table(self, case: Case) -> None:
        for offline in map(OfflineTable.branch, self.games(case)):
            self._verify(offline)

    def _verify(self, offline: OfflineTable) -> None:
        report = audit(offline.close().export(), {self.game.id: self.game})
        assert (report.older, report.withheld) == ([], 0)
        assert report.table.head == offline.table.head
        assert report.table.play.state == offline.table.play.state
        assert not [line for line in tell(report) if "(withdrawn)" in line]

    def test_a_seats_export_of_a_running_game_verifies(self, case: Case) -> None:
        _, offline = self.games(case)
        outbound = Outbound(offline.table, frozenset(["s1"]))
        exported = b"\n".join(outbound.export(each.line) for each in offline.log)
        report = audit(exported, {self.game.id: self.game})
        assert report.withheld
        assert report.table.turn_starts == offline.table.turn_starts
        assert report.table.rewinds == offline.table.rewinds

    def test_the_recap_ends_where_the_game_did(self, case: Case) -> None:
        for offline in self.games(case):
            table = offline.table
            race = msgspec.to_builtins(recap(table, offline.entries))["race"]
            assert race[-1]["progress"] == self.game.progress(table.play.state)

    def test_no_ruling_depends_on_the_order_of_a_set(self) -> None:
        there = self._heads_under("2" if os.environ.get("PYTHONHASHSEED") == "1" else "1")
        assert there == self._heads(), "two processes play the same seed differently"

    def _heads_under(self, hash_seed: str) -> list[str]:
        program = "import pickle, sys; print(*pickle.load(sys.stdin.buffer)()._heads())"
        # The root of the tests is on the path only if pytest was told to put it there.
        path = os.pathsep.join([*sys.path, os.curdir])
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": path}
        suite = pickle.dumps(type(self))
        command = [sys.executable, "-c", program]
        return subprocess.check_output(command, input=suite, env=environment).decode().split()

    def _heads(self) -> list[str]:
        return [offline.table.head for case in self.cases[:2] for offline in self.games(case)]
