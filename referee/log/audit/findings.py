"""What an audit is given, and what it finds."""

import re

from referee.core.refusals import Illegal, Refusal, Unreadable
from referee.core.values import Value
from referee.engine.entry import Entry
from referee.engine.steps import Position
from referee.engine.table_state import TableState

_RECEIPT = re.compile(r"([1-9][0-9]{0,9}):([0-9a-f]{16,64})")


class Fault(Exception):
    """What is wrong with the entry in hand. The message follows "Entry 7"."""


class Tampered(Refusal):
    def __init__(self, seq: int, fault: str) -> None:
        super().__init__(f"Entry {seq} {fault}.")
        self.seq = seq


class OlderThanReceipt(Unreadable):
    """An open table's log, against a receipt that was read after it was saved."""


class Receipt(Value):
    """The head that a phone saw after an entry, or the start of it."""

    seq: int
    head: str

    @classmethod
    def parse(cls, text: str) -> "Receipt":
        found = _RECEIPT.fullmatch("".join(text.lower().split()))
        if found is None:
            raise Illegal("A receipt is SEQ:HEAD, with 16 to 64 hexadecimal digits of the head.")
        return cls(int(found[1]), found[2])


class OlderRules(Value):
    """A stretch of entries whose rulings this release cannot run again."""

    first: int
    last: int
    rules: int
    table_rules: int


class Report(Value):
    """A log in which nothing was found to be forged."""

    table: TableState
    """After the last entry. Until it is closed, only its seats, turns and disputes are known."""
    entries: list[Entry]
    """Without the records whose secrets the export withholds."""
    positions: list[Position | None]
    """After each entry, by its seq."""
    lines: list[bytes]
    """As a store keeps them."""
    older: list[OlderRules]
    outcomes: int
    """How many dice and other outcomes were worked out again from the seed."""
    withheld: int
    """How many sealed records came without their secret."""
    unnamed: int
    """How many names and notes were taken out of the file."""
