"""Near misses of real commands, down the socket of every game."""

import json
import random

import jsonschema_rs
import pytest

from referee.log.audit import audit
from referee.registry import GAMES
from referee.rules.options import load
from tests.fuzz.mutations import LONGER, ODD_VALUES, spoilt_value
from tests.support.clients import new_id

ROUNDS = 250 * LONGER


@pytest.fixture(scope="module")
def schemas(server):
    components = server.caller().get("/openapi.json")["components"]
    return {
        name: jsonschema_rs.Draft202012Validator(
            {"$ref": f"#/components/schemas/{name}", "components": components}
        )
        for name in ("View", "Problem")
    }


def plausible(view, facts, rng):
    """A command that is legal, or would be at another moment."""
    seat, seq = {"seat": rng.choice(view["you"])}, {"seq": max(1, view["seq"] - rng.randrange(3))}
    commands = [("start", {}), ("resume", {}), ("resume", {}), ("pause", {}), ("skip", seat)]
    commands += [("undo", seq), ("dispute", seq | {"note": "Hm"}), ("hand-over", seat)]
    commands += [("rename", seat | {"name": "Zoë"}), ("entropy", seat | {"entropy": "1"})]
    commands += [("order-seats", {"seats": view["you"]}), ("bring", seat | {"kit": {}})]
    for fact in rng.sample(facts, min(4, len(facts))):
        commands.append(("correct", {"fact": fact["id"], "value": fact["default"], "note": ""}))
    for prompt in rng.choices(view["prompts"], k=20) if view["prompts"] else ():
        commands.append(("answer", {"prompt": prompt["id"], "value": prompt["default"]}))
    kind, fields = rng.choice(commands)
    return {"id": new_id(), "type": kind, **fields}


def spoilt(command, rng):
    how = rng.random()
    if how < 0.05:
        return rng.randbytes(rng.randrange(1, 40))
    if how < 0.1:
        return json.dumps(command)[: rng.randrange(1, 60)].encode()
    if how < 0.35:
        command = spoilt_value(command, rng)
    elif how < 0.7 and "value" in command:
        command = command | {"value": spoilt_value(command["value"], rng)}
    return json.dumps(command).encode()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_message_is_carried_out_or_refused_and_the_log_stays_sound(server, schemas, game):
    rng, host = random.Random(game.id), server.caller()
    host.make(game.id, **game.offline)
    for _ in range(game.players(load(game.options(), game.offline))[0]):
        host.sit("Ann")
    with host.live() as socket:
        view, facts = socket.view(), []
        for number in range(ROUNDS):
            if number % 25 == 0:
                facts = host.get("{table}/facts")["facts"]
            sent = spoilt(plausible(view, facts, rng), rng)
            socket.ws.send_binary(sent)
            while True:
                message = json.loads(socket.ws.recv())
                if message["type"] == "view":
                    schemas["View"].validate(view := message["view"])
                if message["type"] == "refused":
                    schemas["Problem"].validate(message["problem"])
                    assert message["problem"]["status"] < 500, sent
                if message["type"] == "refused" or "done" in message:
                    break
    assert host.command("close")["seq"] > ROUNDS // 25
    assert audit(host.log(), GAMES).older == []


def test_a_first_message_that_is_no_greeting_is_refused(server):
    host = server.caller()
    host.make()
    # Any object is a greeting, since fields that the server does not know are ignored.
    hellos = [each for each in ODD_VALUES if not isinstance(each, dict | None)]
    for hello in hellos + [{"token": each} for each in ODD_VALUES if each is not None]:
        with host.live(hello=hello) as socket:
            first = json.loads(socket.ws.recv())
            assert first.get("problem", {}).get("status") in (400, 401, 422), hello
    with host.live(hello={"s1": 1}) as socket:
        assert not socket.view()["is_host"]
