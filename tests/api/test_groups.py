"""A group: one code, and one record whoever hosts."""

import csv
import io

import pytest

from referee.tables.access import groups
from referee.tables.reading import nights
from tests.support.clients import refused, seated
from tests.support.servers import ALONE, Server, run_here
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
    refused(ana.try_command("rematch", game="score-pad", options={"title": 1}), 422, "title")
    pad = {"game": "score-pad", "options": {"title": "Rummy"}}
    ana.code = ben.code = ana.command("rematch", **pad)["rematch"]
    assert (ben.view()["options"]["title"], ben.view()["you"]) == ("Rummy", ["s2"])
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


@pytest.mark.parametrize("store", ["redis", "cluster"])
def test_a_groups_record_comes_whole_through_a_backup(tmp_path, request, store):
    if store == "cluster":
        store = request.getfixturevalue("cluster").url
    with Server(tmp_path / "first", store, ALONE) as first:
        maker, path, (ana, ben, cy) = club(first, "Ana", "Ben", "Cy")
        for host, guest in ((ana, ben), (cy, ana), (ben, cy)):
            table(path, host, guest)
            host.command("finish", winners=["s1"])
        maker.request("POST", f"{path}/merges", {"name": "Cy", "into": "Cyril"})
        path = f"/groups/{maker.post(f'{path}/code')['code']}"
        night = ana.get(path)
        assert wins(ana, path) == {"Ana": (1, 2), "Ben": (1, 2), "Cyril": (1, 2)}
        where = ("--data", first.data) if store == "redis" else ("--redis", store)
        assert run_here("backup", tmp_path / "backup", *where).returncode == 0
    with Server(tmp_path / "second", "sqlite", ALONE) as second:
        assert run_here("restore", tmp_path / "backup", "--data", second.data).returncode == 0
        ana.url = ben.url = second.url
        assert ana.get(path) == night
        table(path, ana, ben)
        ana.command("finish", winners=["s1"])
        assert wins(ben, path) == {"Ana": (2, 3), "Ben": (1, 3), "Cyril": (1, 2)}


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
    refused(ben.request("POST", f"{path}/members", {"name": "Benny"}), 403, "were removed")
    changed = maker.post(f"{path}/code")
    refused(ben.request("POST", f"{path}/members", {"name": "Ben"}), 404, "No group")
    for hidden in ("", "/standings", "/results.csv", "/invite"):
        refused(ana.request("GET", path + hidden), 404, "No group")
        refused(ben.request("GET", f"/groups/{changed['code']}{hidden}"), 403, "members")
    assert (ana.get("/me/groups")["groups"], ben.get("/me/groups")["groups"]) == ([changed], [])
    assert ben.post(f"/groups/{changed['code']}/members", {"name": "Ben"})["member"] == ben.member


def test_a_removed_member_keeps_no_way_in_and_no_hold_on_the_record(routes):
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    screens = [
        phone.post(f"{path}/members", {"name": "TV", "screen": True})["member"]
        for phone in (ana, ben)
    ]
    won = table(path, ben)
    ben.command("finish", winners=["s1"])
    for member in (screens[0], ben.member):
        maker.request("DELETE", f"{path}/members/{member}")
    ana.post(f"{path}/members", {"name": "Gran"})
    assert [each["name"] for each in ana.get(path)["members"]] == ["Ana", "Gran"]
    refused(ben.request("GET", path), 403, "members")
    refused(ben.request("DELETE", "{table}"), 403, "members")

    ben.code = ben.command("rematch")["rematch"]
    ben.command("start"), ben.command("finish", winners=["s1"])
    assert (wins(ana, path), wins(ben, "/me")) == ({"Ben": (1, 1)}, {"Ben": (2, 2)})
    assert ana.get(path)["tables"] == []
    refused(ana.request("DELETE", f"/tables/{won}"), 403, "host")
    assert maker.request("DELETE", f"/tables/{won}").status_code == 204
    assert wins(ana, path) == {}


