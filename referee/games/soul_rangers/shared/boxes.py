"""A box: the pack of a game with Dr Mastiff, which has Weapon names, Fate cards and cues."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from marshmallow import ValidationError, fields, post_load, validates_schema

from referee.games.soul_rangers.shared import fate
from referee.games.soul_rangers.shared.effects import Vocabulary
from referee.games.soul_rangers.shared.tape.cues import WINDOWS
from referee.games.soul_rangers.shared.tape.remarks import OCCASIONS
from referee.games.soul_rangers.shared.weapons.cards import COPIES, RANKS
from referee.rules import (
    CueEntry,
    Entry,
    Json,
    Line,
    Object,
    Pack,
    Prose,
    Several,
    Time,
    Word,
    because,
    invalid,
    pinned,
    quote,
    whole_number,
)

MOST_CUES = 3000
MOST_WORDINGS = 8
MOST_FATE_CARDS = 60
MOST_EFFECTS = 4
FATE_KINDS = ("immediate", "delayed", "secret", "lasting")
_CLASHES = {"at": ("when", "players"), "after": ("at", "do", "when", "players")}


class Box(Pack):
    def __init__(
        self,
        folder: Path,
        vocabulary: Vocabulary,
        sections: Mapping[str, fields.Field[Any]] | None = None,
        powers: Mapping[str, str] | None = None,
    ) -> None:
        """`powers` gives the catalogue's key for the name of each."""
        cards, cues = fields.Nested(_fate_card(vocabulary)), fields.Nested(_cue(vocabulary))
        common = {
            "weapons": Several(Several(Prose(40), COPIES, COPIES), len(RANKS), len(RANKS)),
            "fate": Several(cards, 1, MOST_FATE_CARDS),
            "cues": Several(cues, 0, MOST_CUES, validate=no_two_share("line")),
        }
        super().__init__(
            folder / "pack.toml", {**common, **(sections or {})}, ("fate", "cues"), "option.pack"
        )
        self._vocabulary, self._powers = vocabulary, powers or {}

    def readers(self, words: Mapping[str, str]) -> dict[str, Callable[[bytes], Object]]:
        """For `Game.readers`: what the editor of My box asks."""
        return {"pack": partial(self._to_edit, words), "box": self.proofread}

    def _to_edit(self, words: Mapping[str, str], data: bytes) -> Object:
        read = self.preview(data)
        if "weapons" in read["pack"]:
            read["counts"]["weapons"] = sum(map(len, read["pack"]["weapons"]))
        return read | {"editor": self._for_an_editor(words)}

    def _for_an_editor(self, words: Mapping[str, str]) -> Object:
        """All that an entry may say, labelled, and the Rangers that an owner would start from."""

        def choice(name: str, key: str, **more: Json) -> Object:
            return {"value": name, "label": quote(words.get(key, name)), **more}

        known = self._vocabulary
        return {
            "effects": [choice(name, f"effect.{name}") for name in known.effects],
            "targets": [
                choice(name, f"target.{name}", personal=target.personal)
                for name, target in known.targets.items()
            ],
            "laws": [choice(name, f"law.{name}") for name in known.laws],
            "kinds": [choice(name, f"fate.kind.{name}") for name in FATE_KINDS],
            "powers": [choice(name, key) for name, key in self._powers.items()],
            "rangers": self.built_in.get("rangers"),
            "title": pinned(self.built_in["title"]),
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

    class OrderEntry(CueEntry):
        who = Word(targets, load_default="anyone")
        do = Several(Word(vocabulary.effects), 0, MOST_EFFECTS)
        at = Time()
        when = Word(WINDOWS)
        weight = whole_number(1, 10)
        players = whole_number(2, 6)
        also = Several(Line(), 1, MOST_WORDINGS)
        reply = Prose(40)
        after = Word(OCCASIONS)

        @validates_schema
        def must_not_clash(self, cue: Object, **_: Any) -> None:
            for one, others in _CLASHES.items():
                for key in others:
                    if one in cue and key in cue:
                        raise invalid("pack-cue-clash", key, one=repr(one), other=repr(key))
            if "reply" in cue and not cue.get("do"):
                raise invalid("pack-demand-needs-cost", "reply")

    return OrderEntry
