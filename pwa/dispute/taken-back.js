// Catching up after a rewind: what this phone had entered in the stretch that was taken back.

import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { tab } from "../core/storage.js";
import { t } from "../core/words.js";
import { markUndone, playedOn } from "../table/history.js";
import { inWords, told } from "./steps.js";

/** While play catches up after an amendment, what this player entered here the first time. @param {TableSession} table */
export function enteredBefore(table) {
  const { view } = table;
  const { entries } = table.history;
  const seat = view.prompts.find(({ optional }) => !optional)?.seat;
  const amended = entries.findLast(({ events }) => events.some(isReplacing));
  const from = amended && rewoundTo(amended);
  if (!from || !seat || view.status !== "playing") return null;
  const theirs = (/** @type {Entry} */ entry) =>
    entry.seq >= from &&
    entry.play &&
    !entry.undone &&
    entry.by === seat &&
    entry.played_turn === view.played_turn &&
    !wasUnasked(entry);
  const before = entries.filter(({ seq }) => seq < amended.seq).map((each) => ({ ...each }));
  const next = markUndone(before).filter(theirs)[entries.filter(theirs).length];
  if (!next) return null;
  // What followed from it may be different this time.
  const events = told(next, null);
  const given = events.filter(({ type }) => type === events[0].type).map(({ text }) => text);
  const lines = playedOn(view, next) ?? given.join(" ");
  return h("p.request.entered-before", t("entered-before", { lines }));
}

/** @param {TableEvent} event */
const isReplacing = ({ type }) => type === "entry.replacing";

/** @param {Entry} entry @returns {number | undefined} */
const rewoundTo = ({ events }) => events.find(({ type }) => type === "game.rewound")?.data.seq;

/** Whether it took an offer or made a correction, which no prompt will ask for again. @param {Entry} entry */
const wasUnasked = ({ events: [given] }) =>
  given?.type === "corrected" || (given?.type === "answered" && given.data.how === "offered");

/** The same for two entries that gave the same. @param {Entry} entry */
function inputOf({ events: [given] }) {
  const { seat, key, fact, value } = given.data;
  return JSON.stringify([seat, key ?? fact, value]);
}

/** Those that went with a rewind to an earlier entry, and have not been entered again. @param {Entry[]} entries */
function lostToRewinds(entries) {
  /** @type {Entry[]} */
  let standing = [];
  /** @type {Entry[]} */
  const lost = [];
  for (const [at, entry] of entries.entries()) {
    const from = rewoundTo(entry);
    if (from) {
      lost.push(...standing.filter(({ seq }) => seq > from));
      standing = standing.filter(({ seq }) => seq < from);
    } else if (wasUnasked(entry)) {
      standing.push(entry);
      const again = lost.findIndex((each) => inputOf(each) === inputOf(entry));
      if (again >= 0 && !entries[at - 1].events.some(isReplacing)) lost.splice(again, 1);
    }
  }
  return lost.filter(({ undone }) => undone).sort((one, other) => one.seq - other.seq);
}

/** Each is put to its author once play is back at its turn, to enter again with one tap. @param {TableSession} table */
export function takenBackToo(table) {
  const { view } = table;
  if (!["playing", "paused"].includes(view.status)) return null;
  const memory = `left.${view.code}`;
  /** @type {number[]} */
  const left = tab.get(memory, []);
  const isDue = (/** @type {Entry} */ { seq, by, played_turn: turn, events: [{ data }] }) =>
    view.you.includes(by) &&
    !left.includes(seq) &&
    turn <= view.played_turn &&
    Boolean(data.fact ?? offerOf(view, data));
  const entry = lostToRewinds(table.history.entries).find(isDue);
  if (!entry) return null;

  const leave = () => tab.set(memory, [...left, entry.seq]);
  const again = () => enterAgain(table, entry.events[0].data, leave);
  return h(
    "div.request.taken-back",
    { key: entry.seq },
    h("p", t("taken-back-too", { lines: inWords(view, entry) })),
    h("button.button.primary", { onclick: again }, t("enter-it-again")),
    h("button.button", { onclick: leave }, t("leave-it")),
  );
}

/** @param {View} view @param {Json} given */
const offerOf = ({ prompts }, { key, seat }) =>
  prompts.find((each) => each.optional && each.key === key && (each.for ?? each.seat) === seat);

/** @param {TableSession} table @param {Json} given @param {() => void} leave */
async function enterAgain(table, given, leave) {
  const { fact, value, note } = given;
  const offer = offerOf(table.view, given);
  // The offers and facts of a game that has gone another way may have no place for it.
  /** @type {Question | undefined} */
  const question =
    offer ?? (await table.get("/facts")).facts.find((/** @type {Fact} */ { id }) => id === fact);
  if (!question || question.options?.every((option) => option.value !== value)) {
    leave();
    return notify(t("no-longer-applies"));
  }
  return offer ? table.answer(offer, value) : table.send({ type: "correct", fact, value, note });
}
