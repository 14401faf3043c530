// What lies over a page: a sheet that the user opened, and the notice.

import { h } from "../core/dom.js";
import { dismiss, notice } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { iconButton } from "./icons.js";

/** @type {{ title: string, draw: () => Child, key: number, closed?: () => void } | null} */
let sheet = null;
let opened = 0;
/** @type {Element | null} */
let opener = null;

/**
 * Only ever in answer to a tap. It replaces any open sheet, and is redrawn with the page.
 * @param {string} title @param {() => Child} draw @param {() => void} [closed]
 */
export function openSheet(title, draw, closed) {
  if (!sheet) opener = document.activeElement;
  sheet?.closed?.();
  sheet = { title, draw, closed, key: ++opened };
  redraw();
}

export function closeSheet() {
  if (!sheet) return;
  sheet.closed?.();
  sheet = null;
  document.querySelector("dialog")?.close();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  redraw();
}

export function layers() {
  if (!sheet) return noticeLine();
  const { key, title, draw } = sheet;
  return h(
    "dialog.sheet",
    {
      key,
      "aria-labelledby": "sheet-title",
      mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: () => sheet?.key === key && closeSheet(),
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "header",
      h("h2", { id: "sheet-title" }, title),
      iconButton("close", "Close", { onclick: closeSheet }),
    ),
    h("div.sheet-body.stack", { tabindex: 0 }, draw()),
    noticeLine(),
  );
}

function noticeLine() {
  const game = document.body.dataset.game;
  const rule = game && notice?.clause && `/rules/${game}#${notice.clause}`;
  return h(
    "div.notices",
    { role: "alert" },
    notice &&
      h(
        "div.notice",
        h("p", notice.text),
        rule && iconButton("book", "Read the rule", { href: rule }),
        iconButton("close", "Dismiss", { onclick: dismiss }),
      ),
  );
}
