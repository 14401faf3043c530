"""A store that has lost its last entries, as the worst of failovers can leave it."""

import pytest

from referee.tables.loaded import StoreWentBack
from tests.support.evening import Evening


class Phone:
    holder = None

    def __init__(self):
        self.errors = []
        self.turn_away = self.errors.append

    def show(self, subscription, now):
        pass


@pytest.mark.parametrize("replaced", [False, True])
def test_a_process_that_remembers_a_lost_entry_starts_afresh_and_the_log_stays_whole(replaced):
    evening, phone = Evening(), Phone()
    ahead, kept = evening.referee, evening.store.read(evening.code)
    evening.send("Ana", "rename", seat="s1", name="Lost")
    with ahead.subscribers.joined(evening.loaded, phone):
        evening.store.delete(evening.code)
        evening.store.append(evening.code, kept)
        if replaced:
            evening.restart()
            evening.send("Ana", "rename", seat="s1", name="Other")
            evening.referee = ahead
        with pytest.raises(StoreWentBack):
            evening.send("Ana", "pause")
        view = evening.send("Ana", "pause")
    assert view["seats"][0]["name"] == ("Other" if replaced else "Ana")
    assert [type(error) for error in phone.errors] == [StoreWentBack]
    assert evening.verifies()
