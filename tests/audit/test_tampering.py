"""Whatever is done to a log, the audit names the first entry that it spoilt."""

import copy

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from referee.core.refusals import Unreadable
from referee.engine.table_events import Closed, Paused
from referee.log.audit import Receipt, audit
from referee.registry import GAMES
from tests.audit.logs import (
    caught,
    finished,
    honest,
    parsed,
    play,
    rechained,
    records,
    running,
    saved,
    with_dice,
)

LENGTH = finished().table.seq
places = st.integers(0, LENGTH - 1)
often = settings(max_examples=40, deadline=None)


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def change(line, path):
    *above, last = path
    for key in above:
        line = line[key]
    match line[last]:
        case bool(flag):
            line[last] = not flag
        case int(number):
            line[last] = number - 1
        case str(text):
            line[last] = text[:-1] + ("1" if text.endswith("0") else "0")
        case _:
            line[last] = 0


def test_an_honest_log_is_confirmed():
    report = audit(finished().export(), GAMES)
    assert report.table.closed
    assert report.older == []
    assert report.outcomes >= 55  # One shuffle of 56 cards.


@settings(max_examples=120, deadline=None)
@given(places, st.data())
def test_a_change_to_any_value_is_caught(place, data):
    lines = honest()
    change(lines[place], data.draw(st.sampled_from(list(leaves(lines[place])))))
    assert caught(lines).seq == place + 1


def test_no_value_in_the_opening_or_a_seat_goes_unhashed():
    for place in (0, 1):
        for path in leaves(honest()[place]):
            lines = honest()
            change(lines[place], path)
            assert caught(lines).seq == place + 1, path


@often
@given(st.integers(0, LENGTH - 2))
def test_a_dropped_entry_is_caught(place):
    lines = honest()
    del lines[place]
    assert caught(lines).seq == place + 1


@often
@given(places, places, st.booleans())
def test_swapped_entries_are_caught_even_if_renumbered(one, other, renumber):
    assume(one != other)
    lines = honest()
    lines[one], lines[other] = lines[other], lines[one]
    if renumber:
        lines[one]["seq"], lines[other]["seq"] = one + 1, other + 1
    assert caught(lines).seq == min(one, other) + 1


@often
@given(st.integers(0, LENGTH), places)
def test_an_inserted_entry_is_caught(place, source):
    assume(place != source)
    lines = honest()
    lines.insert(place, lines[source] | {"seq": place + 1})
    assert caught(lines).seq == place + 1


@often
@given(st.data(), st.integers(1, 5))
def test_a_rechained_roll_is_caught(data, more):
    lines = parsed(with_dice().export())
    line, record = data.draw(st.sampled_from(records(lines, "dice.rolled")))
    faces = record["data"]["faces"]
    die = data.draw(st.integers(0, len(faces) - 1))
    faces[die] = (faces[die] - 1 + more) % 6 + 1
    assert caught(rechained(lines)).seq == line["seq"]


def test_a_forged_roll_cannot_pass_as_real_dice_where_the_app_rolls():
    lines = parsed(with_dice().export())
    line, record = records(lines, "dice.rolled")[0]
    record["data"]["declared"] = True
    assert caught(rechained(lines)).seq == line["seq"]


@often
@given(st.data())
def test_a_rechained_shuffle_or_simulated_top_is_caught(data):
    lines = honest()
    line, record = data.draw(st.sampled_from(records(lines, "chance")))
    outcomes = record["data"]["outcomes"]
    outcomes[data.draw(st.integers(0, len(outcomes) - 1))] ^= 1
    assert caught(rechained(lines)).seq == line["seq"]


@often
@given(st.data(), st.integers(1, 5))
def test_a_rechained_move_of_extra_spaces_is_caught(data, extra):
    lines = honest()
    line, record = data.draw(st.sampled_from(records(lines, "tr.moved")))
    record["data"]["to"] += extra
    finding = caught(rechained(lines))
    assert finding.seq == line["seq"]
    assert "breaks the rules" in finding.detail


@often
@given(st.data())
def test_a_rechained_answer_that_was_never_offered_is_caught(data):
    lines = honest()
    line, record = data.draw(st.sampled_from(records(lines, "answered")))
    record["data"]["value"] = "red-1:99"
    assert caught(rechained(lines)).seq == line["seq"]


@often
@given(st.data())
def test_a_rechained_card_is_caught(data):
    lines = honest()
    line, record = data.draw(st.sampled_from(records(lines, "tr.drew")))
    record["data"]["card"] = "move-1" if record["data"]["card"] == "move-10" else "move-10"
    assert caught(rechained(lines)).seq == line["seq"]


