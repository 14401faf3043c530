"""Groups: the people who play together, under one lasting code."""

import secrets
from collections.abc import Callable

from referee.core.refusals import Forbidden, Missing, TooMany
from referee.core.texts import name_key
from referee.core.values import Value, replace
from referee.core.wording import because
from referee.storage.records import Records, TableRecords
from referee.storage.store import Store
from referee.tables.access.tokens import Tokens, hashed, random_letters

CODE_LENGTH = 16
MOST_MEMBERS = 1000
MOST_GROUPS = 50
"""For one token."""


class Member(Value, omit_defaults=True):
    id: str
    name: str
    """No other member has one like it."""
    holder: str = ""
    """Of their phone, if they have one."""
    screen: bool = False
    """A TV, which plays nothing."""
    removed: bool = False
    """Their name stays for the games that they played."""


class Group(Value):
    id: str
    code: str
    name: str
    maker: str
    members: tuple[Member, ...] = ()
    tables: tuple[str, ...] = ()
    """Those that may still be open."""

    @property
    def present(self) -> list[Member]:
        return [each for each in self.members if not each.removed]

    @property
    def names(self) -> dict[str, str]:
        return {each.id: each.name for each in self.members}

    def member(self, wanted: str) -> Member:
        for each in self.present:
            if each.id == wanted:
                return each
        raise Missing(because("no-such-member"))

    def admits(self, holder: str | None) -> bool:
        return bool(holder) and holder in (self.maker, *(each.holder for each in self.present))


class Groups:
    def __init__(self, store: Store, tokens: Tokens) -> None:
        self._tokens = tokens
        self._groups = Records(store, "groups", Group)
        self._ids = Records(store, "group-codes", str)
        self._of_holders = Records(store, "groups-of", tuple[str, ...])
        self.of_tables = TableRecords(store, "group", str)

    def make(self, token: str | None, name: str, request: str | None) -> tuple[Group, str]:
        token = self._tokens.own_or_new(token, "group", request)
        holder = hashed(token)
        named = hashed(f"{holder} makes {request or secrets.token_hex()}")[:24]
        self._enrol(holder, named)
        group = self._groups.first(named, lambda: Group(named, self._new_code(named), name, holder))
        return group, token

    def join(
        self, token: str | None, code: str, name: str, request: str | None, screen: bool
    ) -> tuple[Member, str]:
        """Whoever is a member already adds somebody who has no phone."""
        group = self._with_code(code)
        token = self._tokens.own_or_new(token, f"member of {group.id}", request)
        holder = hashed(token)
        named = hashed(f"{holder} adds {request or secrets.token_hex()}")[:12]

        def with_them(old: Group) -> Group:
            if named in old.names:
                return old
            if len(old.members) >= MOST_MEMBERS:
                raise TooMany(because("too-many-members", most=MOST_MEMBERS))
            known = any((m.holder, m.screen) == (holder, screen) for m in old.present)
            new = Member(named, _unlike(name, old), "" if known else holder, screen)
            return replace(old, members=(*old.members, new))

        self._enrol(holder, group.id)
        return self.change(group, with_them).member(named), token

    def rename(self, holder: str | None, code: str, member: str, name: str) -> None:
        group = self._for_changing(holder, code, member)
        self._change_member(
            group, member, lambda old, others: replace(old, name=_unlike(name, others))
        )

    def remove(self, holder: str | None, code: str, member: str) -> None:
        group = self._for_changing(holder, code, member)
        self._change_member(group, member, lambda old, _: replace(old, removed=True, holder=""))

    def change_code(self, holder: str | None, code: str) -> Group:
        group = self.for_member(holder, code)
        if holder != group.maker:
            raise Forbidden(because("maker-only"))
        new = self._new_code(group.id)
        changed = self.change(group, lambda old: replace(old, code=new))
        self._ids.remove(code)
        return changed

    def for_member(self, holder: str | None, code: str) -> Group:
        group = self._with_code(code)
        self._tokens.known(holder)
        if not group.admits(holder):
            raise Forbidden(because("members-only"))
        return group

    def of_table(self, table: str) -> Group | None:
        named = self.of_tables.get(table)
        return self._groups.get(named) if named else None

    def of_holder(self, holder: str | None) -> list[Group]:
        groups = map(self._groups.get, (holder and self._of_holders.get(holder)) or ())
        return [group for group in groups if group and group.admits(holder)]

    def change(self, group: Group, how: Callable[[Group], Group]) -> Group:
        return self._groups.update(group.id, lambda old: old and how(old)) or group

    def _for_changing(self, holder: str | None, code: str, member: str) -> Group:
        group = self.for_member(holder, code)
        if holder not in (group.maker, group.member(member).holder):
            raise Forbidden(because("maker-only"))
        return group

    def _change_member(
        self, group: Group, member: str, how: Callable[[Member, Group], Member]
    ) -> None:
        def changed(old: Group) -> Group:
            others = replace(old, members=tuple(m for m in old.members if m.id != member))
            members = (how(each, others) if each.id == member else each for each in old.members)
            return replace(old, members=tuple(members))

        self.change(group, changed)

    def _with_code(self, code: str) -> Group:
        named = self._ids.get(code)
        group = self._groups.get(named) if named else None
        if group is None or group.code != code:
            raise Missing(because("no-such-group"))
        return group

    def _new_code(self, named: str) -> str:
        code = random_letters(CODE_LENGTH)
        self._ids.add(code, named)
        return code

    def _enrol(self, holder: str, named: str) -> None:
        kept = tuple(each.id for each in self.of_holder(holder) if each.id != named)
        if len(kept) >= MOST_GROUPS:
            raise TooMany(because("too-many-groups", most=MOST_GROUPS))
        self._tokens.add(holder)
        self._of_holders.update(holder, lambda old: (named, *kept))


def _unlike(name: str, group: Group) -> str:
    taken, shown, number = {name_key(each.name) for each in group.members}, name, 1
    while name_key(shown) in taken:
        number += 1
        shown = f"{name} ({number})"
    return shown
