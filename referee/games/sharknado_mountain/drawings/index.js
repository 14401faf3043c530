// Sharknado Mountain: Tornado Rex's mountain, Sharknado's weather and Soul Rangers' cards.

import { h, icon, isSpeaker, volumeControl } from "/sdk.js";
import { MOUNTAIN, playAmbience } from "/games/soul-rangers/ambience.js";
import { beforeStart, brings, lobby } from "/games/soul-rangers/box/playing.js";
import { hints, isSecret, openHand } from "/games/soul-rangers/hand.js";
import { picture } from "/games/soul-rangers/widgets.js";
import { rexOnRelease } from "/games/tornado-rex/widgets.js";
import tornadoRex from "/games/tornado-rex/index.js";
import { mountain } from "/games/tornado-rex/mountain.js";
import { cards, lasting, openDuel } from "./cards.js";
import { correction } from "./corrections.js";
import { announce } from "./news.js";
import { OPTIONS } from "./options.js";
import { player } from "./players.js";
import { forecast, gale, sharks, stormsTurn } from "./storm.js";
import { WIDGETS } from "./widgets.js";
import { t } from "./words.js";

const STYLES = [
  "../tornado-rex/style.css",
  "../tornado-rex/controls.css",
  "../tornado-rex/deck.css",
  "../soul-rangers/cards.css",
  "../soul-rangers/mastiff.css",
  "../sharknado/controls.css",
  "style.css",
];

/** @param {Scene} scene */
function board(scene) {
  const { view, mode } = scene;
  const { funnel, storming } = view.state;
  const weather = funnel && {
    under: (/** @type {Layout} */ layout) => gale(layout, view),
    over: (/** @type {Layout} */ layout) => sharks(layout, scene),
  };
  return [
    h(
      "div.sm-peak",
      { "data-mode": mode, class: { storming } },
      mountain(scene, weather),
      funnel && h("p.unseen", forecast(view)),
      openDuel(view),
      mode === "tv" && lasting(view),
      mode === "tv" &&
        view.state.tape &&
        isSpeaker() &&
        h("label.loudness", icon("sound"), volumeControl()),
    ),
    mode !== "tv" && cards(scene),
  ];
}

/** @typedef {import("/games/tornado-rex/trail.js").Layout} Layout */

/** @type {GamePlugin} */
export default {
  styles: STYLES.map((name) => new URL(name, import.meta.url)),
  get foe() {
    return t("foe");
  },
  board,
  hand: openHand,
  drawsOffer: () => true,
  idle: stormsTurn,
  player,
  correction,
  widgets: WIDGETS,
  picture: (option, ask) => rexOnRelease(option, ask) || picture(option, ask),
  hints: (view, seat, prompt) => [
    ...(tornadoRex.hints?.(view, seat, prompt) ?? []),
    ...hints(view, seat),
  ],
  secret: isSecret,
  announce,
  options: OPTIONS,
  brings: async (game, options) => (options.tape ? brings(game) : {}),
  beforeStart: (table, start) => (table.view.options.tape ? beforeStart(table, start) : start()),
  lobby: (table) => table.view.options.tape && lobby(table),
  upfront: ["storm", "tape", "duels", "trail"],
  watch(table) {
    tornadoRex.watch?.(table);
    playAmbience(table, MOUNTAIN);
  },
};
