"""What a revision has changed on the real board: a line for each public fact that differs."""

from collections.abc import Iterator

from referee.core.wording import Phrase, say
from referee.engine.table_state import Revision
from referee.rules.game import Game
from referee.rules.questions import Form, Question


def differences(game: Game, revision: Revision) -> Iterator[Phrase]:
    before = {fact.id: fact for fact in game.facts(revision.before)}
    for now in game.facts(revision.after):
        was = before.get(now.id)
        if was is None or now.secret_of or not now.listed:
            continue
        if isinstance(was.question, Form) and isinstance(now.question, Form):
            old = was.question.fields
            parts = [
                change
                for name, field in now.question.fields.items()
                if name in old
                and (change := _change(field.label, old[name].question, field.question))
            ]
            yield from [say("record.changes", what=was.label, parts=parts)] if parts else ()
        elif change := _change(was.label, was.question, now.question):
            yield change


def _change(label: Phrase, was: Question[object], now: Question[object]) -> Phrase | None:
    """Each value is worded by its own question, since the other may not have it."""
    if was.default() == now.default():
        return None
    return say(
        "record.change", what=label, was=was.worded(was.default()), now=now.worded(now.default())
    )
