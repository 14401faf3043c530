// The owner's own video. The game clock leads, and the file follows it.

import { Problem } from "../../core/api.js";
import { notify } from "../../core/notices.js";
import { redraw } from "../../core/redraw.js";
import { device, tab } from "../../core/storage.js";
import { t } from "../../core/words.js";
import { ScreenLink } from "../screen-link.js";
import { keepFile, keptFile } from "./shelf.js";

const TICK_MS = 50;
// Safari stalls at every change of speed, so the file plays at its own, and jumps as seldom as it can.
const NEAR_ENOUGH_SECONDS = 0.15;
/** Only a change of the clock puts it this far out, and that is followed at once. */
const FAR_SECONDS = 0.7;
/** After a jump, its place means nothing until it has played for this long. */
const SETTLING_MS = 300;
/** The wait between small jumps doubles, up to this. */
const MOST_PATIENCE_MS = 60_000;
const LONGEST_JUMP_SECONDS = 2;
const STALLED_MS = 600;
const RETRY_MS = 1000;
const LONGEST_SECONDS = 4 * 3600;

/** @param {TableSession} table */
export const playerOf = (table) => table.remember("film", () => new Player(table));

export class Player {
  video = Object.assign(document.createElement("video"), { playsInline: true, preload: "auto" });
  /** @type {File | null} */
  file = null;
  /** @type {number | null} Where the game starts in the file, in seconds. Null until it is marked. */
  start = null;
  /** Whether somebody is winding it to find the start. */
  marking = false;
  /** @type {number | null} The latest mark. A game that has begun keeps the start that it had. */
  #marked = null;
  /** Why the last file was of no use. */
  trouble = "";
  /** @type {number | null} The entry with which a stall paused the game. */
  held = null;
  link;
  #table;
  /** What the table was last told of the file. */
  #told = "";
  #sending = false;
  #flowingAt = performance.now();
  #settledAt = 0;
  /** `seconds` is what a jump costs, which the next one allows for once it is `measured`. */
  #jump = { seconds: 0, measured: true, next: 0, patience: SETTLING_MS };

  /** @param {TableSession} table */
  constructor(table) {
    this.#table = table;
    this.link = new ScreenLink(table);
    this.video.onerror = () => this.#fail();
    this.video.onloadedmetadata = redraw;
    const timer = setInterval(() => this.#tick(), TICK_MS);
    table.on("view", ({ clock }, before) => {
      // A rewind has taken back what the table was told.
      if (before.clock.video?.file_ms && !clock.video?.file_ms) this.#told = "";
    });
    table.on("close", () => {
      clearInterval(timer);
      this.#unload();
    });
    if (tab.get("film")) keptFile().then((file) => file && this.#load(file));
  }

  get isLoaded() {
    return Boolean(this.file) && this.video.readyState >= this.video.HAVE_METADATA;
  }

  /** @param {File} file */
  async choose(file) {
    keepFile(file);
    await this.#load(file);
  }

  get hasBegun() {
    return Boolean(this.#table.view.clock.video?.rolling) && this.#table.clock > 0;
  }

  get hasEnded() {
    return this.hasBegun && (this.start ?? 0) + this.#table.clock / 1000 >= this.video.duration;
  }

  /** @param {boolean} on */
  setMarking(on) {
    this.marking = this.video.controls = on;
    this.video.pause();
  }

  /** @param {number} seconds */
  mark(seconds) {
    this.#marked = seconds;
    this.#startAt(this.hasBegun ? (this.start ?? seconds) : seconds);
    this.setMarking(false);
  }

  /** @param {number | null} seconds */
  #startAt(seconds) {
    if (seconds !== this.start) this.#told = "";
    this.start = seconds;
    const playing = { code: this.#table.code, start: seconds };
    device.set("film", {
      name: this.file?.name,
      size: this.file?.size,
      start: this.#marked,
      playing,
    });
  }

  /** Back to a video that plays somewhere else. */
  eject() {
    const told = this.#told;
    this.#unload();
    tab.set("film", null);
    keepFile(null);
    if (told) this.#send({ type: "answer", value: { file: "gone" } }, () => (this.#told = ""));
    if (this.held) this.link.send({ type: "release", seq: this.held }).catch(() => {});
    this.held = null;
  }

  /** @param {File} file */
  async #load(file) {
    this.#unload();
    this.file = file;
    this.trouble = "";
    this.video.src = URL.createObjectURL(file);
    const { name, size, ...marks } = device.get("film", {});
    const { start = null, playing = null } = name === file.name && size === file.size ? marks : {};
    this.#marked = start;
    this.#told = "";
    this.#startAt(playing?.code === this.#table.code ? playing.start : start);
    this.setMarking(start === null);
    tab.set("film", true);
    await this.link.fetchKey();
    redraw();
  }

  #unload() {
    URL.revokeObjectURL(this.video.src);
    this.video.removeAttribute("src");
    this.video.load();
    this.file = null;
  }

  #fail() {
    if (!this.file) return;
    this.trouble = t("cannot-play", { file: this.file.name });
    this.eject();
    redraw();
  }

