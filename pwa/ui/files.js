// Bringing a file, such as a roster or a pack. The server reads it; the page only carries bytes.

import { api, Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { icon } from "./icons.js";

// As the server's own limit. A video would otherwise be sent for minutes, only to be refused.
const MOST_MEGABYTES = 8;

/**
 * What the server made of it. Throws a `Problem` that names the fault.
 * @param {string} game @param {string} kind @param {Blob | string} content
 * @param {Record<string, Json>} [options] those of the table that bear on how it is read
 */
export async function readFile(game, kind, content, options) {
  const body = new Blob([content]);
  if (body.size > MOST_MEGABYTES * 2 ** 20) {
    const detail = t("file-too-large", { megabytes: MOST_MEGABYTES });
    throw new Problem({ status: 413, detail });
  }
  const query = options ? `?${new URLSearchParams(options)}` : "";
  return api("POST", `/games/${game}/files/${kind}${query}`, { body });
}

/** @param {string} label @param {(file: File) => unknown} take @param {Props} [props] */
export function fileButton(label, take, props) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    try {
      if (file) await take(file);
    } finally {
      // So that the same file can be chosen again once it is mended.
      input.value = "";
    }
  };
  return h(
    "label.button.file-button",
    icon("file"),
    label,
    h("input", { type: "file", onchange, ...props }),
  );
}

/** @type {Map<Json, { name: string, read: Json }>} By their text, the files that were just chosen. */
const chosen = new Map();

/** The control of an option that is a file's text. @param {Setting} setting @param {string} kind */
export function fileField({ game, name, about, value, options, set }, kind) {
  const take = async (/** @type {File} */ file) => {
    const read = await readFile(game.id, kind, file);
    chosen.set(read.text, { name: file.name, read });
    set(read.text);
  };
  const known = chosen.get(value);
  const { counts, unread = [], more_unread: more = 0 } = known?.read ?? {};
  // A table's options never hold its files, so in the lobby there may be one.
  const mayHaveOne = Boolean(value) || !(name in options);
  return h(
    "div.field.file-field",
    { role: "group", "aria-label": about.title },
    h("span.label", about.title),
    value &&
      h(
        "p",
        { role: "status" },
        h("b", h("bdi", known?.name ?? t("file-as-before"))),
        counts?.cues > 0 && [" ", t("file-cues", { cues: counts.cues })],
      ),
    unread.length > 0 &&
      h("p.complaint", t("file-unread", { lines: unread.length + more, first: unread[0].line })),
    h(
      "div.row",
      fileButton(t("choose-file"), take),
      mayHaveOne &&
        h("button.button.quiet", { type: "button", onclick: () => set(null) }, t("use-no-file")),
    ),
  );
}

/** Under one's own seat, in a game with a reader called `kit`. @param {TableSession} table @param {Player} player */
export function kitFile(table, { id, kit }) {
  if (!table.game.files.includes("kit")) return null;
  const take = async (/** @type {File} */ file) =>
    table.send({ type: "bring", seat: id, kit: await readFile(table.game.id, "kit", file) });
  return h(
    "div.row",
    kit && h("bdi.grow", kit.text ?? t("file-brought")),
    table.view.you.includes(id) && fileButton(t("choose-file"), take),
  );
}
