"""The web process's side: ordering a narrator's lines, and serving them. It makes no speech.

A line is made a sentence at a time. The next one is ordered early with every name that it might
have, which is cheap because most of its sentences have none.
"""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from referee.core.refusals import Missing, Unavailable
from referee.core.wording import Phrase, because
from referee.engine.entry import Entry
from referee.engine.names import spoken
from referee.engine.table_state import TableState
from referee.log.writer import NewEntry
from referee.settings import Settings
from referee.speech.clips import Clips, joined
from referee.speech.voices import Voices
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.views.secrets import PUBLIC, may_see

QUEUE = "speech"
PATIENCE_SECONDS = 20
# A job's due time is only its priority: what has been said comes before what may be.
_SAID, _COMING = 1, 2
_LOOK_SECONDS = 0.02
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def clips_of(settings: Settings) -> Clips:
    return Clips(Voices(settings).folder / "spoken")


class Speech:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._voices, self._clips = store, Voices(settings), clips_of(settings)

    def order(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        """The jobs to store with a new entry."""
        before, table = loaded.table, written.table
        narrator = table.game.narrator
        if narrator is None or table.position is None:
            return
        language = narrator.language(table.setup)
        if (model := self._voices.model(language)) is None:
            return
        coming = narrator.coming(table.play.state)
        if before.position and coming == narrator.coming(before.play.state):
            coming = ()
        wanted = dict.fromkeys(_sentences(table, coming), _COMING)
        wanted |= dict.fromkeys(_sentences(table, _said(table, written.entry)), _SAID)
        for sentence, priority in wanted.items():
            if not self._clips.path(model, sentence).exists():
                yield Job(QUEUE, f"{language} {sentence}", priority)

    def audio(self, table: TableState, entry: Entry) -> bytes:
        """A WAV file of what the narrator said in that entry. It waits for it to be made."""
        narrator, sentences = table.game.narrator, _sentences(table, _said(table, entry))
        if narrator is None or not sentences:
            raise Missing(because("nothing-spoken"))
        language = narrator.language(table.setup)
        if (model := self._voices.model(language)) is None:
            raise Missing(because("no-voice"))
        paths = [self._clips.path(model, sentence) for sentence in sentences]
        for sentence, path in zip(sentences, paths, strict=True):
            if not path.exists():
                self._store.schedule(Job(QUEUE, f"{language} {sentence}", _SAID))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(FileNotFoundError):
                return joined(paths)
            time.sleep(_LOOK_SECONDS)
        raise Unavailable(because("voice-not-ready"))


def _said(table: TableState, entry: Entry) -> list[Phrase]:
    narrator = table.game.narrator
    public = (each.event for each in entry.records if may_see(PUBLIC, each.event, table))
    return [event.told(table.setup) for event in public if narrator and narrator.says(event)]


def _sentences(table: TableState, phrases: Iterable[Phrase]) -> list[str]:
    # Piper would read what stands between double brackets as phonemes.
    lines = (re.sub(r"[][]", " ", spoken(table, phrase)) for phrase in phrases)
    return [each for line in lines for each in _SENTENCE_END.split(line.strip()) if each]
