// Sharknado on a phone and a TV.

import { h, nameOf } from "/sdk.js";
import { correction } from "./corrections.js";
import { forces, lanes } from "./forces.js";
import { liveMap } from "./map-taps.js";
import { drawMap } from "./map.js";
import { options, tokenSheet } from "./options.js";
import { art } from "./pieces.js";
import { biteSheet } from "./bites.js";
import { beforeStart, lobbySeat, muster } from "./roster.js";
import { standing, stateOf } from "./state.js";
import { attackBanner, weather } from "./weather.js";
import { funnelRolls, widgets } from "./widgets.js";
import { t } from "./words.js";

/** @type {Record<string, Announcement>} */
const NEWS = {
  // These are in the feed. A caption has room only for what they came to.
  "dice.rolled": { say: "", sound: "dice" },
  "sn.sharks-beside": { say: "" },
  "sn.storm-passed": { say: "" },
  "roll-off.won": { say: true },
  "sn.roll-off-won": { say: true },
  "storm.distance": { say: true },
  "storm.no-sharks": { say: true },
  "sn.funnel-moved": { say: true, sound: "slide" },
  "sn.funnel-sent": { say: true, sound: "slide" },
  "sn.ruling": { say: true },
  "sn.rerolled": { say: true, sound: "dice" },
  "sn.damaged": { sound: "thud" },
  "sn.ko": { say: true, sound: "doom" },
  "sn.rescued": { say: true, sound: "chime" },
  "sn.ended": { say: true },
  "sn.storm": {
    say: true,
    sound: "rumble",
    ms: 1100,
    scene: () => h("img.sn-sweep", { src: art("twister"), alt: "" }),
  },
};

/** @param {Scene} scene */
function board(scene) {
  const { view, table, mode } = scene;
  const live = mode === "phone" && table && view.you.length > 0 ? table : null;
  const ground = stateOf(view).map
    ? [
        live ? liveMap(scene, live) : drawMap(scene, { role: "img", "aria-label": t("the-map") }),
        forces(scene),
      ]
    : live || !view.options.storm
      ? forces(scene)
      : lanes(view);
  return h(
    "div.sn",
    { class: { mapped: stateOf(view).map } },
    weather(scene),
    live && muster(live),
    ground,
    live && view.options.storm && tokenSheet(),
  );
}

/** What those who are not being asked can follow, or join in. @param {TableSession} table */
function idle(table) {
  const { view, member } = table;
  if (view.status !== "playing") return null;
  const { stage, storm, bites, blow } = stateOf(view);
  const [asked] = view.waiting_for;
  if (!asked) return storm ? h("h2", t("storms-turn")) : null;
  if (stage === "playing") return [h("h2", t("take-your-turns")), funnelRolls(table)];
  if (!member) return null;
  const waiting = h("h2", t("waiting-for-done", { name: nameOf(view, asked) }));
  return bites.length ? [waiting, biteSheet(view, table)] : blow && attackBanner(table, blow);
}

/** @type {GamePlugin} */
export default {
  styles: ["board", "map", "controls"].map((name) => new URL(`${name}.css`, import.meta.url)),
  board,
  widgets,
  lobbySeat,
  beforeStart,
  canLead: (view, seat) => !view.state.yet_to_score.includes(seat),
  uncounted: (view) => stateOf(view).bites.length > 0 && t("bites-not-counted"),
  correction,
  upfront: ["tracking", "points", "dice", "minutes", "solo"],
  firstOptions: ({ tile }) => (tile ? {} : { tracking: "light" }),
  options,
  player: (view, seat) => ({
    // Points decide nothing for those who play together.
    note: view.together
      ? t("figures-left", { figures: standing(view).filter((each) => each.seat === seat).length })
      : t("points", { points: stateOf(view).points[seat] }).replace("-", "−"),
  }),
  secret: () => false,
  omits: ["offers"],
  get foe() {
    return t("foe");
  },
  idle,
  announce({ type, data }) {
    // A bite has been read on the sheet before it lands.
    if (type === "sn.ruling" && data.bite) return { say: "" };
    if (data.cause === "funnel" || data.news === "funnel-token")
      return { ...NEWS[type], say: true };
    return data.news === "sharks-fly" ? { say: true, sound: "alarm" } : NEWS[type];
  },
};
