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


def run(python, command, folder):
    arguments = [python, "-m", *shlex.split(command)]
    env = environment(PYTHONPATH=str(ROOT), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    done = subprocess.run(arguments, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_pages_files_alone_make_a_package_that_conforms_and_can_be_simulated(tmp_path):
    folder, python = tmp_path / "pig", environment_in(tmp_path / "venv")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")

    assert COMMANDS[0] == "pip install ."
    install(python, folder)
    tests, report = (run(python, command, folder) for command in COMMANDS[1:])

    assert int(re.search(r"(\d+) passed", tests)[1]) > FILES["tests/test_pig.py"].count("def test_")
    assert "PIG.bust" in report


@pytest.mark.parametrize("example", ["liars-dice", "trapdoor"])
def test_an_example_passes_its_own_tests(example):
    tests = run(sys.executable, "pytest -q -p no:cacheprovider", ROOT / "docs/examples" / example)
    assert " passed" in tests
