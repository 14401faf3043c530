"""A store that fills up in the middle of the night's games."""

from contextlib import closing

import redis

from tests.faults.probes import Complaint, bots_at_play, require_moves
from tests.support.clients import Caller
from tests.support.waiting import until

_BULKY_TABLES = 20
_CUE = '{{ at = "{}:{:02}", who = "everyone", line = "{:0290}" }}'
_CUES = ", ".join(_CUE.format(*divmod(second, 60), second) for second in range(1, 250))


def fill_the_store(deployment, rng):
    """Nothing but deleting tables makes room again."""
    with (
        bots_at_play(deployment, rng) as player,
        closing(redis.Redis.from_url(deployment.redis_url)) as client,
    ):
        hoarder, before = Caller(rng.choice(deployment.urls)), _used(client)
        codes = {
            hoarder.make("soul-rangers", pack=f"cues = [{_CUES}]") for _ in range(_BULKY_TABLES)
        }
        too_much = (_used(client) - before) // 4

        def is_full():
            client.config_set("maxmemory", _used(client) - too_much)
            return not deployment.is_ready()

        try:
            until(is_full)
            listed = hoarder.request("GET", "/me/tables").json().get("tables", [])
            if {each["code"] for each in listed} != codes:
                raise Complaint("a full store would not list a host's tables")
            for code in codes:
                if hoarder.request("DELETE", f"/tables/{code}").status_code != 204:
                    raise Complaint(f"{code}: a full store would not delete it")
            require_moves(player, "tables were deleted from a full store")
        finally:
            client.config_set("maxmemory", 0)


def _used(client):
    return client.info("memory")["used_memory"]
