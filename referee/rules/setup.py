"""Who is playing, and by which options."""

from referee.core.values import Object, Seat, Value


class Setup(Value):
    """The part of every game's state that the table settles, and no rule changes."""

    seats: tuple[Seat, ...]
    options: Object
    content: Object
    kits: dict[Seat, Object]
    rules: int = 1
    """The version of the game's rules under which it started."""
    colours: dict[Seat, str] = {}  # noqa: RUF012 (msgspec copies it)
    """Each seat's, if the game has `colours`."""
    out: tuple[Seat, ...] = ()
    """Those who are sitting out."""
    conceded: tuple[Seat, ...] = ()
    """Those of them who have given up, and whom `table.win` leaves out."""

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.out)

    def after(self, seat: Seat | None) -> Seat:
        """The next seat in playing order, or the first when nobody has played."""
        if seat is None:
            return self.seats[0]
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]
