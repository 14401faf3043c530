"""My tables, standings and results. Games are won by a player's word, under light tracking."""

import csv
import io

import pytest

from referee.core.texts import name_key
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.storage.store import Job
from referee.tables.access.tokens import hashed
from referee.tables.reading import my_tables
from referee.tables.seating import lobby
from tests.support.clients import new_id, refused
from tests.support.waiting import until


def play(phone, names, winner, bots=(), **options):
    phone.make(tracking="light", cards="real", **options)
    for name in names:
        phone.sit(name)
    for name in bots:
        phone.seat_bot(name)
    return finish(phone, names.index(winner))


def finish(phone, place):
    phone.command("start")
    for _ in range(place + 1):
        phone.answer("move-1")
    return phone.answer("won")


def record(phone, *fields, **query):
    players = phone.get("/me/standings", **query)["players"]
    return {each["name"]: tuple(each[f] for f in fields or ("played", "won")) for each in players}


def test_standings_count_wins_streaks_and_pairs_whatever_the_spelling(server):
    phone = server.caller()
    play(phone, ["Zoe", "Ben"], "Zoe")
    play(phone, ["ben", "ZOË", "Cy"], "ZOË", bots=["Bolt"])
    play(phone, ["Zoë", "Ben"], "Ben")
    assert record(phone, "played", "won", "streak", "best_streak") == {
        "Zoë": (3, 2, 0, 2),
        "Ben": (3, 1, 1, 1),
        "Cy": (1, 0, 0, 0),
    }
    pair = phone.get("/me/standings")["head_to_head"][0]
    assert pair == {"names": ["Ben", "Zoë"], "played": 3, "won": [1, 2]}
    assert record(phone, game="tornado-rex") == record(phone)
    assert record(phone, game="sharknado") == {}
    winners = [row["winners"] for row in phone.get("/me/tables")["tables"]]
    assert winners == [["Ben"], ["ZOË"], ["Zoe"]]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("Søren", " SOREN", True), ("Jos\u00e9", "jose\u0301", True), ("かな", "がな", False)],
)
def test_only_case_accents_and_spaces_are_ignored(one, other, same):
    assert (name_key(one) == name_key(other)) == same


def test_two_alike_at_one_table_are_two_people(server):
    phone = server.caller()
    play(phone, ["Jose", "José"], "José")
    assert record(phone) == {"Jose": (1, 0), "José (2)": (1, 1)}


def test_a_new_name_keeps_the_record_and_a_mended_slip_finds_it(routes):
    phone = routes.caller()
    play(phone, ["Ana", "Ben"], "Ben")
    play(phone, ["Ana", "Ben"], "Ben")
    phone.command("rename", seat="s2", name="Champ")
    assert record(phone) == {"Champ": (2, 2), "Ana": (2, 0)}

    phone.make(tracking="light", cards="real")
    phone.sit("Aan"), phone.sit("Champ")
    phone.command("rename", seat="s1", name="Ana")
    finish(phone, 0)
    assert record(phone) == {"Champ": (3, 2), "Ana": (3, 1)}

    # Beside Ben, somebody who is called Champ can only be somebody else.
    play(phone, ["Champ", "Ben"], "Champ")
    assert record(phone) == {"Ben": (4, 2), "Ana": (3, 1), "Champ": (1, 1)}


def test_a_seat_that_is_renamed_for_somebody_else_counts_for_them(routes):
    phone = routes.caller()
    play(phone, ["Ana", "Cy"], "Cy")
    play(phone, ["Ana", "Ben"], "Ben")
    phone.code = phone.command("rematch")["rematch"]
    phone.command("rename", seat="s2", name="Cy")
    finish(phone, 1)
    # The phone offered the name that it last used.
    phone.make(tracking="light", cards="real")
    phone.sit("Ana"), phone.sit("Ben")
    phone.command("rename", seat="s2", name="Dora")
    finish(phone, 1)
    assert record(phone) == {"Cy": (2, 2), "Ben": (1, 1), "Dora": (1, 1), "Ana": (4, 0)}


def test_each_title_of_a_score_pad_has_its_own_standings(routes):
    phone = routes.caller()
    for title, winner in (("Rummy", "s1"), ("Darts", "s2"), ("rummy ", "s1")):
        phone.make("score-pad", title=title)
        phone.sit("Ana"), phone.sit("Ben")
        phone.command("start"), phone.command("finish", winners=[winner])
    darts = phone.get("/me/standings", game="score-pad", title="DARTS")
    assert [(each["title"], each["played"]) for each in darts["games"]] == [
        ("rummy", 2),
        ("Darts", 1),
    ]
    assert [(each["name"], each["won"]) for each in darts["players"]] == [("Ben", 1), ("Ana", 0)]
    assert phone.get("{table}/standings")["overall"]["played"] == 2


def test_a_result_reaches_the_makers_group_whoever_hosts(routes):
    laptop, ana = routes.caller(), routes.caller()
    ana.code = laptop.make(tracking="light", cards="real")
    ana.sit("Ana")
    laptop.command("hand-over", seat="s1")
    finish(ana, 0)
    assert record(laptop) == record(ana) == {"Ana": (1, 1)}
    assert laptop.get("/me/tables") == {"tables": []}


def test_a_seat_from_before_there_were_members_counts_by_its_last_name(routes, monkeypatch):
    phone = routes.caller()
    with monkeypatch.context() as released:
        released.setattr(lobby, "guest_id", str)
        play(phone, ["Ana", "Ben"], "Ben")
        play(phone, ["Ana", "Ben"], "Ben")
        phone.command("rename", seat="s2", name="Cy")
    play(phone, ["Cy", "Ben"], "Cy")
    assert record(phone) == {"Cy": (2, 2), "Ben": (2, 1), "Ana": (2, 0)}


