"""What a view's clock says of a game's waits and its video."""

from collections.abc import Sequence

from referee.core.values import REFEREE
from referee.engine.open_prompts import OpenPrompt
from referee.engine.table_state import TableState
from referee.rules.video.playback import Playback
from referee.views import shapes


def timing(table: TableState, prompts: Sequence[OpenPrompt]) -> shapes.Timing:
    shown: shapes.Timing = {}
    for each in prompts:
        if each.answerer == REFEREE and each.deadline is not None:
            shown["waits_until_ms"] = each.deadline
    if table.position and (video := table.game.video_at(state := table.play.state)):
        playback = state[Playback]
        shown["video"] = {
            "rolling": playback.rolling,
            "file_ms": playback.file_ms,
            "takes_reports": video.keeper(state) is not None,
        }
    return shown
