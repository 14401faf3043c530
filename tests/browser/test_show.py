"""An owner's own tape, and the generated show."""

import re

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.chromium import NARROW
from tests.browser.support.film import apart_ms, film_ms, load_film, offer
from tests.browser.support.phone import eventually
from tests.support.clients import seated
from tests.support.servers import ALONE, Server
from tests.support.voices import install_voice

STALL = "video => Object.defineProperty(video, 'readyState', { value: 2, configurable: true })"


def test_an_owners_film_keeps_to_the_clock_whatever_happens(room, server, tmp_path):
    callers = host, guest = seated(server, 2, "soul-rangers", tape="real", pit="real")
    tv, sent = room.tv(host.code), []
    tv.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))

    def together(playing):
        expect(tv("video")).to_have_js_property("paused", not playing)
        eventually(tv, lambda: apart_ms(tv, host) < 250)

    (broken := tmp_path / "holiday.avi").write_bytes(b"RIFF")
    tv("input[type=file]").set_input_files(broken)
    tv.sees("This browser cannot play holiday.avi.", ".mastiff")
    load_film(tv, host)
    assert tv("video").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    offer(callers, "tape.set", {"seconds": 10})
    together(playing=True)
    assert_accessible(tv)

    host.command("pause")
    together(playing=False)
    host.command("resume")
    guest.command("dispute", seq=offer(callers, "sr.penalty", "s2")["seq"])
    together(playing=False)
    for caller in callers:
        if caller.view()["status"] == "disputed" and caller.prompt():
            caller.answer("stand")
    offer(callers, "tape.nudge", "+10")
    together(playing=True)

    tv.page.reload()
    together(playing=True)
    assert film_ms(tv) > 20_000

    tv("video").evaluate(STALL)
    tv.waits_for("paused").sees("The video has stalled")
    tv("video").evaluate("video => delete video.readyState")
    tv.waits_for("playing")
    together(playing=True)

    host.command("pause")
    together(playing=False)
    tv.tap("Mark the start again").tap("Keep the old mark")
    host.command("resume")
    tv.tap("Mark the start again").waits_for("paused")
    tv("video").evaluate("video => video.currentTime = 50")
    tv.tap("The next game starts here, at 0:50").waits_for("playing")
    together(playing=True)

    offer(callers, "tape.set", {"minutes": 1, "seconds": 56})
    eventually(tv, lambda: "tape.has-it-ended" in [(c.prompt() or {}).get("key") for c in callers])
    assert host.view()["clock"]["limit_ms"] == 120_000 - 3000
    tv.tap("The video has ended").waits_for("over").sees("Dr Mastiff wins!")
    assert max(sent) < 200


def test_a_film_misses_nothing_while_the_server_is_out_of_reach(room, server, wifi):
    callers = host, _ = seated(server, 2, "soul-rangers", tape="real", pit="real")
    tv = room.screen(port=wifi.port).open(f"/tv/{host.code}").waits_for()
    load_film(tv, host)
    offer(callers, "tape.set", {"seconds": 10})
    expect(tv("video")).to_have_js_property("paused", False)

    eventually(tv, lambda: apart_ms(tv, host) < 150)
    wifi.off()
    eventually(tv, lambda: host.view()["clock"]["elapsed_ms"] > 17_000)
    assert apart_ms(tv, host) < 250

    wifi.on()
    tv.waits_for("playing")
    assert apart_ms(tv, host) < 250


DEMAND = """cues = [
  { at = "0:00", line = "Welcome." },
  { at = "0:06", who = "filthiest", reply = "Yes, Doctor!", do = "miss-turn", line = "{player}!" },
]"""
COUNT_SOURCES = """window.played = [];
const begin = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { played.push(this.loop); begin.call(this); };
"""


def test_he_takes_over_the_tv_in_his_own_voice_and_demands_an_answer(room, tmp_path):
    voices = {"REFEREE_VOICES": str(install_voice(tmp_path / "installed"))}
    with Server(tmp_path, "sqlite", ALONE, env=voices) as server:
        options = {"pack": DEMAND, "pit": "real", "demand_seconds": 60}
        callers = seated(server, 2, "soul-rangers", start=False, **options)
        tv = room.screen(port=server.port, reduced_motion="no-preference")
        tv.open(f"/tv/{callers[0].code}").page.evaluate(f"() => {{ {COUNT_SOURCES} }}")
        tv.waits_for().tap("Turn sound on")
        phones = [room.phone(server.port).become(caller) for caller in callers]
        seat = callers[0].command("start")["state"]["filthiest"]
        victim, other = phones if seat == "s1" else phones[::-1]

        expect(tv(".takeover")).to_contain_text(f"Player {seat[1]}!")
        victim.sees(f"Player {seat[1]}!", ".demand")
        expect(other(".takeover")).to_be_hidden()
        # The sewer, which loops, and his voice, which does not.
        eventually(tv, lambda: set(tv.page.evaluate("played")) == {True, False})
        victim.answer("reply", "tape.demand")
        tv.sees("answers: “Yes, Doctor!”", ".caption")
        tv.field("Volume").fill("0.5")
        assert tv.page.evaluate("localStorage['referee.volume']") == "0.5"


