"""What a game gives the engine."""

import random
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType

import msgspec
from marshmallow import Schema
from msgspec.structs import force_setattr

from referee.core.languages import ENGLISH, Language, choose
from referee.core.values import Json, Object, Seat, Value
from referee.core.wording import Formatter, Phrase, load_words
from referee.rules.cues import Cues
from referee.rules.events import Event
from referee.rules.flow import Flow
from referee.rules.gadget import RELEASE_WORDS
from referee.rules.guide import Guide
from referee.rules.options import TableOptions, readers_of
from referee.rules.prompts import Prompt
from referee.rules.rulebook import Rulebook, load_rulebook
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Alarm, Attendance, Fact, Offer, Procedure
from referee.rules.video import VIDEO_WORDS, Video
from referee.rules.video.playback import Playback

API_VERSION = 2
"""Raised when the rule API gains something. It never loses anything."""

COLOURS = ("red", "yellow", "green", "blue", "purple", "orange")
"""Those that the page can draw and name."""

# Every game has these, unless it has its own under the same names.
TABLE_WORDS = load_words(Path(__file__).parent)
TABLE_RULEBOOK = load_rulebook(Path(__file__).parent)

# These stand for a game's own files, until its package is known.
_OWN_WORDS: Mapping[str, str] = MappingProxyType({})
_OWN_RULEBOOK = Rulebook(())


class Kit(Value):
    """What a seat may bring to the lobby, such as a roster."""

    schema: type[Schema]
    summary: Callable[[Object, Object], Object]
    """What everybody sees of a kit, given the table's options. It may hold phrases.
    With no drawings, its `text` is shown."""


def _table_language(setup: Setup) -> str:
    language: str = setup.content.get("language") or choose(setup.options.get("voice"))
    return language


class Narrator(Value):
    """A character whose lines are spoken: in the server's voice, or else in the browser's."""

    says: Callable[[Event], bool]
    """Whether a public event's line is theirs."""
    coming: Callable[[State], Sequence[Phrase]] = lambda state: ()
    """What they may say next, so that it is ready in time. No caller is ever shown it."""
    language: Callable[[Setup], str] = _table_language
    """The one that the whole table hears. By default, the pack's, or else the option `voice`."""


class Preset(Value):
    """Options that go together under a name, such as an edition of the rules."""

    id: str
    title: str
    blurb: str
    options: Object
    tile: bool = False
    """It is listed like a game of its own, with `drawings/cover-<id>.svg`, and names its tables."""


class Viewer(Value):
    """Whom a game's view is for."""

    seats: frozenset[Seat]
    formatter: Formatter


class Sight(Value):
    """All that a bot has to go on: its seat's prompt, and its seat's view."""

    prompt: Prompt
    optional: bool
    options: Object
    view: Callable[[], Object]
    rng: random.Random


def _nothing(state: State) -> tuple[()]:
    return ()


def _never(state: State) -> None:
    return None


def _all_level(state: State) -> dict[Seat, int]:
    return dict.fromkeys(state[Setup].seats, 0)


def random_bot(seen: Sight) -> Json:
    return None if seen.optional else seen.prompt.question.sample(seen.rng)


def _calling_package() -> str:
    """The package whose code is making a `Game`, found as `namedtuple` finds its module."""
    caller = sys._getframe(1).f_globals
    name: str = caller.get("__package__") or caller["__name__"]
    return name


@cache
def _folder_of(package: str) -> Path | None:
    file = getattr(sys.modules.get(package), "__file__", None)
    return Path(file).parent if file else None


