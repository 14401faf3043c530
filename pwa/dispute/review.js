// One turn under the glass: the board before and after, and the sheet from which to dispute it.

import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { t } from "../core/words.js";
import { isPersonsMove } from "../table/history.js";
import { textField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { closeSheetIf, openSheet } from "../ui/layers.js";
import { nameOf } from "../ui/players.js";
import { openAmendment } from "./amendment.js";
import { boards } from "./boards.js";
import { LONGEST_NOTE, openCorrection } from "./correction.js";
import { clausesOf, isStep, steps } from "./steps.js";

/**
 * `showing` is for a screen with room for only one board.
 * @typedef {Review & { clauses: Map<string, Clause>, showing: "before" | "after" }} Reviewing
 */

/** @param {TableSession} table @param {number} seq @returns {Promise<Reviewing>} */
export async function fetchReview(table, seq) {
  const [review, clauses] = await Promise.all([
    table.get(`/review?seq=${seq}`),
    clausesOf(table.game.id),
  ]);
  return { ...review, clauses, showing: "after" };
}

/** A shared phone is passed around during a dispute, so it tells no secret. @param {TableSession} table @param {Reviewing} review */
export const tellingOf = (table, { clauses }) => ({
  view: table.view,
  clauses,
  seat: table.shared ? null : table.seat,
});

/** @param {Reviewing} review */
export function turnTitle({ played_turn: turn, before }) {
  if (turn === 0) return t("this-move");
  return before.turn
    ? t("turn-and-player", { turn, name: nameOf(before, before.turn.seat) })
    : t("turn-number", { turn });
}

/** @param {View} view */
export const canBeMended = ({ status }) => ["playing", "paused", "over"].includes(status);

/** Whether the referee would hear a dispute of it. @param {View} view @param {Entry} entry */
export const isDisputable = (view, { seq, play, undone }) =>
  canBeMended(view) && (seq === view.rewind || (play && !undone));

/** Offered until somebody plays on. An undo needs no such thing: the move can be made again. @param {TableSession} table */
export function takeBackRewind(table) {
  const { rewind, status, since_last_tap: news } = table.view;
  const voted = news.some(({ seq, type }) => seq === rewind && type === "dispute.settled");
  const onclick = () => table.send({ type: "dispute", seq: rewind });
  return (
    voted &&
    table.member &&
    status !== "disputed" &&
    h("button.button.quiet", { onclick }, icon("undo"), t("ask-to-undo-rewind"))
  );
}

/**
 * A line of the feed was tapped. One's own card, die or report can be put right there and then.
 * @param {TableSession} table @param {number} seq
 */
export async function openEntry(table, seq) {
  if (seq > table.view.seq) return notify(t("nothing-yet"));
  mend(table, await fetchReview(table, seq));
}

/** @param {TableSession} table @param {Reviewing} review */
function mend(table, review) {
  if (review.amendment)
    openAmendment(table, review, review.amendment, () => openReview(table, review));
  else openReview(table, review);
}

/** @param {TableSession} table @param {Reviewing} review */
function openReview(table, review) {
  let note = "";

  const choose = async (/** @type {Entry} */ { seq }) => {
    review = { ...(await fetchReview(table, seq)), showing: review.showing };
  };
  openSheet(turnTitle(review), () => {
    const telling = tellingOf(table, review);
    const chosen = review.entries.find(({ seq }) => seq === review.before.seq + 1);
    const open = chosen && isDisputable(table.view, chosen);
    const several = review.entries.filter((each) => isStep(each, telling)).length > 1;
    const dispute = (/** @type {boolean} */ alone) =>
      closeSheetIf(table.send({ type: "dispute", seq: chosen?.seq, note, alone }));
    const followed = table.history.entries.some(
      (each) => each.seq > review.before.seq + 1 && !each.undone && isPersonsMove(table.view, each),
    );
    return [
      open && several && h("p.muted", t("tap-the-step")),
      steps(review.entries, telling, { current: chosen?.seq, choose, sought: true }),
      shortcuts(table, review),
      boards(review),
      open &&
        h(
          "form.dispute-form",
          { onsubmit: () => dispute(false) },
          textField(t("dispute-note"), note, (typed) => (note = typed), {
            maxlength: LONGEST_NOTE,
          }),
          h(
            "button.button.primary",
            icon("flag"),
            chosen.play ? t("dispute-it") : t("undo-rewind"),
          ),
          chosen.play &&
            followed &&
            h(
              "button.button",
              { type: "button", onclick: () => dispute(true) },
              t("dispute-alone"),
            ),
        ),
    ];
  });
}

/** @param {TableSession} table @param {Reviewing} review */
function shortcuts(table, review) {
  const { turn, before, amendment } = review;
  const seq = before.seq + 1;
  const undo = () => closeSheetIf(table.send({ type: "undo", seq }));
  return h(
    "div.row",
    table.view.undo === seq && h("button.button", { onclick: undo }, icon("undo"), t("undo")),
    amendment &&
      h("button.button", { onclick: () => mend(table, review) }, icon("pencil"), t("i-meant")),
    canBeMended(table.view) &&
      h(
        "button.button",
        { onclick: () => openCorrection(table) },
        icon("pencil"),
        t("just-correct"),
      ),
    h("a.button", { href: `/replay/${table.code}#turn=${turn}` }, icon("play"), t("replay")),
  );
}
