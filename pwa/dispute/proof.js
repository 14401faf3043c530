// The proof on the phone: keeping a closed table's log, and checking it against the receipts.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { tablePath } from "../core/tables.js";
import { loadWords, t } from "../core/words.js";
import { keepLog, keptLog } from "../proof/kept-logs.js";
import { fold } from "../ui/controls.js";
import { whenFetched } from "../ui/fetching.js";
import { icon } from "../ui/icons.js";
import { latestReceipt, noteDownload, receiptsOf } from "./receipt.js";

/** @typedef {import("../proof/findings.js").Finding} Finding */

const SAVING_MS = 60_000;

/** @param {Finding} finding */
const worded = ({ key, args }) => t(key, args);

/** From this phone's own copy, or else from the server while it still has it. @param {string} code */
export async function closedLog(code) {
  const kept = await keptLog(code);
  if (kept) return kept;
  const log = await (await request("GET", `${tablePath(code)}/log`)).arrayBuffer();
  await keepLog(code, log);
  return log;
}

/** As soon as the seed is revealed, so that deleting the table takes nothing away. @param {TableSession} table */
export function keepClosedLog(table) {
  let asked = false;
  table.on("view", ({ status, played_turn }) => {
    if (asked || status !== "closed" || !played_turn || !table.member) return;
    asked = true;
    closedLog(table.code).catch(() => (asked = false));
  });
}

/** @param {string} code @param {Blob} log @param {{ seq: number, head: string }} [receipt] */
export function saveLog(code, log, receipt) {
  const href = URL.createObjectURL(log);
  Object.assign(document.createElement("a"), { href, download: `${code}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  if (receipt) noteDownload(code, receipt);
}

/** @param {string} code @param {ArrayBuffer} log @returns {Promise<() => Child>} */
export async function checkedLog(code, log) {
  const [{ verdictOn }] = await Promise.all([import("../proof/verdict.js"), loadWords("proof")]);
  const { kind, title, proved, unproved } = await verdictOn(new Uint8Array(log), receiptsOf(code));
  const list = (/** @type {Finding[]} */ lines) =>
    h(
      "ul",
      lines.map((line) => h("li", worded(line))),
    );
  const save = () => saveLog(code, new Blob([log]), latestReceipt(code));
  return () => [
    h(
      "h2",
      { "data-verdict": kind },
      icon(kind === "confirmed" ? "check" : "flag"),
      " ",
      worded(title),
    ),
    list(proved),
    unproved.length > 0 && fold(t("not-proved"), list(unproved)),
    h("button.button", { onclick: save }, icon("download"), t("download-log")),
  ];
}

/** On the end screen. @param {TableSession} table */
export function proofCard(table) {
  const { code, view } = table;
  if (!table.member) return null;
  const card = (/** @type {Child[]} */ ...content) =>
    h(
      "section.card.proof.stack.tight",
      { "aria-label": t("proof"), "aria-live": "polite" },
      content,
    );
  if (view.status === "closed") {
    const check = async () => checkedLog(code, await closedLog(code));
    const result = table.remember("proof", () => whenFetched(check))();
    return card(result?.() ?? h("p", t("checking-dice")));
  }
  if (view.closing) return card(h("p", t("check-at-close")));
  const ask = () => table.send({ type: "ask-to-close" });
  return fold(
    t("proof"),
    card(
      h("button.button", { onclick: ask }, icon("check"), t("check-dice")),
      h("p.muted", t("check-dice-note")),
    ),
  );
}
