// The page's start: its routes, and the one place where it is drawn.

import { confirmToken, token } from "./core/api.js";
import { guardBack, onBack } from "./core/back.js";
import { h, render } from "./core/dom.js";
import { keepOffline, takeWaitingUpdate } from "./core/install.js";
import { chosenLanguage, deviceLanguage, markLanguage, onLanguage } from "./core/language.js";
import { drawWith, redraw } from "./core/redraw.js";
import { page, startRouter, visits } from "./core/router.js";
import { device } from "./core/storage.js";
import { applyTheme } from "./core/styles.js";
import { changeLanguage, loadWords } from "./core/words.js";
import { troublePage } from "./screens/trouble.js";
import { closeSheet, layers, leaveSheet } from "./ui/layers.js";

const ROUTES = {
  "": () => import("./screens/home.js"),
  g: () => import("./groups/index.js"),
  new: () => import("./screens/make.js"),
  t: () => import("./screens/join.js"),
  tv: () => import("./screens/tv.js"),
  rules: () => import("./screens/rules.js"),
  me: () => import("./screens/identity.js"),
  replay: () => import("./replay/index.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let drawnVisit = 0;
/** @type {typeof import("./screens/ballot.js") | undefined} */
let ballots;

drawWith(() => {
  if (!page) return;
  if (drawnVisit !== visits) {
    drawnVisit = visits;
    closeSheet();
    listenForBallots();
    document.documentElement.classList.toggle("wide", Boolean(page.wide));
  }
  const ballot = ballots?.ballot();
  document.body.dataset.game = ballot?.game ?? page.game ?? "";
  const visit = h("div.visit", { key: visits, inert: Boolean(ballot) }, page.draw());
  render(root, h("div.app", { tabindex: -1 }, visit, ballot?.overlay, layers()));
  if (isSheetOpen()) guardBack();
});

const isSheetOpen = () => Boolean(root.querySelector("dialog[open]"));

/** A vote must reach a player who has wandered off to the rulebook or the first page. */
async function listenForBallots() {
  const wanted = () => (page?.live ? null : device.get("playing"));
  if (wanted()) ballots ??= await import("./screens/ballot.js").catch(() => undefined);
  ballots?.listenAt(wanted());
}

/** Only a browser that has none waits, in case the server's cookie has it. */
function findToken() {
  const asked = confirmToken().catch(() => {});
  return token() ? undefined : asked;
}

onBack(() => isSheetOpen() && (leaveSheet(), true));
applyTheme();
markLanguage();
onLanguage(redraw);
addEventListener("languagechange", () =>
  changeLanguage(chosenLanguage() ?? deviceLanguage()).catch(() => {}),
);
takeWaitingUpdate()
  .catch(() => {})
  .then(() => Promise.all([findToken(), loadWords("page")]))
  .then(() => startRouter(ROUTES, troublePage))
  .then(keepOffline);