CROWDED = f"""cues = [
  {{ at = "0:18", line = "{"Welcome to my waiting room. " * 7}" }},
  {{ at = "0:19", line = "Too late." }},
  {{ at = "0:20", line = "Time is up." }},
]"""


def test_a_cue_that_is_still_waiting_when_the_game_ends_is_dropped(room, server):
    host, _ = seated(server, 2, "soul-rangers", start=False, pack=CROWDED, seconds=20, pit="real")
    tv = room.tv(host.code).tap("Turn sound on")
    host.command("start")
    tv.waits_for("over")
    eventually(tv, lambda: "Time is up." in tv.heard["speech"])
    assert len(host.events("tape.cue")) == 3
    assert "Too late." not in tv.heard["speech"]


PARTY = """cues = [
  { at = "0:00", line = "Welcome." },
  { at = "0:03", reply = "Yes, Doctor!", do = "miss-turn", line = "{player}! Answer me." },
]"""


def test_a_party_is_played_from_the_tv_alone(room, server):
    tv = room.screen()
    tv.remember("options.soul-rangers", {"pack": PARTY, "demand_seconds": 60})
    tv.open("/new/soul-rangers").tap("None: just Dr Mastiff").field("Player 1").click()
    tv.page.keyboard.type("Ana\nBen\nCleo\n", delay=30)
    assert_accessible(tv)
    tv.tap("Play").waits_for("playing").prompt("tape.demand")
    assert "Welcome." in tv.heard["speech"]
    expect(tv(".mastiff .line")).to_have_text(re.compile("(Ana|Ben|Cleo)! Answer me"))
    assert_accessible(tv)
    tv.tap("Pause").waits_for("paused").tap("Go on").waits_for("playing").prompt("tape.demand")
    tv.page.keyboard.press("Space")
    eventually(tv, lambda: "Dr Mastiff has his answer: “Yes, Doctor!”" in tv.heard["speech"])

    tv.tap("Somebody has won").waits_for("paused").tap("Close").waits_for("playing")
    tv.tap("Somebody has won").tap("Cleo").waits_for("over").sees("Cleo", ".winner")
    expect(tv(".peeking")).to_be_hidden()
    host = server.caller()
    host.token = tv.token
    wins = {each["name"]: each["won"] for each in host.get("/me/standings")["players"]}
    assert wins == {"Ana": 0, "Ben": 0, "Cleo": 1}


def test_a_tracked_game_drops_to_a_party_that_a_linked_tv_can_answer_and_pause(room, server):
    welcome = " ".join(["Come in, come in, and wipe your feet on the way out."] * 3)
    pack = PARTY.replace("0:03", "0:06").replace("Welcome.", welcome)
    options = {"pack": pack, "demand_seconds": 60}
    host, _ = seated(server, 2, "soul-rangers", start=False, **options)
    ana, tv = room.phone(**NARROW).become(host), room.tv(host.code)
    host.command("start")
    host.command("pause")
    ana.menu("Stop following the pieces").tap("Stop following them")
    ana.sees(welcome, ".party .line")
    expect(ana(".party .line")).to_be_in_viewport(ratio=0.99)
    tv("input[name=key]").fill(host.get("{table}/screen")["key"])
    tv.tap("Link")
    ana.tap("Go on")
    tv.sees("Answer me.", ".mastiff")
    tv.page.keyboard.press("x")
    tv.sees("Dr Mastiff has his answer", ".caption")
    tv.tap("Pause").waits_for("paused").tap("Go on").waits_for("playing")


def test_a_demand_of_everybody_at_one_phone_is_shown_once_and_answered_together(room, server):
    host = server.caller()
    cue = 'at = "0:02", who = "everyone", reply = "Yes!", do = "miss-turn", line = "Well?"'
    pack = f"cues = [{{ {cue} }}]"
    host.make("soul-rangers", pack=pack, pit="real", demand_seconds=60)
    for name in ("Ana", "Ben", "Cleo"):
        host.sit(name)
    phone = room.phone().become(host).start()
    phone.prompt("tape.demand")
    expect(phone.page.get_by_text("Well?").filter(visible=True)).to_have_count(1)
    phone.answer("reply", "tape.demand")
    eventually(phone, lambda: len(host.events("tape.replied")) == 3)
    assert {each["data"]["reply"] for each in host.events("tape.replied")} == {"Yes!"}
