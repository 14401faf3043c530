// The game's own drawing of a view, or a plain list of its state if it has none.

import { h } from "../../core/dom.js";
import { pluginOf } from "../../core/plugins.js";
import { t } from "../../core/words.js";
import { following } from "../../ui/fetching.js";
import { nameOf, playerOf } from "../../ui/players.js";

/** @param {Scene} scene */
export function board(scene) {
  const { view, mode } = scene;
  if (Object.keys(view.state).length === 0) return null;
  const drawing =
    pluginOf(view.game).board?.(scene) ?? h("div.card.plain-state", listed(view, safeState(scene)));
  return h("div.board", { "data-game": view.game, "data-mode": mode }, drawing);
}

/** A shared device's view has all of its seats' secrets, so it asks for only the holder's. @param {Scene} scene @returns {Json} */
function safeState({ view, table, seat }) {
  if (!table?.shared) return view.state;
  const side = seat ?? "public";
  const latest = table.remember(`side ${side}`, () =>
    following(() => table.get(`?at=${table.view.seq}&side=${side}`)),
  );
  return latest(String(view.seq))?.state ?? {};
}

/**
 * Any view, read-only. Await `loadPlugin(view.game)` first.
 * @param {View} view @param {Seat | null} [seat] whose secrets to draw
 */
export function pastBoard(view, seat = null) {
  /** @type {Scene} */
  const scene = { view, mode: "replay", table: null, asks: [], seat };
  const hand =
    seat && Object.keys(view.state).length > 0 && pluginOf(view.game).hand?.(scene, seat);
  return [board(scene), hand];
}

/** @param {View} view @param {Json} value @returns {Child} */
function listed(view, value) {
  const word = (/** @type {string} */ text) => (playerOf(view, text) ? nameOf(view, text) : text);
  if (value === null || typeof value !== "object") return word(String(value ?? t("state-none")));
  if (Array.isArray(value))
    return h(
      "ul",
      value.map((item) => h("li", listed(view, item))),
    );
  const pair = (/** @type {[string, Json]} */ [name, inner]) =>
    h("div", { key: name }, h("dt", word(name).replaceAll("_", " ")), h("dd", listed(view, inner)));
  return h("dl", Object.entries(value).map(pair));
}
