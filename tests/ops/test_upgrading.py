"""An earlier release's data folder: reading leaves it as it is, and writing keeps a way back."""

import json
import sqlite3
import tarfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from referee.cli.backups import BEFORE_UPGRADE
from referee.cli.data_folder import located
from referee.cli.main import main
from referee.ops.backups.file import read
from referee.storage.opening import SQLITE_FILE, open_whole_store
from tests.support.servers import ROOT


def stored(data):
    """Any reader of SQLite folds its journal into its file, so that goes by its rows."""
    if not (data / SQLITE_FILE).exists():
        return [each.read_bytes() for each in sorted(data.rglob("*.aof"))]
    with closing(sqlite3.connect(data / SQLITE_FILE)) as db:
        return list(db.iterdump())


@pytest.mark.parametrize("release", ["format-1", "format-2"])
@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_only_a_command_that_writes_migrates_and_it_backs_up_first(tmp_path, release, store):
    frozen, data = ROOT / "tests/frozen" / release, tmp_path / "data"
    with tarfile.open(frozen / f"{store}.tar.gz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path)
    codes = [
        t["view"]["code"] for t in json.loads((frozen / f"{store}.json").read_text())["tables"]
    ]
    before = stored(data)

    def run(*words):
        done = CliRunner().invoke(main, [*words, "--data", str(data)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout_bytes

    backup = run("backup", "-")
    assert codes[0].encode() in run("tables")
    assert run("export", codes[0])
    assert stored(data) == before != []
    # Where that release looks for them.
    assert b'["side","passes",' in backup

    with located(data, "") as settings:
        run("tables", "--share", codes[0])
        assert (data / BEFORE_UPGRADE).read_bytes() == backup
        with closing(open_whole_store(settings)) as migrated:
            assert {code: migrated.read(code) for code in migrated.codes()} == read(backup).logs
            assert read(backup).side.items() <= migrated.snapshot().side.items()
        run("delete", codes[0], "--yes")
    assert (data / BEFORE_UPGRADE).read_bytes() == backup
