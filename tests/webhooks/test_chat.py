"""What Discord, Slack and a plain-text receiver are sent."""

import pytest

from referee.integrations.webhooks.formats import body_of
from referee.integrations.webhooks.messages import Message
from tests.support.gadgets import Den
from tests.support.receivers import Receiver, status


def result(kind, name):
    den = Den().send("rename", seat="s1", name=name)
    with Receiver() as chat:
        den.hook(chat, "game.over", kind=kind)
        den.say("move-1", "won").work()
    (posted,) = chat.arrivals
    return posted, f"Tornado Rex, table {den.code}"


def test_plain_text_is_one_readable_line():
    posted, table = result("text", "Zoë")
    assert posted.body.decode() == f"{table}: Zoë wins! Players: Zoë, Player 2."
    assert posted.headers["Content-Type"] == "text/plain; charset=utf-8"


def test_discord_mentions_nobody_and_shows_markup_as_it_was_typed():
    posted, _ = result("discord", "@everyone <@1> [a](http://b) **c**")
    assert posted.json["allowed_mentions"] == {"parse": []}
    assert r"@everyone \<@1\> \[a\](http\://b) \*\*c\*\* wins!" in posted.json["content"]


def test_slack_is_sent_no_control_sequence():
    posted, table = result("slack", "<!channel> & co")
    assert posted.json["text"].startswith(f"{table}: &lt;!channel&gt; &amp; co wins!")
    assert posted.json["mrkdwn"] is False


def test_a_long_line_fits_discord_and_stays_one_line():
    data = {"game": "tornado-rex", "table": "KWXP", "text": "a\n# b" + "*" * 5000}
    content = body_of(Message("id", "tape.cue", 0, data), "discord").content
    assert len(content.replace(b"\\\\", b"\\")) < 2100
    assert b"KWXP: a \\\\# b" in content


@pytest.mark.parametrize(("code", "attempts"), [(400, 1), (404, 1), (429, 2), (500, 2)])
def test_a_body_that_a_chat_refuses_is_not_sent_again(code, attempts):
    den = Den()
    with Receiver(first=[status(code)]) as chat:
        den.hook(chat, "tr.drew", kind="discord")
        den.say("move-1").work().work(60_000)
    assert len(chat.arrivals) == attempts


def test_a_chat_that_answers_404_is_posted_to_no_more():
    den = Den()
    with Receiver(status(404)) as chat:
        hook = den.hook(chat, "tr.drew", kind="discord")
        den.say("move-1").work().say("move-3").work(60_000)
    assert (len(chat.arrivals), den.referee.webhooks.find(den.host, hook.id).gone) == (1, True)


@pytest.fixture
def chat():
    with Receiver() as running:
        yield running


def lines(chat):
    said = (each.body.decode().partition(": ")[2] for each in chat.arrivals)
    return [each.partition(" Players")[0] for each in said]


def agreed(den, kind, **fields):
    den.send(kind, **fields)
    while den.view()["dispute"]:
        den.say("rewind")
    return den.work()


WINS, TAKEN_BACK = "Player 1 wins!", "“Player 1 wins!” was taken back."


@pytest.mark.parametrize("kind", ["undo", "dispute"])
def test_a_chat_hears_that_a_result_was_taken_back_and_then_the_new_one(chat, kind):
    den = Den()
    den.hook(chat, "game.over", kind="text")
    den.say("move-1", "won").work()
    agreed(den, kind, seq=den.seq)
    den.say("move-1", "won").work()
    assert lines(chat) == [WINS, TAKEN_BACK, "Player 2 wins!"]


def test_a_revision_that_leaves_the_result_standing_tells_a_chat_nothing(chat):
    den = Den(cards="real")
    den.hook(chat, "game.over", kind="text")
    first = den.say("move-1").seq
    for hiker in ("yellow-1", "yellow-2"):
        agreed(den, "correct", fact=f"hiker.{hiker}", value={"space": 49})
    agreed(den, "amend", seq=first, value="move-3")
    assert (len(den.events("game.over")), lines(chat)) == (2, ["Player 2 wins!"])


def test_a_chat_hears_that_a_correction_has_reopened_the_game(chat):
    den = Den(cards="real")
    den.hook(chat, "game.over", kind="text")
    for hiker, space in [("red-1", 49), ("red-2", 49), ("red-2", 47)]:
        agreed(den, "correct", fact=f"hiker.{hiker}", value={"space": space})
    assert lines(chat) == [WINS, TAKEN_BACK]


def test_a_result_that_is_retried_after_it_was_taken_back_is_not_posted(chat):
    den = Den()
    den.hook(chat, "game.over", kind="text")
    chat.next.append(status(500))
    den.say("move-1", "won").work()
    agreed(den, "undo", seq=den.seq).work(60_000)
    assert lines(chat) == [WINS, TAKEN_BACK]


def test_a_chat_that_hears_everything_is_no_gadget_and_gets_no_empty_lines():
    den = Den()
    with Receiver() as chat:
        den.hook(chat, kind="text")
        assert den.say("rex").work().asked == "tr.which-card"
    assert [each.body.decode().partition(": ")[2] for each in chat.arrivals] == [
        "Player 1 draws Tornado Rex.",
        "Hands clear! Push the button on Rex's winder.",
        "It is Player 2's turn.",
    ]
