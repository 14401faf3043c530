// The game's own drawing of a view, or the plain board if it has none.

import { h } from "../../core/dom.js";
import { pluginOf } from "../../core/plugins.js";
import { plainBoard } from "./plain-board.js";

/** @param {Scene} scene */
export function board(scene) {
  const { view, mode } = scene;
  const own = pluginOf(view.game).board;
  // With nothing public in its view, a game still has players for the plain board to show.
  if (own ? Object.keys(view.state).length === 0 : view.status === "lobby") return null;
  const drawing = (own ?? plainBoard)(scene);
  return h("div.board", { "data-game": view.game, "data-mode": mode }, drawing);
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
