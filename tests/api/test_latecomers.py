"""Asking for a seat, and picking a colour."""

from referee.log.audit import audit
from referee.registry import GAMES
from tests.support.clients import refused, seated


def ask(server, host, name, **more):
    late = server.caller()
    late.code = host.code
    made = late.post("{table}/requests", {"name": name, **more})
    late.token = made["token"]
    return late, f"{{table}}/requests/{made['request']}"


def with_bots(server, people, bots):
    host, *_ = seated(server, people, start=False)
    for number in range(bots):
        host.seat_bot(f"Bot {number}")
    host.command("start")
    return host


def test_the_host_gives_a_bots_seat_to_one_of_those_who_ask(server):
    host = with_bots(server, 1, 1)
    (cy, cys), (_, dis) = ask(server, host, "Cy", seat="s2"), ask(server, host, "Di", seat="s2")
    assert [each["name"] for each in host.view()["requests"]] == ["Cy", "Di"]
    refused(cy.request("GET", "{table}/history"), 403, "players")
    refused(cy.request("POST", f"{cys}/grant"), 403, "Only the host")

    assert [host.request("POST", f"{cys}/grant").status_code for _ in range(2)] == [204, 204]
    view = cy.view()
    assert (view["you"], view["seats"][1]["name"], view["seats"][1]["bot"]) == (["s2"], "Cy", False)
    refused(host.request("POST", f"{dis}/grant"), 409, "a person's")
    refused(cy.request("DELETE", dis), 403, "whoever asked")
    host.request("DELETE", dis)
    assert "requests" not in host.view()
    host.command("close")
    assert audit(host.log(), GAMES).older == []


def test_only_those_whom_the_host_promised_a_place_are_seated_in_the_rematch(server):
    host = with_bots(server, 2, 2)
    for junk in "ABC":
        ask(server, host, junk)
    (_, cys), (di, dis), (_, eves) = (ask(server, host, name) for name in ("Cy", "Di", "Eve"))
    assert [host.request("POST", f"{each}/grant").status_code for each in (cys, dis)] == [204, 204]
    refused(host.request("POST", f"{eves}/grant"), 409, "spoken for")

    di.code = host.command("rematch")["rematch"]
    view = di.view()
    assert [seat["name"] for seat in view["seats"]] == ["Player 1", "Player 2", "Cy", "Di"]
    assert view["you"] == ["s4"]


def test_a_bots_moves_stay_its_own_once_a_person_has_its_seat(server):
    host = with_bots(server, 1, 1)
    _, request = ask(server, host, "Cy", seat="s2")
    host.request("POST", f"{request}/grant")
    host.command("sit-out", seat="s2")
    told = [
        event["text"]
        for entry in host.get("{table}/history")["entries"]
        for event in entry["events"]
    ]
    assert {"Cy asks for Bot 0's seat.", "Cy sits out."} <= set(told)


def test_a_latecomer_starts_at_base_camp_with_dice_of_their_own(server):
    host, _ = seated(server, 2)
    late = server.caller().request("POST", f"/tables/{host.code}/seats", {"name": "Cy"})
    refused(late, 409, "only the host")
    cy, request = ask(server, host, "Cy", entropy="cy's own")
    host.request("POST", f"{request}/grant")
    view = cy.view()
    assert (view["you"], view["seats"][2]["colour"], "requests" in view) == (["s3"], "green", False)
    assert [each["space"] for each in view["state"]["hikers"] if each["seat"] == "s3"] == [0, 0]
    assert host.post("{table}/seats", {"name": "Di"})["seat"] == "s4"
    seq = host.view()["seq"]
    refused(host.request("POST", "{table}/seats", {"name": "Eve"}), 409, "4")
    assert host.command("close")["seq"] == seq + 1
    taken = [e.records[0].event for e in audit(host.log(), GAMES).entries]
    assert [each.entropy for each in taken if each.wire == "seat.taken"][2] == "cy's own"


def test_a_table_takes_only_so_many_requests(server):
    late, _ = ask(server, with_bots(server, 1, 1), "Cy")
    for _ in range(29):
        late.post("{table}/requests", {"name": "Cy"})
    assert len(late.view()["requests"]) == 1
    refused(late.request("POST", "{table}/requests", {"name": "Cy"}), 429, "at most 30")


def test_a_picked_colour_is_the_hikers_and_lasts_into_the_rematch(server):
    ana, ben = seated(server, 2, start=False)

    def colours():
        return [seat["colour"] for seat in ana.view()["seats"]]

    assert colours() == ["red", "yellow"]
    ben.command("colour", seat="s2", colour="red")
    assert colours() == ["yellow", "red"]
    refused(ana.try_command("colour", seat="s1", colour="red"), 409, "already picked")
    refused(ana.try_command("colour", seat="s1", colour="pink"), 422, "red, yellow, green, blue")

    hikers = ana.command("start")["state"]["hikers"]
    assert [each["id"] for each in hikers if each["seat"] == "s2"] == ["red-1", "red-2"]
    rematch = ana.command("rematch")["rematch"]
    assert audit(ana.log(), GAMES).older == []
    ana.code = rematch
    assert colours() == ["yellow", "red"]


def test_players_who_have_all_picked_can_still_swap(server):
    phones = ana, ben, cy, _ = seated(server, 4, start=False)
    for number, colour in enumerate(["red", "yellow", "green", "blue"]):
        phones[number].command("colour", seat=f"s{number + 1}", colour=colour)
    refused(ben.try_command("colour", seat="s2", colour="green"), 409, "already picked")
    cy.command("colour", seat="s3", colour=None)
    ben.command("colour", seat="s2", colour="green")
    seats = ana.command("colour", seat="s1", colour="blue")["seats"]
    assert [seat["colour"] for seat in seats] == ["blue", "green", "yellow", "red"]
