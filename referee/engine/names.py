"""What a table calls its players."""

from referee.core.bidi import without_controls
from referee.core.languages import ENGLISH, Language, choose
from referee.core.values import Seat
from referee.core.wording import Formatter, Phrase, say
from referee.engine.table_state import TableState


def formatter_of(table: TableState, language: Language = ENGLISH) -> Formatter:
    return table.game.formatter(language, labels(table), table.texts)


def predecessors(table: TableState, seq: int) -> dict[Seat, str]:
    """The names of the bots that, at that entry, had seats which people have taken since."""
    return {
        player.seat: table.texts.get(name, player.seat)
        for player in table.players
        if player.predecessors
        for until, name in reversed(player.predecessors)
        if seq < until
    }


def spoken(table: TableState, phrase: Phrase) -> str:
    """A narrator's line as the whole table hears it, whatever each phone shows."""
    narrator = table.game.narrator
    language = choose(narrator and narrator.language(table.setup))
    return without_controls(formatter_of(table, language)(phrase))


def labels(table: TableState) -> dict[Seat, str]:
    """Each seat's name, numbered where two are alike."""
    labelled, taken = {}, set()
    for player in table.players:
        name = label = table.texts.get(player.name, player.seat)
        number = 1
        while label.casefold() in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(label.casefold())
        labelled[player.seat] = label
    return labelled


def winner_names(table: TableState) -> tuple[str, ...]:
    """A game that beats everybody has a name too."""
    formatter = formatter_of(table)
    return tuple(formatter(say("just.name", seat=seat)) for seat in table.winners)
