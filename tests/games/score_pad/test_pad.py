"""The score pad, and the results that it gives."""

import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

from tests.support.clients import refused, seated


def enter(caller, key, value):
    offer = next(each for each in caller.view()["prompts"] if each["key"] == key)
    return caller.command("answer", prompt=offer["id"], value=value)


def test_rounds_add_up_and_the_result_goes_to_bg_stats_and_the_download(server):
    ana, ben, _ = seated(server, 3, "score-pad", title="=Hearts", lowest_wins=True)
    view = enter(ben, "sp.round", {"s1": 13, "s2": 4, "s3": 9})
    assert (view["state"]["leaders"], view["turn"]["seat"]) == (["s2"], "s1")
    refused(ana.request("GET", "{table}/result"), 409, "no result yet")
    enter(ana, "sp.round", {"s2": 9, "s3": -2, "then": "finish"})

    result = ana.get("{table}/result")
    placed = [(each["score"], each["place"], each["won"]) for each in result["players"]]
    assert placed == [(13, 2, False), (13, 2, False), (7, 1, True)]
    play = json.loads(parse_qs(urlsplit(result["bgstats_url"]).query)["data"][0])
    assert (play["game"]["name"], play["game"]["highestWins"]) == ("=Hearts", False)
    assert [each["startPlayer"] for each in play["players"]] == [True, False, False]

    german = ana.request("GET", "/me/results.csv", headers={"Accept-Language": "de"})
    rows = csv.DictReader(io.StringIO(german.content.decode("utf-8-sig")), delimiter=";")
    assert [(row["score"], row["place"], row["minutes"], row["title"]) for row in rows] == [
        (score, place, "1", "'=Hearts") for score, place in (("13", "2"), ("13", "2"), ("7", "1"))
    ]


def test_a_corrected_round_changes_the_winner_only_by_a_vote(server):
    ana, ben = seated(server, 2, "score-pad")
    enter(ana, "sp.round", {"s1": 10, "s2": 8, "then": "finish"})
    assert ben.command("correct", fact="round.1", value={"s2": 9})["winners"] == ["s1"]
    assert ben.command("correct", fact="round.1", value={"s2": 18})["status"] == "disputed"
    assert ana.answer("rewind")["winners"] == ["s2"]


def test_one_round_is_taken_back_and_the_later_ones_stay(server):
    ana, ben = seated(server, 2, "score-pad")
    first, *_ = [enter(ana, "sp.round", {"s1": points})["seq"] for points in (1, 20, 300)]
    ben.command("dispute", seq=first, alone=True)
    ben.answer("rewind")
    ana.answer("rewind")
    enter(ana, "sp.round", {"then": "finish"})
    assert [each["score"] for each in ana.get("{table}/result")["players"]] == [320, 0]


def test_only_a_winner_is_a_result_with_no_points(server):
    (ana,) = seated(server, 1, "score-pad", start=False)
    for number in range(15):
        ana.sit(f"Friend {number}")
    ana.command("start")
    enter(ana, "sp.roll", {"dice": 2, "sides": "20"})
    assert [len(each["data"]["faces"]) for each in ana.events("dice.rolled")] == [2]
    enter(ana, "sp.winner", "s16")
    players = ana.get("{table}/result")["players"]
    assert [(each["place"], each["score"]) for each in players] == [(2, None)] * 15 + [(1, None)]
