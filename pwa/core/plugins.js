// Each game's drawings, fetched when first needed. A game without any is still playable.

import { ownFile } from "./base.js";
import { h } from "./dom.js";
import { loadStyles } from "./styles.js";
import { loadWords, viewWordsOf } from "./words.js";

const PLAIN_BOARD = "/styles/plain-board.css";

/** @type {Map<string, GamePlugin>} */
const plugins = new Map();

/** @param {string} game @returns {Promise<GamePlugin>} */
export async function loadPlugin(game) {
  const address = ownFile(`/games/${game}/index.js`);
  const module = await import(address).catch(async (error) => {
    // Drawings that were only lost on the way are what keeps a game's secrets covered.
    if ((await fetch(address)).status !== 404) throw error;
    return { default: {} };
  });
  const { board, styles = [] } = module.default;
  if (!board) viewWordsOf(game);
  await Promise.all([loadWords(), loadStyles(...(board ? [] : [PLAIN_BOARD]), ...styles)]);
  plugins.set(game, module.default);
  return module.default;
}

/** Empty until `loadPlugin` has settled. @param {string} game */
export const pluginOf = (game) => plugins.get(game) ?? {};

/** @type {Set<string>} */
const coverless = new Set();

/** The picture on the game's box: games/<id>/cover.svg, 16 by 10. @param {string} game @param {Preset} [tile] */
export function cover(game, tile) {
  const own = `/games/${game}/cover${tile ? `-${tile.id}` : ""}.svg`;
  const src = coverless.has(own) ? "/icons/cover.svg" : own;
  return h("img.cover", {
    src,
    alt: "",
    width: 320,
    height: 200,
    onerror: () => coverless.add(own),
  });
}
