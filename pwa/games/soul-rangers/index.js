// Soul Rangers: a dark sewer, a Slab for each player, and Dr Mastiff at his porthole.

import { h } from "../../core/dom.js";
import { named } from "../../ui/players.js";
import { hand } from "./hand.js";
import { ANNOUNCEMENTS } from "./news.js";
import { pack, seconds, tape } from "./options.js";
import { COLOURS, fateCard, keystones, stonesAt } from "./pieces.js";
import { counted, slabs } from "./slabs.js";
import { mastiff, spotlight } from "./spotlight.js";
import { freePlay, toolbar } from "./toolbar.js";
import { picture, widgets } from "./widgets.js";

const BONE = "#d9d4c3";

/** @param {Scene} scene */
function board(scene) {
  const { view, mode } = scene;
  const shed = stonesAt(view, "board");
  const lasting = view.state.fate.kept.filter((/** @type {Json} */ { kind }) => kind === "lasting");
  const law = (/** @type {Json} */ card) =>
    fateCard(card, ["For ", card.who === "everyone" ? "everybody" : named(view, card.seat)]);
  return h(
    "div.sewer",
    mode === "phone" && toolbar(scene),
    h("div.limelight", spotlight(view), mastiff(scene)),
    slabs(scene),
    h(
      "div.sludge",
      h("div.shed", h("b", "In the Sewers"), shed.length ? keystones(shed) : "No Keystones yet"),
      lasting.map(law),
    ),
  );
}

/** @type {GamePlugin} */
export default {
  styles: ["mastiff.css", "cards.css", "style.css"].map((name) => new URL(name, import.meta.url)),
  foe: "Dr Mastiff",
  omits: ["players", "offers"],
  board,
  // A phone with one seat has its hand under the toolbar, behind a button.
  hand: (scene, seat) => (!scene.table || scene.table.shared) && hand(scene, seat),
  idle: freePlay,
  player: (view, seat) => ({
    colour: COLOURS[view.state.players[seat].colour] ?? BONE,
    note: counted(stonesAt(view, "slab", seat).length, "Keystone"),
  }),
  widgets,
  picture,
  secret: (prompt) => Boolean(prompt.secret) || prompt.key === "pit.write",
  announce: (event) => ANNOUNCEMENTS[event.type],
  silent: (view) => view.options.tape === "real",
  options: { tape, seconds, pack },
  upfront: ["tape"],
};
