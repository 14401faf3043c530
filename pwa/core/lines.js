// The two ways to follow a table. Both give the same messages, and take the same commands.

import { api, API, Problem } from "./api.js";
import { fullAddress } from "./base.js";
import { nextView } from "./frames.js";
import { language } from "./language.js";

/** @typedef {{ message(message: Json): void, broken(): void }} Ear */
/** @typedef {{ send(command: Json): void, close(): void }} Line */

/** @param {string} path the table's @param {string | null} token @param {Ear} ear @returns {Line} */
export function socketLine(path, token, ear) {
  const socket = new WebSocket(fullAddress(`${API}${path}/live`).replace(/^http/, "ws"));
  // As text, so that nothing that the page does to a view can spoil the next.
  let last = "";
  socket.onopen = () => socket.send(JSON.stringify({ token, frames: true, language: language() }));
  socket.onmessage = ({ data }) => {
    let message = JSON.parse(data);
    if (message.type === "frame")
      message = { type: "view", view: nextView(JSON.parse(last), message), done: message.done };
    if (message.view) last = JSON.stringify(message.view);
    ear.message(message);
  };
  socket.onclose = ear.broken;
  return {
    send: (command) => socket.send(JSON.stringify(command)),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * For where WebSockets are blocked: one request at a time waits for the next message.
 * @param {string} path the table's @param {string | null} token @param {Ear} ear @returns {Line}
 */
export function pollingLine(path, token, ear) {
  const stop = new AbortController();
  const call = { as: token, signal: stop.signal };
  let sending = Promise.resolve();

  const hear = (/** @type {Json} */ message) => void (stop.signal.aborted || ear.message(message));
  /** @param {string | null} id @param {unknown} error */
  function failed(id, error) {
    if (!(error instanceof Problem)) throw error;
    if (error.status > 0) hear({ type: "refused", id, problem: error });
    else if (!stop.signal.aborted) ear.broken();
  }
  async function listen() {
    for (let seen = 0; !stop.signal.aborted;) {
      const message = await api("GET", `${path}/next?seen=${seen}`, call);
      seen = message.view?.seq ?? seen;
      hear(message);
    }
  }

  listen().catch((error) => failed(null, error));
  return {
    // In turn, as a socket would carry them.
    send(command) {
      sending = sending
        .then(() => api("POST", `${path}/commands`, { ...call, body: command }))
        .then(
          (view) => hear({ type: "view", view, done: [command.id] }),
          (error) => failed(command.id, error),
        );
    },
    close: () => stop.abort(),
  };
}
