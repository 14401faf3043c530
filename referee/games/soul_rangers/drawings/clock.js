// Keeping the clock in step with a real tape. No button here may look like the way out of the sheet.

import { answerButton, control, finished, fold, h, icon, minutes, promptCard } from "/sdk.js";
import { openBox } from "./box/editor.js";
import { chooseFilm, screenKey } from "./film/screen.js";
import { t } from "./words.js";

const DRASTIC = ["tape.restart", "tape.end"];

/** What would wreck the hour takes a second tap. @param {TableSession} table @param {Prompt[]} prompts */
export function clockSheet(table, prompts) {
  const cards = (/** @type {boolean} */ drastic) =>
    prompts
      .filter(({ key }) => DRASTIC.includes(key) === drastic)
      .map((prompt) => promptCard(table, prompt));
  const edit = () => openBox(table.game.id, { note: t("for-next-game") });
  const own = [
    chooseFilm(table),
    screenKey(table),
    h("button.button", { onclick: edit }, icon("pencil"), t("edit-box")),
  ];
  if (!table.view.state.tape.rolling) return [cards(true), cards(false), own];
  return [
    h("h3", { role: "timer" }, t("time-played", { time: minutes(table.clock) })),
    cards(false),
    fold(t("restart-or-end"), cards(true)),
    own,
  ];
}

/** @param {Ask} ask */
const nudges = (ask) =>
  h(
    "div.ranks",
    ask.prompt.options?.map(({ value, label }) =>
      answerButton(ask, value, { class: "option" }, label),
    ),
  );

/** Nothing can be sent until a time has been entered. @param {Ask} ask */
function setClock(ask) {
  const time = finished(ask.prompt, ask.value);
  const ms = 1000 * (60 * time.minutes + time.seconds);
  return h(
    "form.stack",
    { onsubmit: () => ms > 0 && ask.answer(time) },
    control(ask.prompt, ask.value, ask.set),
    ms > 0
      ? h("button.button.option", { "data-answer": true }, t("set-clock", { time: minutes(ms) }))
      : h("p.muted", t("enter-time")),
  );
}

/** Outside the question at the end, "still running" would say nothing. @param {Ask} ask */
const tapeEnded = (ask) => answerButton(ask, "ended", { class: "option" }, t("tape-ended"));

export const CLOCK_WIDGETS = { "tape.nudge": nudges, "tape.set": setClock, "tape.end": tapeEnded };
