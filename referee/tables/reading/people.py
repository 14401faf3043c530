"""Who sat in each seat of a group's tables. Nothing else decides that two seats are one person.

A seat holds an id, which stays through renames and rematches. A member's says who they are. A
guest is first recognised by name, and so is a seat in a log from before there were ids.
"""

from collections.abc import Container, Iterable
from operator import attrgetter
from typing import TypeAlias

from referee.core.texts import name_key, unlike
from referee.runtime.heavy_work import paced
from referee.tables.access.groups import Group
from referee.tables.reading.rows import Participant, Row

Seated: TypeAlias = tuple[Row, list[str]]
"""A table, and what the group now calls each of its players, no two alike. A bot has ""."""


def seated(group: Group, merges: dict[str, str], rows: Iterable[Row]) -> list[Seated]:
    """In the order of play, since each game is read in the light of those before."""
    people, played = _People(group), sorted(rows, key=attrgetter("started"))
    met = [people.meet(row) for row in paced(played)]
    names = people.names_after(merges) | {"": ""}
    called = ([names[person] for person in here] for here in paced(met))
    are_distinct = len(set(names.values())) == len(names)
    return list(zip(played, called if are_distinct else map(_apart, called), strict=True))


class _People:
    """A person's key is that of their name in the group's list, or else of their first game's."""

    def __init__(self, group: Group) -> None:
        listed = [each for each in group.members if not each.screen]
        self._listed = {name_key(each.name): each.name for each in listed}
        self._names = dict(self._listed)
        self._members = {each.id: name_key(each.name) for each in listed}
        self._guests: dict[str, str] = {}
        self._rematches: set[str] = set()
        self._regulars: dict[str, str] = {}
        """By their first name, as it was last spelt."""
        # A name stays with whoever had it first.
        former = {name_key(name): name_key(each.name) for each in listed for name in each.former}
        self._by_name = {key: key for key in self._listed} | former

    def meet(self, row: Row) -> list[str]:
        """Each seat's person. A bot has ""."""
        members, regulars = self._members, self._regulars
        # Nearly always, everybody is a member or comes under their usual name.
        usual = [
            ""
            if seat.bot or seat.earlier
            else members.get(seat.member) or regulars.get(seat.label, "")
            for seat in row.players
        ]
        if "" in usual or len(set(usual)) < len(usual):
            return self._work_out(row)
        if row.rematch or row.code in self._rematches:
            ids = [seat.member for seat in row.players]
            if list(map(self._guests.get, ids, usual)) != usual:
                return self._work_out(row)
            self._go_on(row, usual)
        return usual

    def _work_out(self, row: Row) -> list[str]:
        seats = row.players
        here = ["" if seat.bot else self._members.get(seat.member, "") for seat in seats]
        for at, seat in enumerate(seats):
            # A new phone has a new id, but whoever takes a seat back keeps its name.
            if not (here[at] or seat.bot) and (member := _whose(seat, self._members)) not in here:
                here[at] = member
        guests = [(at, seat) for at, seat in enumerate(seats) if not (here[at] or seat.bot)]
        returning = [_whose(seat, self._guests) for _, seat in guests]
        # Where two seats could be one person's, the better claim goes first.
        for at, seat in guests:
            # A guest's seat that takes the name of somebody else has been given to them.
            key = name_key(seat.label)
            if self._by_name.get(key) == key and key not in here and key not in returning:
                here[at] = key
        for (at, _), person in zip(guests, returning, strict=True):
            if person and not here[at] and person not in here:
                here[at] = person
        for at, seat in guests:
            here[at] = person = here[at] or self._known_as(seat, here) or self._new(seat, here)
            # A stranger is remembered once they have a result.
            if row.winners or person in self._by_name:
                self._remember(seat, person)
        self._go_on(row, here)
        return here

    def _go_on(self, row: Row, here: list[str]) -> None:
        """A guest's id is met again only in a rematch."""
        if row.rematch:
            self._rematches.add(row.rematch)
            for seat, person in zip(row.players, here, strict=True):
                if seat.member and person in self._by_name:
                    self._guests[seat.member] = person

    def _known_as(self, seat: Participant, taken: Container[str]) -> str | None:
        known = (self._by_name.get(name_key(name)) for name in (seat.began_as, seat.label) if name)
        return next((person for person in known if person and person not in taken), None)

    def _new(self, seat: Participant, taken: Container[str]) -> str:
        name = unlike(seat.label, taken)
        self._names.setdefault(name_key(name), name)
        return name_key(name)

    def _remember(self, seat: Participant, person: str) -> None:
        self._by_name.setdefault(person, person)
        is_theirs = self._by_name.setdefault(name_key(seat.label), person) == person
        if is_theirs and person not in self._listed:
            self._regulars.pop(self._names[person], None)
            self._names[person] = seat.label
        if is_theirs and name_key(seat.label) == person:
            self._regulars[seat.label] = person

    def names_after(self, merges: dict[str, str]) -> dict[str, str]:
        names = dict(self._names)

        def called(name: str) -> str:
            return names.setdefault(self._by_name.get(name_key(name), name_key(name)), name)

        for name, into in paced(merges.items()):
            old, new = called(name), called(into)
            names = {person: new if each == old else each for person, each in names.items()}
        return names


def _whose(seat: Participant, by_id: dict[str, str]) -> str:
    return next((by_id[each] for each in (seat.member, *seat.earlier) if each in by_id), "")


def _apart(called: list[str]) -> list[str]:
    if len(set(called)) < len(called):
        # Two at one table are two people, whatever was merged.
        for place, name in enumerate(called):
            called[place] = name and unlike(name, set(map(name_key, called[:place])))
    return called
