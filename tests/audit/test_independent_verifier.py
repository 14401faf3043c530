"""A verifier of the chain and the dice, from docs/log-format.md and none of our code."""

import hashlib
import hmac
import itertools
import json
from collections import Counter

import pytest
from rfc8785 import dumps as jcs

from tests.audit.logs import finished, honest, parsed, rechained, records, saved, with_dice

raw = bytes.fromhex


def sha256(*parts):
    return hashlib.sha256(b"".join(parts)).hexdigest()


def unchained(log):
    """Each entry's records, unsealed, once its hashes have been checked."""
    head = "00" * 32
    for seq, entry in enumerate(map(json.loads, log.splitlines()), 1):
        covered = {key: entry[key] for key in ("seq", "time", "by", "records")}
        head = sha256(b"referee/head/1", raw(head), jcs(covered))
        assert (entry["seq"], entry["head"]) == (seq, head), f"chain at {seq}"
        for reference, leaf in entry.get("texts", {}).items():
            parts = raw(leaf["salt"]), bytes([leaf["public"]]), leaf["text"].encode()
            assert reference == "text:" + sha256(b"referee/text/1", *parts), f"text at {seq}"
        opened = {
            sha256(b"referee/seal/1", raw(secret["salt"]), jcs(secret["record"])): secret["record"]
            for secret in entry.get("secrets", {}).values()
        }
        yield [opened[each["sealed"]] if "sealed" in each else each for each in entry["records"]]


def luck_key(entries):
    opened, seeded = (each["data"] for each in entries[0])
    assert sha256(raw(seeded["seed"])) == opened["commitment"]
    seats = {}
    for kind, data in ((each["type"], each["data"]) for entry in entries for each in entry):
        if kind in ("seat.taken", "seat.entropy"):
            seats[data["seat"]] = data["entropy"]
        elif kind == "seat.removed":
            del seats[data["seat"]]
        elif kind == "seat.ordered":
            seats = {seat: seats[seat] for seat in data["seats"]}
    mixed = ["referee/luck/1", opened["game"], list(seats.items())]
    return hmac.digest(raw(seeded["seed"]), jcs(mixed), "sha256")


def outcome(key, n, *counted):
    for attempt in itertools.count():
        word = int.from_bytes(hmac.digest(key, jcs([*counted, attempt]), "sha256")[:4], "big")
        if word < 2**32 - 2**32 % n:
            return word % n
    raise AssertionError


def taken(kind, data):
    """Each bound, with the outcome that the record claims."""
    if kind == "dice.rolled" and not data["declared"]:
        return [(6, face - 1) for face in data["faces"]]
    return zip(data["bounds"], data["outcomes"], strict=True) if kind == "chance" else []


def verify(log):
    """Returns how many outcomes it checked."""
    entries = list(unchained(log))
    key, checked = luck_key(entries), 0
    after = [(Counter(), Counter())]
    for seq, entry in enumerate(entries, 1):
        counters, checkpoint = map(Counter, after[-1])
        for kind, data in ((each["type"], each["data"]) for each in entry):
            if kind == "game.rewound":
                counters, checkpoint = map(Counter, after[data["seq"] - 1])
            elif kind == "step.restarted":
                counters = Counter(checkpoint)
            elif kind == "step":
                checkpoint = Counter(counters)
            for n, claimed in taken(kind, data):
                pair = data["purpose"], data["seat"]
                assert claimed == outcome(key, n, *pair, counters[pair]), f"chance at {seq}"
                counters[pair] += 1
                checked += 1
        after.append((counters, checkpoint))
    return checked


def test_it_confirms_shuffles_and_dice_across_a_rewind():
    dice = records(parsed(with_dice().export()), "dice.rolled")
    assert verify(finished().export()) >= 55
    assert verify(with_dice().export()) >= len(dice) > 0


def test_it_catches_a_changed_entry():
    lines = honest()
    lines[6]["by"] = "host"
    with pytest.raises(AssertionError, match="chain at 7"):
        verify(saved(lines))


def test_it_catches_a_rechained_die():
    lines = parsed(with_dice().export())
    line, roll = records(lines, "dice.rolled")[-1]
    roll["data"]["faces"][0] = 7 - roll["data"]["faces"][0]
    with pytest.raises(AssertionError, match=f"chance at {line['seq']}"):
        verify(saved(rechained(lines)))