def test_a_guest_counts_for_the_group_and_sees_nothing_of_its_record(routes):
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    table(path, ana, ben)
    ana.command("finish", winners=["s2"])
    guest = routes.caller()
    guest.code = ana.code = ana.post("/tables", {"game": "tornado-rex", "group": path[8:]})["code"]
    guest.sit("ben"), ana.sit("Cy")
    ana.command("start"), ana.command("finish", winners=["s1"])
    maker.request("PATCH", f"{path}/members/{ben.member}", {"name": "Benedikt"})

    assert wins(maker, path) == {"Benedikt": (2, 2), "Ana": (0, 1), "Cy": (0, 1)}
    assert ana.get("{table}/standings")["overall"]["played"] == 2
    assert (guest.get("{table}/standings")["overall"], guest.get("{table}/group")) == (
        None,
        {"group": None},
    )
    assert wins(guest, "/me") == {"ben": (1, 1), "Cy": (0, 1)}


def test_a_first_phone_or_a_new_one_keeps_the_record(routes):
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    gran = ana.post(f"{path}/members", {"name": "Gran"})["member"]
    table(path, ana, ben)
    ana.command("finish", winners=["s2"])
    assert routes.caller().post(f"{path}/members", {"name": "gran"})["member"] == gran
    assert ana.post(f"{path}/members", {"name": "Ana"})["member"] == ana.member

    again = routes.caller()
    joined = again.post(f"{path}/members", {"name": "Ben"})
    again.token, again.member = joined["token"], joined["member"]
    table(path, again, ana)
    again.command("finish", winners=["s1"])
    assert wins(maker, path) == {"Ben": (1, 1), "Ben (2)": (1, 1), "Ana": (0, 2)}
    merge = {"name": "Ben (2)", "into": "Ben"}
    refused(again.request("POST", f"{path}/merges", merge), 403, "made the group")
    maker.request("POST", f"{path}/merges", merge)
    assert wins(ana, path) == {"Ben": (2, 2), "Ana": (0, 2)}


def test_a_member_past_the_limit_is_refused_until_one_is_removed(routes, monkeypatch):
    monkeypatch.setattr(groups, "MOST_MEMBERS", 2)
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    table(path, ana, ben)
    ana.command("finish", winners=["s2"])
    refused(routes.caller().request("POST", f"{path}/members", {"name": "Cy"}), 429, "2 members")
    maker.request("DELETE", f"{path}/members/{ben.member}")
    routes.caller().post(f"{path}/members", {"name": "Cy"})
    assert wins(maker, path) == {"Ben": (1, 1), "Ana": (0, 1)}


def test_a_table_past_the_limit_is_refused_until_one_is_over(routes):
    maker, path, _ = club(routes)
    new = {"game": "score-pad", "group": path[8:]}
    for _ in range(nights.MOST_OPEN_TABLES):
        maker.code = maker.post("/tables", new)["code"]
    refused(maker.request("POST", "/tables", new), 429, "60 open tables")
    maker.sit("Ana"), maker.command("start"), maker.command("finish", winners=["s1"])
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


def test_a_result_stays_with_a_member_whom_a_bot_replaces_after_the_game(server):
    maker, path, (ana, ben) = club(server, "Ana", "Ben")
    table(path, ana, ben)
    ana.command("finish", winners=["s2"])
    ana.command("remove-seat", seat="s2")
    ben.code = ana.command("rematch")["rematch"]
    assert wins(maker, path) == {"Ben": (1, 1), "Ana": (0, 1)}
    assert ben.post("{table}/seats", {"member": ben.member})["seat"] == "s3"


@pytest.mark.parametrize("seat", [None, "s2"], ids=["a new seat", "a bot's"])
def test_a_member_who_comes_late_counts_as_themselves_under_any_name(server, seat):
    maker, path, (ana, ben, cy, _) = club(server, "Ana", "Ben", "Cy", "Dev")
    cy.code = table(path, ana, ben)
    ana.command("remove-seat", seat="s2")
    asked = cy.post("{table}/requests", {"name": "Dev"} | ({"seat": seat} if seat else {}))
    ana.request("POST", f"{{table}}/requests/{asked['request']}/grant")
    ana.command("finish", winners=cy.view()["you"])
    assert wins(maker, path) == {"Cy": (1, 1), "Ana": (0, 1)}


