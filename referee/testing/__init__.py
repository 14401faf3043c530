"""Testing a game with no server. docs/rule-reference.md has each name."""

from referee.testing.cases import Case
from referee.testing.conformance import Conformance
from referee.testing.scene import Scene

__all__ = ["Case", "Conformance", "Scene"]
