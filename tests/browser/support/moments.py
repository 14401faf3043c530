"""One moment for each thing that a game can ask or tell, found by letting bots play it offline."""

from functools import partial
from itertools import islice

from marshmallow import ValidationError

from referee.core.languages import ENGLISH
from referee.core.values import HOST
from referee.engine.open_prompts import open_prompts
from referee.registry import GAMES
from referee.rules.gadget import GADGET
from referee.rules.game import random_bot
from referee.simulation.offline import OfflineTable
from referee.views.outbound import Outbound
from referee.views.recap import recap

ENTRIES = 250


class Moment:
    """The table as it stands now, for some seats."""

    def __init__(self, name, offline, seats):
        self.name, self._seats, self._time = name, frozenset(seats), offline.time
        self._tables = [each.table for each in offline.log[-2:]]

    @property
    def names(self):
        """What its players have typed, and what their figures are called."""
        figures = self.views()[-1]["state"].get("figures", [])
        return {*self._tables[-1].texts.values(), *(each["name"] for each in figures)}

    def views(self, language=ENGLISH):
        """Two, an entry apart."""
        return [
            Outbound(table, self._seats, language=language).view(self._time)
            for table in self._tables
        ]


def variants(info):
    """The usual options, those for no real board, and then each choice and switch the other way."""
    own = {name: about for name, about in info["options"].items() if not about["common"]}
    others = [
        {name: choice["value"]}
        for name, about in own.items()
        for choice in about.get("choices", [])[1:]
    ]
    flipped = [{name: not a["default"]} for name, a in own.items() if a["type"] == "boolean"]
    # A choice that the usual switches rule out is tried with them all off.
    off = {name: False for name, about in own.items() if about["type"] == "boolean"}
    schema = GAMES[info["id"]].options()
    changes = [off | each if _refused(schema, each) else each for each in others + flipped]
    return [{}, info["offline"], *changes]


def _refused(schema, options):
    try:
        schema.load(options)
    except ValidationError:
        return True
    return False


def _seat(info, options, names):
    game = GAMES[info["id"]]
    offline = OfflineTable(game, options, seed=1, chained=False)
    offline.senses.add(GADGET)
    for name in names[: game.players(offline.table.options)[-1]]:
        offline.sit(name)
    return offline.start()


def moments(info, names):
    """Prompts as their seat sees them, by key; and events as the TV sees them, by type."""
    asked, told = {}, {}

    def note(offline):
        for each in open_prompts(offline.table):
            question = each.prompt.question
            name = each.prompt.key + "-real" * getattr(question, "real", False)
            # The longest of its kind is the hardest to fit on a phone.
            size = len(getattr(question, "options", getattr(question, "fields", ())))
            shown = not each.optional and each.answerer in offline.table.seats
            if shown and size > asked.get(name, (-1,))[0]:
                asked[name] = size, Moment(name, offline, [each.answerer])
        for record in offline.entries[-1].records:
            if record.event.wire not in told:
                told[record.event.wire] = Moment(record.event.wire, offline, [])

    for options in variants(info):
        offline = _seat(info, options, names)
        note(offline)
        for _ in islice(
            offline.moves(dict.fromkeys(offline.table.seats[1::2], random_bot)), ENTRIES
        ):
            note(offline)
    return [moment for _, moment in asked.values()], list(told.values())


def whole_game(info, names):
    """Its middle and its end, each for a phone and for the TV; and its recap, by language."""
    offline = _seat(info, info["offline"], names).play_out()
    log, found = offline.log, {}
    looking_back = partial(recap, offline.table, list(offline.entries))
    choices = (n for n in range(len(log) // 2, len(log)) if _offers_a_choice(log[n - 1].table))
    for name, length in (("middle", next(choices, len(log) // 2)), ("end", len(log))):
        offline.log, offline.time = log[:length], log[length - 1].entry.time
        seat = next((each.answerer for each in open_prompts(offline.table)), offline.table.seats[0])
        found[name] = Moment(name, offline, [HOST, seat]), Moment(name, offline, [])
    return found, looking_back


def _offers_a_choice(table):
    first = next(iter(open_prompts(table)), None)
    return first and 3 <= len(getattr(first.prompt.question, "options", ())) <= 4
