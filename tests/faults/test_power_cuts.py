"""What a power cut, a bad disk or another Redis leaves in a data folder."""

import configparser
import shlex
import shutil
import subprocess

import pytest

from referee.cli.data_folder import TRIM_TORN_TAIL, opened
from referee.core.refusals import Unavailable
from referee.storage.sqlite_store import SqliteStore
from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def sound_folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound")
    with opened(path, "", to_write=True) as referee:
        code, token = referee.lobby.make(None, {"game": "tornado-rex"})
        for name in ("Ann", "Bob"):
            referee.lobby.sit(token, code, {"name": name})
    return path


@pytest.fixture
def folder(sound_folder, tmp_path):
    """A private Redis's, with a lobby of three entries."""
    return shutil.copytree(sound_folder, tmp_path / "data")


def newest_file(folder):
    (found,) = *folder.glob("appendonlydir/*.incr.aof"), *folder.glob("appendonly.aof")
    return found


def entries_in(folder):
    with opened(folder, "", to_write=False) as referee:
        return [referee.tables.current(code).seq for code in referee.store.codes()]


@pytest.mark.parametrize(
    "tail",
    [bytes(1), bytes(10_000), b"*1\r\n$5\r\nMULTI\r\n*5\r\n$4\r\nXA" + bytes(4096)],
    ids=["one zero", "pages of zeros", "half a command"],
)
def test_a_torn_tail_is_copied_trimmed_and_told_of(folder, capfd, tail):
    torn = newest_file(folder).read_bytes() + tail
    newest_file(folder).write_bytes(torn)
    assert entries_in(folder) == entries_in(folder) == [3]
    (copy,) = folder.glob("torn-tail.*")
    assert copy.read_bytes() == torn
    (said,) = capfd.readouterr().err.splitlines()
    assert f"ended in {tail.count(0)} bytes of zeros" in said
    assert str(copy) in said


@pytest.mark.parametrize(
    "whole", [b"*1\r\n$4\r\nEXEC\r\n", b"REDIS0009\xff123456\0\0"], ids=["command", "snapshot"]
)
def test_the_one_file_of_redis_6_is_trimmed_too(tmp_path, whole):
    (tmp_path / "appendonly.aof").write_bytes(whole + bytes(5000))
    subprocess.run(["sh", TRIM_TORN_TAIL, tmp_path, "true"], check=True)
    assert (tmp_path / "appendonly.aof").read_bytes() == whole


def test_damage_in_the_middle_is_left_alone_and_the_command_that_is_named_mends_it(folder):
    whole = newest_file(folder).read_bytes()
    last_entry = whole.rindex(b"*", 0, whole.rindex(b"XADD"))
    damaged = whole[:last_entry] + bytes(20) + whole[last_entry + 20 :]
    newest_file(folder).write_bytes(damaged)
    with pytest.raises(Unavailable, match="is damaged") as refused:
        entries_in(folder)
    assert newest_file(folder).read_bytes() == damaged
    command = shlex.split(refused.value.detail.partition("run: ")[2])
    subprocess.run(command, input=b"y\n", check=True, capture_output=True)
    assert entries_in(folder) == [2]


def test_a_folder_from_a_newer_redis_is_named_as_one(folder):
    (base,) = folder.glob("appendonlydir/*.base.rdb")
    base.write_bytes(b"REDIS0079" + base.read_bytes()[9:])
    with pytest.raises(Unavailable, match=r"saved by a Redis whose files .* cannot read"):
        entries_in(folder)


def test_sqlite_syncs_past_the_drives_cache(tmp_path):
    store = SqliteStore(tmp_path / "store")
    settings = ("synchronous", "fullfsync", "checkpoint_fullfsync")
    assert [store._rows(f"PRAGMA {name}")[0][0] for name in settings] == [2, 1, 1]


@pytest.mark.parametrize(
    ("set_after", "up_for", "waits"), [(0, 5, 0), (3, 5, 3), (1000, 80, 10), (1000, 5000, 0)]
)
def test_the_unit_waits_for_the_clock_but_not_for_ever(tmp_path, set_after, up_for, waits):
    unit = configparser.ConfigParser()
    unit.read(ROOT / "infra/referee.service")
    command = shlex.split(unit["Service"]["ExecStartPre"].replace("$$", "$"))
    (tmp_path / "slept").touch()
    slept = f"$({shutil.which('wc')} -l < slept)"
    stand_ins = {
        "sleep": "echo >> slept",
        "cut": f"echo $(({up_for} + {slept}))",
        "timedatectl": f"[ {slept} -ge {set_after} ] && echo NTPSynchronized=yes",
    }
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    subprocess.run(command, cwd=tmp_path, env={"PATH": f"{tmp_path}:/usr/bin:/bin"}, check=True)
    assert len((tmp_path / "slept").read_text()) == waits
