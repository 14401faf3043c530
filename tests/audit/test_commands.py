"""verify, replay, export, import and tables, as they are typed."""

import json
import re

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.engine.open_prompts import waited_on
from referee.registry import GAMES
from referee.simulation.offline import OfflineTable
from referee.views.outbound import Outbound
from tests.audit.logs import REX, finished, honest, parsed, records, running, saved
from tests.support.clients import seated, take_defaults
from tests.support.servers import run_here, run_referee


@pytest.fixture
def referee(tmp_path):
    """Runs a command in this process, on an SQLite store. Bytes stand for a file of them."""
    data = tmp_path / "data"
    data.mkdir()
    (data / "store").write_text("sqlite")

    def as_typed(argument):
        if not isinstance(argument, bytes):
            return str(argument)
        (tmp_path / "game.jsonl").write_bytes(argument)
        return str(tmp_path / "game.jsonl")

    settings = {"REFEREE_DATA": str(data), "REFEREE_REDIS": None, "REFEREE_URL": None}
    runner = CliRunner(env=settings, catch_exceptions=False)
    return lambda *arguments: runner.invoke(main, [as_typed(each) for each in arguments])


def tampered():
    lines = honest()
    lines[6]["time"] += 1
    return saved(lines)


def codes(referee):
    return [each["code"] for each in json.loads(referee("tables", "--json").stdout)["tables"]]


def test_verify_confirms_an_honest_log_and_its_receipt(referee):
    result = referee("verify", finished().export(), "--receipt", f"9:{honest()[8]['head'].upper()}")
    assert result.exit_code == 0
    assert result.output.startswith("Confirmed: Tornado Rex")
    assert "agrees with entries 1 to 9" in result.output


def test_verify_exits_with_1_for_a_receipt_of_another_history(referee):
    assert referee("verify", finished().export(), "--receipt", f"9:{'0' * 64}").exit_code == 1


@pytest.mark.parametrize("receipt", ["9", "0:" + "a" * 64, "9:abc", "nine:" + "a" * 64])
def test_a_mistyped_receipt_is_not_called_tampering(referee, receipt):
    result = referee("verify", finished().export(), "--receipt", receipt)
    assert (result.exit_code, "SEQ:HEAD" in result.output) == (2, True)


@pytest.mark.parametrize("command", ["verify", "replay", "import"])
def test_a_bad_log_gets_one_line_and_its_exit_status(referee, command, tmp_path):
    bad = [(tampered(), 1, "Entry 7"), (b"", 2, "empty"), (tmp_path / "none", 2, "Cannot read")]
    for file, status, cause in bad:
        result = referee(command, file)
        (line,) = result.output.splitlines()
        assert (result.exit_code, cause in line) == (status, True)
    assert codes(referee) == []


def test_verify_says_how_far_a_redacted_log_was_checked(referee):
    offline = running()
    result = referee("verify", offline.export())
    assert result.exit_code == 0
    assert f"ends at entry {offline.table.seq}, before the table's close" in result.output
    assert "nor the dice, draws and rulings from entry 4 on" in result.output


def test_replay_tells_one_turn_with_its_clauses(referee):
    told = referee("replay", finished().export(), "--turn", 2).output
    assert re.findall(r"^Turn .*", told, re.MULTILINE) == ["Turn 2: Zoë"]
    assert re.search(r"Zoë draws .* \(the app's\) \[TR.draw\]", told)
    assert f"TR.draw (printed): {REX.rulebook.clauses()['TR.draw'].text}" in told


def test_replay_tells_the_whole_game_and_marks_what_was_undone(referee):
    told = referee("replay", finished().export()).output
    assert told.count("\nTurn ") == len(finished().table.turn_starts)
    assert "(undone)" in told
    assert "wins!" in told


def test_replay_tells_a_running_game_without_its_secrets(referee):
    told = referee("replay", running().export()).output
    assert "Anna draws" in told
    assert "secrets are not told" in told


