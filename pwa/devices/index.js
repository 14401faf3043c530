// Gadgets and webhooks: what the rest of the page calls.

import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { loadStyles } from "../core/styles.js";
import { loadWords, t } from "../core/words.js";
import { OFTEN_MS, Standing } from "./standing.js";
import { isDead, stateTags } from "./tags.js";

const STYLES = new URL("style.css", import.meta.url);
const SELDOM_MS = 5000;
const WITH_NO_GADGET_MS = 60_000;

/** From the table's menu. @param {TableSession} table */
export async function openDevices(table) {
  const [{ openPanel }] = await Promise.all([
    import("./panel.js"),
    loadWords("devices"),
    loadStyles(STYLES),
  ]);
  await openPanel(table);
}

/**
 * Beside a go-ahead: the gadget that it is for, how that is, and any other to use instead.
 * Ahead of one, with `early`, it shows nothing unless the gadget is dead.
 * @param {TableSession} table @param {{ early?: boolean, choose?: boolean }} [how]
 */
export function gadgetStatus(table, { early = false, choose = false } = {}) {
  const standing = Standing.of(table);
  const { chosen, known } = standing;
  standing.keepFresh(!early ? OFTEN_MS : chosen ? SELDOM_MS : WITH_NO_GADGET_MS);
  const gadget = chosen?.gadget;
  if (early && !(known && gadget && isDead(gadget))) return null;
  if (!(hasWords(table) && known)) return h("div.gadget-status", { role: "status" });
  const others = standing.serving.filter((each) => each.gadget && !each.chosen);
  const use = (/** @type {import("./standing.js").Serving} */ other) =>
    h(
      "button.button.quiet",
      { key: other.id, onclick: () => standing.change(other, { chosen: true }) },
      t("use-instead", { name: other.name }),
    );
  return h(
    "div.gadget-status",
    { role: "status" },
    gadget
      ? [
          h("p.row", h("bdi", gadget.name), stateTags(gadget)),
          isDead(gadget) && h("p.complaint", gadget.problem ?? t("not-asking")),
        ]
      : h("p.complaint", t("no-gadget-now")),
    (early || choose) && others.map(use),
  );
}

/** They are fetched only once there is something to say. @param {TableSession} table */
function hasWords(table) {
  const words = table.remember("gadget-words", () => ({ asked: false, loaded: false }));
  if (!words.asked) {
    words.asked = true;
    Promise.all([loadWords("devices"), loadStyles(STYLES)]).then(
      () => {
        words.loaded = true;
        redraw();
      },
      () => (words.asked = false),
    );
  }
  return words.loaded;
}
