"""The one builder: all that leaves the server about a table is put together here."""

import random
from collections.abc import Iterable, Sequence
from typing import Any, cast

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.values import DEVICE, HOST, REFEREE, Object, Seat
from referee.core.wording import Phrase, restored, say
from referee.engine.decide.lobby import can_be_reached
from referee.engine.decide.votes import extenders
from referee.engine.entry import Entry
from referee.engine.names import formatter_of
from referee.engine.open_prompts import OpenPrompt, correctable, shown_prompts
from referee.engine.stalling import Stall, next_stall
from referee.engine.table_state import Countdown, Dispute, Player, TableState
from referee.engine.turn_clock import turn_left_ms
from referee.log.chain import read_line
from referee.rules.attendance import LIGHT, TRACKING
from referee.rules.flow import Flow
from referee.rules.game import Sight, Viewer
from referee.rules.packs import title_of
from referee.rules.questions import Question
from referee.rules.table import Fact
from referee.views import shapes
from referee.views.entries import EntryFormatter
from referee.views.secrets import PUBLIC, may_see
from referee.views.timing import timing


class Outbound:
    """A table as one caller may see it. `seats` may include "host", which shows no secret."""

    def __init__(
        self,
        table: TableState,
        seats: frozenset[Seat] = PUBLIC,
        entries: EntryFormatter | None = None,
        *,
        language: Language = ENGLISH,
    ) -> None:
        """Callers with one table and language can share their `entries`, and so the wording."""
        self._table = table
        self._seats = seats
        self._entries = entries or EntryFormatter(table, formatter_of(table, language))
        self._formatter = self._entries.formatter

    def view(self, now: int, disputed: Sequence[Entry] = ()) -> shapes.View:
        """`disputed` is the first of the entries that the open dispute would drop."""
        return self._whole(shown_prompts(self._table), now, disputed)

    def past_view(self, now: int) -> shapes.View:
        """The view without its prompts, which takes no run of the rules."""
        return self._whole((), now, ())

    def _whole(
        self, prompts: Sequence[OpenPrompt], now: int, disputed: Sequence[Entry]
    ) -> shapes.View:
        return {
            **self._settled_part(),
            **self.shared_part(prompts, now),
            **self.own_part(prompts, now, disputed),
            "recent": self.history(self._table.recent),
        }

    def _settled_part(self) -> shapes.SettledPart:
        table = self._table
        players = table.game.players(table.options)
        # A game's drawings can count on pieces for each of the `seats`.
        seated = [each for each in table.players if each.seat in table.setup.seats]
        part: shapes.SettledPart = {
            "code": table.code,
            "game": table.game.id,
            "commitment": table.commitment,
            "seed": table.seed if table.closed else None,
            "options": table.options,
            "players": {"min": players[0], "max": players[-1]},
            "seats": [self._seat(player) for player in seated],
            "you": [player.seat for player in seated if player.seat in self._seats],
            "is_host": HOST in self._seats,
            "rematch": table.rematch,
        }
        if arriving := [each for each in table.players if each not in seated]:
            part["arriving"] = [
                {**self._seat(each), "yours": each.seat in self._seats} for each in arriving
            ]
        if table.position is None and "title" in table.content:
            part["pack"] = self._formatter(title_of(table.content))
        if table.position:
            part["allows"] = _allowed(table)
        if table.game.together(table.options):
            part["together"] = True
        if table.revised_at:
            part["revised_at"] = table.revised_at
        if table.seat_requests and not table.closed:
            part["requests"] = [
                {
                    "id": key,
                    "name": self._formatter.text(each.name),
                    "seat": each.seat,
                    "promised": each.promised,
                }
                for key, each in table.seat_requests.items()
            ]
        return part

    def shared_part(self, prompts: Sequence[OpenPrompt], now: int) -> shapes.SharedPart:
        """A game with hands has a `state` for each caller, which is in their own part."""
        table = self._table
        position, stall = table.position, next_stall(table, prompts)
        flow = position.state[Flow] if position else Flow()
        waiting = dict.fromkeys([each.answerer for each in prompts if not each.optional])
        part: shapes.SharedPart = {
            "seq": table.seq,
            "head": table.head,
            "status": table.status,
            "paused_by": table.pause,
            "turn": {"number": len(table.turn_starts), "seat": flow.seat}
            if flow.open and flow.seat
            else None,
            "played_turn": flow.turns,
            "waiting_for": [seat for seat in waiting if seat not in (REFEREE, DEVICE)],
            "holding_up": list(stall.seats) if stall else [],
            "winners": list(flow.winners),
            "since_last_tap": self._entries.news(),
            "clock": _clock(table, prompts, stall, now),
            "state": self._game_view(PUBLIC) if position and not table.game.has_hands else {},
        }
        if table.revision and not table.closed:
            part["rewind"] = table.revision.seq
        return part

    def own_part(
        self, prompts: Sequence[OpenPrompt], now: int, disputed: Sequence[Entry]
    ) -> shapes.OwnPart:
        """The fields that depend on who asks, or when."""
        table, seats = self._table, self._seats
        undoable = table.undoable
        part: shapes.OwnPart = {
            "prompts": [self.prompt(each) for each in prompts if each.answerer in seats],
            "undo": undoable.seq if undoable and undoable.by in seats else None,
            "dispute": self._dispute(table.dispute, now, disputed) if table.dispute else None,
        }
        if table.position and table.game.has_hands:
            cast(Object, part)["state"] = self.game_view()
        if table.claim:
            part["claim"] = _countdown(table.claim, now)
        if table.closing:
            part["closing"] = _countdown(table.closing, now)
        return part

    def game_view(self) -> Object:
        return self._game_view(self._seats)

    def _game_view(self, seats: frozenset[Seat]) -> Object:
        return self._table.game.view(self._table.play.state, Viewer(seats, self._formatter))

    def facts(self) -> list[shapes.Fact]:
        """What this caller can correct, each as a small prompt."""
        if self._table.status in ("lobby", "closed"):
            return []
        return [self.fact(fact) for fact in correctable(self._table, self._seats)]

    def fact(self, fact: Fact) -> shapes.Fact:
        shown = cast(shapes.Fact, self._question(fact.label, fact.question))
        shown["id"] = fact.id
        if fact.secret_of:
            shown["secret_of"] = fact.secret_of
        if not fact.listed:
            shown["unlisted"] = True
        if fact.entered_at:
            shown["key"] = fact.entered_at[0]
        return shown

    def _question(
        self, text: Phrase, question: Question[Any], detail: Object | None = None
    ) -> shapes.Question:
        shown = {"text": self._formatter(text), "default": question.default()}
        # Each kind of question, and each game, has fields of its own.
        return cast(shapes.Question, shown | question.shown(self._formatter) | (detail or {}))

    def history(self, entries: Iterable[Entry]) -> list[shapes.Entry]:
        return [self._entries.entry(entry, self._seats) for entry in entries]

    def export(self, line: bytes, private_texts: bool = False) -> bytes:
        """A stored line, less the secrets that this caller may not have."""
        written = msgspec.json.decode(line)
        pairs = zip(written["records"], read_line(line, self._table.game).records, strict=True)
        for public, record in pairs:
            if "sealed" in public and not may_see(self._seats, record.event, self._table):
                del written["secrets"][public["sealed"]]
        if not (private_texts and self._table.closed):
            texts = written.get("texts", {})
            written["texts"] = {key: salted for key, salted in texts.items() if salted["public"]}
        return msgspec.json.encode({key: part for key, part in written.items() if part != {}})

    def _seat(self, player: Player) -> shapes.Player:
        table = self._table
        seat: shapes.Player = {
            "id": player.seat,
            "name": self._formatter.text(player.name),
            "label": self._formatter.names[player.seat],
            "bot": player.bot,
        }
        if colour := table.colours.get(player.seat):
            seat["colour"] = colour
        if player.seat in table.out:
            seat["out"] = True
        if player.seat in table.conceded:
            seat["conceded"] = True
        if table.position is None:
            seat["entropy"] = player.entropy
            if player.colour:
                seat["picked"] = True
            if table.game.kit and player.kit is not None:
                summary = table.game.kit.summary(player.kit, table.options)
                seat["kit"] = self._formatter.within(summary)
        return seat

    def prompt(self, asked: OpenPrompt) -> shapes.Prompt:
        prompt = asked.prompt
        shown = cast(shapes.Prompt, self._question(prompt.text, prompt.question, prompt.detail))
        shown["id"], shown["seat"], shown["key"] = asked.id, asked.answerer, prompt.key
        shown["clause"], shown["deadline"] = prompt.clause, asked.deadline
        shown["optional"] = asked.optional
        if prompt.barred:
            shown["barred"] = dict(prompt.barred())
        if prompt.seat != asked.answerer:
            shown["for"] = prompt.seat
        if prompt.timeout_ms and can_be_reached(self._table, asked.answerer):
            shown["awaits_phone"] = True
        return shown

    def _dispute(self, dispute: Dispute, now: int, disputed: Sequence[Entry]) -> shapes.Dispute:
        table = self._table
        proposal = dispute.proposal and say("just.value", value=restored(dispute.proposal))
        return {
            "seq": dispute.seq,
            "opened": dispute.opened,
            "turn": table.turn_of(dispute.seq),
            "played_turn": table.played_turn_of(dispute.seq).number,
            "by": dispute.by,
            "note": self._entries.unwrapped(dispute.note),
            "about": dispute.about,
            "proposal": self._formatter(proposal) if proposal else None,
            "rule": dispute.rule,
            "voters": list(dispute.voters),
            "votes": dispute.votes,
            "closes_in_ms": max(0, dispute.closes_at - now),
            "can_extend": bool(extenders(dispute, self._seats)),
            "undoes": self.history(disputed),
        }


