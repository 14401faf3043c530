// News as it happens: staged on every screen, and spoken on the speaker. Only live entries
// come here, so a reload, a replay or an undo repeats nothing.

import { request } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { redraw } from "../../core/redraw.js";
import { isPersonsMove } from "../history.js";
import { hush, narrate, play, speak, speaking, voiceLevel } from "./speaker.js";

const SCENE_MS = 2500;
const READING_MS_PER_LETTER = 55;
/** Some browsers never report the end of their speech. */
const OVERRUN_MS = 6000;

/** @type {Record<string, Announcement>} */
const DEFAULTS = {
  "turn.started": { say: true },
  "dice.rolled": { sound: "dice" },
  "game.started": { sound: "steps" },
  "game.paused": { say: true },
  "game.outage": { say: true },
  "game.resumed": { say: true },
  "game.over": { say: true, sound: "fanfare", important: true },
  "seat.taken": { sound: "chime" },
  "seat.out": { say: true },
  "seat.in": { say: true },
  "seat.moved": { say: true },
  "device.test-fired": { say: true, sound: "alarm" },
  "rex.release": { say: true, sound: "alarm" },
  "rex.release-ended": { say: true },
  "cue.heard": { say: true, important: true },
  "record.corrected": { say: true },
  "dispute.opened": { say: true, sound: "alarm" },
  "dispute.settled": { say: true },
};

/** A video says its own cues, and is not talked over for a turn. */
const NOT_OVER_A_VIDEO = ["cue.heard", "turn.started"];

/** Unless the game says otherwise. @param {TableEvent} event @param {View} view @returns {Announcement | null} */
function usually({ type, data }, view) {
  // The turn that an undo goes back to has been announced once already.
  if (data.again || (view.clock.video && NOT_OVER_A_VIDEO.includes(type))) return null;
  const narrated = data.speech?.language && { say: true, narrated: true, important: true };
  return { ...DEFAULTS[type], ...narrated };
}

/** @typedef {{ text: string, language: string }} Speech in the table's one voice, whatever the caption's language */
/** @typedef {Announcement & { text: string, type: string, speech?: Speech }} Line */
/** @typedef {{ seq: number, lines: Line[], important: boolean }} Beat one entry's news */

/** @param {Line} line */
const sayLine = ({ text, voice, speech }) => speak(speech?.text ?? text, voice, speech?.language);

export class Announcer {
  /** @type {Beat[]} */
  #queue = [];
  /** @type {{ key: string, draw: () => Child } | null} */
  #scene = null;
  #busy = false;
  #timer = 0;
  #sceneTimer = 0;
  /** @type {number[]} */
  #later = [];
  #table;

  /** @param {TableSession} table */
  constructor(table) {
    this.#table = table;
    table.on("view", (view, before) => this.#catchUp(view, before));
    table.on("news", (entry) => this.#hear(entry));
    table.on("close", () => this.#stop());
  }

  scene() {
    return (
      this.#scene &&
      h("div.scene", { key: this.#scene.key, "aria-hidden": true }, this.#scene.draw())
    );
  }

  /** @param {Entry} entry @returns {Beat} */
  #beatOf({ seq, events }) {
    const { plugin, view } = this.#table;
    const lineOf = (/** @type {TableEvent} */ event) => {
      const own = plugin.announce?.(event, view);
      const how = own === undefined ? usually(event, view) : own;
      return {
        ...how,
        type: event.type,
        text: typeof how?.say === "string" ? how.say : event.text,
        speech: how?.say === true ? event.data.speech : undefined,
      };
    };
    const lines = events.filter((event) => !event.secret).map(lineOf);
    return { seq, lines, important: lines.some((line) => line.important) };
  }

  /** A rewind silences what it undid. @param {View} view @param {View} before */
  #catchUp(view, before) {
    if (view.revised_at !== before.revised_at) this.#stop();
  }

  /** @param {Entry} entry */
  #hear(entry) {
    // Once a person has played on, a countdown or a card would only hide the board.
    if (isPersonsMove(this.#table.view, entry) && !this.#busy) this.#clearScene();
    // Nor is an order worth waiting for once the game is over.
    if (entry.events.some(({ type }) => type === "game.over")) this.#stop();
    const beat = this.#beatOf(entry);
    if (!beat.lines.some((line) => line.text || line.sound || line.scene)) return;
    this.#queue = [...this.#queue.filter((each) => each.important), beat];
    if (!this.#busy) this.#next();
  }

  #next() {
    const beat = this.#queue.shift();
    this.#busy = Boolean(beat?.important);
    if (!beat) return;
    if (!this.#table.plugin.silent?.(this.#table.view)) this.#sound(beat);
    const staged = beat.lines.filter((line) => line.scene);
    this.#stage(beat.seq, staged);
    if (beat.important) {
      const scenes = staged.reduce((ms, line) => ms + (line.ms ?? SCENE_MS), 0);
      const letters = beat.lines.reduce((sum, { say, text }) => sum + (say ? text.length : 0), 0);
      const ms = scenes || letters * READING_MS_PER_LETTER;
      this.#holdFor(ms, performance.now() + ms + OVERRUN_MS);
    }
    redraw();
  }

  /** @param {Beat} beat */
  async #sound({ seq, lines }) {
    const sound = lines.filter((line) => line.sound).at(-1)?.sound;
    if (sound) play(sound);
    const spoken = lines.filter((line) => line.say && line.text);
    if (spoken.length || lines.some((line) => line.text)) this.#hush();
    for (const { ms, say } of lines.flatMap((line) => line.later ?? []))
      this.#later.push(setTimeout(() => speak(say), ms));
    const first = spoken.findIndex((line) => line.narrated);
    const rest = first < 0 ? [] : spoken.splice(first);
    for (const line of spoken) sayLine(line);
    if (rest.length === 0) return;
    const address = `${this.#table.path}/speech/${seq}`;
    const outcome = await narrate(() => request("GET", address, { as: null }));
    if (outcome === "hushed") return;
    for (const line of rest) if (outcome !== "said" || !line.narrated) sayLine(line);
  }

  /** Shows the lines' scenes one after another. @param {number} seq @param {Line[]} lines */
  #stage(seq, [line, ...rest]) {
    if (!line?.scene) return;
    this.#scene = { key: `${seq}.${rest.length}`, draw: line.scene };
    clearTimeout(this.#sceneTimer);
    const end = () => {
      // A narrator's scene lasts for as long as his voice does.
      if (line.narrated && voiceLevel() !== null) {
        this.#sceneTimer = setTimeout(end, 200);
        return;
      }
      this.#scene = null;
      this.#stage(seq, rest);
      redraw();
    };
    this.#sceneTimer = setTimeout(end, line.ms ?? SCENE_MS);
  }

  /** @param {number} ms @param {number} latest */
  #holdFor(ms, latest) {
    this.#timer = setTimeout(() => {
      if (voiceLevel() !== null || (speaking() && performance.now() < latest))
        this.#holdFor(200, latest);
      else this.#next();
    }, ms);
  }

  #clearScene() {
    clearTimeout(this.#sceneTimer);
    this.#scene = null;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#clearScene();
    this.#queue = [];
    this.#busy = false;
    this.#hush();
  }

  #hush() {
    this.#later.splice(0).forEach(clearTimeout);
    hush();
  }
}
