// The prompts of a gadget's release, in any game.

import { answerButton } from "../prompts/widgets.js";
import { gadgetStatus } from "./index.js";

/** A go-ahead that waits any longer for a connection could find hands back on the board. */
const GO_AHEAD_KEEPS_MS = 2000;

/** @param {Ask} ask @param {string} value */
const labelOf = ({ prompt }, value) => prompt.options?.find((each) => each.value === value)?.label;

/** @param {Ask} ask */
function goAhead(ask) {
  const onclick = () => ask.answer("release", GO_AHEAD_KEEPS_MS);
  const option = ask.prompt.options?.find(({ value }) => value === "release");
  return [
    gadgetStatus(ask.table, { choose: true }),
    answerButton(
      ask,
      "release",
      { class: "primary big go-ahead", onclick },
      option && ask.table.plugin.picture?.(option, ask),
      option?.label,
    ),
    answerButton(ask, "by-hand", { class: "quiet" }, labelOf(ask, "by-hand")),
  ];
}

/** @param {Ask} ask */
const waitForTheGadget = (ask) => [
  gadgetStatus(ask.table),
  answerButton(ask, "by-hand", {}, labelOf(ask, "by-hand")),
];

/** @type {Record<string, (ask: Ask) => Child>} */
export const RELEASE_WIDGETS = { "release.go-ahead": goAhead, "release.waiting": waitForTheGadget };
