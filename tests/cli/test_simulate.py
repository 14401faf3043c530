import json
from xml.etree import ElementTree

import pytest

from tests.support.servers import run_here, run_referee


def simulate(*args, run=run_here):
    result = run("simulate", "tornado-rex", "--option", "trail=12", *args)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_same_seed_gives_the_same_report_on_any_number_of_cores():
    args = ("--games", 12, "--players", 3, "--seed", 5, "--json", "--processes")
    report = json.loads(simulate(*args, 1))
    assert json.loads(simulate(*args, 2, run=run_referee)) == report
    assert (report["games"], report["finished"], sum(report["wins"].values())) == (12, 12, 12)
    assert list(report["wins"]) == ["s1", "s2", "s3", "game"]
    assert report["rules"]["TR.win"] == {"origin": "printed", "per_game": 1, "games": 12}


def test_it_saves_closed_logs_and_draws_a_chart(tmp_path):
    printed = simulate(
        "--games",
        2,
        "--processes",
        1,
        "--save",
        tmp_path / "logs",
        "--chart",
        tmp_path / "chart.svg",
    )
    assert "2 of 2 games finished" in printed
    logs = sorted((tmp_path / "logs").glob("*.jsonl"))
    endings = [json.loads(log.read_text().splitlines()[-1])["records"][0]["type"] for log in logs]
    assert endings == ["table.closed"] * 2
    assert {"Wins", "s4", "TR.draw"} < set(
        ElementTree.parse(tmp_path / "chart.svg").getroot().itertext()
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["--players", 5], "for 1 to 4 players"), (["--option", "trail=x"], "trail: Not a valid")],
)
def test_bad_input_gets_one_line(args, cause):
    result = run_here("simulate", "tornado-rex", *args)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (1, True)
