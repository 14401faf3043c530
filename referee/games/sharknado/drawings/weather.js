// The strip above the board: the round, the storm's checklist, and what a TV shows of the dice.

import { closeSheet, control, dice, h, icon, openSheet, originTag } from "/sdk.js";
import { biteSheet } from "./bites.js";
import { art } from "./pieces.js";
import { figureOf, offerOf, stateOf } from "./state.js";
import { rich, t } from "./words.js";

const CHECKLIST = {
  "roll-off": ["roll-off"],
  move: ["funnel"],
  sharks: ["sharks", "landing", "counting"],
  bites: ["bites"],
};
const DICE = ["attack", "damage", "shape_change", "super_senses", "impervious"];

/** A TV captions an attack anyway, so there it adds only the dice. @param {Scene} scene */
export function weather({ view, table, mode }) {
  const { round, storm, stranded, blow: attack, house_rules: house, set_up: setUp } = stateOf(view);
  const [{ rounds }, { edition }] = [view.options, stateOf(view)];
  return h(
    "div.sn-weather",
    { class: { storm }, "data-round": round, "data-stage": stateOf(view).stage },
    view.options.storm
      ? h("img", { src: art("twister"), alt: "" })
      : h("span.sn-calm", icon("clock")),
    h(
      "h2",
      rounds ? t("round-of", { round, rounds }) : t("round", { round }),
      edition && h("small.sn-edition", edition),
    ),
    storm
      ? checklist(view)
      : h("p", forecast(view), stranded !== undefined && [" · ", t("to-rescue", { stranded })]),
    setUp && h("p.sn-wide", h("b", setUp)),
    house.length > 0 && h("p.sn-wide", originTag("house"), " ", house.join(" ")),
    mode === "tv" && attack && attackDice(attack),
    (mode === "tv" || !table?.member) && stateOf(view).bites.length > 0 && biteSheet(view, null),
  );
}

/** @param {View} view */
function forecast(view) {
  if (view.status === "over" || view.status === "closed")
    return view.options.storm ? t("storm-is-over") : t("game-is-over");
  const used = stateOf(view).actions_used;
  const { actions } = view.options;
  return used ? t("actions-used", { used, actions }) : t("actions-a-turn", { actions });
}

/** @param {View} view */
function checklist(view) {
  const steps = Object.entries(CHECKLIST).slice(view.options.solo ? 2 : 0);
  const now = steps.findIndex(([, stages]) => stages.includes(stateOf(view).stage));
  return h(
    "ol.sn-checklist",
    { "aria-label": t("storms-turn") },
    steps.map(([name], n) =>
      h(
        "li",
        { "aria-current": n === now && "step" },
        n < now && icon("check"),
        t(`stage-${name}`),
      ),
    ),
  );
}

/** @param {Sharknado.Attack} attack */
export const attackDice = (attack) =>
  h(
    "div.sn-thrown",
    DICE.map(
      (die) =>
        attack.dice[die] &&
        h("span", { key: die }, dice(attack.dice[die]), h("small", t(`die-${die}`))),
    ),
  );

/** For everybody but the player who is being asked about it. @param {TableSession} table @param {Sharknado.Attack} attack */
export function attackBanner(table, attack) {
  const { view } = table;
  const name = h("bdi", figureOf(view, attack.target)?.name);
  const captioned = view.since_last_tap.some(({ text }) => text === attack.text);
  return h(
    "div.sn-attack",
    h("p", (!captioned && attack.text) || rich("attack-on", { name })),
    h("div.sn-attack-foot", attackDice(attack), probabilityControl(table)),
  );
}

/** @param {TableSession} table */
export function probabilityControl(table) {
  const offers = () =>
    ["attack", "damage"].flatMap((die) => offerOf(table.view, `reroll-${die}`) ?? []);
  const open = () => {
    const about = JSON.stringify(stateOf(table.view).blow);
    /** @type {Record<string, Json>} */
    const entered = {};
    openSheet(t("probability-control"), () =>
      JSON.stringify(stateOf(table.view).blow) === about
        ? offers().map((offer) => reroll(table, offer, entered))
        : h("p", t("roll-is-settled")),
    );
  };
  return (
    offers().length > 0 &&
    h(
      "button.button.sn-small",
      { type: "button", onclick: open },
      icon("again"),
      t("probability-control"),
    )
  );
}

/** @param {TableSession} table @param {Prompt} offer @param {Record<string, Json>} entered */
function reroll(table, offer, entered) {
  const text = offer.dice === 2 ? t("reroll-attack") : t("reroll-damage");
  const send = (/** @type {Json} */ value) => {
    closeSheet();
    return table.answer(offer, value);
  };
  const enter = (/** @type {Json} */ faces) => {
    entered[offer.key] = faces;
    if (Array.isArray(faces) && faces.length === offer.dice) send(faces);
  };
  return offer.real
    ? control({ ...offer, text }, entered[offer.key], enter)
    : h("button.button.primary", { onclick: () => send("roll") }, icon("dice"), text);
}