class Game(Value, kw_only=True):
    id: str
    """Lower-case letters, digits and hyphens. It is in addresses and in every log."""
    title: str
    blurb: str
    """Like a preset's title and blurb, and an option's labels, it may be a key of `words`."""
    version: int
    """Raise it whenever the same inputs could lead to other rulings."""
    rulebook: Rulebook = _OWN_RULEBOOK
    """By default, the `rulebook.toml` in its package."""
    words: Mapping[str, str] = _OWN_WORDS
    """By default, those in its package's `locales/`."""
    options: type[Schema] = TableOptions
    """A `TableOptions`. What it loads under "content" is pinned in the log but kept from views."""
    players: Callable[[Object], range]
    initial: Callable[[Setup], Iterable[Value]]
    """The parts of the state at the start. The log keeps them, so this may change freely."""
    format_1_initial: Callable[[Setup], Iterable[Value]] | None = None
    """What `initial` gave in format 1 logs, which do not keep it, once `initial` has changed."""
    next_step: Callable[[State], Procedure]
    view: Callable[[State, Viewer], Object]
    has_hands: bool = True
    """If not, every seat is given the public `view`, which is then worked out only once."""
    facts: Callable[[State], Sequence[Fact]] = _nothing
    progress: Callable[[State], Mapping[Seat, int]] = _all_level
    """How well each seat is doing, from public facts; higher is better. For the recap's chart."""
    scores: Callable[[State], Mapping[Seat, int] | None] = _never
    """Each seat's, for the results, if the game is played for points."""
    still_won: Callable[[State], bool] | None = None
    """Whether the result holds after a correction. By default, unless a winner's progress fell."""
    together: Callable[[Object], bool] = lambda options: False
    """Whether, with these options, the players win or lose as one."""
    bot: Callable[[Sight], Json] = random_bot
    """An answer; for an optional prompt, None lets it pass."""
    alarm: Callable[[State], Alarm | None] = _never
    """The next one. Its procedure must change the state so that it is not due again."""
    offers: Callable[[State], Sequence[Offer]] = _nothing
    time_limit: Callable[[State], int | None] = _never
    """In milliseconds, for the screens to count down. It takes an `alarm` to end the game."""
    last_round: Callable[[State], int | None] = _never
    """The time on the clock from which every screen says that this round is the last."""
    attendance: Attendance | None = None
    """Without it, nobody can sit out or join late."""
    lighten: Procedure | None = None
    """Stops following the pieces, once the option `tracking` has become "light" in mid-game."""
    presets: Sequence[Preset] = ()
    guide: Guide = Guide()
    colours: Sequence[str] = ()
    """Those of the players' pieces, one for each seat at least. Players pick them in the lobby."""
    kit: Kit | None = None
    readers: Mapping[str, Callable[[bytes], Object]] = {}
    """For each kind of file that owners bring: a JSON object of what was understood, which may
    hold phrases. It refuses a file by raising `Illegal` or `TooLarge`. A `file_option` or a `Pack`
    adds its own. The one called "kit" returns a seat's `Kit`, and has a picker under that seat."""
    reader_options: Sequence[str] = ()
    """The table's options that the readers take as keywords, where the caller gives them."""
    offline: Object = {}  # noqa: RUF012 (msgspec copies it)
    """Options under which bots can play with no real board."""
    pace_ms: Callable[[Prompt], int] = lambda prompt: 4000
    """How long a person takes over a prompt, for simulation."""
    rematch_options: Callable[[State], Object] = lambda state: {}
    """Options that play has put right, such as the size of the board, for a rematch to keep."""
    narrator: Narrator | None = None
    cues: Cues | None = None
    video: Video | None = None
    releases: str = ""
    """What a gadget lets go at a `release`, such as "the trapdoor". It may be a key of `words`."""
    memory: Callable[[State], Json] | None = None
    """What the group's next table should know. It is pinned there as `content["memory"]`."""
    order: int = 100
    """Lower comes first in the list of games."""
    api: int = 1
    """The `API_VERSION` that it needs."""
    package: str = msgspec.field(default_factory=_calling_package)
    """The Python package that holds its events and its `drawings/` folder."""
    distribution: str = ""
    """The name to install it by. The registry fills it in."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", self.id):
            raise ValueError(f"{self.id!r} is not made of lower-case letters, digits and hyphens")
        if unknown := [colour for colour in self.colours if colour not in COLOURS]:
            raise ValueError(f"{unknown[0]!r} is not one of the colours {', '.join(COLOURS)}")
        if self.words is _OWN_WORDS:
            force_setattr(self, "words", load_words(self._folder()))
        if self.rulebook is _OWN_RULEBOOK:
            force_setattr(self, "rulebook", load_rulebook(self._folder()))
        usual = TABLE_WORDS | (RELEASE_WORDS if self.releases else {})
        usual |= VIDEO_WORDS if self.video else {}
        force_setattr(self, "words", {**usual, **self.words})
        force_setattr(self, "readers", {**readers_of(self.options), **self.readers})
        if not self.rulebook.clauses().keys() >= TABLE_RULEBOOK.clauses().keys():
            force_setattr(self, "rulebook", self.rulebook + TABLE_RULEBOOK)

    def _folder(self) -> Path:
        if not (folder := _folder_of(self.package)):
            raise ValueError(f"{self.package} has no folder, so give `rulebook` and `words`")
        return folder

    def step_from(self, state: State) -> Procedure:
        video = self.video_at(state)
        if video and not state[Playback].rolling and video.starts(state):
            return video.count_in
        return self.next_step(state)

    def next_alarm(self, state: State) -> Alarm | None:
        alarms, video = [self.alarm(state)], self.video_at(state)
        if self.cues and (state[Playback].rolling or not video):
            alarms.append(self.cues.alarm(state, self.limit_ms(state)))
        if video:
            alarms.append(video.alarm(state))
        return min(filter(None, alarms), key=lambda each: each.at_ms, default=None)

    def all_offers(self, state: State) -> Sequence[Offer]:
        video = self.video_at(state)
        return [*self.offers(state), *video.offers(state)] if video else self.offers(state)

    def limit_ms(self, state: State) -> int | None:
        video = self.video_at(state)
        return video.runs_for(state) if video else self.time_limit(state)

    def video_at(self, state: State) -> Video | None:
        """If this table plays with it."""
        return self.video if self.video and self.video.length_ms(state) is not None else None

    def result_stands(self, before: State, corrected: State) -> bool:
        if self.still_won:
            return self.still_won(corrected)
        was, now = self.progress(before), self.progress(corrected)
        return all(now[seat] >= was[seat] for seat in before[Flow].winners if seat in was)

    def formatter(
        self,
        language: Language = ENGLISH,
        names: Mapping[Seat, str] | None = None,
        texts: Mapping[str, str] | None = None,
    ) -> Formatter:
        return Formatter(self.words, names or {}, texts or {}, language, _folder_of(self.package))

    def tile_for(self, options: Object) -> Preset | None:
        """The tile whose name a table with these options goes by."""
        tiles = (preset for preset in self.presets if preset.tile)
        return next((tile for tile in tiles if tile.options.items() <= options.items()), None)
