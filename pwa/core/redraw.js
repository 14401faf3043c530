// When the page is drawn: soon after any change, but never while a finger is on a control.

const CONTROLS = "button, a, summary, label, [data-answer]";
const LONGEST_PRESS_MS = 4000;
const CLICK_FOLLOWS_MS = 150;
const REPLY_FOLLOWS_MS = 100;

let paint = () => {};
let wanted = false;
let pressed = false;
let letGo = 0;
let replyDue = 0;

/** @param {() => void} painter */
export function drawWith(painter) {
  paint = painter;
}

/** Event handlers and live views already call this. */
export function redraw() {
  wanted = true;
  queueMicrotask(flush);
}

/** On a slow phone, drawing that an answer is on its way would hold up drawing its reply. */
export function awaitReply() {
  replyDue ||= setTimeout(replied, REPLY_FOLLOWS_MS);
}

export function replied() {
  clearTimeout(replyDue);
  replyDue = 0;
  redraw();
}

function flush() {
  if (!wanted || pressed || replyDue) return;
  wanted = false;
  paint();
}

/** @param {number} ms */
function releaseIn(ms) {
  clearTimeout(letGo);
  letGo = setTimeout(release, ms);
}

function release() {
  pressed = false;
  flush();
}

addEventListener("pointerdown", ({ target }) => {
  pressed = target instanceof Element && target.closest(CONTROLS) !== null;
  releaseIn(pressed ? LONGEST_PRESS_MS : 0);
});
// A tapped answer takes no focus: removing it would lay the page out in the middle of drawing it.
addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-answer]"))
    event.preventDefault();
});
addEventListener("pointerup", () => releaseIn(CLICK_FOLLOWS_MS));
addEventListener("pointercancel", release);
addEventListener("click", () => releaseIn(0), { capture: true });
