"""What can happen to a figure."""

from collections.abc import Collection
from typing import Any, Literal

from msgspec.structs import asdict

from referee.games.sharknado.figures import Belongings, Cause, Figure, Forces, Shares, called
from referee.games.sharknado.grid import Square, square_name
from referee.rules import EVERYONE, Event, Object, Phrase, Seat, Setup, event, replace, say


class About(Event):
    """An event about one figure."""

    figure: str
    name: str

    def told(self, setup: Setup) -> Phrase:
        return self.worded(self.wire)

    def worded(self, key: str, **more: Any) -> Phrase:
        values: Object = asdict(self) | {"name": called(self.name)} | more
        return Phrase(key, values)


@event("sn.noted", seen_by=EVERYONE)
class Noted(About):
    """What there is to say about a figure that changes nothing."""

    news: str
    n: int = 0

    def told(self, setup: Setup) -> Phrase:
        return self.worded(f"sn.news.{self.news}")


def noted(figure: Figure, news: str, n: int = 0) -> Noted:
    return Noted(figure.id, figure.name, news, n)


@event("sn.listed", seen_by=EVERYONE)
class Listed(Event):
    """The same, about several at once."""

    news: str
    figures: tuple[str, ...]
    names: tuple[str, ...]

    def told(self, setup: Setup) -> Phrase:
        return say(f"sn.news.{self.news}", names=[called(name) for name in self.names])


def listed(figures: Collection[Figure], news: str) -> Listed:
    return Listed(news, tuple(each.id for each in figures), tuple(each.name for each in figures))


@event("sn.moved", Forces, seen_by=EVERYONE)
class Moved(About):
    to: Square
    how: Literal["moved", "placed", "knocked"]

    def apply(self, forces: Forces) -> Forces:
        stirred = forces[self.figure].stirred or self.how != "placed"
        return forces.changed(self.figure, square=self.to, stirred=stirred)

    def told(self, setup: Setup) -> Phrase:
        return self.worded(f"sn.moved.{self.how}", to=square_name(self.to))


@event("sn.zoned", Forces, seen_by=EVERYONE)
class Zoned(About):
    zone: str

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, zone=self.zone)


@event("sn.stirred", Forces, seen_by=EVERYONE)
class Stirred(About):
    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, stirred=True)


@event("sn.sharks-beside", Forces, seen_by=EVERYONE)
class SharksBeside(About):
    sharks: int

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, sharks=self.sharks)


@event("sn.holding", Forces, seen_by=EVERYONE)
class Holding(About):
    how: Literal["pick-up", "put-down", "use"]

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, holding=self.how == "pick-up")

    def told(self, setup: Setup) -> Phrase:
        return self.worded(f"sn.holding.{self.how}")


@event("sn.tokens", Forces, seen_by=EVERYONE)
class Tokens(About):
    tokens: int
    why: Literal["action", "funnel", "given", "taken", "cleared"]

    def apply(self, forces: Forces) -> Forces:
        was, action = forces[self.figure], self.why == "action"
        return forces.changed(
            self.figure,
            tokens=self.tokens,
            new_token=self.why in ("action", "funnel", "given") or was.new_token,
            acted=action or was.acted,
            stirred=action or was.stirred,
        )

    def told(self, setup: Setup) -> Phrase:
        return self.worded(f"sn.tokens.{self.why}")


@event("sn.refreshed", Forces, seen_by=EVERYONE, silent=True)
class Refreshed(Event):
    """As a player's turn opens, none of their figures has acted or had a token in it."""

    seat: Seat

    def apply(self, forces: Forces) -> Forces:
        fresh = {f.id: replace(f, new_token=False, acted=False) for f in forces.standing(self.seat)}
        return replace(forces, figures=forces.figures | fresh)


@event("sn.damaged", Forces, seen_by=EVERYONE)
class Damaged(About):
    amount: int
    total: int
    cause: Cause
    by: Seat | None

    def apply(self, forces: Forces) -> Forces:
        hurt_by = self.by or forces[self.figure].hurt_by
        return forces.changed(self.figure, damage=self.total, hurt_by=hurt_by)


@event("sn.healed", Forces, seen_by=EVERYONE)
class Healed(About):
    amount: int
    total: int

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, damage=self.total)


@event("sn.dropped", Forces, seen_by=EVERYONE, silent=True)
class Dropped(About):
    """The shark that it has just put down fell with it."""

    square: Square | None

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, had=Belongings(holding=True, dropped_on=self.square))


@event("sn.ko", Forces, seen_by=EVERYONE)
class KnockedOut(About):
    cause: Cause
    shares: Shares
    totals: Shares

    def apply(self, forces: Forces) -> Forces:
        was = forces[self.figure]
        had = replace(was.had, tokens=was.tokens, sharks=was.sharks)
        out = forces.changed(self.figure, ko=self.cause, scored=self.shares, had=had)
        return out.changed(self.figure, tokens=0, sharks=0).scoring(self.totals)

    def told(self, setup: Setup) -> Phrase:
        shares = [
            say("sn.gains" if share > 0 else "sn.loses", seat=seat, n=abs(share))
            for seat, share in self.shares
        ]
        return self.worded("sn.ko" if shares else "sn.ko-unscored", shares=shares)


@event("sn.revived", Forces, seen_by=EVERYONE)
class Revived(About):
    totals: Shares

    def apply(self, forces: Forces) -> Forces:
        return forces.changed(self.figure, ko=None, scored=(), had=Belongings()).scoring(
            self.totals
        )


@event("sn.adjusted", Forces, seen_by=EVERYONE)
class Adjusted(About):
    points: int
    damage: int
    tokens: int
    stirred: bool
    holding: bool

    def apply(self, forces: Forces) -> Forces:
        values = asdict(self)
        return forces.changed(values.pop("figure"), **values)

    def told(self, setup: Setup) -> Phrase:
        return self.worded("sn.worth" if setup.options["tracking"] == "light" else self.wire)


@event("sn.joined", Forces, seen_by=EVERYONE)
class Joined(About):
    seat: Seat
    points: int
    square: Square | None
    zone: str

    def apply(self, forces: Forces) -> Forces:
        figure = Figure(
            self.figure, self.seat, self.name, self.points, square=self.square, zone=self.zone
        )
        return replace(forces, figures={**forces.figures, self.figure: figure})


@event("sn.scored", Forces, seen_by=EVERYONE)
class Scored(Event):
    seat: Seat
    points: int

    def apply(self, forces: Forces) -> Forces:
        return forces.scoring(((self.seat, self.points),))