  /** It plays on while the server is out of reach. To wait would mean skipping ahead afterwards. */
  #tick() {
    if (!this.hasBegun && this.start !== this.#marked) this.#startAt(this.#marked);
    const { video, start } = this;
    const { view, clock } = this.#table;
    const now = performance.now();
    if (start === null || !this.isLoaded) return;
    if (this.marking) return this.#report(false, false, view.clock.running && this.hasBegun);
    const rolling = view.clock.video?.rolling;
    const wanted = start + (rolling ? Math.max(0, clock) / 1000 : 0);
    const ended = wanted >= video.duration;
    const running = rolling && view.clock.running && clock >= 0;
    const flowing = !video.seeking && video.readyState >= video.HAVE_FUTURE_DATA;
    if (flowing || ended || !running) this.#flowingAt = now;
    if (running && !ended) this.#playAt(wanted, flowing);
    else this.#restAt(Math.min(wanted, video.duration));
    this.#report(ended, flowing || ended, now - this.#flowingAt > STALLED_MS);
  }

  /** @param {number} wanted @param {boolean} flowing */
  #playAt(wanted, flowing) {
    const { video } = this;
    const now = performance.now();
    if (!video.ended && (video.paused || !flowing)) this.#settledAt = now + SETTLING_MS;
    if (now >= this.#settledAt) this.#keepStep(wanted, now);
    // After a rest it may be anywhere, and must not be heard there.
    if (video.paused && !video.seeking && Math.abs(wanted - video.currentTime) > FAR_SECONDS)
      video.currentTime = wanted;
    if (!video.paused || video.ended) return;
    video.play().catch(({ name }) => {
      // After a reload a browser plays only in silence, until the page is tapped.
      if (name === "NotAllowedError") video.muted = true;
      redraw();
    });
  }

  /** @param {number} wanted @param {number} now */
  #keepStep(wanted, now) {
    const [jump, behind] = [this.#jump, wanted - this.video.currentTime];
    if (!jump.measured)
      jump.seconds = Math.max(0, Math.min(LONGEST_JUMP_SECONDS, jump.seconds + behind));
    jump.measured = true;
    const far = Math.abs(behind) > FAR_SECONDS;
    if (!far && (Math.abs(behind) < NEAR_ENOUGH_SECONDS || now < jump.next)) return;
    jump.patience = far ? SETTLING_MS : Math.min(MOST_PATIENCE_MS, 2 * jump.patience);
    jump.next = now + jump.patience;
    jump.measured = false;
    this.#settledAt = now + SETTLING_MS;
    this.video.currentTime = wanted + jump.seconds;
  }

  /** @param {number} wanted */
  #restAt(wanted) {
    const { video } = this;
    video.pause();
    Object.assign(this.#jump, { measured: true, next: 0, patience: SETTLING_MS });
    if (!video.seeking && Math.abs(wanted - video.currentTime) > NEAR_ENOUGH_SECONDS / 2)
      video.currentTime = wanted;
  }

  /** @param {boolean} ended @param {boolean} ready @param {boolean} stalled */
  #report(ended, ready, stalled) {
    const { status, clock, seq } = this.#table.view;
    if (this.held && seq > this.held && status === "playing") this.held = null;
    if (!clock.video?.takes_reports || !["playing", "paused"].includes(status)) return;
    const file = ended && this.#told ? "ended" : "loaded";
    if (this.held) {
      if (ready) this.#send({ type: "release", seq: this.held }, () => (this.held = null));
    } else if (stalled) {
      this.#send({ type: "hold" }, (entry) => (this.held = entry));
    } else if (file !== this.#told && !this.marking) {
      const length = Math.ceil(this.video.duration - (this.start ?? 0));
      const seconds = Math.max(1, Math.min(LONGEST_SECONDS, length));
      const start_ms = Math.round(1000 * Math.min(LONGEST_SECONDS, this.start ?? 0));
      this.#send({ type: "answer", value: { file, seconds, start_ms } }, () => (this.#told = file));
    }
  }

  /** One at a time. What fails is sent again by a later tick. @param {Json} report @param {(seq: number) => unknown} done */
  async #send(report, done) {
    if (this.#sending || !this.link.key) return;
    this.#sending = true;
    try {
      done(await this.link.send(report));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if ([404, 422, 429].includes(error.status)) {
        this.link.key = null;
        notify(error.detail);
      }
      await new Promise((later) => setTimeout(later, RETRY_MS));
    } finally {
      this.#sending = false;
      redraw();
    }
  }
}
