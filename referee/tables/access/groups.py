"""Groups: the people who play together.

Every token has one of its own, with no code and no list: the people at its tables. A group that
somebody makes has both. `reading/people.py` says which member sat in each seat.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress

from referee.core.refusals import Anonymous, Forbidden, Illegal, Missing, TooMany
from referee.core.texts import name_key, unlike
from referee.core.values import HOST, Value, replace
from referee.core.wording import because
from referee.storage.records import Records, TableRecords
from referee.storage.store import Store
from referee.tables.access.tokens import Tokens, hashed, random_letters
from referee.tables.loaded import LoadedTable

CODE_LENGTH = 16
MOST_MEMBERS = 1000
MOST_GROUPS = 50
"""For one token."""
MOST_MERGES = 500
_FORMER_NAMES = 20


class Member(Value, omit_defaults=True):
    id: str
    name: str
    """No other member has one like it."""
    holder: str = ""
    """Of their phone, if they have one."""
    screen: bool = False
    """A TV, which plays nothing."""
    removed: bool = False
    """Their name stays for the games that they played, and their phone cannot use this code."""
    former: tuple[str, ...] = ()


class Group(Value, omit_defaults=True):
    id: str
    maker: str
    code: str = ""
    name: str = ""
    members: tuple[Member, ...] = ()
    tables: tuple[str, ...] = ()
    """The latest, which may still be open."""

    @property
    def present(self) -> list[Member]:
        return [each for each in self.members if not each.removed]

    def member(self, wanted: str) -> Member:
        for each in self.present:
            if each.id == wanted:
                return each
        raise Missing(because("no-such-member"))

    def admits(self, holder: str | None) -> bool:
        return bool(holder) and holder in (self.maker, *(each.holder for each in self.present))


def guest_id() -> str:
    """For a seat that is taken by name."""
    return secrets.token_hex(6)


class Groups:
    def __init__(self, store: Store, tokens: Tokens) -> None:
        self._tokens = tokens
        self._groups = Records(store, "groups", Group)
        self._ids = Records(store, "group-codes", str)
        self._of_holders = Records(store, "groups-of", tuple[str, ...])
        self.merges = Records(store, "merged-names", dict[str, str])
        self.of_tables = TableRecords(store, "group", str)

    def make(self, token: str | None, name: str, request: str | None) -> tuple[Group, str]:
        token = self._tokens.own_or_new(token, "group", request)
        holder = hashed(token)
        named = hashed(f"{holder} makes {request or secrets.token_hex()}")[:24]
        self._enrol(holder, named)
        group = self._groups.first(named, lambda: Group(named, holder, self._new_code(named), name))
        return group, token

    def join(
        self, token: str | None, code: str, name: str, request: str | None, screen: bool
    ) -> tuple[Member, str]:
        """Whoever is a member already adds somebody who has no phone."""
        group = self._with_code(code)
        token = self._tokens.own_or_new(token, f"member of {group.id}", request)
        holder = hashed(token)
        named = hashed(f"{holder} adds {request or secrets.token_hex()}")[:12]
        new = Member(named, name, holder, screen)

        def with_them(old: Group) -> Group:
            nonlocal named
            member = _joining(new, old)
            named = member.id
            return _with(member, old)

        self._enrol(holder, group.id)
        return self.change(group, with_them).member(named), token

    def rename(self, holder: str | None, code: str, member: str, name: str) -> None:
        def renamed(group: Group) -> Group:
            old = group.member(member)
            others = {name_key(each.name) for each in group.members if each != old}
            former = tuple(dict.fromkeys([*old.former, old.name]))[:_FORMER_NAMES]
            return _with(replace(old, name=unlike(name, others), former=former), group)

        self.change(self._for_changing(holder, code, member), renamed)

    def remove(self, holder: str | None, code: str, member: str) -> None:
        def without(group: Group) -> Group:
            old = group.member(member)
            # A person's screen goes with them, or their phone would still see everything.
            same_phone = [m for m in group.present if old.holder and m.holder == old.holder]
            gone = same_phone if old.holder and not old.screen else [old]
            unbarred = old.holder in (holder, group.maker) or len(gone) < len(same_phone)
            for each in gone:
                barred = "" if unbarred else old.holder
                group = _with(replace(each, removed=True, holder=barred), group)
            return group

        self.change(self._for_changing(holder, code, member), without)

    def merge(self, holder: str | None, group: Group, name: str, into: str | None) -> None:
        """Count `name` as `into`. With None, as itself again."""
        key = name_key(name)
        _require_maker(holder, group)
        if into is not None and name_key(into) == key:
            raise Illegal(because("names-already-merged"))

        def change(old: dict[str, str] | None) -> dict[str, str] | None:
            merges = {a: b for a, b in (old or {}).items() if name_key(a) != key}
            if into is None:
                return merges or None
            # No chains: whatever led to either name now leads to where they both go.
            target = next((b for a, b in merges.items() if name_key(a) == name_key(into)), into)
            target = into if name_key(target) == key else target
            merges = {a: target if name_key(b) == key else b for a, b in merges.items()}
            merges = {a: b for a, b in merges.items() if name_key(a) != name_key(b)}
            if len(merges) >= MOST_MERGES:
                raise TooMany(because("too-many-merges", most=MOST_MERGES))
            return merges | {name: target}

        self.merges.update(group.id, change)

    def change_code(self, holder: str | None, code: str) -> Group:
        group = self.for_member(holder, code)
        _require_maker(holder, group)
        new = self._new_code(group.id)

        def with_it(old: Group) -> Group:
            members = (replace(m, holder="") if m.removed else m for m in old.members)
            return replace(old, code=new, members=tuple(members))

        changed = self.change(group, with_it)
        self._ids.remove(code)
        return changed

    def for_member(self, holder: str | None, code: str) -> Group:
        group = self._with_code(code)
        self._tokens.known(holder)
        if not group.admits(holder):
            raise Forbidden(because("members-only"))
        return group

    def own(self, holder: str | None) -> Group:
        tables = self._tokens.known(holder).tables
        assert holder
        return Group(holder, holder, tables=tables)

    def with_id(self, named: str) -> Group:
        with suppress(Anonymous):
            return self._groups.get(named) or self.own(named)
        return Group(named, named)

    def of_table(self, loaded: LoadedTable) -> Group:
        """A table from before there were groups is its host's."""
        return self.with_id(self.of_tables.get(loaded.code) or loaded.holders.get(HOST, ""))

    def newcomer_id(self, loaded: LoadedTable, holder: str) -> str:
        """For a seat that this phone takes late: its member's, or else a guest's."""
        seated = {each.member for each in loaded.table.players if not each.bot}
        own = (m for m in self.of_table(loaded).present if m.holder == holder and not m.screen)
        return next((each.id for each in own if each.id not in seated), guest_id())

    def of_rematch(self, old: LoadedTable) -> Group:
        """Those who have been removed play on outside the group."""
        group = self.of_table(old)
        is_theirs = not group.code or any(map(group.admits, old.holders.values()))
        return group if is_theirs else self.with_id(old.holders[HOST])

    def of_holder(self, holder: str | None) -> list[Group]:
        groups = map(self._groups.get, (holder and self._of_holders.get(holder)) or ())
        return [group for group in groups if group and group.admits(holder)]

    def change(self, group: Group, how: Callable[[Group], Group]) -> Group:
        return self._groups.update(group.id, lambda old: old and how(old)) or group

    def _for_changing(self, holder: str | None, code: str, member: str) -> Group:
        group = self.for_member(holder, code)
        if holder != group.member(member).holder:
            _require_maker(holder, group)
        return group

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


