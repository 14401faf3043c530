"""Follows docs/add-a-game.md to the letter, in a copy of the project."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/add-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
COMMANDS = re.findall(r"^\$ (.+)$", PAGE, re.MULTILINE)


def run(command, folder):
    done = subprocess.run(
        [sys.executable, "-m", *shlex.split(command)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_pages_files_alone_add_a_game_that_conforms_and_can_be_simulated(tmp_path):
    for folder in ("referee", "worker", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, text in FILES.items():
        assert not (tmp_path / name).exists()
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")

    tests, report = (run(command, tmp_path) for command in COMMANDS)

    own_tests = FILES["tests/games/pig/test_pig.py"].count("def test_")
    assert int(re.search(r"(\d+) passed", tests)[1]) > own_tests
    assert "PIG.bust" in report
