"""Games with one fault each, to show that the conformance suite sees it."""

from contextlib import nullcontext

import pytest

from referee.engine import authors
from referee.engine.decide import mending
from referee.engine.decide.consent import needs_a_vote
from referee.engine.decide.rerun import Rerun
from referee.games.tornado_rex import deck
from referee.games.tornado_rex.deck import Deck
from referee.rules import Pick, Setup, option, replace, say
from referee.testing import Case, Conformance
from tests.support import werewolf
from tests.support.games import OURS, suite_of

REX = OURS["tornado-rex"]
CASE = Case("short", 2, {"rex": "simulated", "trail": 14})
REAL = Case("real", 2, {"cards": "real", "trail": 14})


def suite(faulty=REX):
    class Faulty(suite_of(REX.id)):
        game = faulty

    return Faulty()


def check_secrecy(faulty=REX):
    suite(faulty).test_no_view_prompt_or_fact_depends_on_the_secrets_of_others(CASE)


def test_the_decks_order_in_the_prompt_to_draw(monkeypatch):
    honest = deck._top_card

    def leaky(table, player):
        table.ask(player, say("tr.draw"), deck._TAP_TO_DRAW, detail={"pile": table[Deck].pile})
        return honest(table, player)

    monkeypatch.setattr(deck, "_top_card", leaky)
    with pytest.raises(AssertionError, match="prompts can tell of a secret"):
        check_secrecy()


def test_the_decks_order_in_a_prompt_that_follows_the_draw(monkeypatch):
    def leaky(table):
        REX.next_step(table.state)(table)
        seat = table[Deck].drawn_by
        table.ask(seat, say("tr.draw"), deck._TAP_TO_DRAW, detail={"pile": table[Deck].pile})

    with pytest.raises(AssertionError, match="prompts can tell of a secret"):
        check_secrecy(replace(REX, next_step=lambda state: leaky))


def test_another_seats_secret_dice_in_a_prompt():
    def leaky(table):
        faces = table.dice("s2", "cup", 3, secret=True)
        table.ask("s1", say("tr.draw"), Pick([option("on", say("tr.draw"), faces=faces)]))
        table.win("s1")

    with pytest.raises(AssertionError, match="prompts can tell of a secret"):
        check_secrecy(replace(REX, next_step=lambda state: leaky, bot=lambda seen: "on"))


def test_the_top_card_in_the_view():
    def view(state, viewer):
        return REX.view(state, viewer) | {"next": state[Deck].pile[:1]}

    with pytest.raises(AssertionError, match="view can tell of a secret"):
        check_secrecy(replace(REX, view=view))


def test_an_event_whose_words_are_gone():
    words = {key: text for key, text in REX.words.items() if not key.startswith("tr.moved.")}
    with pytest.raises(AssertionError, match=r"tr\.moved has no words"):
        suite(replace(REX, words=words)).test_every_event_has_words_and_cites_a_clause(CASE)


def test_a_first_state_that_does_not_fit_its_annotations():
    def initial(setup: Setup):
        mountain, pile = REX.initial(setup)
        return [replace(mountain, caves=list(mountain.caves)), pile]

    with pytest.raises(AssertionError, match="Mountain does not fit"):
        suite(replace(REX, initial=initial)).test_the_log_keeps_its_first_state_whole(CASE)


def test_a_revision_that_asks_every_later_move_again(monkeypatch):
    monkeypatch.setattr(Rerun, "go_on", lambda rerun: rerun.held.clear())
    with pytest.raises(AssertionError, match=r"does not end as the right answer|is asked again"):
        suite().test_a_slip_noticed_late_is_mended_in_three_taps(REAL)


def test_a_game_whose_reports_never_have_a_second_answer():
    def turn(table):
        table.ask("s1", say("tr.draw"), deck._TAP_TO_DRAW, physical=True)
        table.win("s1")

    alone = {"next_step": lambda state: turn, "offers": lambda state: ()}
    lone = suite(replace(REX, **alone, bot=lambda seen: "draw"))
    with pytest.raises(AssertionError, match="no case gives a second answer"):
        lone.test_a_game_that_takes_reports_has_a_slip_to_try()


@pytest.mark.parametrize(
    ("overlooked", "case", "harm"),
    [
        ({"losers": set()}, REAL, r"drop s\d's"),
        ({"shown": [], "losers": set()}, Case("app", 2, {"trail": 30}), "throw away|drop"),
        ({"decides": False, "unseats": []}, REAL, "change the winners"),
    ],
)
def test_a_rule_of_consent_that_overlooks_a_cost(monkeypatch, overlooked, case, harm):
    def lax(cost, *rest):
        return needs_a_vote(replace(cost, **overlooked), *rest)

    monkeypatch.setattr(mending, "needs_a_vote", lax)
    with pytest.raises(AssertionError, match=harm):
        suite().test_a_sly_player_costs_nobody_anything_without_a_vote(case)


def test_two_options_that_fail_only_together():
    def view(state, viewer):
        options = state[Setup].options
        assert (options["cards"], options["rex"]) != ("real", "simulated")
        return REX.view(state, viewer)

    faulty = suite(replace(REX, view=view, bot=lambda seen: seen.prompt.question.default()))
    with pytest.raises(AssertionError, match="a view fails with the options"):
        faulty.test_every_pair_of_option_values_is_played_and_shown()


def test_a_table_at_which_only_the_host_can_get_past_a_lost_phone(monkeypatch):
    monkeypatch.setattr(authors, "_opens_up", lambda *_: False)
    with pytest.raises(AssertionError, match="lost phone holds up the table"):
        suite().test_whichever_phone_vanishes_the_rest_finish_and_call_a_rematch(REAL)


@pytest.mark.parametrize("afresh", [True, False], ids=["built-afresh", "built-once"])
def test_a_question_that_still_offers_a_player_who_was_corrected_to_dead(afresh):
    def day(table):
        village = table[werewolf.Village]
        seat, text = village.alive[0], say("ww.ask.vote")
        table.open_turn(seat)
        if afresh:
            other = table.ask_if(seat, text, lambda: werewolf.others(table[werewolf.Village], seat))
        else:
            other = table.ask(seat, text, werewolf.others(village, seat))
        werewolf.kill(table, other)

    class Suite(Conformance):
        game = replace(
            werewolf.GAME, next_step=lambda s: day if s[werewolf.Village].roles else werewolf.deal
        )

    stale = r"(?s)ww\.ask\.vote goes stale after a correction of 's\d'.*`table\.pick`"
    with nullcontext() if afresh else pytest.raises(AssertionError, match=stale):
        Suite().test_no_question_goes_stale_under_an_interruption(Case("eight", 8))
