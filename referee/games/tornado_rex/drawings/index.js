import { h } from "/sdk.js";
import { catchUpButton } from "./catch-up.js";
import { correction } from "./corrections.js";
import { countYourMountain, rememberRecounts } from "./counting.js";
import { isLight } from "./deck.js";
import { placeMark } from "./figures.js";
import { mountain } from "./mountain.js";
import { announce } from "./news.js";
import { rexOnRelease, WIDGETS } from "./widgets.js";
import { t } from "./words.js";

/** Where the seat's hikers are, to check against the plastic. @param {View} view @param {Seat} seat @returns {Look} */
function player({ state }, seat) {
  /** @type {import("./mountain.js").Hiker[]} */
  const hikers = state.hikers;
  const spaces = hikers
    .filter((hiker) => hiker.seat === seat)
    .map(({ space }) => space)
    .sort((a, b) => b - a);
  if (spaces.length === 0) return {};
  return {
    note: h(
      "span.tr-walk",
      t("hikers"),
      spaces.map((space) => placeMark(state.trail, space)),
    ),
  };
}

/** @param {View} view @param {Seat | null} seat @param {Prompt} [prompt] */
function hints({ state }, seat, prompt) {
  if (state.hikers?.length === 0) return [];
  const card = prompt ? prompt.card : state.card;
  const cave = prompt?.options?.some(({ moves }) => moves?.some((/** @type {Json} */ m) => m.cave));
  return [card && `card.${card.startsWith("move-") ? "move" : card}`, cave && "cave"].filter(
    Boolean,
  );
}

/** @type {GamePlugin} */
export default {
  styles: ["style.css", "controls.css", "deck.css"].map((name) => new URL(name, import.meta.url)),
  board: (scene) => [mountain(scene), !isLight(scene.view) && catchUpButton(scene)],
  drawsOffer: () => true,
  correction,
  player,
  hints,
  picture: rexOnRelease,
  widgets: WIDGETS,
  secret: () => false,
  announce,
  options: { trail: countYourMountain },
  upfront: ["trail"],
  oneDevice: { tracking: "light" },
  watch: rememberRecounts,
};
