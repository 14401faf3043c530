// What the check of a log proves and what it does not, in plain words.

import { audit, OlderThanReceipt } from "#pwa/proof/audit.js";
import { message, Tampered, Unreadable } from "#pwa/proof/findings.js";
import { readEntries } from "#pwa/proof/reading.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 *
 * @typedef {object} Verdict
 * @property {"confirmed" | "open" | "tampered" | "unreadable"} kind
 * @property {Finding} title
 * @property {Finding[]} proved or else what is wrong
 * @property {Finding[]} unproved
 * @property {number} [seq] the entry that was tampered with
 */

/** @param {Uint8Array} bytes @param {import("./audit.js").Receipt[]} receipts @returns {Promise<Verdict>} */
export async function verdictOn(bytes, receipts) {
  try {
    const entries = readEntries(bytes);
    return intact(await audit(entries, receipts), entries.length, receipts.length > 0);
  } catch (error) {
    return failure(error);
  }
}

/** @param {unknown} error @returns {Verdict} */
export function failure(error) {
  if (error instanceof Tampered)
    return {
      kind: "tampered",
      title: message("verdict-tampered"),
      proved: [error.finding],
      unproved: [],
      seq: error.seq,
    };
  if (!(error instanceof Unreadable)) throw error;
  const title =
    error instanceof OlderThanReceipt ? message("verdict-older") : message("verdict-unreadable");
  return { kind: "unreadable", title, proved: [error.finding], unproved: [] };
}

/** @param {Awaited<ReturnType<typeof audit>>} found @param {number} entries @param {boolean} hasReceipt @returns {Verdict} */
function intact({ opened, seats, closed, chance, declared, unnamed }, entries, hasReceipt) {
  const names = [...seats.values()].map(({ name }) => name);
  const proved = [
    message("proved-chain", { entries, code: opened.code, names }),
    closed && message("proved-seed"),
    closed &&
      (chance.outcomes
        ? message("proved-dice", { outcomes: chance.outcomes })
        : message("proved-no-dice")),
    hasReceipt && message("proved-receipt"),
    unnamed.size > 0 && message("names-left-out", { count: unnamed.size }),
  ];
  const unproved = [
    !closed && message("unproved-dice"),
    !hasReceipt && message("unproved-history"),
    message("unproved-rules"),
    message("unproved-foresight"),
    declared > 0 && message("unproved-declared"),
  ];
  const said = (/** @type {(Finding | false)[]} */ lines) => lines.filter((line) => line !== false);
  return {
    kind: closed ? "confirmed" : "open",
    title: closed ? message("verdict-confirmed") : message("verdict-open"),
    proved: said(proved),
    unproved: said(unproved),
  };
}
