// When he interrupts, he takes over the TV, and the phone of whoever he names.

import { answerButton, askOf, avatar, h, named } from "/sdk.js";
import { face } from "./face.js";
import { t } from "./words.js";

const SPEAKING_MS_PER_LETTER = 80;
const SHORTEST_MS = 3500;

/** @param {TableEvent} event a cue or a remark @param {View} view @returns {Announcement} */
export function interruption({ type, text, data }, view) {
  if (data.aloud === false) return { say: true, important: true };
  /** @type {Seat[]} */
  const victims = data.line.includes("{player}") && !data.title ? data.seats : [];
  const victim = (/** @type {Seat} */ seat) => h("li", avatar(view, seat), named(view, seat));
  const scene = () =>
    h(
      "div.takeover",
      { class: { mine: victims.some((seat) => view.you.includes(seat)) } },
      face({ talking: true }),
      h("div.speech", h("ul.victims", victims.map(victim)), h("p", text)),
    );
  return {
    say: true,
    narrated: true,
    voice: { pitch: 0.3, rate: 0.95 },
    sound: type === "tape.cue" ? "thud" : undefined,
    important: true,
    scene,
    ms: Math.max(SHORTEST_MS, text.length * SPEAKING_MS_PER_LETTER),
  };
}

/** All whom he names on one phone answer together, since their time runs together. @param {Ask} ask */
export function demand(ask) {
  const { table, view, prompt } = ask;
  const [reply, silence] = prompt.options ?? [];
  const all = view.prompts.filter(({ key }) => key === prompt.key);
  const answer = (/** @type {Json} */ value) =>
    all.forEach((each) => askOf(table, each).answer(value));
  const together = { ...ask, answer };
  const whom = (/** @type {Prompt} */ { seat }) => h("li", avatar(view, seat), named(view, seat));
  return [
    view.options.tracking === "light"
      ? h("p.muted", t("any-key"))
      : h("div.demand", face(), h("p", view.state.tape.cue.text)),
    all.length > 1 && h("ul.victims", { "aria-label": t("answer-together") }, all.map(whom)),
    answerButton(together, reply.value, { class: "primary big" }, reply.label),
    answerButton(together, silence.value, { class: "quiet" }, silence.label),
  ];
}
