"""Follows docs/add-a-game.md to the letter."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.support.installing import environment_in, install
from tests.support.servers import ROOT, environment

PAGE = (ROOT / "docs/add-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
COMMANDS = re.findall(r"^\$ (.+)$", PAGE, re.MULTILINE)
CORRECTION = """
def test_a_corrected_score_can_win():
    assert Scene(GAME).correct("s2", 50).winners == ("s2",)
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def run(python, command, folder):
    arguments = [python, "-m", *shlex.split(command)]
    env = environment(PYTHONPATH=str(ROOT), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    done = subprocess.run(arguments, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_pages_files_alone_make_a_package_that_conforms_and_can_be_simulated(tmp_path):
    folder, python = tmp_path / "pig", environment_in(tmp_path / "venv")
    write(folder, FILES)

    assert COMMANDS[0] == "pip install ."
    install(python, folder)
    tests, report = (run(python, command, folder) for command in COMMANDS[1:])

    assert int(re.search(r"(\d+) passed", tests)[1]) > FILES["tests/test_pig.py"].count("def test_")
    assert "PIG.bust" in report


def test_its_last_step_lets_the_table_correct_a_score(tmp_path):
    more = re.findall(r"^```python\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)[-1]
    added = {"referee_pig/__init__.py": more, "tests/test_pig.py": CORRECTION}
    write(tmp_path, {name: text + added.get(name, "") for name, text in FILES.items()})
    assert " passed" in run(sys.executable, "pytest -q", tmp_path)


@pytest.mark.parametrize("example", ["liars-dice", "trapdoor"])
def test_an_example_passes_its_own_tests(example):
    tests = run(sys.executable, "pytest -q -p no:cacheprovider", ROOT / "docs/examples" / example)
    assert " passed" in tests
