// One table, live: its latest view, and the way to send it commands.

import { get, Problem } from "../core/api.js";
import { onLanguage } from "../core/language.js";
import { Live } from "../core/live.js";
import { report } from "../core/notices.js";
import { Outbox } from "../core/outbox.js";
import { loadPlugin, pluginOf } from "../core/plugins.js";
import { awaitReply, redraw, replied } from "../core/redraw.js";
import { loadStyles } from "../core/styles.js";
import { gameInfo, isMember, tablePath } from "../core/tables.js";
import { loadWords } from "../core/words.js";
import { TableHistory } from "./history.js";

const TRANSIT_MS = 2000;
/** An answer names its prompt, so it can wait for ever. Other commands would come as a surprise. */
const COMMANDS_KEEP_MS = 10 * 60_000;
/** After a longer silence, what was missed is old news and makes no sound. */
const STILL_NEWS_MS = 10_000;
/** A break shorter than this is not worth showing. */
const BLINK_MS = 700;

/**
 * @typedef {object} Signals
 * @property {(view: View, before: View) => void} view
 * @property {(entry: Entry) => void} news an entry that has only just happened
 * @property {(problem: ProblemDetail) => void} gone
 * @property {() => void} close
 */

/** @param {View} view @param {"phone" | "tv"} mode */
export async function openTable(view, mode) {
  const own = mode === "tv" ? "tv" : "lobby";
  const sheets = ["controls", "table", "players", "invitation", "prompts", own];
  const [game] = await Promise.all([
    gameInfo(view.game, view.options),
    loadPlugin(view.game),
    loadWords("ui", "table"),
    loadStyles(...sheets.map((name) => `/styles/${name}.css`)),
  ]);
  return new TableSession(view, game, mode);
}

export class TableSession {
  /** @type {Seat[]} Seats that had no connected phone at the last ping. */
  absent = [];
  /** Whether the connection has been down for long enough to say so. */
  away = false;
  /** @type {Seat | null} On a shared device, who has said that they are holding it. */
  holder = null;
  /** @type {{ [Name in keyof Signals]: Signals[Name][] }} */
  #listeners = { view: [], news: [], gone: [], close: [] };
  /** @type {Map<string, Json>} */
  #memory = new Map();
  #viewedAt = performance.now();
  #heardAt = -Infinity;
  #blink = 0;
  #live;
  #outbox;