def test_replay_refuses_a_turn_that_was_not_played(referee):
    result = referee("replay", finished().export(), "--turn", 999)
    assert (result.exit_code, "There is no turn 999" in result.output) == (1, True)


def test_a_name_cannot_take_over_the_terminal(referee):
    offline = OfflineTable(REX)
    offline.sit("\x1b[2JAnna\nConfirmed")
    log = offline.start().close().export()
    for arguments in (["verify", log], ["replay", log], ["import", log], ["tables"]):
        assert "\nConfirmed" not in referee(*arguments).output
    assert r"\x1b[2JAnna\nConfirmed" in referee("tables").output


def test_an_imported_log_is_exported_as_it_was(referee):
    assert referee("import", saved(honest()).replace(b"\n", b"\r\n")).exit_code == 0
    assert referee("export", "offline").stdout_bytes == finished().export()


def test_slips_are_exported_only_when_asked_for(referee):
    offline = OfflineTable(GAMES["soul-rangers"]).start(2)
    offline.answer(waited_on(offline.table)[0], "Moths")
    closed = Outbound(offline.close().table)
    referee("import", b"\n".join(closed.export(each.line, True) for each in offline.log))
    plain, whole = (referee("export", "OFFLINE", *flag).stdout_bytes for flag in ([], ["--slips"]))
    assert (b"Moths" in plain, b"Moths" in whole) == (False, True)
    assert (referee("verify", plain).exit_code, referee("verify", whole).exit_code) == (0, 0)


def test_import_never_overwrites_a_table(referee):
    other = running(seed="another").close().export()
    referee("import", finished().export())
    assert "that code is not free" in referee("import", other).output
    for again in (finished().export(), other):
        result = referee("import", again)
        assert (result.exit_code, "already here" in result.output) == (1, True)
    exports = [referee("export", code).stdout_bytes for code in codes(referee)]
    assert sorted(exports) == sorted([finished().export(), other])


def test_a_running_game_cannot_be_imported(referee):
    result = referee("import", running().export())
    assert (result.exit_code, "was not closed" in result.output) == (1, True)
    assert codes(referee) == []


def test_export_overwrites_no_file_and_names_a_missing_table(referee, tmp_path):
    referee("import", finished().export())
    kept = tmp_path / "kept.jsonl"
    assert referee("export", "OFFLINE", "-o", kept).exit_code == 0
    assert "exists" in referee("export", "OFFLINE", "-o", kept).output
    assert kept.read_bytes() == finished().export()
    assert "There is no table BCDF" in referee("export", "bcdf").output


def test_a_live_table_is_exported_redacted_then_whole_and_moves_to_another_store(server, tmp_path):
    anna, ben = seated(server, rex="simulated", trail=6)
    take_defaults([anna, ben], moves=1)
    redacted = run_referee("export", anna.code, "--data", server.data)
    assert records(parsed(redacted.stdout), "table.seeded") == []
    assert "not closed" in redacted.stderr
    view = take_defaults([anna, ben])
    anna.command("close")
    log = tmp_path / "game.jsonl"
    log.write_bytes(ben.log())
    verified = run_referee("verify", log, "--receipt", f"{view['seq']}:{view['head']}")
    assert verified.returncode == 0, verified.stdout
    assert run_referee("import", log, "--data", tmp_path / "unserved").returncode == 0
    assert anna.code in run_referee("tables", "--data", tmp_path / "unserved").stdout


def test_an_imported_table_opens_on_a_running_server_by_its_link(server, tmp_path):
    for seed in ("first", "second"):
        (tmp_path / "game.jsonl").write_bytes(running(seed=seed).play_out().close().export())
        said = run_here("import", tmp_path / "game.jsonl", "--data", server.data).stdout
        code, token = re.search(r"/replay/(\w+)#share=(\S+)", said).groups()
        reader = server.caller(token)
        reader.code = code
        assert (reader.view(at=9, side="s2")["code"], reader.view()["status"]) == (code, "closed")
        assert reader.get("{table}/recap")["rewinds"] == 1
