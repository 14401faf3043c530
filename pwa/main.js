// The page's start: its routes, and the one place where it is drawn.

import { h, render } from "./core/dom.js";
import { keepOffline, takeWaitingUpdate } from "./core/install.js";
import { drawWith } from "./core/redraw.js";
import { page, startRouter, visits } from "./core/router.js";
import { applyTheme } from "./core/styles.js";
import { troublePage } from "./screens/trouble.js";
import { closeSheet, layers } from "./ui/layers.js";

const ROUTES = {
  "": () => import("./screens/home.js"),
  new: () => import("./screens/make.js"),
  t: () => import("./screens/join.js"),
  tv: () => import("./screens/tv.js"),
  rules: () => import("./screens/rules.js"),
  replay: () => import("./replay/index.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let drawnVisit = 0;

drawWith(() => {
  if (!page) return;
  if (drawnVisit !== visits) {
    drawnVisit = visits;
    closeSheet();
    document.body.dataset.game = page.game ?? "";
    document.documentElement.classList.toggle("wide", Boolean(page.wide));
  }
  render(
    root,
    h("div.app", { tabindex: -1 }, h("div.visit", { key: visits }, page.draw()), layers()),
  );
});

applyTheme();
takeWaitingUpdate()
  .catch(() => {})
  .then(() => startRouter(ROUTES, troublePage))
  .then(keepOffline);