@pytest.mark.parametrize("taker", ["Ben", "Cy"])
def test_a_bots_seat_counts_for_whoever_takes_it_with_a_pass(server, taker):
    maker, path, (ana, ben, cy) = club(server, "Ana", "Ben", "Cy")
    cy.code = table(path, ana, ben)
    ben.command("remove-seat", seat="s2")
    letters = ana.post("{table}/passes", {"seat": "s2"})["pass"]
    {"Ben": ben, "Cy": cy}[taker].post("{table}/claims", {"pass": letters})
    ana.command("finish", winners=["s2"])
    assert wins(maker, path) == {taker: (1, 1), "Ana": (0, 1)}


def from_a_bot_to_a_new_phone(server, host, way, name):
    new = server.caller()
    new.code = host.code
    if way == "pass":
        host.command("rename", seat="s2", name=name)
        new.post("{table}/claims", {"pass": host.post("{table}/passes", {"seat": "s2"})["pass"]})
    else:
        asked = new.post("{table}/requests", {"name": name, "seat": "s2"})
        host.request("POST", f"{{table}}/requests/{asked['request']}/grant")


@pytest.mark.parametrize("way", ["pass", "request"])
@pytest.mark.parametrize("is_member", [True, False], ids=["member", "guest"])
def test_a_renamed_seat_that_comes_back_from_a_bot_is_the_same_person(routes, way, is_member):
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    ana.code = ben.code = ana.post("/tables", {"game": "tornado-rex", "group": path[8:]})["code"]
    ana.sit("Ana")
    ben.post("{table}/seats", {"member": ben.member} if is_member else {"name": "Ben"})
    ana.command("start")
    ben.command("rename", seat="s2", name="Champ")
    for _ in range(2):
        ana.command("remove-seat", seat="s2")
        from_a_bot_to_a_new_phone(routes, ana, way, "Champ")
    ana.command("finish", winners=["s2"])
    assert wins(maker, path) == {"Ben": (1, 1), "Ana": (0, 1)}

    ana.code = ana.command("rematch")["rematch"]
    ana.command("start"), ana.command("finish", winners=["s2"])
    assert wins(maker, path) == {"Ben": (2, 2), "Ana": (0, 2)}


@pytest.mark.parametrize("way", ["pass", "request"])
def test_a_bots_seat_under_another_name_is_not_whoever_left_it(routes, way):
    maker, path, (ana, ben) = club(routes, "Ana", "Ben")
    table(path, ana, ben)
    ben.command("remove-seat", seat="s2")
    from_a_bot_to_a_new_phone(routes, ana, way, "Zed")
    ana.command("finish", winners=["s2"])
    assert wins(maker, path) == {"Zed": (1, 1), "Ana": (0, 1)}


def test_a_child_with_no_phone_gets_their_own_seat_back_from_a_bot(server):
    maker, path, (ana, ben) = club(server, "Ana", "Ben")
    ana.member = ana.post(f"{path}/members", {"name": "Kid"})["member"]
    table(path, ana, ben)
    ana.command("remove-seat", seat="s1")
    ana.post("{table}/claims", {"pass": ana.post("{table}/passes", {"seat": "s1"})["pass"]})
    ana.command("finish", winners=["s1"])
    assert wins(maker, path) == {"Kid": (1, 1), "Ben": (0, 1)}


def test_a_win_stays_with_a_guest_through_a_mend_and_a_new_holder_of_the_seat(server):
    ana, ben = seated(server, 2, cards="real")
    slip = ana.answer("move-3")["seq"]
    ben.answer("move-10")
    ana.command("finish", winners=["s2"])
    ben.command("remove-seat", seat="s2")
    assert ana.command("amend", seq=slip, value="move-4")["winners"] == ["s2"]
    letters = ana.post("{table}/passes", {"seat": "s2"})["pass"]
    server.caller().post(f"/tables/{ana.code}/claims", {"pass": letters})
    ana.command("rename", seat="s2", name="Cy")
    assert wins(ana, "/me") == {"Player 2": (1, 1), "Player 1": (0, 1)}
