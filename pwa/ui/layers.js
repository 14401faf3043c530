// What lies over a page: a sheet that the user opened, and the notice.

import { h } from "../core/dom.js";
import { dismiss, notice } from "../core/notices.js";
import { redraw } from "../core/redraw.js";
import { page, visits } from "../core/router.js";
import { t } from "../core/words.js";
import { iconButton } from "./icons.js";

/** @typedef {{ title: string, draw: () => Child, key: number, way: string, closed?: () => void }} Sheet */

/** @type {(Sheet & { unsent?: boolean }) | null} It is `unsent` once it has been typed in. */
let sheet = null;
/** @type {Sheet | null} One that was typed in, and then closed without being thrown away. */
let unfinished = null;
let opened = 0;
/** @type {Element | null} */
let opener = null;
let pressedOutside = false;

/**
 * Only ever in answer to a tap. It replaces any open sheet, and is redrawn with the page.
 * @param {string} title @param {() => Child} draw @param {() => void} [closed]
 */
export function openSheet(title, draw, closed) {
  if (!sheet) opener = document.activeElement;
  sheet?.closed?.();
  const way = `${sheet?.way ?? visits} > ${title}`;
  sheet = unfinished?.way === way ? unfinished : { title, draw, closed, way, key: ++opened };
  if (sheet === unfinished) unfinished = null;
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

/** For Back, Escape or a tap outside. What was typed is there when the same sheet is next opened. */
export function leaveSheet() {
  if (sheet?.unsent && !sheet.closed) unfinished = sheet;
  closeSheet();
}

/** Closes the sheet that is open now if that is accepted, and never a later one. @param {Promise<boolean>} accepted */
export async function closeSheetIf(accepted) {
  const mine = sheet;
  if (!(await accepted) || !mine) return;
  mine.unsent = false;
  if (sheet === mine) closeSheet();
}

export const sheetIsOpen = () => sheet !== null;

/** Has the open sheet come back after it is set aside, as one that was typed in does. */
export function keepSheet() {
  if (sheet) sheet.unsent = true;
}

/** Makes way for something urgent. What it returns brings back a sheet that was being typed in. */
export function setSheetAside() {
  const mine = sheet;
  closeSheet();
  return () => {
    if (mine?.unsent && !mine.closed) sheet ??= mine;
  };
}

export function layers() {
  if (!sheet) return noticeLine();
  const shown = sheet;
  const { key, title, draw } = shown;
  const outside = (/** @type {Event} */ event) => event.target === event.currentTarget;
  return h(
    "dialog.sheet",
    {
      key,
      "aria-labelledby": "sheet-title",
      mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: () => sheet?.key === key && leaveSheet(),
      oninput: () => (shown.unsent = true),
      // Selecting text can end outside the sheet too.
      onpointerdown: (/** @type {Event} */ event) => (pressedOutside = outside(event)),
      onclick: (/** @type {Event} */ event) => pressedOutside && outside(event) && leaveSheet(),
    },
    h(
      "header",
      h("h2", { id: "sheet-title" }, title),
      iconButton("close", t("close"), { onclick: closeSheet }),
    ),
    h("div.sheet-body.stack", { tabindex: 0 }, draw()),
    noticeLine(),
  );
}

/** A tile has a rulebook of its own. @param {string} game */
export const rulesAddress = (game, clause = "", tile = page?.tile) =>
  `/rules/${game}${tile ? `?preset=${tile}` : ""}${clause && `#${clause}`}`;

function noticeLine() {
  const game = document.body.dataset.game;
  const rule = game && notice?.clause && rulesAddress(game, notice.clause);
  return h(
    "div.notices",
    { role: "alert" },
    notice &&
      h(
        "div.notice",
        h("p", notice.text),
        rule && iconButton("book", t("read-rule"), { href: rule }),
        iconButton("close", t("dismiss"), { onclick: dismiss }),
      ),
  );
}
