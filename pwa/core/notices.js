// One quiet line for whatever went wrong. It needs no answer and goes by itself.

import { Problem } from "./api.js";
import { redraw } from "./redraw.js";

const SHOWN_MS = 7000;

/** @type {{ text: string, clause?: string } | null} */
export let notice = null;
let timer = 0;

/** @param {string} text @param {string} [clause] */
export function notify(text, clause) {
  notice = { text, clause };
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
  redraw();
}

export function dismiss() {
  notice = null;
  redraw();
}

/** Shows a refusal. Anything else is a bug, and is thrown on. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Problem)) throw error;
  notify(error.detail, error.clause);
}
