"""The rule API: all that a game needs. docs/rule-reference.md has each name.

Only these names are public. The modules that define them may move.
"""

from referee.core.files import decode_text
from referee.core.refusals import Illegal, TooLarge
from referee.core.texts import is_reference
from referee.core.values import GAME, REFEREE, Json, Object, Seat, Value, replace
from referee.core.wording import Phrase, because, joined, load_words, pinned, quote, say, verbatim
from referee.rules.complaints import complaint, invalid
from referee.rules.cues import CueHeard, Cues
from referee.rules.events import EVERYONE, ITS_SEAT, ITS_SEATS, NOBODY, Event, event
from referee.rules.flow import Flow, next_player
from referee.rules.gadget import ReleaseDue, release
from referee.rules.game import (
    API_VERSION,
    TABLE_RULEBOOK,
    TABLE_WORDS,
    Game,
    Kit,
    Narrator,
    Preset,
    Sight,
    Viewer,
)
from referee.rules.guide import Guide, load_guide
from referee.rules.options import TableOptions, choice, file_option, number, spoken_language, switch
from referee.rules.packs import Pack
from referee.rules.packs.values import (
    LONGEST_SECONDS,
    CueEntry,
    Entry,
    Line,
    Prose,
    Several,
    Time,
    Word,
    whole_number,
)
from referee.rules.prompts import Prompt
from referee.rules.questions import (
    Draw,
    Field,
    Form,
    Keep,
    Number,
    Numbers,
    Option,
    Pick,
    Question,
    Roll,
    Roller,
    Text,
    option,
)
from referee.rules.rulebook import Rulebook, load_rulebook
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Alarm, Attendance, Fact, Offer, Procedure, Response, Table, rule
from referee.rules.turns import play_from, turn_fact
from referee.rules.video import Video
from referee.rules.video.playback import Playback

__all__ = [
    "API_VERSION",
    "EVERYONE",
    "GAME",
    "ITS_SEAT",
    "ITS_SEATS",
    "LONGEST_SECONDS",
    "NOBODY",
    "REFEREE",
    "TABLE_RULEBOOK",
    "TABLE_WORDS",
    "Alarm",
    "Attendance",
    "CueEntry",
    "CueHeard",
    "Cues",
    "Draw",
    "Entry",
    "Event",
    "Fact",
    "Field",
    "Flow",
    "Form",
    "Game",
    "Guide",
    "Illegal",
    "Json",
    "Keep",
    "Kit",
    "Line",
    "Narrator",
    "Number",
    "Numbers",
    "Object",
    "Offer",
    "Option",
    "Pack",
    "Phrase",
    "Pick",
    "Playback",
    "Preset",
    "Procedure",
    "Prompt",
    "Prose",
    "Question",
    "ReleaseDue",
    "Response",
    "Roll",
    "Roller",
    "Rulebook",
    "Seat",
    "Setup",
    "Several",
    "Sight",
    "State",
    "Table",
    "TableOptions",
    "Text",
    "Time",
    "TooLarge",
    "Value",
    "Video",
    "Viewer",
    "Word",
    "because",
    "choice",
    "complaint",
    "decode_text",
    "event",
    "file_option",
    "invalid",
    "is_reference",
    "joined",
    "load_guide",
    "load_rulebook",
    "load_words",
    "next_player",
    "number",
    "option",
    "pinned",
    "play_from",
    "quote",
    "release",
    "replace",
    "rule",
    "say",
    "spoken_language",
    "switch",
    "turn_fact",
    "verbatim",
    "whole_number",
]
