// Bringing a file, such as a roster or a pack. The server reads it; the page only carries bytes.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/**
 * What the server made of it. Throws a `Problem` that names the fault.
 * @param {string} game @param {string} kind @param {Blob | string} content
 */
export const readFile = (game, kind, content) =>
  api("POST", `/games/${game}/files/${kind}`, { body: new Blob([content]) });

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
