// Soul Rangers: a dark sewer, a Slab for each player, and Dr Mastiff at his porthole.

import { chooseVideo, h } from "/sdk.js";
import { playAmbience, SEWER } from "./ambience.js";
import { beforeStart, brings, lobby, pack } from "./box/playing.js";
import { film } from "./film.js";
import { hints, isSecret, openHand } from "./hand.js";
import { announce } from "./news.js";
import { seconds, tape, TRACKED_OPTIONS } from "./options.js";
import { isParty, listenToTheRoom, party } from "./party.js";
import { COLOURS, keystones, lastingCards, stonesAt } from "./pieces.js";
import { slabs } from "./slabs.js";
import { mastiff, spotlight } from "./spotlight.js";
import { freePlay, toolbar } from "./toolbar.js";
import { picture, widgets } from "./widgets.js";
import { t } from "./words.js";

const BONE = "#d9d4c3";

/** @param {Scene} scene */
function board(scene) {
  const { view, mode, table } = scene;
  if (isParty(view)) return party(scene);
  const ended = view.status === "over" || view.status === "closed";
  const ownTape = table && mode === "tv" && !ended && view.state.tape.real && chooseVideo(table);
  const shed = stonesAt(view, "board");
  return h(
    "div.sewer",
    mode === "phone" && toolbar(scene),
    film(scene),
    h("div.limelight", spotlight(view), mastiff(scene, ownTape)),
    slabs(scene),
    h(
      "div.sludge",
      h("div.shed", h("b", t("in-the-sewers")), shed.length ? keystones(shed) : t("no-keystones")),
      lastingCards(view),
    ),
  );
}

/** @type {GamePlugin} */
export default {
  styles: ["mastiff.css", "cards.css", "style.css", "party.css"].map(
    (name) => new URL(name, import.meta.url),
  ),
  get foe() {
    return t("mastiff");
  },
  omits: ["players", "offers", "video"],
  board,
  hand: openHand,
  idle: (table) =>
    isParty(table.view)
      ? table.view.waiting_for.length === 0 && h("h2", t("party-on"))
      : freePlay(table),
  player: (view, seat) =>
    isParty(view)
      ? {}
      : {
          colour: COLOURS[view.state.players[seat].colour] ?? BONE,
          note: t("count-keystones", { count: stonesAt(view, "slab", seat).length }),
        },
  widgets,
  picture,
  hints,
  secret: isSecret,
  announce,
  silent: (view) => view.options.tape === "real",
  options: { ...TRACKED_OPTIONS, tape, seconds, pack },
  brings,
  beforeStart,
  lobby,
  namesOnly: (options) => options.tracking === "light",
  watch(table) {
    playAmbience(table, SEWER);
    listenToTheRoom(table);
  },
  upfront: ["tracking", "tape", "seconds", "pack"],
};
