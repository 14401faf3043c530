// The table's socket. It can look open when it is dead, so silence counts as a break.

import { API, keepToken, token } from "./api.js";
import { tablePath } from "./tables.js";

/** The server pings at least every five seconds. */
const SILENCE_MS = 7000;
const REPLY_MS = 4000;
const RETRY_MS = [100, 400, 1000, 2000];
const WAKINGS = ["visibilitychange", "pageshow", "online"];

/**
 * @typedef {object} Listener
 * @property {(message: Json) => void} message
 * @property {(up: boolean) => void} connected up means that this socket has delivered a view
 * @property {(problem: ProblemDetail) => void} gone the table cannot be had at all
 */

export class Live {
  up = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #deadline = 0;
  #code;
  #anonymous;
  #listener;

  /** @param {string} code @param {boolean} anonymous @param {Listener} listener */
  constructor(code, anonymous, listener) {
    this.#code = code;
    this.#anonymous = anonymous;
    this.#listener = listener;
    for (const waking of WAKINGS) addEventListener(waking, this.#wake);
    addEventListener("offline", this.#broken);
    this.reconnect();
  }

  /** @param {Json} command */
  send(command) {
    this.#socket?.send(JSON.stringify(command));
    if (performance.now() + REPLY_MS < this.#deadline) this.#expectWithin(REPLY_MS);
  }

  reconnect = () => {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${API}${tablePath(this.#code)}/live`);
    const bearer = this.#anonymous ? null : token();
    socket.onopen = () => socket.send(JSON.stringify(bearer ? { token: bearer } : {}));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = this.#broken;
    this.#socket = socket;
    this.#expectWithin(SILENCE_MS);
  };

  close() {
    for (const waking of WAKINGS) removeEventListener(waking, this.#wake);
    removeEventListener("offline", this.#broken);
    this.#drop();
  }

  /** @param {Json} message */
  #receive(message) {
    this.#expectWithin(SILENCE_MS);
    if (message.type === "refused" && message.id === null) return this.#turnedAway(message.problem);
    this.#listener.message(message);
    if (message.type === "view" && this.#socket && !this.up) {
      this.#failures = 0;
      this.#setUp(true);
    }
  }

  /** @param {ProblemDetail} problem */
  #turnedAway(problem) {
    if (problem.status === 401) keepToken(null);
    if (problem.status !== 404) return this.#broken();
    this.close();
    this.#listener.gone(problem);
  }

  #wake = (/** @type {Event} */ event) => {
    const firstShowing = event instanceof PageTransitionEvent && !event.persisted;
    if (!document.hidden && !firstShowing) this.reconnect();
  };

  #broken = () => {
    this.#drop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#timer = setTimeout(this.reconnect, wait * (0.75 + Math.random() / 2));
  };

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#timer);
    this.#deadline = performance.now() + ms;
    this.#timer = setTimeout(this.#broken, ms);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    if (this.up) this.#setUp(false);
  }

  /** @param {boolean} up */
  #setUp(up) {
    this.up = up;
    this.#listener.connected(up);
  }
}
