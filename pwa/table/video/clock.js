// Keeping the clock in step with a video. No button here may look like the way out of the sheet.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { promptCard } from "../../prompts/card.js";
import { control, finished } from "../../prompts/fields.js";
import { answerButton } from "../../prompts/widgets.js";
import { fold } from "../../ui/controls.js";
import { keepTicking, minutes } from "../../ui/time.js";
import { chooseFilm, screenKey } from "./screen.js";

const GENTLE = ["tape.nudge", "tape.set", "tape.undo"];
const DRASTIC = ["tape.restart", "tape.end"];

/** What would wreck the game takes a second tap. Any seat's say will do. @param {TableSession} table */
export function clockSheet(table) {
  const { prompts, clock } = table.view;
  const cards = (/** @type {string[]} */ keys) =>
    keys.map((key) => {
      const prompt = prompts.find((each) => each.key === key);
      return prompt && promptCard(table, prompt, WIDGETS[key]);
    });
  const own = [chooseFilm(table), screenKey(table)];
  if (!clock.video?.rolling) return [cards(DRASTIC), cards(GENTLE), own];
  keepTicking();
  return [
    h("h3", { role: "timer" }, t("time-played", { time: minutes(table.clock) })),
    cards(GENTLE),
    fold(t("restart-or-end"), cards(DRASTIC)),
    own,
  ];
}

/** @param {Ask} ask */
const nudges = (ask) =>
  h(
    "div.nudges",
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
function ended(ask) {
  const option = ask.prompt.options?.find(({ value }) => value === "ended");
  return answerButton(ask, "ended", { class: "option" }, option?.label);
}

/** @type {Record<string, (ask: Ask) => Child>} */
const WIDGETS = { "tape.nudge": nudges, "tape.set": setClock, "tape.end": ended };
