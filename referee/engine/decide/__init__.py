"""`decide`: what follows from an input. `authors` says who may send it."""

from referee.engine.decide import attendance, lobby, mending, play, votes
from referee.engine.decide.core import Decision, DecisionContext, decide

__all__ = [
    "Decision",
    "DecisionContext",
    "attendance",
    "decide",
    "lobby",
    "mending",
    "play",
    "votes",
]
