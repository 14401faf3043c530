"""The recap, and a turn laid out for a dispute."""

from referee.core.values import replace
from referee.registry import GAMES
from referee.rules.chance import Rolled
from referee.rules.events import Record
from referee.testing import Scene
from referee.testing.meddling import rewind
from referee.views.recap import recap
from tests.support.clients import seated, take_defaults

REAL_CARDS = {"cards": "real", "caves": []}


def climbs():
    return Scene(GAMES["tornado-rex"], **REAL_CARDS).say("move-7").say("move-4")


def test_the_race_leaves_out_what_was_undone():
    scene = climbs()
    rewind(scene, scene.table.seq)
    scene.say("move-10")
    told = recap(scene.table, scene.entries)
    assert [(point["turn"], *point["progress"].values()) for point in told["race"]] == [
        (0, 0, 0),
        (1, 7, 0),
        (4, 7, 10),
    ]
    assert [turn["seat"] for turn in told["turns"]] == ["s1", "s2", "s1", "s2", "s1"]
    assert (told["disputes"], told["rewinds"], told["corrections"]) == (1, 1, 0)


def test_dice_are_counted_by_player_and_source_but_not_if_undone():
    def with_rolls(entry, *rolls):
        return replace(entry, records=(*entry.records, *(Record(each, "") for each in rolls)))

    scene = climbs()
    rewind(scene, 6)
    entries = scene.entries
    entries[4] = with_rolls(
        entries[4], Rolled("s1", "", (6, 6, 3), False), Rolled("s1", "", (1,), True)
    )
    entries[5] = with_rolls(entries[5], Rolled("s2", "", (2,), False))
    app, real = recap(scene.table, entries)["dice"]
    assert (app["counts"], app["expected"], app["mean"]) == ([0, 0, 1, 0, 0, 2], 0.5, 5)
    assert (real["seat"], real["declared"], real["counts"]) == ("s1", True, [1, 0, 0, 0, 0, 0])


def spaces(view):
    return sorted(hiker["space"] for hiker in view["state"]["hikers"] if hiker["space"])


def test_a_review_holds_the_whole_turn_and_the_board_either_side(server):
    anna, ben = seated(server, **REAL_CARDS)
    anna.answer("move-7")
    ben.answer("move-4")
    drawn = anna.answer("move-3")["seq"]
    anna.answer("red-1:10")
    ben.answer("move-1")
    review = ben.get("{table}/review", seq=drawn + 1)
    assert (review["turn"], [e["seq"] for e in review["entries"]]) == (3, [drawn, drawn + 1])
    assert (spaces(review["before"]), spaces(review["after"])) == ([4, 7], [4, 10])
    assert ben.request("GET", "{table}/review", params={"seq": 2}).status_code == 422


def test_a_recap_that_is_asked_for_again_follows_the_table_and_the_language(server):
    def looked_back(language):
        told = anna.request("GET", "{table}/recap", headers={"Accept-Language": language}).json()
        return told["unit"], told["race"][-1]["progress"]

    anna, ben = seated(server, **REAL_CARDS)
    anna.answer("move-7")
    assert looked_back("en") == ("Spaces climbed", {"s1": 7, "s2": 0})
    assert looked_back("de") == ("Erklommene Felder", {"s1": 7, "s2": 0})
    ben.answer("move-4")
    assert looked_back("en") == ("Spaces climbed", {"s1": 7, "s2": 4})


def test_a_tv_sees_only_the_turn_in_dispute_and_the_recap_of_a_finished_game(server):
    def status(path, **params):
        return tv.request("GET", f"/tables/{anna.code}/{path}", params=params).status_code

    anna, ben = seated(server, rex="simulated", trail=12, votes="host")
    tv = server.caller()
    seq = take_defaults([anna, ben], moves=2)["seq"]
    assert (status("review", seq=seq), status("recap")) == (401, 401)
    ben.command("dispute", seq=seq)
    assert (status("review", seq=seq), status("review", seq=seq - 1)) == (200, 401)
    anna.answer("stand")
    take_defaults([anna, ben])
    assert (status("review", seq=seq), status("recap")) == (401, 200)
