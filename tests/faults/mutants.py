"""Copies of the product, older or less a safeguard, to show that the fault run can fail."""

import re
import shutil
import subprocess

from tests.support.servers import ROOT, copy_source

_APPEND = "referee/storage/lua/append.lua"
MUTANTS = {
    # Once a table is open, whoever writes gets the next place in its log, whatever they had read.
    "atomic-append": [
        (_APPEND, r"if last\[1\] .* then", "if last[1] ~= '0-0' and seq == 1 then"),
        ("referee/tables/loaded.py", r"self\.table\.head\.encode\(\) in page\[0\]\.line", "True"),
        (_APPEND, r"seq \.\. '-0'", "(redis.call('XLEN', KEYS[1]) + 1) .. '-0'"),
    ],
    "atomic-timer": [(_APPEND, r"set_job\(.*", "")],
    "replica-wait": [("referee/storage/primary.py", r"while needed:", "while False:")],
    "idempotency": [
        ("referee/tables/commands/dispatch.py", r"request\.carried_out\(loaded\)", "False")
    ],
}


def source_without(safeguard, folder):
    copy_source(folder)
    shutil.copy(ROOT / "docker-compose.yml", folder)
    for name, pattern, replacement in MUTANTS[safeguard]:
        text, changes = re.subn(pattern, replacement, (folder / name).read_text())
        assert changes, f"{name} no longer holds {pattern}"
        (folder / name).write_text(text)
    return folder


def source_at(commit, folder):
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder
