// Installing and updating, where the origin is secure. Over plain http none of this exists.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

/** @type {(Event & { prompt(): void }) | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  redraw();
});

export function installButton() {
  const onclick = () => {
    offer?.prompt();
    offer = null;
  };
  return offer && h("button.button", { onclick }, "Add Referee to this device");
}

/** A new version waits for the next load of the page, so it never changes under a game. */
export async function takeWaitingUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

export function keepOffline() {
  navigator.serviceWorker
    ?.register("/sw.js")
    .catch((error) => console.warn("No offline copy:", error));
}
