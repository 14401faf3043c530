// Tornado Rex's prompts, in pictures.

import {
  answerButton,
  answerForm,
  gadgetStatus,
  h,
  icon,
  lookOf,
  shortName,
  withValue,
} from "/sdk.js";
import { cardPicture } from "./cards.js";
import { isLight } from "./deck.js";
import { at, hikerIcon, placeMark, REX } from "./figures.js";
import { chooseAMove } from "./moves.js";
import { t } from "./words.js";

const UNHARMED = "unharmed";
const HIDDEN = { "aria-hidden": true };

/** @param {Ask} ask */
const choices = ({ prompt }) => prompt.options ?? [];

/** @param {Ask} ask */
function drawFromTheApp(ask) {
  const seat = ask.prompt.for ?? ask.prompt.seat;
  return answerButton(
    ask,
    "draw",
    { class: "primary big tr-draw", style: { "--seat": lookOf(ask.view, seat).colour } },
    isLight(ask.view) && hikerIcon(ask.view, seat),
    cardPicture(null, HIDDEN),
    choices(ask)[0].label,
  );
}

/** @param {Ask} ask */
const whichRealCard = (ask) =>
  h(
    "div.tr-spread",
    choices(ask).map(({ value, label }) =>
      answerButton(ask, value, { class: "quiet", "aria-label": label }, cardPicture(value, HIDDEN)),
    ),
  );

/** @param {Ask} ask */
function whoWasHit(ask) {
  const hikers = (ask.prompt.fields ?? []).filter((field) => field.hiker);
  const hits = hikers.filter(({ name }) => ask.value[name] !== UNHARMED).length;
  const verdict = t("rex-hit", { hits });
  const rows = hikers.map((field) => hitRow(ask, field));
  const launch = ask.prompt.fields?.find(({ name }) => name === "launch");
  const stayed = launch?.options?.find(({ value }) => value === "stayed");
  const onclick = () => ask.answer({ launch: "stayed" });
  return [
    answerForm(ask, h("div.tr-hits", rows), verdict),
    stayed && answerButton(ask, stayed.value, { class: "quiet", onclick }, stayed.label),
  ];
}

/** @param {Ask} ask */
function waitForRex(ask) {
  const [went, stayed] = choices(ask);
  return [
    answerButton(ask, went.value, { class: "primary big" }, icon("check"), went.label),
    stayed && answerButton(ask, stayed.value, { class: "quiet" }, stayed.label),
  ];
}

/** @param {Ask} ask @param {Field} field */
function hitRow(ask, field) {
  const { view, prompt } = ask;
  const { seat, space, cave } = view.state.hikers.find(
    (/** @type {Json} */ { id }) => id === field.hiker,
  );
  const result = ask.value[field.name];
  const setter = (/** @type {string} */ name) => (/** @type {Json} */ value) =>
    ask.set({ ...ask.value, [name]: value });
  const toggle = (
    /** @type {string} */ value,
    /** @type {string} */ word,
    /** @type {Child} */ drawing,
  ) =>
    h(
      "button.chip",
      {
        type: "button",
        "aria-pressed": result === value,
        onclick: () => setter(field.name)(result === value ? UNHARMED : value),
      },
      drawing,
      word,
    );
  const lying = prompt.fields?.find(
    ({ when }) => when?.name === field.name && when.value === result,
  );
  return h(
    "div.tr-hit",
    { key: field.name, role: "group", "aria-label": field.text },
    h(
      "span.tr-walk.grow",
      hikerIcon(view, seat),
      lying
        ? whereItLies(lying, ask.value[lying.name], setter(lying.name))
        : placeMark(view.state.trail, space, cave),
      shortName(view, seat),
    ),
    h(
      "span.tr-outcomes",
      toggle("down", t("knocked-down"), hikerIcon(view, seat, true)),
      toggle("off", t("knocked-off"), placeMark(view.state.trail, 0)),
    ),
  );
}

/** It takes the place of the hiker's number, so that no row moves. @param {Field} field @param {number | null} value @param {(value: Json) => void} set */
function whereItLies({ text, min, max }, value, set) {
  const oninput = withValue((typed) => set(typed === "" ? null : Number(typed)));
  return h("input", {
    type: "number",
    inputmode: "numeric",
    "aria-label": text,
    title: text,
    required: true,
    min,
    max,
    value,
    oninput,
  });
}

/** He is on the button that lets him go. @param {Choice} option @param {Ask} ask */
export const rexOnRelease = ({ value }, { prompt }) =>
  prompt.key === "release.go-ahead" &&
  value === "release" &&
  h("svg.tr-ink.tr-release", { viewBox: "0 0 100 100", ...HIDDEN }, at(50, 97, 1, REX));

/** Any card may be Rex. @param {(ask: Ask) => Child} widget @returns {(ask: Ask) => Child} */
const withGadgetWarning = (widget) => (ask) => [
  ask.table.view.options.rex === "real" && gadgetStatus(ask.table, { early: true }),
  widget(ask),
];

export const WIDGETS = {
  "tr.draw": withGadgetWarning(drawFromTheApp),
  "tr.which-card": withGadgetWarning(whichRealCard),
  "tr.use": chooseAMove,
  "tr.who-was-hit": whoWasHit,
  "tr.is-loose": waitForRex,
};