  /** @param {View} view @param {GameInfo} game @param {"phone" | "tv"} mode */
  constructor(view, game, mode) {
    this.view = view;
    this.code = view.code;
    this.path = tablePath(view.code);
    this.game = game;
    this.plugin = pluginOf(game.id);
    this.mode = mode;
    this.history = new TableHistory(this);
    this.#outbox = new Outbox(
      `outbox.${mode}.${view.code}`,
      (command) => this.#live.up && this.#live.send(command),
      report,
    );
    this.#live = new Live(view.code, mode === "tv", {
      message: (message) => this.#receive(message),
      connected: (up) => this.#connected(up),
      gone: (problem) => this.#listeners.gone.forEach((listener) => listener(problem)),
    });
    this.#connected(false);
    this.on(
      "close",
      onLanguage(() => this.#retell()),
    );
  }

  get connected() {
    return this.#live.up;
  }

  /** Whether it has to do without a socket. */
  get slower() {
    return this.#live.socketsBlocked;
  }

  get member() {
    return isMember(this.view);
  }

  get shared() {
    return this.view.you.length > 1;
  }

  /** The one seat whose secrets may be on screen. */
  get seat() {
    const { you } = this.view;
    return (this.shared ? you.find((seat) => seat === this.holder) : you[0]) ?? null;
  }

  /** Whether a command is on its way. It still is while the view that answers it is heard. */
  get sending() {
    return this.#outbox.commands.length > 0;
  }

  /** Milliseconds since the view came. */
  get age() {
    return performance.now() - this.#viewedAt;
  }

  /** The game clock, in milliseconds. Below zero during a count-in. */
  get clock() {
    const { elapsed_ms, count_in_ms, running } = this.view.clock;
    return elapsed_ms - count_in_ms + (running ? this.age : 0);
  }

  /**
   * A view that was handled late leaves the estimate behind, and a later reading puts it right.
   * @param {number} seq @param {number} ms the game clock, as the server had it at that entry
   */
  setClock(seq, ms) {
    if (seq === this.view.seq && this.view.clock.running)
      this.#viewedAt -= Math.max(0, ms - this.clock);
  }

  /** @template {keyof Signals} Name @param {Name} signal @param {Signals[Name]} listener */
  on(signal, listener) {
    this.#listeners[signal].push(listener);
  }

  /**
   * Something to keep between redraws for as long as this table is on screen.
   * @template T @param {string} key @param {() => T} make @returns {T}
   */
  remember(key, make) {
    if (!this.#memory.has(key)) this.#memory.set(key, make());
    return this.#memory.get(key);
  }

  /** A GET under this table's address. @param {string} path */
  get(path) {
    return get(this.path + path, this.mode === "tv" ? null : undefined);
  }

  /**
   * Sends a command once, however the connection behaves. A refusal is shown unless `quiet`.
   * @param {Json} command @param {{ within?: number | null, quiet?: boolean }} [how]
   * @returns {Promise<boolean>} whether it was accepted
   */
  async send(command, { within = COMMANDS_KEEP_MS, quiet = false } = {}) {
    const same = (/** @type {Json} */ sent) =>
      JSON.stringify(sent) === JSON.stringify({ ...command, id: sent.id });
    if (this.#outbox.commands.some(same)) return false;
    const outcome = this.#outbox.post(command, within);
    redraw();
    const problem = await outcome;
    // The view that said so has been drawn.
    if (!problem) return true;
    // The estimate of the clock may be at fault, and a new line starts with a new view.
    if (problem.code === "tap-too-late") this.#live.reconnect();
    if (!quiet) report(problem);
    redraw();
    return false;
  }

  /** @param {Prompt} prompt @param {Json} value @param {number | null} [within] */
  async answer(prompt, value, within = null) {
    if (this.answered(prompt)) return false;
    // One that is already in a stalled socket cannot be called back, so the server checks too.
    const until = within ? { until: Math.round(this.clock + within + TRANSIT_MS) } : {};
    if (this.connected) awaitReply();
    return this.send({ type: "answer", prompt: prompt.id, value, ...until }, { within });
  }

  /** Whether an answer to it is on its way. @param {Prompt} prompt */
  answered(prompt) {
    return this.#outbox.commands.some((command) => command.prompt === prompt.id);
  }

  close() {
    this.#live.close();
    clearTimeout(this.#blink);
    for (const listener of this.#listeners.close) listener();
  }

  /** Asks again for all that the server has worded. What was entered here stays. */
  async #retell() {
    this.history.outdate();
    this.#live.reconnect();
    this.game = await gameInfo(this.game.id, this.view.options).catch(() => this.game);
    redraw();
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.type === "view") this.#show(message.view);
    if (message.type === "ping")
      this.absent = this.view.seats.map(({ id }) => id).filter((id) => !message.here.includes(id));
    if (message.type === "refused") this.#outbox.settle(message.id, new Problem(message.problem));
    for (const id of message.done ?? []) this.#outbox.settle(id, null);
    this.#heardAt = Date.now();
    replied();
  }

  /** @param {View} view */
  #show(view) {
    const before = this.view;
    // Only a new connection may go back in time, which a server restored from a backup does.
    if (view.seq < before.seq && this.#live.up) return;
    this.view = view;
    this.#viewedAt = performance.now();
    this.history.follow(view);
    for (const listener of this.#listeners.view) listener(view, before);
    if (Date.now() - this.#heardAt > STILL_NEWS_MS) return;
    for (const entry of this.history.entries) {
      if (entry.seq <= before.seq || entry.undone || entry.again) continue;
      for (const listener of this.#listeners.news) listener(entry);
    }
  }

  /** @param {boolean} up */
  #connected(up) {
    clearTimeout(this.#blink);
    if (up) {
      this.away = false;
      this.#outbox.flush();
    } else {
      this.#blink = setTimeout(() => {
        this.away = true;
        redraw();
      }, BLINK_MS);
    }
    redraw();
  }
}
