"""What a table chooses, and the part of a pack that only this game has: its Rangers."""

from pathlib import Path

from marshmallow import fields

from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.powers import POWERS
from referee.games.soul_rangers.sewers import COLOURS
from referee.games.soul_rangers.shared.boxes import Box, no_two_share
from referee.games.soul_rangers.shared.tape.demands import DemandOptions
from referee.games.soul_rangers.shared.tape.narration import VoiceOptions
from referee.rules import (
    LONGEST_SECONDS,
    Entry,
    Object,
    Prose,
    Several,
    TableOptions,
    Word,
    choice,
    complaint,
    invalid,
    number,
    switch,
)

RANGERS = 6


def _all_differ(powers: Object) -> None:
    if len(set(powers.values())) < len(powers):
        raise invalid("powers-must-differ")


class RangerEntry(Entry):
    name = Prose(20, required=True)
    colour = Word(COLOURS, required=True)
    powers = fields.Nested(
        Entry.from_dict({colour: Word(POWERS, required=True) for colour in COLOURS}),
        required=True,
        validate=_all_differ,
        error_messages={"required": complaint("missing")},
    )


_RANGERS = Several(
    fields.Nested(RangerEntry),
    RANGERS,
    RANGERS,
    validate=[no_two_share("name"), no_two_share("colour")],
)
PACKS = Box(
    Path(__file__).parent,
    VOCABULARY,
    {"rangers": _RANGERS},
    {power: f"sr.power-name.{power}" for power in POWERS},
)


class SewerOptions(VoiceOptions, DemandOptions, TableOptions):
    tracking = choice("option.tracking", "full", "light")
    tape = choice("option.tape", "generated", "real")
    seconds = number("option.seconds", 3600, 20, LONGEST_SECONDS)
    turns = choice("option.turns", "called", "free")
    dice = choice("option.dice", "app", "real")
    cards = choice("option.cards", "app", "real")
    fate_cards = choice("option.fate-cards", "same", "app", "real")
    pit = choice("option.pit", "app", "real")
    duel_seconds = number("option.duel-seconds", 30, 1, 600)
    landings = choice("option.landings", "board", "app")
    house_promotion = switch("option.house-promotion", True)
    house_kidnap = switch("option.house-kidnap", True)
    house_ransom = switch("option.house-ransom", True)
    pack = PACKS
