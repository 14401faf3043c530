// The sheet of bites. Every phone shows the same one, and anybody may change a row until Done.

import { closeSheet, dice, h, icon, openSheet } from "/sdk.js";
import { badge } from "./pieces.js";
import { figureOf, offerOf, record, squareName, stateOf } from "./state.js";
import { t } from "./words.js";

const CALLS = ["miss", "hit", "doubles", "critical", "fumble"];
const KNOCKED = ["back", "stays", "slain"];

/** What its dice came to, and what follows from that. @param {View} view @param {Sharknado.Bite} bite */
function inWords(view, bite) {
  const { total, defense, damage, outcome, verdict } = bite;
  const open = outcome === "ask" || outcome === "unsure";
  const [attack, needs] = [view.options.shark_attack, bite.hits_on];
  const unrolled = !bite.needs.includes("attack")
    ? t("bite-needs-die")
    : needs
      ? t("bite-hits-on", { needs })
      : t("bite-unrolled", { attack });
  const taken = Number(verdict);
  return [
    bite.from && squareName(bite.from),
    !outcome && !verdict && unrolled,
    bite.critical && t("bite-critical"),
    total &&
      !bite.critical &&
      outcome !== "fumble" &&
      t(defense ? "bite-against" : "bite-total", { total, defense }),
    outcome && !open && outcome !== "hit" && t(`bite-${outcome}`),
    damage && taken !== damage && t("damage-count", { damage }),
    taken > 0 && t("bite-takes", { taken }),
    verdict === "none" && (open || outcome === "hit" || !outcome) && t("no-damage"),
    bite.doubles && verdict !== "none" && bite.knocked !== "stays" && t("bite-knocks-back"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {TableSession} table @param {Sharknado.Bite} bite @param {string} result */
const say = (table, { id }, result) => record(table, "bite", { bite: id, result });

/** @param {View} view @param {Sharknado.Bite} bite */
const rerolls = (view, { id }) =>
  offerOf(view, "reroll-bite")?.options?.filter(({ bite }) => bite === id) ?? [];

/** @param {TableSession} table @param {Sharknado.Bite} bite @param {Sharknado.Figure} figure */
function buttons(table, bite, { name, clicks }) {
  const button = (/** @type {Child} */ label, /** @type {Props} */ props) =>
    h("button.button.sn-small", { type: "button", ...props }, label);
  const once = (/** @type {string} */ label, /** @type {string} */ result) =>
    button(label, { "data-result": result, onclick: () => say(table, bite, result) });
  const toggle = (/** @type {string} */ label, /** @type {string} */ result) => {
    const on = bite.verdict === result;
    const off = bite.overruled ? "ruled" : "none";
    const onclick = () => say(table, bite, on ? off : result);
    return button(label, { "data-result": result, "aria-pressed": on, onclick });
  };
  const called = () => [once(t("missed"), "miss"), once(t("hit"), "hit")];
  const unsettled = clicks > 0 && !bite.verdict;
  const light = table.view.options.tracking === "light";
  return [
    rerolls(table.view, bite).length > 0 &&
      button(t("probability-control-short"), {
        "aria-label": t("probability-control-on", { name }),
        onclick: () => openReroll(table, bite),
      }),
    unsettled && (bite.needs.includes("attack") ? called() : once(t("enter-die"), "roll")),
    !clicks && !light && bite.damage && toggle(t("hit"), String(bite.damage)),
    !unsettled && toggle(t("ko"), "ko"),
  ];
}

/** @param {TableSession} table @param {Sharknado.Bite} bite */
function openReroll(table, bite) {
  const button = (/** @type {Choice} */ { value, die }) => {
    const onclick = () => {
      closeSheet();
      return record(table, "reroll-bite", value);
    };
    return h("button.button", { onclick }, dice(bite.dice[die] ?? []), t(`reroll-${die}`));
  };
  openSheet(t("probability-control"), () => rerolls(table.view, bite).map(button));
}

/** All else that can be said of one bite. @param {TableSession} table @param {string} id @param {string} name */
function openBite(table, id, name) {
  openSheet(name, () => {
    const bite = stateOf(table.view).bites.find((each) => each.id === id);
    const results = offerOf(table.view, "bite")?.fields?.at(-1)?.options;
    if (!bite || !results) return h("p", t("roll-is-settled"));
    const button = (/** @type {Choice} */ { value, label }) => {
      const onclick = () => {
        closeSheet();
        return say(table, bite, value);
      };
      return h("button.button", { onclick, "data-result": value }, label);
    };
    const some = (/** @type {(value: string) => unknown} */ wanted) =>
      h("div.sn-deeds", results.filter(({ value }) => wanted(value)).map(button));
    return [
      h("p", inWords(table.view, bite)),
      h(
        "div.sn-thrown",
        Object.values(bite.dice).map((faces) => h("span", dice(faces))),
      ),
      some((value) => CALLS.includes(value) || (value === "roll" && bite.needs.length)),
      some((value) => /^(\d|none|ko)$/.test(value)),
      bite.doubles && some((value) => KNOCKED.includes(value)),
      bite.overruled && some((value) => value === "ruled"),
    ];
  });
}

/** Without a table, it is only to be read. @param {View} view @param {TableSession | null} table */
export function biteSheet(view, table) {
  const { bites, round } = stateOf(view);
  const row = (/** @type {Sharknado.Bite} */ bite) => {
    const figure = figureOf(view, bite.figure);
    if (!figure) return null;
    const fallen = !table && bite.verdict === "ko" && h("b", " ", t("ko"));
    const plate = [
      badge(view, figure),
      h("span.sn-about", h("bdi.sn-name", figure.name), h("small", inWords(view, bite), fallen)),
    ];
    const onclick = () => table && openBite(table, bite.id, figure.name);
    return h(
      "li.sn-row",
      { key: bite.id, "data-bite": bite.figure },
      table ? h("button.sn-plate", { type: "button", onclick }, plate) : h("div.sn-plate", plate),
      table && buttons(table, bite, figure),
    );
  };
  const note = (/** @type {string} */ text) => h("small.muted", icon("book"), " ", text);
  return [
    h("ul.sn-rolls.sn-bites", bites.map(row)),
    table && view.options.tracking === "light" && round === 1 && note(t("bites-in-round-one")),
    table && bites.some(({ outcome }) => !outcome) && note(t("bites-with-real-dice")),
  ];
}
