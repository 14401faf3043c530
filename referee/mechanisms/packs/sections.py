"""The sections that every pack has: its title, Weapon names, Fate cards and cues."""

from collections.abc import Callable
from typing import Any

from marshmallow import ValidationError, fields, post_load, validate

from referee.core.languages import TAG
from referee.mechanisms import fate
from referee.mechanisms.effects import Vocabulary
from referee.mechanisms.packs.values import (
    Entry,
    Prose,
    Several,
    Time,
    Word,
    speakable,
    whole_number,
)
from referee.mechanisms.tape.cues import SOURCES, WINDOWS
from referee.mechanisms.tape.remarks import OCCASIONS
from referee.mechanisms.weapons.cards import COPIES, RANKS
from referee.rules import Object, because, complaint, invalid

MOST_CUES = 3000
MOST_WORDINGS = 8
MOST_FATE_CARDS = 60
MOST_EFFECTS = 4
FATE_KINDS = ("immediate", "delayed", "secret", "lasting")
_CLASHES = {"at": ("when", "players"), "after": ("at", "do", "when", "players")}


def common_sections(vocabulary: Vocabulary) -> dict[str, fields.Field[Any]]:
    cards, cues = fields.Nested(_fate_card(vocabulary)), fields.Nested(_cue(vocabulary))
    return {
        "title": Prose(60),
        "language": Prose(35, validate=validate.Regexp(rf"{TAG}\Z", error=complaint("language"))),
        "extends": fields.Boolean(error_messages={"invalid": complaint("true-or-false")}),
        "clock": Word(("up", "down")),
        "weapons": Several(Several(Prose(40), COPIES, COPIES), len(RANKS), len(RANKS)),
        "fate": Several(cards, 1, MOST_FATE_CARDS),
        "cues": Several(cues, 0, MOST_CUES, validate=no_two_share("line")),
    }


def no_two_share(key: str) -> Callable[[list[Object]], None]:
    def check(entries: list[Object]) -> None:
        first: dict[str, int] = {}
        for place, entry in enumerate(entries):
            if entry.keys() & {"at_ms", "left_ms"}:
                continue  # A real tape may well say the same thing twice.
            earlier = first.setdefault(entry[key].casefold(), place)
            if earlier != place:
                same = because("pack-repeat", number=earlier + 1, key=key)
                raise ValidationError({place: {key: [same]}})

    return check


def _fate_card(vocabulary: Vocabulary) -> type[Entry]:
    effects = [name for name in vocabulary.effects if name != fate.EFFECT]

    class FateCardEntry(Entry):
        title = Prose(40, required=True)
        text = Prose(240, required=True)
        kind = Word(FATE_KINDS, load_default="immediate")
        who = Word(vocabulary.targets, load_default="you")
        do = Several(Word(effects), 0, MOST_EFFECTS)
        law = Word(vocabulary.laws)

        @post_load
        def must_suit_its_kind(self, card: Object, **_: Any) -> Object:
            lasts = card["kind"] == "lasting"
            if card.get(barred := "do" if lasts else "law"):
                raise invalid("pack-kind-clash", barred, kind=repr(card["kind"]), key=repr(barred))
            if lasts and card["who"] not in ("you", "everyone"):
                raise invalid("pack-lasting-target", "who")
            return card

    return FateCardEntry


def _cue(vocabulary: Vocabulary) -> type[Entry]:
    targets = [name for name, target in vocabulary.targets.items() if not target.personal]

    class CueEntry(Entry):
        line = Prose(300, required=True, validate=speakable)
        who = Word(targets, load_default="anyone")
        do = Several(Word(vocabulary.effects), 0, MOST_EFFECTS)
        at = Time()
        source = Word(SOURCES)
        when = Word(WINDOWS)
        weight = whole_number(1, 10)
        players = whole_number(2, 6)
        also = Several(Prose(300, validate=speakable), 1, MOST_WORDINGS)
        reply = Prose(40)
        after = Word(OCCASIONS)

        @post_load
        def place(self, cue: Object, **_: Any) -> Object:
            for one, others in _CLASHES.items():
                for key in others:
                    if one in cue and key in cue:
                        raise invalid("pack-cue-clash", key, one=repr(one), other=repr(key))
            if "reply" in cue and not cue.get("do"):
                raise invalid("pack-demand-needs-cost", "reply")
            at: Object = cue.pop("at", {})
            return cue | at

    return CueEntry
