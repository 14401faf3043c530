// Choosing what to do with a card, in the words that people use at the mountain.

import { answerButton, h, icon, shortName } from "/sdk.js";
import { hikerIcon, placeMark } from "./figures.js";
import { FEW_WAYS, shareTheSteps, splitOf } from "./split.js";
import { t } from "./words.js";

/** @typedef {import("./mountain.js").Hiker} Hiker */
/** @typedef {import("./mountain.js").Move} Move */

/** @param {Choice} option */
const isASwitch = ({ moves }) => moves.length === 2 && moves[0].seat !== moves[1].seat;

/** @param {View} view @param {Move} move @returns {Hiker} */
const mover = ({ state }, move) =>
  state.hikers.find((/** @type {Hiker} */ { id }) => id === move.hiker);

/** @param {Ask} ask */
export function chooseAMove(ask) {
  const split = splitOf(ask);
  if (split) return shareTheSteps(ask, split);
  const options = ask.prompt.options ?? [];
  const many = options.length > FEW_WAYS;
  if (many && ask.prompt.card === "back-5") return pieces(ask, t("send-back"), options, sentBack);
  if (many && ask.prompt.card === "copter") return pieces(ask, t("fly-to"), options, flownTo);
  const switches = many ? options.filter(isASwitch) : [];
  const others = options.filter((option) => !switches.includes(option));
  const own = new Set(switches.map(({ moves }) => moves[0].hiker));
  return [
    h(
      "div.tr-moves",
      { class: { many } },
      others.map((option) => moveButton(ask, option, !many)),
    ),
    [...own].map((id) => {
      const its = switches.filter(({ moves }) => moves[0].hiker === id);
      const hiker = which(ask.view, mover(ask.view, its[0].moves[0]));
      return pieces(ask, t("switch-with", { hiker }), its, switchedWith);
    }),
  ];
}

/** @param {Ask} ask @param {Choice} option @param {boolean} pictured */
function moveButton(ask, option, pictured) {
  const { view } = ask;
  const { value, label, moves } = option;
  const start = (/** @type {Move} */ move) => [
    hikerIcon(view, move.seat),
    placeMark(view.state.trail, move.from, mover(view, move).cave),
  ];
  const walk = (/** @type {Move} */ move) =>
    h("span.tr-walk", start(move), icon("arrow"), placeMark(view.state.trail, move.to, move.cave));
  const drawn = isASwitch(option)
    ? h("span.tr-walk", start(moves[0]), icon("shuffle"), start(moves[1]))
    : moves.map(walk);
  return answerButton(
    ask,
    value,
    { class: "option" },
    h("span.tr-count-out", label),
    pictured && h("span.tr-walks", { "aria-hidden": true }, drawn),
  );
}

/** @typedef {(view: View, moves: Move[]) => { hiker: Hiker, note: Child }} Target */

/** @type {Target} */
const switchedWith = (view, [mine, theirs]) => ({
  hiker: mover(view, theirs),
  note: t("spaces-gained", { spaces: mine.to - mine.from }),
});

/** @type {Target} */
const sentBack = (view, [move]) => ({
  hiker: mover(view, move),
  note: h("span.tr-walk", icon("arrow"), placeMark(view.state.trail, move.to, move.cave)),
});

/** @type {Target} */
const flownTo = ({ state }, [{ from, to }]) => ({
  hiker: state.hikers.find((/** @type {Hiker} */ { space }) => space === to),
  note: t("spaces-gained", { spaces: to - from }),
});

/**
 * Options that each pick out a hiker, as those pieces.
 * @param {Ask} ask @param {string} heading @param {Choice[]} options @param {Target} targetOf
 */
function pieces(ask, heading, options, targetOf) {
  const { view } = ask;
  const roomy = options.length <= 2;
  const targets = options.map((option) => ({ option, ...targetOf(view, option.moves) }));
  const inOrder = view.seats.flatMap(({ id }) =>
    targets.filter(({ hiker }) => hiker.seat === id).sort((a, b) => b.hiker.space - a.hiker.space),
  );
  const buttons = inOrder.map(({ option, hiker, note }) =>
    answerButton(
      ask,
      option.value,
      { class: "option" },
      h("span.unseen", option.label, " "),
      hikerIcon(view, hiker.seat),
      roomy && shortName(view, hiker.seat),
      t("which-hiker", { hiker: which(view, hiker) }),
      h("span.muted", note),
    ),
  );
  return h("div", h("p", heading), h("div.tr-pieces", { class: { roomy } }, buttons));
}

/** How a player tells a hiker from their other one, as the server words it. @param {View} view @param {Hiker} hiker */
function which({ state }, hiker) {
  /** @type {Hiker[]} */
  const hikers = state.hikers;
  const other = hikers.find(
    ({ id, seat, space }) => seat === hiker.seat && id !== hiker.id && space <= state.trail,
  );
  if (other && other.space !== hiker.space) return hiker.space > other.space ? "front" : "rear";
  return other && hiker.cave ? "cave" : "either";
}