def _require_maker(holder: str | None, group: Group) -> None:
    if holder != group.maker:
        raise Forbidden(because("maker-only"))


def _joining(new: Member, group: Group) -> Member:
    """Under the name of a member who has no phone, or was removed, they are that member."""
    if any(each.removed and each.holder == new.holder for each in group.members):
        raise Forbidden(because("member-removed"))
    if again := next((each for each in group.present if each.id == new.id), None):
        return again
    has_joined = any((m.holder, m.screen) == (new.holder, new.screen) for m in group.present)
    phone, by_name = "" if has_joined else new.holder, {name_key(m.name): m for m in group.members}
    same = by_name.get(name_key(new.name))
    if same and same.screen == new.screen:
        if same.removed or (phone and not same.holder):
            return replace(same, holder=phone, removed=False)
        if same.holder == new.holder:
            return same
    return replace(new, name=unlike(new.name, by_name), holder=phone)


def _with(member: Member, group: Group) -> Group:
    members = {each.id: each for each in (*group.members, member)}
    if len(members) > MOST_MEMBERS:
        # The games of those who were removed still know them.
        members = {named: each for named, each in members.items() if not each.removed}
    if len(members) > MOST_MEMBERS:
        raise TooMany(because("too-many-members", most=MOST_MEMBERS))
    return replace(group, members=tuple(members.values()))
