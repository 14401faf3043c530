"""A storm turn that is cut short goes on from where it was."""

from tests.support.clients import seated
from tests.support.servers import Server, is_alive
from tests.support.waiting import until

ROUNDS = 2


def play_until(callers, reached):
    """Take every default, and wait while the storm has the table."""

    def move():
        for caller in callers:
            view = caller.view()
            if reached(view):
                return True
            for prompt in view["prompts"]:
                if not prompt["optional"]:
                    caller.command("answer", prompt=prompt["id"], value=prompt["default"])
        return False

    until(move)


def storm_at(round_, *stages):
    return lambda view: (
        (view["state"]["round"], view["state"]["stage"]) in [(round_, s) for s in stages]
    )


def test_a_storm_turn_outlives_its_worker_and_then_the_server_with_no_die_rolled_twice(tmp_path):
    with Server(tmp_path) as server:
        callers = seated(
            server, 2, "sharknado", tracking="map", pace_ms=600, mover_seconds=0, rounds=ROUNDS
        )
        host = callers[0]
        until(lambda: server.processes("celery"))

        # The funnel's stage ends only with the mover's answer, so the cut cannot come too late.
        play_until(callers, storm_at(1, "funnel"))
        workers, before_the_first_cut = server.processes("celery"), host.history()
        for worker in workers:
            worker.kill()
        until(lambda: not any(map(is_alive, workers)))

        play_until(callers, storm_at(2, "funnel"))
        before_the_second_cut = host.history()
        server.kill_everything()
        server.start()
        if host.view()["status"] == "paused":  # A slow restart counts as an outage.
            host.command("resume")
        play_until(callers, lambda view: view["status"] == "over")

        history = host.history()

    for before in (before_the_first_cut, before_the_second_cut):
        assert history[: len(before)] == before
    events = [event for entry in history for event in entry["events"]]
    # A game that ends level has one more roll-off, which is none of the storm's.
    while events[-1]["type"] != "sn.storm-passed":
        events.pop()
    told = [event["type"] for event in events]
    stages = ["sn.storm", "roll-off.won", "storm.distance", "sn.funnel-moved", "sn.storm-passed"]
    assert [each for each in told if each in stages] == stages * ROUNDS
    purposes = [each["data"]["purpose"] for each in events if each["type"] == "dice.rolled"]
    assert (purposes.count("funnel"), purposes.count("shark")) == (ROUNDS, ROUNDS)
    assert purposes.count("roll-off") == 2 * (ROUNDS + told.count("roll-off.tied"))
