// The storm's questions about every figure at once. Each row starts from the usual answer, so the
// table taps only those figures to which something has happened.

import { answerButton, answerForm, FACES, h, icon, iconButton } from "/sdk.js";
import { badge, sharkIcon } from "./pieces.js";
import { segments, toggles } from "./segments.js";
import { standing, stateOf } from "./state.js";
import { t } from "./words.js";

/** @param {Ask} ask */
const askedAbout = (ask) => standing(ask.view).filter(({ id }) => id in ask.value);

/** @param {Ask} ask @param {Sharknado.Figure} figure @param {Child} controls */
const row = (ask, figure, controls) =>
  h(
    "li.sn-row",
    { key: figure.id, "data-figure": figure.id },
    h("div.sn-plate", badge(ask.view, figure), h("bdi.sn-name", figure.name)),
    controls,
  );

/** Two abreast, so that ten figures leave the board in sight. @param {Ask} ask @param {(figure: Sharknado.Figure) => Child} controls */
const rows = (ask, controls) =>
  h(
    "ul.sn-rolls.sn-abreast",
    askedAbout(ask).map((figure) => row(ask, figure, controls(figure))),
  );

/** @param {Ask} ask @param {string} name @param {Json} value */
const set = (ask, name, value) => ask.set({ ...ask.value, [name]: value });

/** @param {Ask} ask */
export const zones = (ask) =>
  answerForm(
    ask,
    rows(ask, (figure) =>
      toggles(
        t("figures-zone", { name: figure.name }),
        ["inside", "adjacent"].map((zone) => ({
          label: t(`zone-${zone}-short`),
          on: ask.value[figure.id] === zone,
          pick: () => set(ask, figure.id, zone),
          props: { title: t(`zone-${zone}`), "data-zone": zone },
        })),
        () => set(ask, figure.id, "clear"),
      ),
    ),
  );

/** Real dice, of which only the high ones need entering. @param {Ask} ask */
export function flyingSharks(ask) {
  const { reroll_fours: fours, shark_face: lowest } = ask.view.options;
  const high = FACES.filter((face) => face >= lowest || (fours && face === 4));
  const faceOf = (/** @type {string} */ id) =>
    Array.isArray(ask.value[id]) ? ask.value[id][0] : 0;
  const die = (/** @type {Sharknado.Figure} */ { id, name }) =>
    toggles(
      t("die-for", { name }),
      high.map((n) => ({ label: n, on: faceOf(id) === n, pick: () => set(ask, id, [n]) })),
      () => set(ask, id, "roll"),
    );
  const entered = askedAbout(ask).flatMap(({ id }) => faceOf(id) || []);
  const sharks = entered.filter((face) => face >= lowest).length;
  const none = ask.prompt.key === "storm.reroll-sharks" ? t("no-more-sharks") : t("no-sharks");
  const outcome = sharks ? t("shark-count", { sharks }) : none;
  return [
    rows(ask, die),
    h(
      "div.confirm.sn-deeds",
      !entered.length &&
        answerButton(ask, ask.value, { key: "roll", "data-answer": "roll" }, t("let-app-roll")),
      answerButton(
        ask,
        { ...ask.value, rest: "nothing" },
        { key: "nothing", "data-answer": "nothing", class: "primary" },
        icon("check"),
        sharks < entered.length ? t("reroll-fours") : outcome,
      ),
    ),
  ];
}

/** In round 1 a shark bites only a figure that has stirred, and that is never assumed. @param {Ask} ask */
export function count(ask) {
  /** @type {Record<string, string>} */
  const said = ask.table.remember(`sn.stirred ${stateOf(ask.view).round}`, () => ({}));
  const asked = askedAbout(ask).filter(({ id, immune }) => immune && ask.value[id] > 0);
  const open = asked.some(({ id }) => !said[id]);
  const answers = Object.fromEntries(asked.map(({ id }) => [`${id}.stirred`, said[id]]));
  return [
    asked.length > 0 && [
      h("b", t("has-it-stirred")),
      h(
        "ul.sn-rolls.sn-abreast",
        asked.map((figure) => row(ask, figure, immunity(said, figure))),
      ),
      h("b", t("sharks-beside-each")),
    ],
    rows(ask, (figure) => stepper(ask, figure)),
    h(
      "div.confirm",
      open
        ? h("button.button.big", { type: "button", onclick: toTheTop }, t("say-who-moved"))
        : answerButton(
            ask,
            { ...ask.value, ...answers },
            { key: "done", class: "primary big" },
            icon("check"),
            t("done"),
          ),
    ),
  ];
}

const toTheTop = () =>
  document.querySelector("[data-stirred]")?.scrollIntoView({ block: "center" });

/** @param {Ask} ask @param {Sharknado.Figure} figure */
function stepper(ask, { id, name }) {
  const sharks = ask.value[id];
  const most = ask.prompt.fields?.find((field) => field.name === id)?.max;
  const isNew = stateOf(ask.view).incoming.includes(id);
  const step = (/** @type {number} */ to) => ({
    "aria-disabled": to > most,
    onclick: () => set(ask, id, to),
  });
  return h(
    "div.sn-count",
    { class: { some: sharks > 0 } },
    sharks > 0 && iconButton("minus", t("one-shark-fewer", { name }), step(sharks - 1)),
    sharks > 0
      ? h(
          "button",
          { type: "button", ...step(sharks + 1) },
          h("span.unseen", t("one-shark-more", { name })),
          sharkIcon(),
          h("output", { "data-new": isNew && t("new-shark") }, sharks),
        )
      : iconButton("plus", t("one-shark-more", { name }), step(1)),
  );
}

/** @param {Record<string, string>} said @param {Sharknado.Figure} figure */
function immunity(said, { id, name }) {
  const choice = (/** @type {string} */ label, /** @type {string} */ value) => ({
    label,
    on: said[id] === value,
    pick: () => (said[id] = value),
    props: { "data-stirred": value },
  });
  return segments(t("has-stirred", { name }), [choice(t("no"), "no"), choice(t("yes"), "yes")]);
}
