// Where the table's screens meet disputes, corrections and the proof.

import { loadStyles } from "../core/styles.js";
import { ignoreDoubleTaps } from "../prompts/double-tap.js";
import { settlePrompts } from "../prompts/tap-guard.js";
import { setSheetAside } from "../ui/layers.js";
import { keepClosedLog } from "./proof.js";
import { keepReceipts, receiptWarning } from "./receipt.js";
import { voteOverlay } from "./vote-overlay.js";

export { openCorrection } from "./correction.js";
export { proofCard } from "./proof.js";
export { receipt } from "./receipt.js";
export { canBeMended, openEntry, takeBackRewind } from "./review.js";

/** Called once for each live table that has a screen of its own. @param {TableSession} table */
export function followDisputes(table) {
  followBallots(table);
  if (table.mode !== "phone") return;
  // Whoever mends a line of the feed is far below the board that has just changed.
  const showTheBoard = () => document.querySelector("main")?.scrollTo(0, 0);
  table.on("view", (view, before) => view.revised_at !== before.revised_at && showTheBoard());
  table.on("news", ({ by, events }) => {
    const corrected = events.some(({ type }) => type === "record.corrected");
    if (corrected && table.view.you.includes(by)) showTheBoard();
  });
}

/** For any page that a ballot may come over. @param {TableSession} table */
export function followBallots(table) {
  loadStyles("/dispute/style.css");
  if (table.mode === "tv") return;
  let bringSheetBack = () => {};
  // A sheet would lie over the ballot while its time ran out.
  table.on("view", (view, before) => {
    if (view.dispute && !before.dispute) bringSheetBack = setSheetAside();
    if (before.dispute && !view.dispute) bringSheetBack();
  });
  settlePrompts(table);
  ignoreDoubleTaps(table);
  keepReceipts(table);
  keepClosedLog(table);
}

/** Covers the table, which takes no taps meanwhile. Null when there is nothing to show. @param {TableSession} table */
export const overlay = (table) =>
  table.view.dispute ? voteOverlay(table, table.view.dispute) : receiptWarning(table);

/** Elsewhere it covers the page only until this phone has voted. @param {TableSession} table */
export const ballotOverlay = (table) =>
  table.view.dispute && table.view.prompts.length > 0
    ? voteOverlay(table, table.view.dispute)
    : null;
