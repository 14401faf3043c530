"""The show, as a TV has it: infra/bench show [--cues N] [--whisper PYTHON] [--json]

- Film: how far an owner's file is from the server's clock, through pauses, nudges and a reload.
- First sound: from when a cue falls due until the TV starts the server's voice saying it.
- With --whisper, a Python that has torch, transformers and jiwer: the word error rate of those
  lines as they are heard, deepened, with their echo, and over the sewer at its tensest.
"""

import json
import random
import statistics
import subprocess
import tempfile
import time
from array import array
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from referee.core.values import Object
from referee.games.soul_rangers.options import PACKS
from referee.speech.clips import wav_of
from tests.browser.support.chromium import launch_options
from tests.browser.support.film import START_SECONDS, load_film, offer
from tests.browser.support.phone import Phone
from tests.browser.support.room import Room
from tests.support.clients import Caller, seated
from tests.support.servers import Server
from tests.support.voices import install_voice

NAMES = ("Anna", "Ben", "Clara", "David")
SECONDS_BETWEEN_CUES = 14
SAMPLE_RATE = 16_000
# People expect a jump after a nudge, a reload or a pause, so each is given this long to settle.
SETTLING_MS = 1000

NOTE_FIRST_SOUNDS = """() => {
  window.began = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    if (!this.loop) began.push(Date.now());
    start.call(this);
  };
}"""
AS_HEARD = """async ([address, rate]) => {
  const { Mixer } = await import("#pwa/table/sound/mixer.js");
  const { Ambience, SEWER } = await import("/games/soul-rangers/ambience.js");
  const bytes = await (await fetch(address)).arrayBuffer();
  const line = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes);
  const audio = new OfflineAudioContext(1, Math.ceil((1.2 * line.duration + 1) * rate), rate);
  const mixer = new Mixer(audio);
  const sewer = new Ambience(mixer.background, SEWER);
  for (let at = 0; at < line.duration; at += 0.2)
    audio.suspend(at).then(() => (sewer.follow(1), audio.resume()));
  mixer.duck(true);
  mixer.narrate(line);
  const heard = (await audio.startRendering()).getChannelData(0);
  return Array.from(heard, (sample) => (32767 * Math.max(-1, Math.min(1, sample))) | 0);
}"""
TRANSCRIBE = """
import json, sys, wave, jiwer, numpy, transformers
hear = transformers.pipeline("automatic-speech-recognition", "openai/whisper-base")
said, heard = [], []
for path, text in json.load(sys.stdin).items():
    with wave.open(path) as wav:
        samples = numpy.frombuffer(wav.readframes(wav.getnframes()), "int16") / 32768
    said.append(hear.tokenizer.normalize(text))
    words = hear(samples, generate_kwargs={"language": "en"})["text"]
    heard.append(hear.tokenizer.normalize(words))
print(jiwer.wer(said, heard))
"""


def film(room: Room, server: Server) -> Object:
    callers = host, _ = seated(server, 2, "soul-rangers", tape="real", pit="real")
    tv = room.tv(host.code)
    load_film(tv, host)
    upsets = [
        lambda: offer(callers, "tape.set", {"seconds": 5}),
        lambda: host.command("pause"),
        lambda: host.command("resume"),
        lambda: offer(callers, "tape.nudge", "+10"),
        lambda: offer(callers, "tape.nudge", "-1"),
        lambda: (tv.page.reload(), tv("video").wait_for()),
    ]
    apart = []
    for upset in upsets:
        upset()
        tv.page.wait_for_timeout(SETTLING_MS)
        for _ in range(20):
            apart.append(abs(_film_less_clock(tv, host)))
            tv.page.wait_for_timeout(100)
    tv.page.goto("about:blank")
    return {"median_ms": round(statistics.median(apart)), "worst_ms": round(max(apart))}


def _film_less_clock(tv: Phone, host: Caller) -> float:
    """Both are on this machine, so its time of day carries one reading to the other."""
    asked = time.time()
    clock = host.view()["clock"]
    read_ms = 500 * (asked + time.time())
    seconds, at_ms = tv("video").evaluate("video => [video.currentTime, Date.now()]")
    clock_ms = clock["elapsed_ms"] + (at_ms - read_ms) * clock["running"]
    return float(1000 * (seconds - START_SECONDS) - clock_ms)


def voice(room: Room, server: Server, cues: int, folder: Path) -> tuple[Object, dict[str, str]]:
    lines = [cue["line"] for cue in PACKS.built_in["cues"]]
    due = [SECONDS_BETWEEN_CUES * n for n in range(cues)]
    pack = "".join(
        f'[[cues]]\nat = "{at // 60}:{at % 60:02}"\nline = {json.dumps(line)}\n'
        for at, line in zip(due, random.Random(1).sample(lines, cues), strict=True)
    )
    host = server.caller()
    host.make("soul-rangers", pack=pack, pit="real")
    for name in NAMES:
        host.sit(name)
    tv = room.tv(host.code).tap("Turn sound on")
    tv.page.evaluate(NOTE_FIRST_SOUNDS)
    started = host.command("start")["recent"][-1]["time"]
    tv.page.wait_for_timeout(1000 * (due[-1] + 5))
    began = tv.page.evaluate("began")
    # A line that the browser's voice had to say counts as the whole gap.
    late = [
        min([ms - at for ms in began if ms >= at] + [1000 * SECONDS_BETWEEN_CUES])
        for at in (started + 1000 * seconds for seconds in due)
    ]
    heard = {}
    for entry in host.history():
        for event in (each for each in entry["events"] if each["type"] == "tape.cue"):
            address = f"/api/v1/tables/{host.code}/speech/{entry['seq']}"
            samples = array("h", tv.page.evaluate(AS_HEARD, [address, SAMPLE_RATE]))
            (path := folder / f"{entry['seq']}.wav").write_bytes(
                wav_of(bytes(samples), SAMPLE_RATE)
            )
            heard[str(path)] = event["text"]
    return {"cues": cues, "median_ms": statistics.median(late), "worst_ms": max(late)}, heard


@click.command()
@click.option("--cues", default=12, show_default=True)
@click.option("--whisper", type=click.Path(exists=True, dir_okay=False))
@click.option("--json", "as_json", is_flag=True)
def main(cues: int, whisper: str | None, as_json: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        settings = {"REFEREE_VOICES": str(install_voice(folder / "installed"))}
        with (
            Server(folder, env=settings) as server,
            sync_playwright() as playwright,
            playwright.chromium.launch(**launch_options()) as browser,
            Room(browser, server.port) as room,
        ):
            found: Object = {"film": film(room, server)}
            found["first_sound"], heard = voice(room, server, cues, folder)
        if whisper:
            rate = subprocess.check_output(
                [whisper, "-c", TRANSCRIBE], input=json.dumps(heard).encode()
            )
            found["word_error_rate"] = round(float(rate), 3)
    plain = "\n".join(f"{name}: {figures}" for name, figures in found.items())
    click.echo(json.dumps(found) if as_json else plain)


if __name__ == "__main__":
    main()