def settled(table: TableState) -> object:
    """All that a view's settled part, and the wording of earlier entries, depend on."""
    lobby = (table.options, table.content, table.started, table.seat_requests)
    lined_up = table.position and table.setup.seats
    people = (table.players, table.out, table.conceded, lined_up, table.is_over)
    return (people, table.texts, table.revised_at, table.closed, table.rematch, lobby)


def _allowed(table: TableState) -> list[shapes.Allowed]:
    game = table.game
    allows: dict[shapes.Allowed, object] = {
        "sit-out": game.attendance,
        "join": table.has_room,
        "lighten": game.lighten and table.options[TRACKING] != LIGHT,
    }
    return [each for each in allows if allows[each]]


def _clock(
    table: TableState, prompts: Sequence[OpenPrompt], stall: Stall | None, now: int
) -> shapes.Clock:
    elapsed = table.clock_at(now)
    clock: shapes.Clock = {
        "elapsed_ms": max(0, elapsed),
        "count_in_ms": max(0, -elapsed),
        "limit_ms": table.game.limit_ms(table.play.state) if table.position else None,
        "running": table.status == "playing",
    }
    clock |= timing(table, prompts)  # type: ignore[typeddict-item]
    if stall:
        clock["stalls_in_ms"] = max(0, stall.time - now)
    if (left := turn_left_ms(table, now)) is not None:
        clock["turn_left_ms"], clock["turn_runs"] = left, table.play.waits_for_its_player
    if table.position and (last := table.game.last_round(table.play.state)) is not None:
        clock["last_round_ms"] = last
    return clock


def _countdown(countdown: Countdown, now: int) -> shapes.Countdown:
    return {"seat": countdown.seat, "closes_in_ms": max(0, countdown.closes_at - now)}


def sight(table: TableState, asked: OpenPrompt, rng: random.Random) -> Sight:
    """What a bot is shown: no more than a phone in its seat."""

    def view() -> Object:
        return Outbound(table, frozenset([asked.prompt.seat])).game_view()

    return Sight(asked.prompt, asked.optional, table.options, view, rng)
