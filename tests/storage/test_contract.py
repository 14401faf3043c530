"""What the service relies on, held against SQLite, one Redis and a cluster."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue

import pytest

from referee.core.refusals import Unavailable
from referee.core.values import replace
from referee.storage.redis_store import RedisStore
from referee.storage.sqlite_store import SqliteStore
from referee.storage.store import Job, News, StoredEntry
from tests.support.servers import RedisServer
from tests.support.waiting import until


@pytest.fixture(scope="module")
def one_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


def empty_redis(request):
    if request.param == "cluster":
        return request.getfixturevalue("cluster").url
    redis = request.getfixturevalue("one_redis")
    redis.client.flushall()
    return redis.url


@pytest.fixture(params=["redis", "cluster", "sqlite"])
def store(request, tmp_path):
    sqlite = request.param == "sqlite"
    made = SqliteStore(tmp_path / "store.sqlite") if sqlite else RedisStore(empty_redis(request))
    with closing(made):
        yield made


@pytest.fixture(params=["redis", "cluster"])
def two_processes(request):
    url = empty_redis(request)
    with closing(RedisStore(url)) as one, closing(RedisStore(url)) as other:
        yield one, other


def watching(store, code):
    """A function that gives the next news, once listening has begun."""
    heard = SimpleQueue()
    store.watch(code, heard.put)
    assert heard.get(timeout=60) == News(code, None)
    return lambda: replace(heard.get(timeout=60), process="")


def entry(seq, line=b"\x00\xff{}"):
    return StoredEntry(seq, line, b"annex %d" % seq)


def test_a_bucket_fills_to_a_level_and_can_be_drawn_back(store):
    hour = 3_600_000
    assert [store.fill("ann", hour, hour) for _ in range(2)] == [0, 0]
    assert hour // 2 < store.fill("ann", hour, hour) <= hour
    assert store.fill("bob", hour, hour) == 0
    assert store.fill("ann", -3 * hour, 2 * hour) == store.fill("ann", 0, 0) == 0


def test_a_log_reads_back_from_any_position(store):
    log = [entry(seq) for seq in range(1, 13)]
    assert all(store.append("AAAA", [each]) for each in log)
    assert store.read("AAAA") == log
    assert store.read("AAAA", after=9) == log[9:]
    assert store.read("AAAA", after=1, limit=2) == log[1:3]
    assert store.read("AAAA", after=12) == store.read("BBBB") == []


@pytest.mark.parametrize("seq", [1, 3])
def test_only_the_next_entry_is_taken_and_a_refused_one_leaves_no_job(store, seq):
    store.append("AAAA", [entry(1)])
    assert not store.append("AAAA", [entry(seq, b"other")], [Job("timers", "AAAA", 5)])
    assert (store.read("AAAA"), store.due("timers", 10)) == ([entry(1)], [])


def test_of_racing_appends_exactly_one_lands_at_each_table(store):
    tries = [(code, entry(1, b"%d" % n)) for n in range(10) for code in ("AAAA", "BBBB")]
    with ThreadPoolExecutor(20) as threads:
        landed = list(threads.map(lambda each: store.append(each[0], [each[1]]), tries))
    winners = sorted((code, each) for (code, each), won in zip(tries, landed, strict=True) if won)
    assert winners == [(code, *store.read(code)) for code in ("AAAA", "BBBB")]


def test_a_whole_log_is_written_at_once_or_not_at_all(store):
    assert store.append("AAAA", [entry(1), entry(2)], [Job("timers", "AAAA", 5)])
    assert not store.append("AAAA", [entry(2), entry(3)])
    assert (store.read("AAAA"), store.due("timers", 5)) == (
        [entry(1), entry(2)],
        [Job("timers", "AAAA", 5)],
    )


def test_jobs_are_set_moved_and_removed_with_an_append(store):
    late = 1_800_000_000_123
    store.append("AAAA", [entry(1)], [Job("timers", "a", late), Job("mail", "m", 1)])
    store.append("AAAA", [entry(2)], [Job("timers", "b", 20), Job("timers", "c", 10)])
    store.append("AAAA", [entry(3)], [Job("timers", "b", 30), Job("mail", "m", None)])
    assert [(job.name, job.due) for job in store.due("timers", late)] == [
        ("c", 10),
        ("b", 30),
        ("a", late),
    ]
    (first,) = store.due("timers", 29)
    assert (first.name, store.due("timers", late, limit=1)) == ("c", [first])
    assert store.due("mail", late) == []
    assert store.postpone(first, None)
    assert store.due("timers", 29) == []


def test_jobs_of_many_tables_come_earliest_first_and_each_is_in_one_partition(store):
    jobs = [Job("timers", f"T{number}", number) for number in range(40)]
    for job in reversed(jobs):
        store.append(job.name, [entry(1)], [job])
    assert store.due("timers", 30, limit=20) == jobs[:20]
    parts = [job for each in store.partitions for job in store.due("timers", 99, partition=each)]
    assert sorted(parts, key=lambda job: job.due) == jobs


def test_an_entry_is_not_put_after_another_than_the_one_it_was_decided_from(store):
    store.append("AAAA", [entry(1, b'{"head":"f00d"}')])
    assert not store.append("AAAA", [entry(2)], after="beef")
    assert store.append("AAAA", [entry(2)], after="f00d")


def test_one_caller_gets_to_postpone_a_job(store):
    job = Job("mail", "m", 5)
    store.schedule(job)
    assert [store.postpone(job, 50), store.postpone(job, 60)] == [True, False]
    assert store.postpone(Job("mail", "m", 50), None)
    assert store.due("mail", 100) == []


def test_a_timer_worked_out_from_an_old_entry_is_not_set(store):
    store.append("AAAA", [entry(1), entry(2)], [Job("timers", "AAAA", 5)])
    store.schedule(Job("timers", "AAAA", None), while_at=("AAAA", 1))
    assert store.due("timers", 9) == [Job("timers", "AAAA", 5)]
    store.schedule(Job("timers", "AAAA", None), while_at=("AAAA", 2))
    assert store.due("timers", 9) == []


def test_the_side_store_swaps_only_what_the_caller_last_saw(store):
    assert store.swap("tokens", "k", None, b"1")
    assert not store.swap("tokens", "k", None, b"2")
    assert not store.swap("tokens", "k", b"0", b"2")
    assert store.swap("tokens", "k", b"1", b"3")
    assert (store.spaces(), store.items("tokens")) == (["tokens"], {"k": b"3"})
    assert store.swap("tokens", "k", b"3", None)
    assert store.get("tokens", "k") is None


def test_deleting_a_table_leaves_the_others(store):
    store.append("AAAA", [entry(1)])
    store.append("BBBB", [entry(1)])
    store.delete("AAAA")
    assert (store.codes(), store.read("AAAA")) == (["BBBB"], [])


def test_a_listener_hears_of_deletions(store):
    store.append("AAAA", [entry(1)])
    news = watching(store, "AAAA")
    store.delete("AAAA")
    assert news() == News("AAAA", 0)


def test_a_process_hears_only_what_others_do_at_tables_that_it_watches(two_processes):
    one, other = two_processes
    news, _ = watching(one, "AAAA"), watching(other, "AAAA")
    other.append("BBBB", [entry(1)])
    one.append("AAAA", [entry(1)])
    other.append("AAAA", [entry(2), entry(3)])
    assert news() == News("AAAA", 3)
    other.announce([News("BBBB", 1, seats=["s2"]), News("AAAA", 3, seats=["s1"])])
    assert news() == News("AAAA", 3, seats=["s1"])
    one.unwatch("AAAA")
    other.append("AAAA", [entry(4)])
    news = watching(one, "AAAA")
    other.append("AAAA", [entry(5)])
    assert news() == News("AAAA", 5)


def test_a_queues_listener_hears_of_a_job_that_comes_first(store):
    heard = []
    store.watch_queue("timers", lambda *news: heard.append(news))
    until(lambda: len(heard) == len(store.partitions) or len(store.partitions) == 1)
    store.append("AAAA", [entry(1)], [Job("timers", "AAAA", 50)])
    store.postpone(Job("timers", "AAAA", 50), 40)
    store.schedule(Job("timers", "AAAA", 30))
    until(lambda: [due for _, due in heard if due] == [50, 40, 30])
    assert store.due("timers", 30, partition=heard[-1][0]) == [Job("timers", "AAAA", 30)]


def test_redis_is_unavailable_while_down_and_then_carries_on(tmp_path):
    with RedisServer(tmp_path) as redis:
        store = RedisStore(redis.url)
        store.append("AAAA", [entry(1)])
        news = watching(store, "AAAA")
        redis.kill()
        until(lambda: not store.is_listening)
        with pytest.raises(Unavailable):
            store.append("AAAA", [entry(2)])
        redis.start()
        assert store.append("AAAA", [entry(2)])
        assert store.read("AAAA") == [entry(1), entry(2)]
        assert (news(), store.is_listening) == (News("AAAA", None), True)
        store.close()