@pytest.mark.parametrize(
    "kind",
    ["seat.taken", "game.started", "answered", "dispute.opened", "vote.cast", "table.closed"],
)
def test_nobody_acts_for_another_person(kind):
    lines = honest()
    line, _ = records(lines, kind)[0]
    line["by"] = "s1" if line["by"] == "s2" else "s2"
    finding = caught(rechained(lines))
    assert (finding.seq, "had no right" in finding.detail) == (line["seq"], True)


def test_a_rewind_needs_its_votes():
    lines = honest()
    line, _ = records(lines, "vote.cast")[0]
    lines.remove(line)
    seq = line["seq"]
    assert caught(rechained(lines)).seq == seq


def test_time_does_not_go_backwards():
    lines = honest()
    lines[9]["time"] = lines[8]["time"] - 1
    assert caught(rechained(lines)).seq == 10


def test_a_vote_cannot_be_slipped_in_after_time_is_up():
    lines = honest()
    late, _ = records(lines, "vote.cast")[0]
    for line in lines[late["seq"] - 1 :]:
        line["time"] += 31_000
    finding = caught(rechained(lines))
    assert (finding.seq, "fell due" in finding.detail) == (late["seq"], True)


def test_the_seed_must_be_the_one_committed_to():
    lines = honest()
    records(lines, "table.seeded")[0][1]["data"]["seed"] = "0" * 64
    assert "committed" in caught(rechained(lines)).detail


def test_another_entropy_would_have_given_another_shuffle():
    lines = honest()
    records(lines, "seat.taken")[1][1]["data"]["entropy"] = "chosen by the host"
    assert caught(rechained(lines)).seq == records(lines, "chance")[0][0]["seq"]


@pytest.mark.parametrize(("field", "value"), [("rules", 0), ("format", 0)])
def test_a_version_that_never_was_is_no_excuse(field, value):
    lines = honest()
    lines[0]["records"][0]["data"][field] = value
    assert caught(rechained(lines)).seq == 1


def test_options_that_no_table_can_have_are_caught():
    lines = honest()
    lines[0]["records"][0]["data"]["options"]["trail"] = 10**9
    assert caught(rechained(lines)).seq == 1


def test_nothing_follows_the_close():
    lines = honest()
    assert caught(
        rechained([*lines, copy.deepcopy(lines[6]) | {"time": lines[-1]["time"]}])
    ).seq == (LENGTH + 1)


@pytest.mark.parametrize("kind", ["table.seeded", "answered", "chance"])
def test_a_closed_log_may_withhold_no_secret(kind):
    lines = honest()
    line, record = records(lines, kind)[0]
    line["secrets"] = {key: s for key, s in line["secrets"].items() if s["record"] is not record}
    assert caught(lines).seq == line["seq"]


def test_the_start_of_a_name_cannot_be_moved_into_its_salt():
    lines = honest()
    (leaf,) = lines[1]["texts"].values()
    leaf |= {"salt": leaf["salt"] + "01", "text": "nna"}
    assert caught(lines).seq == 2


@pytest.mark.parametrize("part", ["secrets", "texts", "remark"])
def test_nothing_can_be_added_beside_the_hashed_parts(part):
    lines = honest()
    lines[3][part] = lines[0].get(part) or lines[1].get(part) or "Anna won"
    assert caught(lines).seq == 4


def test_names_can_be_left_out():
    lines = honest()
    for line in lines:
        line.pop("texts", None)
    assert audit(saved(lines), GAMES).table.closed


def test_a_closed_log_without_its_end_is_said_to_be_cut():
    with pytest.raises(Unreadable, match=f"cut short: its {LENGTH - 1} entries are intact"):
        audit(saved(honest()[:-1]), GAMES)


def test_a_consistent_rewrite_is_caught_only_by_a_receipt():
    seen = play(running(), 1).table
    rewritten = running()
    rewritten.send(Paused())
    rewritten.send(Closed())
    lines = parsed(rewritten.export())
    before = Receipt(seen.seq - 1, seen.recent[-2].head)
    assert audit(saved(lines), GAMES, [before]).table.closed
    assert caught(lines, receipts=[before, Receipt(seen.seq, seen.head)]).seq == seen.seq


def test_a_receipt_from_beyond_the_end_shows_that_entries_are_missing():
    receipt = Receipt(LENGTH, finished().table.head)
    assert caught(honest()[:20], receipts=[receipt]).seq == 21


@often
@given(st.data())
def test_a_redacted_log_is_still_checked_against_its_chain(data):
    lines = parsed(running().export())
    place = data.draw(st.integers(0, len(lines) - 1))
    change(lines[place], data.draw(st.sampled_from(list(leaves(lines[place])))))
    assert caught(lines).seq == place + 1


def test_a_redacted_log_is_still_checked_for_its_votes():
    lines = parsed(running().export())
    line, vote = records(lines, "vote.cast")[-1]
    vote["data"]["verdict"] = "stand"
    assert caught(rechained(lines)).seq == line["seq"]
