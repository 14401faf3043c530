"""Two processes on one store, each with a cache that the other leaves stale."""

from contextlib import closing

import pytest

from referee.core.refusals import Forbidden, Missing, Unavailable
from referee.ops.deletion import delete_as_host
from referee.storage.redis_store import RedisStore
from referee.storage.whole_sqlite import WholeSqlite
from referee.tables.access import limits
from referee.tables.access.rates import RateLimiter, TooFast
from referee.tables.access.tokens import hashed
from tests.support.evening import Evening
from tests.support.servers import RedisServer, free_port


@pytest.fixture
def evening():
    """Its `stale` process has read the table, and its own has not."""
    evening = Evening()
    evening.stale = evening.referee
    evening.restart()
    return evening


def move(evening, who, seat):
    """To a new phone, whose holder this gives."""
    passes = evening.referee.passes
    letters = passes.issue(evening.holders[who], evening.code, seat)
    return hashed(passes.claim(None, evening.code, letters, None)[1])


def rematch(evening, who="Ana"):
    command = {"id": "again", "type": "rematch"}
    return evening.stale.commands.send(evening.holders[who], evening.code, command).table.rematch


def just_before_the_next_append(evening, monkeypatch, meanwhile):
    def append(*args):
        monkeypatch.undo()
        meanwhile()
        return evening.store.append(*args)

    monkeypatch.setattr(evening.store, "append", append)


@pytest.mark.parametrize("racing", [False, True])
def test_a_rematch_seats_the_new_phone_and_not_the_lost_one(evening, monkeypatch, racing):
    found = []
    if racing:
        just_before_the_next_append(
            evening, monkeypatch, lambda: found.append(move(evening, "Ana", "s2"))
        )
    else:
        found.append(move(evening, "Ana", "s2"))
    new = evening.referee.tables.current(rematch(evening))
    assert new.holders["s2"] == found[0]
    assert new.code not in evening.referee.tokens.known(evening.holders["Ben"]).tables


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (lambda evening: evening.send("Ana", "hand-over", seat="s2"), Forbidden),
        (lambda e: delete_as_host(e.referee, e.holders["Ana"], e.code), Missing),
    ],
    ids=["a former host", "a deleted table"],
)
class TestARefusedRematch:
    def test_writes_nothing(self, evening, change, refusal):
        change(evening)
        before = WholeSqlite.snapshot(evening.store)
        with pytest.raises(refusal):
            rematch(evening)
        assert WholeSqlite.snapshot(evening.store) == before

    def test_leaves_no_lobby_even_in_a_dead_heat(self, evening, monkeypatch, change, refusal):
        just_before_the_next_append(evening, monkeypatch, lambda: change(evening))
        with pytest.raises(refusal):
            rematch(evening)
        for code in evening.store.items("codes").keys() - {evening.code}:
            with pytest.raises(Missing):
                evening.referee.tables.current(code)
        assert set(evening.store.codes()) <= {evening.code}


def test_a_rematch_that_was_cut_short_is_opened_by_the_first_phone_to_look(evening, monkeypatch):
    def die(opening):
        raise Unavailable("The process was killed.")

    monkeypatch.setattr(evening.stale.tables, "begin", die)
    with pytest.raises(Unavailable):
        rematch(evening)
    new = evening.referee.tables.current(evening.view("Ben")["rematch"])
    assert new.holders == evening.loaded.holders
    assert rematch(evening) == new.code


def test_a_slow_opening_does_not_bring_a_deleted_rematch_back(evening, monkeypatch):
    begin = evening.stale.tables.begin

    def slowly(opening):
        new = evening.referee.tables.current(opening[0][0].table.code)
        delete_as_host(evening.referee, evening.holders["Ana"], new.code)
        return begin(opening)

    monkeypatch.setattr(evening.stale.tables, "begin", slowly)
    rematch(evening)
    assert evening.store.codes() == [evening.code]


def test_processes_share_one_allowance_and_write_none_of_it_to_disk(tmp_path):
    with RedisServer(tmp_path) as redis:
        rate = limits.Rate("tries", 4, 3600)
        one, other = (RateLimiter(rate, RedisStore(redis.url)) for _ in range(2))
        for allowance in (one, other, one, other):
            allowance.spend("ann")
        with pytest.raises(TooFast):
            one.spend("ann")
        assert [file.stat().st_size for file in tmp_path.rglob("*.incr.aof")] == [0]
        # As when the clock is set back a year.
        (key,) = redis.client.keys()
        redis.client.expire(key, 365 * 86_400)
        with pytest.raises(TooFast) as refused:
            other.spend("ann")
        assert refused.value.seconds <= 900


def test_a_process_counts_for_itself_while_redis_is_down():
    with closing(RedisStore(f"redis://127.0.0.1:{free_port()}")) as store:
        allowance = RateLimiter(limits.Rate("tries", 1, 3600), store)
        allowance.spend("ann")
        with pytest.raises(TooFast):
            allowance.spend("ann")
