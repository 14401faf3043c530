import logging

import pytest

from referee.cli.data_folder import DataFolder
from referee.core.refusals import Illegal
from referee.runtime.logging import JsonLines
from referee.settings import Settings


@pytest.mark.parametrize("spelling", ["1", "true", "True", "YES", " on\r"])
def test_a_switch_may_be_spelt_in_any_usual_way(spelling):
    assert Settings.from_environment({"REFEREE_PUBLIC": spelling}).public


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REFEREE_PUBLIC", "maybe"),
        ("REFEREE_PROXIES", "-1"),
        ("REFEREE_RETENTION_DAYS", "-30"),
        ("REFEREE_RETENTION_DAYS", "nan"),
        ("REFEREE_LOG_LEVEL", "loud"),
        ("REFEREE_URL", "games.example.org"),
        ("REFEREE_BROKER", "localhost:6379"),
        ("REFEREE_ORIGINS", "https://a.example, http://["),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    with pytest.raises(Illegal, match=name):
        Settings.from_environment({name: value})


def test_a_copied_sqlite_file_is_used_even_where_redis_could_be(tmp_path):
    (tmp_path / "referee.sqlite").touch()
    assert DataFolder(tmp_path).store == "sqlite"


@pytest.mark.parametrize(
    "message",
    [
        "redis://user:hunter2@host",
        "unix:///redis.sock?password=hunter2",
        "Invalid header: 'Authorization Bearer hunter2'",
        "GET /qr.svg?pass=hunter2",
        "GET /device/report/armed?key=rep_0123456789ab_hunter2",
    ],
)
def test_a_secret_that_a_library_quotes_stays_out_of_the_log(message):
    assert "hunter2" not in JsonLines().format(logging.makeLogRecord({"msg": message}))