def test_a_game_against_bots_counts_if_it_is_on_the_real_board(server):
    phone = server.caller()
    play(phone, ["Ana"], "Ana", bots=["Bolt"])
    assert record(phone) == {"Ana": (1, 1)}


def test_a_demo_an_undone_win_and_a_deleted_table_do_not_count(server):
    phone = server.caller()
    play(phone, ["Ana"], "Ana", bots=["Bolt"], rex="simulated")
    assert record(phone) == {}

    won = play(phone, ["Ana", "Ben"], "Ana")
    assert record(phone) == {"Ana": (1, 1), "Ben": (1, 0)}
    phone.command("undo", seq=won["seq"])
    assert record(phone) == {}

    phone.answer("won")
    assert record(phone)["Ana"] == (1, 1)
    phone.request("DELETE", "{table}")
    assert record(phone) == {}


def test_names_merge_for_their_owner_alone_and_part_again(server):
    phone, other = server.caller(), server.caller()
    for name in ("Rob", "Bob", "Bobby"):
        play(phone, [name], name)
    play(other, ["Bobby"], "Bobby")

    def merge(name, into):
        return phone.request("POST", "/me/merges", {"name": name, "into": into})

    merge("bobby", "Bob")
    merge("Bob", "Rob")
    assert (record(phone), record(other)) == ({"Rob": (3, 3)}, {"Bobby": (1, 1)})
    merge("Rob", "Bob")
    assert record(phone) == {"Bob": (3, 3)}
    merge("Rob", None)
    assert record(phone) == {"Bob": (2, 2), "Rob": (1, 1)}
    refused(merge("Rob", "RÖB"), 422, "already count as one")


def test_results_download_with_every_name_as_text(server):
    phone = server.caller()
    play(phone, ["=1+1", 'Zoë, "Z"', "a;@b"], "=1+1")
    sheet = phone.request("GET", "/me/results.csv")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert [(row["table"], row["name"], row["won"]) for row in rows] == [
        (phone.code, "'=1+1", "1"),
        (phone.code, 'Zoë, "Z"', "0"),
        (phone.code, "a;'@b", "0"),
    ]


def test_my_tables_page_back_past_fifty_and_old_wins_still_count(server):
    phone = server.caller()
    play(phone, ["Ana"], "Ana")
    codes = [phone.code] + [phone.make() for _ in range(51)]
    first = phone.get("/me/tables")
    last = phone.get("/me/tables", before=first["next"])
    assert phone.request("GET", "/me/tables?before=junk").status_code == 422
    assert [row["code"] for row in first["tables"] + last["tables"]] == codes[::-1]
    assert (len(first["tables"]), last["next"]) == (50, None)
    until(lambda: record(phone) == {"Ana": (1, 1)})


def test_a_rematch_keeps_the_evenings_score_and_a_tv_sees_only_who_is_there(server):
    phone, tv = server.caller(), server.caller()
    play(phone, ["Ana", "Absent"], "Ana")
    play(phone, ["Ana", "Ben"], "Ben")
    tv.code = phone.code = phone.command("rematch")["rematch"]

    def wins(part, caller=tv):
        tally = caller.get("{table}/standings")[part]
        return tally and {each["name"]: each["won"] for each in tally["players"]}

    assert (wins("evening"), wins("overall")) == ({"Ben": 1, "Ana": 0}, None)
    finish(phone, 1)
    assert (wins("evening"), wins("overall")) == ({"Ben": 2, "Ana": 0}, None)
    assert wins("overall", phone) == {"Ben": 2, "Ana": 1}

    phone.command("rename", seat="s2", name="Benny")
    tv.code = phone.code = phone.command("rematch")["rematch"]
    phone.command("rename", seat="s2", name="Bo")
    phone.command("rename", seat="s1", name="Ben")
    assert wins("evening") == {"Bo": 2, "Ben": 0}


def test_tables_from_before_there_were_rows_are_found_again(tmp_path):
    store = SqliteStore(tmp_path / "store")
    referee, token = Referee(store, Settings()), None
    for _ in range(52):
        _, token = referee.lobby.make(token, {"game": "tornado-rex", "id": new_id()})
    holder = hashed(token)
    for code in store.codes():
        my_tables.forget(store, code, [holder])

    assert len(referee.my_tables.rows(referee.groups.own(holder))) == 50
    for job in store.due(my_tables.QUEUE, 2**50):
        referee.jobs.run(job)
    assert len(referee.my_tables.rows(referee.groups.own(holder))) == 52


def test_a_slow_job_does_not_put_back_an_older_row(tmp_path, monkeypatch):
    referee = Referee(SqliteStore(tmp_path / "store"), Settings())
    code, token = referee.lobby.make(None, {"game": "tornado-rex"})
    referee.tables.current(code)
    job, rows = Job(my_tables.QUEUE, code, 0), my_tables.row_of

    def overtaken(loaded):
        older = rows(loaded)
        monkeypatch.undo()
        referee.lobby.sit(token, code, {"name": "Ana"})
        referee.my_tables.run(job)
        return older

    monkeypatch.setattr(my_tables, "row_of", overtaken)
    referee.my_tables.run(job)
    assert b"Ana" in referee.store.get(f"tables-of:{hashed(token)}", code)
