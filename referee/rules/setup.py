"""What was settled in the lobby."""

from referee.core.values import Object, Seat, Value


class Setup(Value):
    """The part of every game's state that no rule changes."""

    seats: tuple[Seat, ...]
    options: Object
    content: Object
    kits: dict[Seat, Object]
    rules: int = 1
    """The version of the game's rules under which it started."""
    colours: dict[Seat, str] = {}  # noqa: RUF012 (msgspec copies it)
    """Each seat's, if the game has `colours`."""

    def after(self, seat: Seat | None) -> Seat:
        """The next seat in playing order, or the first when nobody has played."""
        if seat is None:
            return self.seats[0]
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]
