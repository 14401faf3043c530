// The foot of the phone, under the thumb: the latest news, and whatever is asked of this device.

import { h } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { promptCard } from "../../prompts/card.js";
import { icon, iconButton } from "../../ui/icons.js";
import { named, nameOf } from "../../ui/players.js";
import { guideOf, openHowToPlay } from "../learn/guide.js";
import { hintLine } from "../learn/hints.js";
import { coach } from "../learn/practice.js";
import { onlooker } from "../seats/latecomers.js";
import { boardNews } from "./news.js";
import { handOver, isVeiled } from "./secrets.js";
import { requests, timeLeft, untilStalled, waitingFor, wayOn } from "./waiting.js";
import { afterTheGame } from "./winner.js";

/** Ballots belong to the dispute's overlay. @param {TableSession} table */
const required = ({ view }) =>
  view.status === "disputed" ? [] : view.prompts.filter((prompt) => !prompt.optional);

/** One seat's prompts at a time, and the same seat's for as long as it has any. @param {TableSession} table */
export function promptsInTurn(table) {
  const asked = required(table);
  const dock = table.remember("dock", () => ({ seat: "" }));
  if (!asked.some(({ seat }) => seat === dock.seat)) dock.seat = asked[0]?.seat ?? "";
  return asked.filter(({ seat }) => seat === dock.seat);
}

/**
 * @param {TableSession} table @param {Child} pending what disputes have left to do
 * @param {(seq: number) => unknown} question opens a move that was tapped
 * @param {Record<string, (ask: Ask) => Child>} widgets the page's own, by prompt key
 */
export function dock(table, pending, question, widgets) {
  const { view } = table;
  const prompts = promptsInTurn(table);
  const veiled = prompts.some((prompt) => isVeiled(table, prompt));
  const undo = () => table.send({ type: "undo", seq: view.undo });
  const asking = veiled
    ? handOver(table, prompts[0])
    : prompts.map((prompt) => promptCard(table, prompt, widgets[prompt.key]));
  return h(
    "section.dock",
    { tabindex: -1, "aria-label": t("your-move"), class: { asking: prompts.length > 0 } },
    coach(table, () => openHowToPlay(table.game, () => guideOf(table))),
    h(
      "div.ticker",
      boardNews(table, table.member ? question : undefined),
      view.undo !== null && iconButton("undo", t("undo"), { key: view.undo, onclick: undo }),
    ),
    requests(table),
    pending,
    !veiled && hintLine(table, prompts[0]),
    h(
      "div.dock-body.stack.tight",
      // Each question starts at its top, however far the last one was scrolled.
      { key: prompts[0]?.id },
      prompts.length ? [otherSeats(table, prompts[0].seat), asking] : idle(table),
    ),
  );
}

/**
 * For screen readers. It is there from the lobby on, since they miss what a new region starts with.
 * @param {TableSession} table
 */
export function readAloud(table) {
  const { view, shared } = table;
  const voting = view.status === "disputed";
  const line = (/** @type {Prompt} */ prompt) => {
    const name = nameOf(view, prompt.seat);
    const words = shared ? t("prompt-of", { name, prompt: prompt.text }) : prompt.text;
    const veiled = !voting && isVeiled(table, prompt);
    // A new element is read out even when its words are the same.
    return h("span", { key: prompt.id }, veiled ? t("pass-phone-aloud", { name }) : words);
  };
  const prompts = voting ? view.prompts.slice(0, 1) : promptsInTurn(table);
  return h("p.unseen.read-aloud", { "aria-live": "assertive" }, prompts.map(line));
}

/** @param {TableSession} table @param {Seat} current */
function otherSeats(table, current) {
  const seats = [...new Set(required(table).map(({ seat }) => seat))];
  const chip = (/** @type {Seat} */ seat) => {
    const onclick = () => (table.remember("dock", () => ({ seat })).seat = seat);
    return h(
      "button.chip",
      { key: seat, "aria-pressed": seat === current, onclick },
      named(table.view, seat),
    );
  };
  return (
    seats.length > 1 &&
    h("div.chips", { role: "group", "aria-label": t("who-answers") }, seats.map(chip))
  );
}

/** @param {TableSession} table */
function idle(table) {
  const { view } = table;
  if (view.status === "over" || view.status === "closed") return afterTheGame(table);
  if (view.status === "paused") {
    const left = view.is_host || view.paused_by === "outage" ? 0 : untilStalled(table);
    const resume = () => table.send({ type: "resume" });
    const playOn =
      left > 0
        ? h("p.muted", t("host-paused", { time: timeLeft(left) }))
        : h("button.button.primary.big", { onclick: resume }, icon("play"), t("play-on"));
    return h(
      "div.idle",
      h("h2", icon("pause"), " ", t("paused")),
      table.member ? playOn : onlooker(table),
    );
  }
  return h("div.idle", waitingFor(table), table.member ? wayOn(table) : onlooker(table));
}
