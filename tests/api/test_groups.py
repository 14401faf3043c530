"""A group: one code, and one record whoever hosts."""

import csv
import io

from referee.tables.reading import nights
from tests.support.clients import refused
from tests.support.waiting import until


def club(server, *names):
    maker = server.caller()
    made = maker.post("/groups", {"name": "Club"})
    maker.token, path = made["token"], f"/groups/{made['code']}"
    phones = [server.caller() for _ in names]
    for phone, name in zip(phones, names, strict=True):
        joined = phone.post(f"{path}/members", {"name": name})
        phone.token, phone.member = joined["token"], joined["member"]
    return maker, path, phones


def table(path, host, *guests, game="tornado-rex"):
    code = host.post("/tables", {"game": game, "group": path.rpartition("/")[2]})["code"]
    for phone in (host, *guests):
        phone.code = code
        phone.post("{table}/seats", {"member": phone.member})
    host.command("start")
    return code


def wins(phone, path, **season):
    players = phone.get(f"{path}/standings", **season)["players"]
    return {each["name"]: (each["won"], each["played"]) for each in players}


def test_results_follow_people_through_new_hosts_new_names_and_other_games(server):
    maker, path, (ana, ben, other_ana) = club(server, "Ana", "Ben", "ana")
    table(path, ana, ben)
    ben.command("rename", seat="s2", name="The Great")
    ana.command("finish", winners=["s2"])
    ana.code = ben.code = ana.command("rematch", game="score-pad")["rematch"]
    assert (ben.view()["game"], ben.view()["you"]) == ("score-pad", ["s2"])
    ana.command("start")
    ana.command("finish", winners=["s1"])
    second = ana.code
    third = table(path, ben, other_ana)
    ben.command("finish", winners=["s1"])
    ben.request("PATCH", f"{path}/members/{ben.member}", {"name": "Benedikt"})

    assert wins(maker, path) == {"Benedikt": (2, 3), "Ana": (1, 2), "ana (2)": (0, 1)}
    assert (wins(ana, path, since="2999-01-01"), wins(ana, path, until="2001-01-01")) == ({}, {})
    assert [each["code"] for each in ana.get(path)["tables"]] == [second, third]
    sheet = ana.request("GET", f"{path}/results.csv").content.decode("utf-8-sig")
    won = [
        row["counted_as"] or row["name"]
        for row in csv.DictReader(io.StringIO(sheet))
        if row["won"] == "1"
    ]
    assert won == ["Benedikt", "Ana", "Benedikt"]
    ben.request("DELETE", "{table}")
    assert wins(maker, path) == {"Benedikt": (1, 2), "Ana": (1, 2)}


def test_a_member_needs_no_phone_and_has_one_seat(server):
    _, path, (ana, ben) = club(server, "Ana", "Ben")
    gran = ana.post(f"{path}/members", {"name": "Gran"})["member"]
    ana.code = ben.code = ana.post("/tables", {"game": "score-pad", "group": path[8:]})["code"]
    refused(ben.request("POST", "{table}/seats", {"member": ana.member}), 403, "Only the host")
    for member in (gran, ben.member):
        ana.post("{table}/seats", {"member": member})
    assert (ana.view()["you"], ben.view()["you"]) == (["s1"], ["s2"])
    refused(ben.request("POST", "{table}/seats", {"member": ben.member}), 409, "already has a seat")
    refused(ben.request("POST", "{table}/seats", {}), 422, "name or a member")


def test_the_maker_removes_a_member_and_changes_a_code_that_has_got_out(server):
    maker, path, (ana, ben) = club(server, "Ana", "Ben")
    refused(ana.request("DELETE", f"{path}/members/{ben.member}"), 403, "made the group")
    maker.request("DELETE", f"{path}/members/{ben.member}")
    refused(ben.request("GET", path), 403, "members")
    new = maker.post(f"{path}/code")["code"]
    refused(ben.request("POST", f"{path}/members", {"name": "Ben"}), 404, "No group")
    assert (ana.get("/me/groups")["groups"], ben.get("/me/groups")["groups"]) == (
        [{"code": new, "name": "Club"}],
        [],
    )


def test_a_table_past_the_limit_is_refused_until_one_is_closed(server):
    maker, path, _ = club(server)
    new = {"game": "score-pad", "group": path[8:]}
    for _ in range(nights.MOST_OPEN_TABLES):
        maker.code = maker.post("/tables", new)["code"]
    refused(maker.request("POST", "/tables", new), 429, "60 open tables")
    maker.command("close")
    maker.post("/tables", new)


def test_a_tv_is_told_whose_turn_it_is_and_when_dr_mastiff_speaks(server):
    maker, path, (ana, ben) = club(server, "Ana", "Ben")
    table(path, ana, ben)
    options = {"tracking": "light", "pack": 'cues = [{ at = "0:01", line = "Good evening." }]'}
    ben.code = ben.post("/tables", {"game": "soul-rangers", "group": path[8:], "options": options})[
        "code"
    ]
    ben.sit("Cy"), ben.sit("Di")
    ben.command("start")
    until(lambda: maker.get(path)["tables"][1]["speaking"])
    assert [(each["turn"], each["speaking"]) for each in maker.get(path)["tables"]] == [
        ("Ana", False),
        (None, True),
    ]
