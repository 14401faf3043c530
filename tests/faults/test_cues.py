"""Cues and sealed cards on real processes, some of which die."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import seated
from tests.support.servers import ALONE, RedisServer, Server
from tests.support.waiting import until

CUE_MS = 1500
ONE_CUE = "cues = [{ at = '0.1%', who = 'everyone', do = 'miss-turn', line = 'Sit!' }]"


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def first(tmp_path_factory, store):
    with Server(tmp_path_factory.mktemp("first"), store.url) as running:
        yield running


def with_a_cue_coming(server):
    """The cue falls a thousandth of the way in, and would show in the state if it fired twice."""
    host, _ = seated(server, game="soul-rangers", pack=ONE_CUE, seconds=CUE_MS)
    return host


def assert_it_fired_once(host):
    until(lambda: host.events("tape.cue"))
    host.answer("")  # Anything still due is applied before a player's input.
    assert len(host.events("tape.cue")) == 1
    assert [each["missed"] for each in host.view()["state"]["players"].values()] == [1, 1]


def test_the_celery_worker_fires_a_cue_while_the_web_process_cannot(first, store):
    def in_the_log():
        (stream,) = store.client.scan_iter(f"*{host.code}*", _type="stream")
        return "tape.cue" in str(store.client.xrange(stream)[1:])

    host = with_a_cue_coming(first)
    web = first.processes("gunicorn")
    for process in web:
        process.suspend()
    try:
        until(in_the_log)
    finally:
        for process in web:
            process.resume()
    assert_it_fired_once(host)


def test_killing_the_worker_across_a_cue_fires_it_exactly_once(first):
    workers = until(lambda: first.processes("celery"))
    for worker in workers:
        worker.suspend()
    host = with_a_cue_coming(first)
    until(lambda: host.view()["clock"]["elapsed_ms"] > CUE_MS - 100, every=0.005)
    for worker in workers:
        worker.kill()
    assert_it_fired_once(host)


def test_killing_redis_across_a_cue_fires_it_exactly_once(first, store):
    host = with_a_cue_coming(first)
    store.kill()
    past_the_cue = time.monotonic() + CUE_MS / 1000
    until(lambda: time.monotonic() > past_the_cue)
    store.start()
    until(lambda: host.request("GET", "{table}").ok)
    assert_it_fired_once(host)


def order(keeper, effect, who):
    prompt = next(each for each in keeper.view()["prompts"] if each["key"] == "tape.order")
    keeper.command("answer", prompt=prompt["id"], value={"who": who, "order": effect})


def duellists(server):
    """Two players with the real tape, whose keeper can start a duel at any time."""
    callers = seated(server, game="soul-rangers", tape="real", pit="real", turns="free")
    keeper = next(each for each in callers if each.prompt())
    keeper.answer("count-in")
    return callers, keeper


def challenge(keeper):
    order(keeper, "draw-weapon", "everyone")
    order(keeper, "weapon-duel", "s1")


def test_two_duel_cards_sent_at_once_to_two_web_workers_both_land(first, store, tmp_path):
    with Server(tmp_path, store.url, ALONE) as second, ThreadPoolExecutor(2) as hands:
        (ana, ben), keeper = duellists(first)
        ben.url = second.url
        together = threading.Barrier(2)

        def play(caller, prompt):
            together.wait()
            caller.command("answer", prompt=prompt["id"], value=prompt["default"])
            return int(prompt["default"])

        for number in range(1, 11):
            challenge(keeper)
            played = list(hands.map(play, (ana, ben), (ana.prompt(), ben.prompt())))
            last = ana.view()["state"]["duel"]["last"]
            assert (last["number"], last["scores"]) == (number, played)
            for winner in filter(lambda each: each.prompt(), (ana, ben)):
                winner.answer()


def test_a_face_down_card_is_visible_nowhere_before_the_reveal(first):
    (ana, ben), keeper = duellists(first)
    challenge(keeper)
    name = ben.prompt()["options"][0]["name"]
    seq = ben.answer()["seq"]
    stranger = first.caller()
    stranger.code = ana.code

    def everything_sent():
        with ana.live() as socket:
            pushed = socket.view()
        # The log lists the whole pack as it opens, and the whole deck, unshuffled, at the start.
        log = ana.log().decode().partition('"game.started"')[2].partition("\n")[2]
        assert f'"seq":{seq},' in log
        views = [pushed, ana.view(), ana.view(at=seq), stranger.view()]
        return str([views, ana.history(), ana.get("{table}/facts")]) + log

    assert name not in everything_sent()
    ana.answer()
    assert name in everything_sent()
