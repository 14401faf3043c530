"""The real model, fetched by the real command."""

import io
import os
import wave
from array import array

import pytest

from referee.speech.clips import Clips
from tests.support.clients import refused, seated
from tests.support.servers import Server, run_here, run_referee
from tests.support.voices import install_voice
from tests.support.waiting import until

PACK = """cues = [
  { at = "0:00", who = "everyone", line = "Good evening. Sit down, {player}." },
  { at = "30:00", line = "Stand up, {player}." },
]"""


@pytest.fixture
def voices(tmp_path):
    return install_voice(tmp_path / "installed")


def first_cue(server, **options):
    host, _ = seated(server, 2, "soul-rangers", pack=PACK, pit="real", **options)
    if options:
        set_clock = next(each for each in host.view()["prompts"] if each["key"] == "tape.set")
        host.command("answer", prompt=set_clock["id"], value={"seconds": 1})

    def cues():
        return [e["seq"] for e in host.history() if "tape.cue" in [v["type"] for v in e["events"]]]

    return host, until(cues)[0]


@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_a_public_line_is_spoken_and_nothing_else_is(tmp_path, voices, store):
    with Server(tmp_path, store, env={"REFEREE_VOICES": str(voices)}) as server:
        host, seq = first_cue(server)
        tv = server.caller()
        reply = tv.request("GET", f"/tables/{host.code}/speech/{seq}")
        assert (reply.status_code, reply.headers["Content-Type"]) == (200, "audio/wav")
        with wave.open(io.BytesIO(reply.content)) as wav:
            samples = array("h", wav.readframes(wav.getnframes()))
            # Nine words, at one to six a second.
            assert 9 / 6 < len(samples) / wav.getframerate() < 9
        assert max(samples) > 10_000

        # Its two sentences, and the next cue for each of two players.
        until(lambda: len([*voices.glob("spoken/*.wav")]) == 4)
        refused(host.request("GET", f"{{table}}/speech/{seq - 1}"), 404, "Nothing is spoken")
        refused(host.request("GET", f"{{table}}/speech/{seq + 1}"), 404, "entries are 1 to")
        host, seq = first_cue(server, tape="real")
        refused(host.request("GET", f"{{table}}/speech/{seq}"), 404, "Nothing is spoken")


def test_with_no_voice_there_is_no_speech(server):
    host, seq = first_cue(server)
    refused(host.request("GET", f"{{table}}/speech/{seq}"), 404, "no voice")


def test_a_voice_is_taken_from_a_folder_and_a_wrong_folder_is_refused(tmp_path, voices):
    assert run_referee("voice", voices, "--data", tmp_path / "data").returncode == 0
    assert (tmp_path / "data/voices/en.onnx").stat().st_size == (voices / "en.onnx").stat().st_size
    assert "should hold one .onnx voice" in run_here("voice", tmp_path).stderr


def test_the_cache_drops_its_oldest_clips_and_any_from_another_evening(tmp_path):
    clips = Clips(tmp_path, most_bytes=250)
    for age, name in (7 * 3600, "stale"), (20, "old"), (10, "newer"):
        clips.put(path := tmp_path / f"{name}.wav", bytes(100))
        os.utime(path, (path.stat().st_mtime - age,) * 2)
        assert name == "stale" or not (tmp_path / "stale.wav").exists()
    clips.put(tmp_path / "newest.wav", bytes(100))
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["newer", "newest"]
